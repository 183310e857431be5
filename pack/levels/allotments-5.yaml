format: 2
name: Right to Light
idea: Tall plants shade the tiles above and below. Some plants like that.
about: The Sycamore was here first. Most plants are slower in its shade, but the Violets are quicker. A Filing Cabinet speeds up with each drawer that it loses.
place: allotments
green: 85
tarmac: 3
teaches: shade
board:
  plants: [[sycamore, [3, 3]], [violet, [3, 2]], [violet, [3, 4]]]
waves:
  count: 14
  budget: 165
  growth: 26
  flag: 150
  patience: 30
  roster: [toaster, toaster, sock, kettle]
  late: [filing-cabinet, microwave]
  top_up: true
  set:
    5: [{send: filing-cabinet, row: 3}]
    11: [{send: filing-cabinet, row: 3, times: 5}]
reward: {coins: 400, packets: 5, plants: [horsetail]}
