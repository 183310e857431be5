format: 2
name: Roof Garden
idea: Three listed plants stand far forward, and help comes only by post.
about: The architect put them where they could be seen from the street. Get something in front of them, and mind what flies over.
place: rooftops
green: 90
ground:
  - "...O...=="
  - ".......=="
  - ".......=="
  - ".......=="
  - "...O...=="
sun: 0
sky_sun: false
seeds:
  belt:
    every: 10
    pool: [bittercress, gorse, gorse, cranesbill, lavender, lavender, rowan, catmint, bamboo, nettle, triggerplant]
board:
  guarded: [[yew, [5, 2]], [holly, [5, 3]], [yew, [5, 4]]]
waves:
  count: 15
  budget: 730
  growth: 13
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [drone, strimmer, printer, filing-cabinet]
reward: {coins: 850, packets: 5}
