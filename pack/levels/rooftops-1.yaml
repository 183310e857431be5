format: 2
name: Air Mail
idea: Printers send Paper Planes over the gaps, and over your front line.
about: The planes land in the fourth column, unless they meet a grown Bamboo. Nothing can be planted in a gap, though the machines seem to manage.
place: rooftops
green: 85
ground:
  - ".....O==="
  - "......O=="
  - ".....O==="
  - "......O=="
  - ".....O==="
sun: 200
waves:
  count: 15
  budget: 620
  growth: 20
  flag: 150
  patience: 25
  roster: [toaster, toaster, paper-plane, kettle]
  late: [printer, printer, filing-cabinet]
  top_up: true
  set:
    1: [{send: toaster, row: 3}]
    2: [{send: paper-plane, row: 3}]
    5: [{send: printer, row: 2}]
reward: {coins: 850, packets: 5}
