format: 2
data:
  text: |
    format: 2
    name: Verge
    seeds:
      given: [nettle]
    win: {survive: 1}
  is_beaten: true
end: true
