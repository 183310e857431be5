name: Microwave
label: Mi
casings: [[door, 240]]
stripped: [bare]
about: Its door is a casing. It pings, and scalds the plant ahead.
note: "Reason for return: plate hot, dinner cold."
figures: {cost: 200, health: 180, speed: 0.19, bite: 60, damage: 70, delay: 3, every: 6, reach: 1.6}
rules:
  - when: ready
    whom: {foes: ahead}
    that: [not: {is: underfoot}]
    what: [burn: damage]
    shows: fx-steam
