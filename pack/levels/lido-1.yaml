format: 2
name: High Water
idea: The water moves with every wave, and drowns what cannot stand in it.
about: It never passes the marked line. Marsh Marigold makes three times the sun with its feet wet, though that is also where the machines come in.
place: lido
green: 90
tarmac: 5
hazards:
  tide: {line: 6}
waves:
  count: 15
  budget: 200
  growth: 18
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [microwave, upright-vacuum, trolley]
reward: {coins: 750, packets: 5, plants: [bladderwort]}
