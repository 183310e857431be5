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
  growth: 29
  flag: 125
  first: 30
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [pool-crawler, washing-machine, microwave]
  top_up: true
  set:
    6: [{send: toaster, times: 6}, {send: kettle, after: 4, times: 2}]
    7: [{send: kettle, times: 5}, {send: toaster, after: 4, times: 5}]
    8: [{send: toaster, times: 13}, {send: kettle, after: 4, times: 6}]
    9: [{send: washing-machine, times: 7}]
    10: [{send: washing-machine, times: 6}, {send: strimmer, after: 6, times: 5}]
    11: [{send: washing-machine, times: 6}, {send: pool-crawler, after: 4, times: 8}, {send: strimmer, after: 8, times: 4}]
    12: [{send: washing-machine, times: 14}]
    13: [{send: washing-machine, times: 12}, {send: strimmer, after: 6, times: 10}]
    14: [{send: washing-machine, times: 11}, {send: pool-crawler, after: 4, times: 15}, {send: strimmer, after: 8, times: 10}]
    15: [{send: washing-machine, times: 14}, {send: strimmer, after: 6, times: 12}, {send: microwave, after: 14, times: 19}]
reward: {coins: 750, packets: 10, plants: [willow]}
