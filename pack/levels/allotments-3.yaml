format: 2
name: Good Neighbours
idea: Each plant helps the one ahead of it. Kettles test the order.
about: A plant gives its family's gift to the plant directly ahead, if that is of another family. Try a Daisy behind a Bittercress, and a Bittercress behind a Nettle. Do not leave a Kettle half finished.
place: allotments
green: 85
tarmac: 3
teaches: companions
story_only: true
seeds:
  given: [daisy, bittercress, dandelion, nettle, box, ribwort, burdock]
waves:
  count: 11
  budget: 150
  growth: 23
  flag: 150
  patience: 30
  roster: [toaster, toaster, sock]
  late: [kettle, kettle]
  top_up: true
  set:
    1: [{send: toaster, row: 3}]
    3: [{send: kettle, row: 3}]
reward: {coins: 400, packets: 5, plants: [balsam]}
