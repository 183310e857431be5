format: 2
name: Round 3
sun: 0
sky_sun: false
seeds: none
win: parcels
parcels:
  columns: 6
  plants: [[bittercress, 2], [balsam, 3], [hosta, 2], [cranesbill, 1], [triggerplant, 5], [nettle, 2]]
  machines: [[toaster, 4], [microwave, 3], [filing-cabinet, 3], [kettle, 1], [road-roller, 2]]
  marked: 2
  large: road-roller
reward: {coins: 800, gems: 5, packets: 15}
