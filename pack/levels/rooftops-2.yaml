format: 2
name: Fresh to Strong
idea: Gusts bend drifting seeds by a row, and Desk Fans blow them away.
about: It is a poor day for anything that drifts. Bees, conkers and anything thrown straight will get there regardless. Mimosa and Bramble are under the weather, in the useful sense.
place: rooftops
green: 85
ground:
  - "...O..==="
  - "......=O="
  - "....O.==="
  - "......=O="
  - "...O..==="
sun: 200
hazards: {gusts: 70}
waves:
  count: 13
  budget: 175
  growth: 29
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, desk-fan]
  late: [desk-fan, upright-vacuum, kettle]
  top_up: true
  set:
    3: [{send: desk-fan, row: 3}]
    4: [{send: sock, times: 7}, {send: toaster, after: 4, times: 3}]
    5: [{send: toaster, times: 7}, {send: sock, after: 4, times: 6}]
    6: [{send: sock, times: 17}, {send: toaster, after: 4, times: 8}]
    7: [{send: toaster, times: 17}, {send: sock, after: 4, times: 18}]
    8: [{send: desk-fan, times: 11}, {send: kettle, after: 2, times: 7}]
    9: [{send: upright-vacuum, times: 6}, {send: desk-fan, after: 2, times: 14}]
    10: [{send: desk-fan, times: 13}, {send: leaf-blower, after: 2, times: 7}, {send: kettle, after: 4, times: 8}]
    11: [{send: desk-fan, times: 11}, {send: kettle, after: 2, times: 13}, {send: desk-fan, after: 3, times: 11}]
    12: [{send: upright-vacuum, times: 11}, {send: desk-fan, after: 2, times: 14}, {send: desk-fan, after: 5, times: 14}]
    13: [{send: desk-fan, times: 12}, {send: upright-vacuum, after: 2, times: 11}, {send: desk-fan, after: 3, times: 13}, {send: desk-fan, after: 14, times: 13}]
reward: {coins: 850, packets: 10, plants: [catmint]}
