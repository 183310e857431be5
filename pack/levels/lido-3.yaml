format: 2
name: The Deep End
idea: Three columns of land, and the rest is pool. Make more.
about: Each Reed turns a tile of water into ground for good. The committee calls this reclamation. Witch Hazel has the range, and Mimosa lies in wait on the bank.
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
  budget: 185
  growth: 29
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [pool-crawler, microwave, robot-vac]
  top_up: true
  set:
    9: [{send: robot-vac, times: 11}, {send: microwave, after: 4, times: 4}]
    10: [{send: pool-crawler, times: 5}, {send: robot-vac, after: 5, times: 14}]
    11: [{send: microwave, times: 5}, {send: robot-vac, after: 5, times: 12}, {send: pool-crawler, after: 8, times: 5}]
    12: [{send: robot-vac, times: 10}, {send: robot-vac, after: 3, times: 11}, {send: microwave, after: 4, times: 8}]
    13: [{send: pool-crawler, times: 10}, {send: robot-vac, after: 5, times: 13}, {send: robot-vac, after: 8, times: 14}]
    14: [{send: microwave, times: 9}, {send: robot-vac, after: 5, times: 12}, {send: pool-crawler, after: 8, times: 10}, {send: robot-vac, after: 8, times: 13}]
    15: [{send: robot-vac, times: 15}, {send: robot-vac, after: 3, times: 16}, {send: pool-crawler, after: 4, times: 12}, {send: robot-vac, after: 14, times: 16}]
reward: {coins: 750, packets: 5, plants: [honesty]}
