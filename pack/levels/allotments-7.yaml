format: 2
name: Listed Specimens
idea: Guard two prize Daisies from Strimmers, which cut three rows at once.
about: These Daisies are entered for the show. A Strimmer in the next row is quite near enough, so stop it early. A Triggerplant will send it back to think again.
place: allotments
green: 85
tarmac: 2
sun: 200
board:
  guarded: [[daisy, [3, 2]], [daisy, [3, 4]]]
  bollards: [[8, 1], [8, 5]]
waves:
  count: 16
  budget: 170
  growth: 21
  flag: 150
  patience: 30
  roster: [toaster, toaster, sock, kettle]
  late: [strimmer, strimmer, microwave]
  top_up: true
  set:
    1: [{send: toaster, row: 2}]
    4: [{send: strimmer, row: 3}]
reward: {coins: 400, packets: 5, plants: [caltrop]}
