name: Buttercup
label: Bu
family: baskers
about: Makes 30% more sun for each different plant at its four sides.
note: Its glossy petals mirror yellow light, which is why it shines under a chin.
figures: {cost: 75, recharge: 8, health: 240, sun: 25, delay: 6, every: 14}
rules:
  - when: ready
    more: [30, kind-beside]
    what: [sun: sun]
compost:
  about: Shines on each plant around it, and each sheds a sun.
  rules:
    - what: [drop-sun: sun x 2]
    - whom: {friends: near}
      pick: all
      within: 1
      what: [drop-sun: sun]
      shows: fx-glow
upgrades:
  - {about: Opens 2 s sooner, adds: {every: -2}}
  - {about: Costs 25 less, adds: {cost: -25}}
  - {about: Makes 5 more sun, adds: {sun: 5}}
scene:
  at: [3, 2]
  then: [[8, plant: [box, [4, 2]]], [9, plant: [bittercress, [2, 2]]], [10, plant: [nettle, [3, 1]]], [11, plant: [dandelion, [3, 3]]]]
