format: 2
name: The Bypass
idea: Three rows of road run right up to the shed.
about: The verges cannot hold the road by themselves, although Cranesbill will try. Upright lines cut across all three lanes at once.
scenery: crop-rotation
night: true
ground:
  - "........."
  - "========="
  - "========="
  - "========="
  - "........."
sun: 0
sky_sun: false
seeds: none
win: {lines: 60}
swaps:
  kinds: [cranesbill, box, puffball, teasel, hosta]
  on_tarmac: pot-bound
  upgrades: [[puffball, dandelion, 300], [dandelion, sycamore, 800], [teasel, nettle, 400], [hosta, honeysuckle, 400]]
waves:
  count: 12
  budget: 1000
  growth: 20
  flag: 120
  first: 15
  patience: 20
  roster: [toaster, trolley, kettle]
  late: [microwave, filing-cabinet]
reward: {coins: 600, packets: 10}
