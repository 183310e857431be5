format: 2
name: Do Not Bend
idea: Two parcels are plainly Safes. They tick like any other.
about: "A large parcel is a count that you already know: take it off the numbers around it. Save the Burdocks for the Safes, and give them time to ripen."
scenery: lost-property
ground:
  - "........="
  - "........="
  - "........="
  - "........="
  - "........="
sun: 0
sky_sun: false
house: open
seeds: none
win: parcels
parcels:
  columns: 5
  plants: [[bittercress, 4], [gorse, 2], [dandelion, 6], [burdock, 4], [box, 2]]
  machines: [[safe, 2], [microwave, 3], [kettle, 2]]
  marked: 3
  large: safe
reward: {coins: 750, packets: 10}
