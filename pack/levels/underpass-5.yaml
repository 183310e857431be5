format: 2
name: False Dawn
idea: Street Lamps hurry the machines along, and light them up for Hogweed.
about: Hogweed's sap blisters only where light falls. It is good of them to bring their own. Mimosa takes the Safes from behind. Cranesbill covers the rows between.
place: underpass
green: 80
tarmac: 3
sun: 200
hazards: {manholes: 1}
waves:
  count: 13
  budget: 185
  growth: 29
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [street-lamp, street-lamp, filing-cabinet, television]
  top_up: true
  set:
    3: [{send: kettle, times: 2}, {send: toaster, after: 4}]
    4: [{send: street-lamp, row: 3}]
    5: [{send: kettle, times: 4}, {send: toaster, after: 4, times: 5}]
    6: [{send: toaster, times: 11}, {send: kettle, after: 4, times: 5}]
    7: [{send: kettle, times: 11}, {send: toaster, after: 4, times: 11}]
    8: [{send: street-lamp, row: 2, times: 3}, {send: street-lamp, row: 4, times: 2}, {send: microwave, after: 1, times: 18}]
    9: [{send: street-lamp, row: 2, times: 3}, {send: street-lamp, row: 4, times: 3}, {send: filing-cabinet, after: 1, times: 10}]
    10: [{send: street-lamp, times: 8}, {send: safe, after: 1, times: 9}]
    11: [{send: street-lamp, row: 2, times: 5}, {send: street-lamp, row: 4, times: 5}, {send: microwave, after: 1, times: 17}, {send: microwave, after: 4, times: 18}]
    12: [{send: street-lamp, row: 2, times: 7}, {send: street-lamp, row: 4, times: 6}, {send: filing-cabinet, after: 1, times: 19}]
    13: [{send: street-lamp, times: 9}, {send: filing-cabinet, after: 1, times: 15}, {send: safe, after: 4, times: 5}, {send: television, after: 14, times: 10}]
reward: {coins: 800, packets: 5}
