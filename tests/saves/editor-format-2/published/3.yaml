format: 2
data:
  name: Verge
  author: 6911609
  by: ivy
  day: 2030-05-01
  plays: 12
  wins: 5
  text: |
    format: 2
    name: Verge
    seeds:
      given: [nettle]
    win: {survive: 1}
end: true
