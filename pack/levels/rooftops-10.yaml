format: 2
name: The Tower Crane
idea: It lifts your plants away. Hook it on one that is anchored.
about: A plant with a Breaker behind it will not come up, and the Crane is hurt by trying. The tile is marked in time for a Ribwort. Horse Chestnut reaches the cab.
place: rooftops
green: 90
ground:
  - "......O=="
  - ".......=="
  - ".......=="
  - ".......=="
  - "......O=="
sun: 300
boss: tower-crane
win: boss
hazards: {gusts: 20}
waves:
  count: 12
  budget: 175
  growth: 14
  flag: 400
  patience: 22
  roster: [toaster, toaster, sock, kettle]
  late: [drone, desk-fan, printer]
  top_up: true
  set:
    3: [{send: kettle, times: 4}, {send: toaster, after: 4, times: 3}]
    4: [{send: toaster, times: 10}, {send: kettle, after: 4, times: 4}]
    5: [{send: drone, times: 4}, {send: toaster, times: 14}]
    6: [{send: printer, times: 4}, {send: desk-fan, after: 2, times: 6}]
    7: [{send: drone, times: 6}, {send: kettle, after: 4, times: 6}]
    8: [{send: drone, times: 5}, {send: toaster, times: 20}]
    9: [{send: printer, times: 5}, {send: desk-fan, after: 2, times: 8}]
    10: [{send: drone, times: 9}, {send: kettle, after: 4, times: 7}]
    11: [{send: drone, times: 7}, {send: toaster, times: 12}, {send: toaster, after: 3, times: 13}]
    12: [{send: printer, times: 5}, {send: drone, after: 4, times: 5}, {send: desk-fan, after: 8, times: 7}]
reward: {coins: 1000, gems: 5, packets: 15, plants: [houseleek]}
