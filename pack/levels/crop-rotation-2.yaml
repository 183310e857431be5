format: 2
name: Crazy Paving
idea: Every other slab is down, so half of the bed is asleep.
about: Any line here wakes a tile or two, and a low one shakes up the most. A Spitter lengthens the reach of the plant ahead, which a Nettle appreciates.
scenery: crop-rotation
ground:
  - "=.=.=.=.="
  - ".=.=.=.=="
  - "=.=.=.=.="
  - ".=.=.=.=="
  - "=.=.=.=.="
sun: 0
sky_sun: false
seeds: none
win: {lines: 50}
swaps:
  kinds: [violet, nettle, box, thistle, hosta]
  on_tarmac: pot-bound
  upgrades: [[violet, bittercress, 250], [bittercress, squirting-cucumber, 600], [thistle, dandelion, 350], [box, rubber-plant, 250]]
waves:
  count: 12
  budget: 550
  growth: 20
  flag: 120
  first: 15
  patience: 20
  roster: [toaster, kettle, sock]
  late: [microwave, strimmer]
reward: {coins: 450, packets: 5}
