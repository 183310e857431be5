format: 2
name: Light Footprint
idea: Lose five plants and you lose the level. Strimmers are about.
about: The committee has been counting. Yarrow mends what is hurt, and a plant that you dig up in time is not a loss. Witch Hazel keeps its distance.
place: underpass
green: 90
tarmac: 3
sun: 250
lose: {plants: 5}
hazards: {manholes: 1}
waves:
  count: 15
  budget: 125
  growth: 22
  flag: 125
  first: 30
  patience: 25
  roster: [toaster, toaster, sock, microwave]
  late: [strimmer, television, washing-machine]
  top_up: true
  set:
    8: [{send: toaster, times: 4}, {send: microwave, after: 4, times: 2}]
    9: [{send: strimmer, times: 3}, {send: toaster, after: 3, times: 5}]
    10: [{send: microwave, times: 2}, {send: strimmer, after: 4, times: 3}]
    11: [{send: washing-machine}, {send: strimmer, after: 8, times: 5}]
    12: [{send: strimmer, times: 4}, {send: toaster, after: 3, times: 11}]
    13: [{send: microwave, times: 4}, {send: strimmer, after: 4, times: 5}]
    14: [{send: washing-machine, times: 2}, {send: strimmer, after: 8, times: 7}]
    15: [{send: microwave, times: 5}, {send: strimmer, after: 4, times: 7}, {send: television, after: 14, times: 3}]
reward: {coins: 800, packets: 10, plants: [hogweed]}
