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
  budget: 180
  growth: 25
  flag: 125
  first: 30
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [pool-crawler, washing-machine, microwave]
  top_up: true
  set:
    6: [{send: toaster, times: 5}, {send: kettle, after: 4, times: 2}]
    7: [{send: kettle, times: 4}, {send: toaster, after: 4, times: 4}]
    8: [{send: toaster, times: 10}, {send: kettle, after: 4, times: 4}]
    9: [{send: washing-machine, times: 5}]
    10: [{send: washing-machine, times: 4}, {send: strimmer, after: 6, times: 3}]
    11: [{send: washing-machine, times: 4}, {send: pool-crawler, after: 4, times: 5}, {send: strimmer, after: 8, times: 3}]
    12: [{send: washing-machine, times: 9}]
    13: [{send: washing-machine, times: 7}, {send: strimmer, after: 6, times: 6}]
    14: [{send: washing-machine, times: 7}, {send: pool-crawler, after: 4, times: 9}, {send: strimmer, after: 8, times: 6}]
    15: [{send: washing-machine, times: 9}, {send: strimmer, after: 6, times: 7}, {send: microwave, after: 14, times: 12}]
reward: {coins: 750, packets: 10, plants: [willow]}
