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
  budget: 250
  growth: 44
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [safe, slush-machine, microwave]
  top_up: true
  set:
    5: [{send: safe, row: 3}]
    9: [{send: safe, row: 2}, {send: slush-machine, row: 2, after: 10}]
    12: [{send: safe, row: 1}, {send: safe, row: 4}, {send: slush-machine, row: 4, after: 10}]
reward: {coins: 700, packets: 10}
