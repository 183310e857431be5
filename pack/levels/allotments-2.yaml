format: 2
name: Hard Standing
idea: Half the plot is tarmac. Break machines on it, and it turns green.
about: Machines are quicker on tarmac, and little will root in it. One that dies there cracks it, and a crack beside green turns green. Ribwort does not wait to be asked.
place: allotments
green: 85
tarmac: 4
teaches: tarmac
story_only: true
seeds:
  given: [daisy, bittercress, ribwort, burdock]
waves:
  count: 11
  budget: 140
  growth: 23
  flag: 150
  patience: 30
  roster: [toaster, toaster, sock]
  top_up: true
  set:
    1: [{send: toaster, row: 3}]
    2: [{send: toaster, row: 2}, {send: sock, row: 3, after: 5}]
reward: {coins: 400, packets: 10}
