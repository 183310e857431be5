format: 2
name: Finders Keepers
idea: Destroy a rooted machine on green, and its weed is yours to plant.
about: Nothing in the shed makes sun, so the rest of your lawn must be taken from the machines. One that falls on tarmac leaves nothing. Let them reach the grass, or take the grass to them with Ribwort.
place: allotments
ground:
  - "........="
  - "........="
  - "........="
  - "........="
  - "........="
sun: 450
seeds:
  choice: {slots: 4, pool: [bittercress, balsam, box, ribwort, burdock]}
waves:
  count: 9
  budget: 300
  growth: 17
  flag: 150
  first: 25
  patience: 35
  roster: [cress-toaster, cress-toaster, toaster]
  late: [box-microwave, dandelion-fan]
teaches: captures
reward: {coins: 300, packets: 5}
