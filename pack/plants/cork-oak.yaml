name: Cork Oak
label: CO
family: hedges
traits: [tall, insulated]
about: Proof against heat, frost and sparks, and so is the plant behind it.
note: Its bark is stripped every nine years or so, and grows back.
figures: {cost: 100, recharge: 20, health: 2400, reach: 1}
rules:
  - when: {every: 1}
    whom: {friends: behind}
    pick: all
    what: [give: sheltered]
compost:
  about: A jacket of cork for every plant around it.
  rules:
    - what: [heal: health, pad: [bark, health x 0.6]]
    - whom: {friends: near}
      pick: all
      within: 1
      what: [pad: [bark, 500], ground: thaw]
      shows: fx-mend
upgrades:
  - {about: Shelters two tiles behind, adds: {reach: 1}}
  - {about: 700 more health, adds: {health: 700}}
  - about: Its bark grows back
    rules:
      - when: {every: 10}
        what: [pad: [bark, 120]]
scene:
  at: [3, 2]
  plants: [[bittercress, [2, 2]], [bittercress, [3, 1]]]
  machines: [[fridge, [5, 2]]]
  lasts: 38
