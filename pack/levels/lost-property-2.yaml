format: 2
name: Round 2
sun: 0
sky_sun: false
seeds: none
win: parcels
parcels:
  columns: 5
  plants: [[bittercress, 3], [balsam, 2], [hosta, 2], [triggerplant, 3], [box, 1], [nettle, 1]]
  machines: [[toaster, 6], [microwave, 3], [filing-cabinet, 2], [road-roller, 1]]
  marked: 3
  large: road-roller
reward: {coins: 500, packets: 10}
