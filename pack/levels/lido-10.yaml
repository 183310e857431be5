format: 2
name: The Dredger
idea: Afloat, it shrugs off blows. Fill in its pool, and it is stranded.
about: It floats while there is any water in the last three columns, and it digs more. Reeds are supplied. Its bucket goes for your plants, and can be broken off.
place: lido
green: 90
ground:
  - ".......=="
  - ".......=="
  - ".......~~"
  - ".......~~"
  - ".......=="
sun: 250
boss: dredger
win: boss
seeds:
  choice: {fixed: [reed]}
waves:
  count: 12
  budget: 175
  growth: 17
  flag: 400
  patience: 22
  roster: [toaster, toaster, sock, kettle]
  late: [pool-crawler, pedalo, pressure-washer]
  top_up: true
  set:
    3: [{send: kettle, times: 4}, {send: toaster, after: 4, times: 4}]
    4: [{send: toaster, times: 10}, {send: kettle, after: 4, times: 6}]
    5: [{send: pool-crawler, row: 3, times: 5}, {send: pool-crawler, row: 4, times: 5}, {send: kettle, after: 4, times: 8}]
    6: [{send: pedalo, row: 3, times: 2}, {send: pedalo, row: 4, times: 2}, {send: pressure-washer, after: 4, times: 5}]
    7: [{send: kettle, times: 8}, {send: pressure-washer, after: 4, times: 4}, {send: pool-crawler, row: 3, after: 8, times: 4}, {send: pool-crawler, row: 4, after: 8, times: 4}]
    8: [{send: pool-crawler, row: 3, times: 7}, {send: pool-crawler, row: 4, times: 7}, {send: kettle, after: 4, times: 13}]
    9: [{send: pedalo, row: 3, times: 4}, {send: pedalo, row: 4, times: 3}, {send: pressure-washer, after: 4, times: 8}]
    10: [{send: kettle, times: 11}, {send: pressure-washer, after: 4, times: 6}, {send: pool-crawler, row: 3, after: 8, times: 6}, {send: pool-crawler, row: 4, after: 8, times: 6}]
    11: [{send: pool-crawler, row: 3, times: 9}, {send: pool-crawler, row: 4, times: 8}, {send: kettle, after: 4, times: 19}]
    12: [{send: pedalo, row: 3, times: 4}, {send: pedalo, row: 4, times: 3}, {send: pressure-washer, after: 4, times: 7}, {send: kettle, after: 8, times: 12}]
reward: {coins: 1000, gems: 5, packets: 15, plants: [evening-primrose]}
