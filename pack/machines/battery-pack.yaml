name: Battery Pack
label: BP
traits: [small]
about: Blows up when it is destroyed, over plants and machines alike.
note: "Reason for return: slightly larger than when bought."
figures: {cost: 250, health: 170, speed: 0.28, bite: 50, damage: 200, reach: 1.4}
rules:
  - when: destroyed
    whom: {foes: near}
    pick: all
    what: [shock: damage]
  - when: destroyed
    whom: {friends: near}
    pick: all
    what: [shock: damage]
  - when: destroyed
    what: [ground: crack]
    shows: fx-blast
