format: 2
name: No Running
idea: Nothing may cross the line, and everything is in a hurry.
about: The geese cannot help you here. Sundew holds a machine on one tile for long enough to be spoken to.
place: lido
green: 90
tarmac: 4
sun: 350
lose: {dead_line: 3}
hazards:
  tide: {line: 7, drains: [[9, 3]]}
waves:
  count: 15
  budget: 130
  growth: 28
  flag: 125
  first: 40
  patience: 25
  roster: [toaster, toaster, sock]
  late: [trolley, kettle]
  top_up: true
  set:
    1: [{send: toaster, row: 3}]
    2: [{send: toaster, row: 2}, {send: toaster, row: 4}]
    5: [{send: toaster, times: 4}, {send: sock, after: 4, times: 3}]
    6: [{send: sock, times: 9}, {send: toaster, after: 4, times: 4}]
    7: [{send: toaster, times: 9}, {send: sock, after: 4, times: 9}]
    8: [{send: sock, times: 10}, {send: sock, after: 3, times: 11}, {send: toaster, after: 4, times: 11}]
    9: [{send: trolley, times: 16}]
    10: [{send: kettle, times: 7}, {send: trolley, after: 6, times: 14}]
    11: [{send: sock, times: 13}, {send: sock, after: 3, times: 13}, {send: trolley, after: 4, times: 19}]
    12: [{send: trolley, times: 16}, {send: trolley, after: 3, times: 16}]
    13: [{send: kettle, times: 13}, {send: trolley, after: 6, times: 13}, {send: trolley, after: 9, times: 13}]
    14: [{send: sock, times: 17}, {send: sock, after: 3, times: 17}, {send: trolley, after: 4, times: 18}, {send: sock, after: 6, times: 17}, {send: trolley, after: 7, times: 19}]
    15: [{send: kettle, times: 15}, {send: trolley, after: 4, times: 15}, {send: trolley, after: 7, times: 16}, {send: trolley, after: 14, times: 16}]
reward: {coins: 750, packets: 5, plants: [hazel]}
