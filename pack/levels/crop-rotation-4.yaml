format: 2
name: Hard Frost
idea: Fridges ice plants in, and an iced plant will not be swapped.
about: Gorse melts the ice around it, and is two upgrades away. Until then, line up the front plants before the frost does.
scenery: crop-rotation
ground:
  - "...======"
  - "...======"
  - "...======"
  - "...======"
  - "...======"
sun: 0
sky_sun: false
seeds: none
win: {lines: 70}
swaps:
  kinds: [violet, box, dandelion, teasel, hosta]
  on_tarmac: pot-bound
  upgrades: [[violet, bittercress, 250], [bittercress, gorse, 700], [teasel, skunk-cabbage, 350], [box, cork-oak, 400], [hosta, lavender, 600]]
waves:
  count: 12
  budget: 1000
  growth: 20
  flag: 120
  first: 15
  patience: 20
  roster: [toaster, kettle, microwave]
  late: [fridge, slush-machine]
reward: {coins: 750, packets: 10}
