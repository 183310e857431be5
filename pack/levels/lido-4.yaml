format: 2
name: Bank Holiday
idea: Overcast. No sun falls, so all of it must be grown.
about: The forecast was for bright spells. Honesty's sun grows for as long as you can bear to leave it.
place: lido
green: 90
tarmac: 4
sun: 250
sky_sun: false
hazards:
  tide: {line: 7}
waves:
  count: 15
  budget: 250
  growth: 30
  flag: 150
  first: 30
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [pool-crawler, washing-machine, microwave]
reward: {coins: 750, packets: 10, plants: [willow]}
