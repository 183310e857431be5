name: Marsh Marigold
label: MM
family: baskers
traits: [aquatic]
about: Stands in water, and makes three times as much sun there.
note: It is no marigold, but one of the buttercup family.
figures: {cost: 50, recharge: 8, health: 240, sun: 15, delay: 6, every: 14}
rules:
  - when: ready
    if: [on: water]
    what: [sun: sun x 3]
  - when: ready
    if: [not: {on: water}]
    what: [sun: sun]
compost:
  about: A sun glints on each of the five nearest water tiles, and on its own.
  rules:
    - what: [drop-sun: 75]
    - whom: {tiles: lawn}
      that: [on: water]
      count: 5
      what: [drop-sun: 25]
      shows: fx-splash
upgrades:
  - {about: Opens 2 s sooner, adds: {every: -2}}
  - {about: "Flowers in March: takes no frost", traits: [hardy]}
  - {about: "Makes 5 more sun, or 15 in water", adds: {sun: 5}}
scene: {at: [3, 2], plants: [[marsh-marigold, [1, 2]]]}
