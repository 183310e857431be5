format: 2
name: The Skip
idea: It fills with what you destroy. Break its hinges before it tips.
about: There is a hinge above it and a hinge below, and with both gone it cannot tip. Cranesbill reaches them from the next row. A marked tile is about to receive something heavy.
place: allotments
green: 85
tarmac: 3
sun: 125
tougher: 1
boss: skip
win: boss
waves:
  count: 12
  budget: 110
  growth: 16
  flag: 125
  patience: 27
  roster: [toaster, toaster, sock, kettle]
  late: [microwave, strimmer, iron]
reward: {coins: 1000, gems: 5, packets: 15, plants: [gorse]}
