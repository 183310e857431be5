format: 2
name: Left on the Bus
idea: More of them tick, and the tarmac hurries them along.
about: Keep some packets in hand until you know which row needs them. Open one ticking parcel at a time, and see it off before the next.
scenery: lost-property
night: true
ground:
  - ".......=="
  - ".......=="
  - ".......=="
  - ".......=="
  - ".......=="
sun: 0
sky_sun: false
house: open
seeds: none
win: parcels
parcels:
  columns: 4
  plants: [[bittercress, 6], [dandelion, 4], [triggerplant, 1], [box, 2]]
  machines: [[kettle, 3], [microwave, 3]]
  marked: 3
reward: {coins: 450, packets: 5}
