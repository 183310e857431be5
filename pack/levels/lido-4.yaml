format: 2
name: Bank Holiday
idea: Overcast. No sun falls, so all of it must be grown.
about: The forecast was for bright spells. Daisies and Primroses will not open for less, and are barred. Honesty's sun grows for as long as you can bear to leave it.
place: lido
green: 90
tarmac: 4
sun: 400
sky_sun: false
hazards:
  tide: {line: 7}
seeds:
  choice: {barred: [daisy, evening-primrose]}
waves:
  count: 15
  budget: 180
  growth: 22
  flag: 125
  first: 30
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [pool-crawler, washing-machine, microwave]
  top_up: true
  set:
    6: [{send: toaster, times: 4}, {send: kettle, after: 4, times: 2}]
    7: [{send: kettle, times: 3}, {send: toaster, after: 4, times: 3}]
    8: [{send: toaster, times: 8}, {send: kettle, after: 4, times: 3}]
    9: [{send: washing-machine, times: 4}]
    10: [{send: washing-machine, times: 3}, {send: strimmer, after: 6, times: 2}]
    11: [{send: washing-machine, times: 3}, {send: pool-crawler, after: 4, times: 4}, {send: strimmer, after: 8, times: 2}]
    12: [{send: washing-machine, times: 7}]
    13: [{send: washing-machine, times: 5}, {send: strimmer, after: 6, times: 4}]
    14: [{send: washing-machine, times: 5}, {send: pool-crawler, after: 4, times: 7}, {send: strimmer, after: 8, times: 4}]
    15: [{send: washing-machine, times: 7}, {send: strimmer, after: 6, times: 5}, {send: microwave, after: 14, times: 9}]
reward: {coins: 750, packets: 10, plants: [willow]}
