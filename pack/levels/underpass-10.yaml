format: 2
name: Gridlock
idea: Five lamps stop and rush five rows. Only the lamps can be hurt.
about: On red a row stands still, plants and all. On green it bolts. Each lamp put out frees its row. Horse Chestnut bounces from lamp to lamp, and Puffball fogs the traffic.
place: underpass
green: 80
tarmac: 3
sun: 300
boss: gridlock
win: boss
lose: {dead_line: 3}
waves:
  count: 12
  budget: 185
  growth: 14
  flag: 350
  first: 30
  patience: 22
  roster: [toaster, toaster, sock, kettle]
  late: [trolley, street-lamp, television]
  top_up: true
  set:
    3: [{send: kettle, times: 3}, {send: toaster, after: 4, times: 4}]
    4: [{send: toaster, times: 7}, {send: kettle, after: 4, times: 4}]
    5: [{send: trolley, times: 6}, {send: toaster, times: 12}]
    6: [{send: street-lamp, times: 3}, {send: kettle, after: 2, times: 8}]
    7: [{send: television, times: 4}, {send: trolley, after: 6, times: 8}]
    8: [{send: trolley, times: 8}, {send: toaster, times: 17}]
    9: [{send: street-lamp, times: 3}, {send: kettle, after: 2, times: 13}]
    10: [{send: television, times: 6}, {send: trolley, after: 6, times: 9}]
    11: [{send: trolley, times: 11}, {send: toaster, times: 10}, {send: toaster, after: 3, times: 11}]
    12: [{send: street-lamp, times: 5}, {send: television, after: 2, times: 4}, {send: trolley, after: 8, times: 8}]
reward: {coins: 1000, gems: 5, packets: 15, plants: [bamboo]}
