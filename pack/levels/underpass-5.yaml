format: 2
name: False Dawn
idea: Street Lamps hurry the machines along, and light them up for Hogweed.
about: Hogweed's sap blisters only where light falls, and they bring their own. Mimosa takes the Safes from behind, and Cranesbill from the side. Three families are rationed.
place: underpass
green: 80
tarmac: 3
sun: 200
hazards: {manholes: 1}
seeds:
  choice: {one_of: [spitters, stingers, snares]}
waves:
  count: 13
  budget: 185
  growth: 25
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [street-lamp, street-lamp, filing-cabinet, television]
  top_up: true
  set:
    3: [{send: kettle, times: 2}, {send: toaster, after: 4}]
    4: [{send: street-lamp, row: 3}]
    5: [{send: kettle, times: 3}, {send: toaster, after: 4, times: 4}]
    6: [{send: toaster, times: 9}, {send: kettle, after: 4, times: 4}]
    7: [{send: kettle, times: 9}, {send: toaster, after: 4, times: 9}]
    8: [{send: street-lamp, row: 2, times: 2}, {send: street-lamp, row: 4, times: 2}, {send: microwave, after: 1, times: 13}]
    9: [{send: street-lamp, row: 2, times: 2}, {send: street-lamp, row: 4, times: 2}, {send: filing-cabinet, after: 1, times: 7}]
    10: [{send: street-lamp, times: 6}, {send: safe, after: 1, times: 6}]
    11: [{send: street-lamp, row: 2, times: 4}, {send: street-lamp, row: 4, times: 4}, {send: microwave, after: 1, times: 11}, {send: microwave, after: 4, times: 12}]
    12: [{send: street-lamp, row: 2, times: 5}, {send: street-lamp, row: 4, times: 4}, {send: filing-cabinet, after: 1, times: 13}]
    13: [{send: street-lamp, times: 6}, {send: filing-cabinet, after: 1, times: 10}, {send: safe, after: 4, times: 4}, {send: television, after: 14, times: 6}]
reward: {coins: 800, packets: 5}
