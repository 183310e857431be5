name: Tumbleweed
label: Tu
family: drifters
traits: [lofted, roots-in-tarmac]
about: Uproots when a machine comes, and bounds from row to row. One use.
note: The dead plant snaps off at the root and rolls, sowing seed as it goes.
figures: {cost: 50, recharge: 18, health: 240, damage: 240, delay: 1, reach: 4, count: 3, uses: 1}
rules:
  - when: ready
    whom: {foes: ahead}
    what: [shoot: tumbleweed]
compost:
  about: Sends three more ahead of itself.
  rules:
    - what: [repeat: [3, [shoot: tumbleweed]]]
upgrades:
  - {about: Two more bounds, adds: {count: 2}}
  - {about: Recharges 4 s sooner, adds: {recharge: -4}}
  - {about: 70 more damage, adds: {damage: 70}}
scene:
  at: [1, 2]
  ground: [".....", ".....", "....."]
  machines: [[toaster, [3, 2]], [toaster, [4, 1]], [toaster, [5, 2]]]
  lasts: 8
