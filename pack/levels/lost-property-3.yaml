format: 2
name: Poolside Lockers
idea: The middle row is water, and what is in it must be hit from the bank.
about: Cranesbill slings into the rows beside it, and Dandelion into any. Swimmers are reminded that the lockers are emptied every eleven years.
scenery: lost-property
ground:
  - "........."
  - "........."
  - "~~~~~...."
  - "........."
  - "........."
sun: 0
sky_sun: false
house: open
seeds: none
win: parcels
parcels:
  columns: 4
  plants: [[cranesbill, 4], [dandelion, 4], [bittercress, 3], [willow, 1], [nettle, 1]]
  machines: [[pedalo, 3], [microwave, 2], [kettle, 1]]
  marked: 3
reward: {coins: 600, packets: 10}
