format: 2
name: Plot One
idea: Plant, gather sun, and stop a Toaster.
about: Daisies by the shed, and a Bittercress in each row that a Toaster walks down.
place: allotments
tarmac: 1
tutorial: true
seeds:
  given: [daisy, bittercress]
waves:
  count: 7
  budget: 100
  first: 25
  patience: 40
  roster: [toaster]
  set:
    1: [{send: toaster, row: 3}]
    2: [{send: toaster, row: 2}]
reward: {coins: 300, packets: 5}
