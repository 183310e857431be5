name: Cotton Grass
label: CG
family: drifters
traits: [lofted, aquatic]
about: Its tufts pad whichever plant is being bitten.
note: It is a sedge, and its tufts were once used to stuff pillows.
figures: {cost: 75, recharge: 10, health: 240, damage: 50, delay: 1, every: 2, reach: 4}
rules:
  - when: ready
    whom: {friends: around}
    that: [struck: 1]
    pick: worst-hurt
    what: [pad: [tuft, damage]]
    shows: fx-tuft
compost:
  about: Thick padding for every plant in reach.
  rules:
    - whom: {friends: around}
      pick: all
      what: [pad: [tuft, damage x 5]]
      shows: fx-tuft
upgrades:
  - {about: Tufts are 20 thicker, adds: {damage: 20}}
  - {about: Drifts a tile farther, adds: {reach: 1}}
  - {about: Sends them 0.5 s sooner, adds: {every: -0.5}}
scene:
  at: [1, 2]
  ground: [".....", ".....", "....."]
  plants: [[box, [3, 1]]]
  machines: [[toaster, [4, 1]]]
  lasts: 14
