format: 2
name: The Deep End
idea: Three columns of land, and the rest is pool. Make more.
about: Each Reed turns a tile of water into ground for good. The committee regards this as reclamation, and not as vandalism.
place: lido
green: 90
ground:
  - "...~~~~~="
  - "...~~~~~="
  - "...~~~~~="
  - "...~~~~~="
  - "...~~~~~="
sun: 200
waves:
  count: 15
  budget: 200
  growth: 21
  flag: 150
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [pool-crawler, microwave, robot-vac]
reward: {coins: 750, packets: 5, plants: [honesty]}
