name: Extension Lead
label: EL
about: Powers up the machines around it.
note: "Reason for return: found plugged into itself."
figures: {cost: 300, health: 300, speed: 0.2, bite: 50, reach: 1.6}
rules:
  - when: {every: 1}
    whom: {friends: near}
    pick: all
    what: [give: powered]
