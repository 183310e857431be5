format: 2
name: Three of a Kind
idea: A line turns its tiles green, and wakes whatever lands there.
about: Swap two neighbours to line up three. Plants on tarmac are pot-bound and do nothing, so make your lines there. Each plant still passes its gift to the one ahead. Sun buys a better crop.
scenery: crop-rotation
ground:
  - ".....===="
  - ".....===="
  - ".....===="
  - ".....===="
  - ".....===="
sun: 0
sky_sun: false
seeds: none
win: {lines: 40}
swaps:
  kinds: [violet, box, dandelion, nettle, hosta]
  on_tarmac: pot-bound
  upgrades: [[violet, bittercress, 250], [bittercress, gorse, 600], [box, yew, 300], [hosta, lavender, 500]]
waves:
  count: 12
  budget: 300
  growth: 20
  flag: 120
  first: 15
  patience: 20
  roster: [toaster, toaster, sock]
  late: [kettle, microwave]
teaches: lines
reward: {coins: 300, packets: 5}
