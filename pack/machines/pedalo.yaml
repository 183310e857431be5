name: Pedalo
label: Pe
traits: [aquatic]
about: On water, it hurries and shelters the machines around it.
note: Number nine. Its time was up in August.
figures: {cost: 400, health: 620, speed: 0.16, bite: 60, reach: 1.3}
rules:
  - when: {every: 0.5}
    if: [on: water]
    what: [give: ferried]
  - when: {every: 0.5}
    if: [on: water]
    whom: {friends: near}
    pick: all
    what: [give: ferried]
