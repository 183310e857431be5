format: 2
name: Fallow Year
idea: Nothing is green, and nothing is awake.
about: The first lines decide where you can fight, so make them where the machines are coming. A plant that is eaten leaves a hole for good.
scenery: crop-rotation
ground:
  - "========="
  - "========="
  - "========="
  - "========="
  - "========="
sun: 0
sky_sun: false
seeds: none
win: {lines: 80}
swaps:
  kinds: [violet, box, thistle, nettle, hosta]
  on_tarmac: pot-bound
  upgrades: [[violet, bittercress, 250], [bittercress, gorse, 700], [thistle, dandelion, 350], [dandelion, horse-chestnut, 900], [hosta, lavender, 600]]
waves:
  count: 12
  budget: 1085
  growth: 20
  flag: 120
  first: 15
  patience: 20
  roster: [toaster, kettle, microwave]
  late: [filing-cabinet, rack, battery-pack]
reward: {coins: 1000, gems: 5, packets: 15}
