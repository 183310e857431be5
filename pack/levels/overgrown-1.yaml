format: 2
name: Finders Keepers
idea: Destroy a rooted machine on green, and its weed is yours to plant.
about: No sun falls and nothing in the shed makes any, so the rest of your lawn must be taken from the machines. One that falls on tarmac leaves nothing. Let them reach the grass, or take the grass to them with Ribwort.
scenery: overgrown
ground:
  - "........="
  - "........="
  - "........="
  - "........="
  - "........="
sun: 700
sky_sun: false
seeds:
  choice: {slots: 4, pool: [bittercress, balsam, box, ribwort, burdock]}
waves:
  count: 9
  budget: 250
  growth: 24
  flag: 150
  first: 25
  patience: 35
  roster: [cress-toaster, cress-toaster, toaster]
  late: [box-microwave, dandelion-fan]
teaches: captures
reward: {coins: 300, packets: 5}
