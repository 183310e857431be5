format: 2
name: Plot One
idea: Plant, gather sun, and stop a Toaster.
about: Daisies by the shed, and a Bittercress in each row that a Toaster walks down. The geese will deal with one mistake each, and will remember it.
place: allotments
tarmac: 1
green: 88
tutorial: true
story_only: true
seeds:
  given: [daisy, bittercress]
waves:
  count: 11
  budget: 100
  growth: 20
  flag: 150
  first: 30
  patience: 35
  roster: [toaster]
  set:
    1: [{send: toaster, row: 3}]
    2: [{send: toaster, row: 2}]
    3: [{send: toaster, row: 4}, {send: toaster, row: 3, after: 4}]
    4: [{send: toaster, row: 1}, {send: toaster, row: 2, after: 4}]
    5: [{send: toaster, row: 5}, {send: toaster, row: 3}, {send: toaster, row: 4, after: 4}]
    6: [{send: toaster, row: 1}, {send: toaster, row: 2}, {send: toaster, row: 5, after: 4}]
    7: [{send: toaster, times: 2}, {send: toaster, times: 2, after: 4}]
    8: [{send: toaster, times: 2}, {send: toaster, times: 2, after: 4}, {send: toaster, after: 8}]
    9: [{send: toaster, row: 2, times: 2}, {send: toaster, row: 4, times: 2}, {send: toaster, row: 3, after: 10}]
    10: [{send: toaster, row: 1, times: 2}, {send: toaster, row: 5, times: 2}, {send: toaster, times: 2, after: 10}]
    11: [{send: toaster, row: 1}, {send: toaster, row: 2}, {send: toaster, row: 3}, {send: toaster, row: 4}, {send: toaster, row: 5}, {send: toaster, times: 3, after: 10}]
reward: {coins: 400, packets: 5, plants: [burdock]}
