format: 2
name: Bumper Crop
idea: Make 5,000 sun in four minutes.
about: Only sun that your plants make counts, and a plant makes no more until you gather it. Spend as little on defence as you dare.
place: allotments
green: 90
tarmac: 2
win: {sun: 5000}
lose: {time: 240}
waves:
  count: 9
  budget: 220
  growth: 32
  flag: 125
  patience: 25
  roster: [toaster, microwave, robot-vac]
  late: [sock, filing-cabinet]
reward: {coins: 1000, gems: 10, packets: 15}
