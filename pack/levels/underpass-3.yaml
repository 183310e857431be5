format: 2
name: Nothing On
idea: Televisions transfix the plants in their glow.
about: Plants within three tiles stop to watch, and Stingers are barred for sitting too close. Shoot from farther back or from the next row, or have a Puffball fog the screen.
place: underpass
green: 80
tarmac: 3
hazards: {manholes: 1}
seeds:
  choice:
    barred: [bramble, hogweed, holly, nettle, rhubarb, skunk-cabbage, stinkhorn, teasel, triggerplant]
waves:
  count: 15
  budget: 175
  growth: 24
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [television, television, filing-cabinet]
  top_up: true
  set:
    4: [{send: television, row: 3}]
    5: [{send: kettle, times: 2}, {send: toaster, after: 4, times: 2}]
    6: [{send: toaster, times: 5}, {send: kettle, after: 4, times: 2}]
    7: [{send: kettle, times: 5}, {send: toaster, after: 4, times: 4}]
    8: [{send: toaster, times: 10}, {send: kettle, after: 4, times: 5}]
    9: [{send: television, times: 9}]
    10: [{send: safe, row: 2}, {send: safe, row: 4}, {send: television, after: 10, times: 8}]
    11: [{send: filing-cabinet, times: 2}, {send: television, after: 4, times: 10}]
    12: [{send: television, times: 8}, {send: television, after: 3, times: 8}]
    13: [{send: safe, row: 2, times: 2}, {send: safe, row: 4, times: 2}, {send: television, after: 10, times: 6}, {send: television, after: 13, times: 7}]
    14: [{send: filing-cabinet, times: 5}, {send: television, after: 4, times: 9}, {send: television, after: 7, times: 9}]
    15: [{send: safe, times: 4}, {send: television, after: 8, times: 7}, {send: television, after: 11, times: 8}, {send: television, after: 16, times: 8}]
reward: {coins: 800, packets: 5, plants: [yarrow]}
