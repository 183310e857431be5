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
  growth: 16
  flag: 400
  patience: 22
  roster: [toaster, toaster, sock, kettle]
  late: [drone, desk-fan, printer]
  top_up: true
  set:
    3: [{send: kettle, times: 4}, {send: toaster, after: 4, times: 3}]
    4: [{send: toaster, times: 11}, {send: kettle, after: 4, times: 4}]
    5: [{send: drone, times: 4}, {send: toaster, times: 15}]
    6: [{send: printer, times: 4}, {send: desk-fan, after: 2, times: 7}]
    7: [{send: drone, times: 7}, {send: kettle, after: 4, times: 7}]
    8: [{send: drone, times: 6}, {send: toaster, times: 11}, {send: toaster, after: 2, times: 12}]
    9: [{send: printer, times: 6}, {send: desk-fan, after: 2, times: 10}]
    10: [{send: drone, times: 11}, {send: kettle, after: 4, times: 8}]
    11: [{send: drone, times: 8}, {send: toaster, times: 14}, {send: toaster, after: 3, times: 16}]
    12: [{send: printer, times: 6}, {send: drone, after: 4, times: 6}, {send: desk-fan, after: 8, times: 8}]
reward: {coins: 1000, gems: 5, packets: 15, plants: [houseleek]}
