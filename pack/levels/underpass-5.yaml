format: 2
name: False Dawn
idea: Street Lamps hurry the machines along, and light them up for Hogweed.
about: Hogweed's sap blisters only where light falls. It is good of them to bring their own.
place: underpass
green: 80
tarmac: 3
sun: 200
hazards: {manholes: 1}
waves:
  count: 15
  budget: 940
  growth: 13
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [street-lamp, street-lamp, filing-cabinet, television]
  top_up: true
  set:
    4: [{send: street-lamp, row: 3}]
    9: [{send: street-lamp, row: 3}, {send: microwave, row: 2}, {send: microwave, row: 4}]
reward: {coins: 800, packets: 5}
