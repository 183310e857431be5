format: 2
name: Round 1
sun: 0
sky_sun: false
seeds: none
win: parcels
parcels:
  columns: 4
  plants: [[bittercress, 4], [balsam, 2], [hosta, 1], [triggerplant, 2], [box, 1]]
  machines: [[toaster, 6], [microwave, 2]]
  marked: 3
reward: {coins: 300, packets: 5}
