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
    5: [{send: kettle, times: 2}, {send: toaster, after: 4, times: 3}]
    6: [{send: toaster, times: 5}, {send: kettle, after: 4, times: 3}]
    7: [{send: kettle, times: 6}, {send: toaster, after: 4, times: 6}]
    8: [{send: toaster, times: 15}, {send: kettle, after: 4, times: 7}]
    9: [{send: washing-machine, times: 8}]
    10: [{send: washing-machine, times: 7}, {send: strimmer, after: 6, times: 7}]
    11: [{send: washing-machine, times: 7}, {send: pool-crawler, after: 4, times: 10}, {send: strimmer, after: 8, times: 5}]
    12: [{send: washing-machine, times: 16}]
    13: [{send: washing-machine, times: 14}, {send: strimmer, after: 6, times: 12}]
    14: [{send: washing-machine, times: 13}, {send: pool-crawler, after: 4, times: 17}, {send: strimmer, after: 8, times: 12}]
    15: [{send: washing-machine, times: 16}, {send: strimmer, after: 6, times: 15}, {send: microwave, after: 14, times: 11}, {send: microwave, after: 17, times: 11}]
reward: {coins: 750, packets: 10, plants: [willow]}
