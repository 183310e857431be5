# Try it with `lastlawn play docs/example-level.yaml`. Every key is in levels.md.
format: 2
name: Residents' Parking
about: Keep the marked Daisy alive. Dandelion fluff drifts over the bollards, and Ribwort wins the tarmac back.
place: allotments
sun: 300

ground:
  - .......==
  - ......===
  - .......==
  - ......===
  - .......==

seeds:
  given: [daisy, bittercress, dandelion, nettle, box, ribwort]

waves:
  count: 7
  budget: 100
  roster: [toaster]
  late: [microwave, kettle]
  set:
    3: [{send: iron, row: 3}, {send: toaster, row: 3, after: 6}]

board:
  bollards: [[7, 2], [7, 4]]
  guarded: [[daisy, [2, 3]]]

hazards:
  lorry: 30
