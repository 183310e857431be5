format: 2
name: No Tipping
idea: The last wave comes off a lorry, four columns deep.
about: Keep something back for the lorry. Robot Vacs duck under distant shots, but not under Bramble. A Leaf Blower shoves any plant that has room behind it.
place: allotments
green: 85
tarmac: 3
hazards: {lorry: 80}
waves:
  count: 15
  budget: 160
  growth: 20
  flag: 150
  patience: 30
  roster: [toaster, toaster, sock, robot-vac]
  late: [leaf-blower, leaf-blower, kettle, filing-cabinet]
  top_up: true
  set:
    2: [{send: robot-vac, row: 3}]
    4: [{send: leaf-blower, row: 2}]
reward: {coins: 400, packets: 5, plants: [cranesbill]}
