format: 2
name: Dead Letter Office
idea: Thirty parcels, eight of them ticking, and three columns to stand in.
about: Every packet is needed. When the numbers run out, guess far from the shed. An opened tile takes a plant, and still shows its count.
scenery: lost-property
sun: 0
sky_sun: false
house: open
seeds: none
win: parcels
parcels:
  columns: 6
  plants: [[bittercress, 5], [gorse, 3], [dandelion, 6], [triggerplant, 2], [burdock, 4], [box, 2]]
  machines: [[road-roller, 1], [filing-cabinet, 2], [kettle, 3], [microwave, 2]]
  marked: 6
  large: road-roller
reward: {coins: 1000, gems: 5, packets: 15}
