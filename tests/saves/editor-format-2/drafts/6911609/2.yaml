format: 2
data:
  text: |
    format: 2
    name: Pond
    seeds:
      given: [nettle]
    win: {survive: 1}
  is_beaten: false
end: true
