format: 2
name: Roof Garden
idea: Three listed plants stand far forward, and help comes only by post.
about: The architect put them where they could be seen from the street. Get something in front of them, and mind what flies over.
place: rooftops
green: 75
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
    every: 7
    pool: [bittercress, gorse, gorse, cranesbill, lavender, lavender, rowan, catmint, bamboo, nettle, triggerplant]
board:
  guarded: [[yew, [5, 2]], [holly, [5, 3]], [yew, [5, 4]]]
waves:
  count: 12
  budget: 120
  growth: 22
  patience: 30
  roster: [toaster, toaster, sock, kettle]
  late: [drone, strimmer, printer, filing-cabinet]
reward: {coins: 850, packets: 5}
