format: 2
name: Unclaimed Items
idea: An opened parcel counts the ticking ones around it.
about: "Start with the labelled parcels. A number counts the ticking parcels on the eight tiles around it, so all beside a 0 are safe. Leave the ticking ones until last: a machine flattens the seeds around it as it gets out. The geese do not cover this office."
scenery: lost-property
sun: 0
sky_sun: false
house: open
seeds: none
win: parcels
parcels:
  columns: 4
  plants: [[bittercress, 6], [dandelion, 3], [box, 1]]
  machines: [[microwave, 2], [kettle, 3]]
  marked: 4
teaches: counts
reward: {coins: 300, packets: 5}
