name: Stinkhorn
label: Si
family: stingers
traits: [night, loves-shade]
about: Its flies set the toughest machine near it on the others, for a while.
note: It smells of carrion, so that flies come and carry off its spores.
figures: {cost: 125, recharge: 16, health: 240, delay: 3, every: 11, reach: 3.5}
rules:
  - when: ready
    whom: {foes: front}
    that: [not: {has: fly-blown}]
    pick: toughest
    what: [give: maddened, give: fly-blown]
    shows: fx-flies
compost:
  about: Turns the two toughest near it for good.
  rules:
    - whom: {foes: around}
      within: 6
      pick: toughest
      count: 2
      what: [give: turned]
      shows: fx-flies
upgrades:
  - {about: The flies stay 2 s longer, adds: {lingers: 2}}
  - {about: Smelt a tile farther off, adds: {reach: 1}}
  - {about: Ready 2 s sooner, adds: {every: -2}}
scene: {machines: [[washing-machine, [4, 2]], [toaster, [5, 2]]], lasts: 16}
