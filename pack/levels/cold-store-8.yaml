format: 2
name: Petty Cash
idea: Safes come slowly, and the rest shelter behind them.
about: There is plenty of time to deal with a Safe, and it takes all of it. Thistle marks the toughest machine, so that every blow counts for more.
place: cold-store
green: 85
tarmac: 3
sun: 200
hazards: {chill: 15}
waves:
  count: 12
  budget: 180
  growth: 26
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  top_up: true
  set:
    3: [{send: kettle, times: 2}, {send: toaster, after: 4, times: 2}]
    4: [{send: toaster, times: 5}, {send: kettle, after: 4, times: 2}]
    5: [{send: safe, row: 3}]
    6: [{send: toaster, times: 9}, {send: kettle, after: 4, times: 5}]
    7: [{send: safe, row: 2, times: 3}, {send: slush-machine, row: 2, after: 10, times: 4}]
    8: [{send: safe, row: 1, times: 3}, {send: safe, row: 4, times: 2}, {send: microwave, row: 1, after: 10, times: 3}, {send: microwave, row: 4, after: 10, times: 3}]
    9: [{send: safe, row: 2, times: 3}, {send: safe, row: 3, times: 2}, {send: safe, row: 5, times: 2}, {send: slush-machine, row: 2, after: 10, times: 2}, {send: slush-machine, row: 3, after: 10}, {send: slush-machine, row: 5, after: 10}]
    10: [{send: safe, row: 2, times: 4}, {send: slush-machine, row: 2, after: 10, times: 7}]
    11: [{send: safe, row: 1, times: 4}, {send: safe, row: 4, times: 4}, {send: microwave, row: 1, after: 10, times: 5}, {send: microwave, row: 4, after: 10, times: 5}]
    12: [{send: safe, times: 8}, {send: slush-machine, after: 10, times: 4}, {send: kettle, after: 16, times: 9}]
reward: {coins: 700, packets: 10}
