name: Washing Machine
label: WM
traits: [heavy]
about: Spins up, shakes the plants around it, and spills a Sock.
note: "Reason for return: left the kitchen during the spin cycle."
figures: {cost: 550, health: 720, speed: 0.16, bite: 70, damage: 45, delay: 6, every: 10, reach: 1.6}
rules:
  - when: ready
    what: [give: spinning, spawn: {kind: sock, as: spilt}]
  - when: ready
    whom: {foes: near}
    pick: all
    what: [hurt: damage]
    shows: fx-dust
