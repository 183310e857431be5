format: 2
name: Bonfire Night
idea: Gorse Kettles go up in flames. Stop them on green, and well away.
about: A row of green reaches out at the top, the middle and the bottom. Kill there at a distance, and the Gorse is yours without the fire.
scenery: overgrown
ground:
  - "........="
  - "....====="
  - "........="
  - "....====="
  - "........="
sun: 400
seeds:
  choice: {slots: 4, pool: [bittercress, balsam, triggerplant, box, ribwort, burdock]}
waves:
  count: 11
  budget: 450
  growth: 21
  flag: 150
  first: 25
  patience: 35
  roster: [cress-toaster, cress-toaster, gorse-kettle]
  late: [gorse-kettle, yarrow-fridge, trigger-trolley]
reward: {coins: 600, packets: 10}
