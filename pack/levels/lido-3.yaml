format: 2
name: The Deep End
idea: Three columns of land, and the rest is pool. Make more.
about: Each Reed turns a tile of water into ground. Until then, space is rationed by family. Witch Hazel has the range, and Mimosa lies in wait on the bank.
place: lido
green: 90
ground:
  - "...~~~~~="
  - "...~~~~~="
  - "...~~~~~="
  - "...~~~~~="
  - "...~~~~~="
sun: 200
seeds:
  choice: {one_of: [spitters, stingers, snares]}
waves:
  count: 15
  budget: 185
  growth: 32
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [pool-crawler, microwave, robot-vac]
  top_up: true
  set:
    9: [{send: robot-vac, times: 14}, {send: microwave, after: 4, times: 5}]
    10: [{send: pool-crawler, times: 7}, {send: robot-vac, after: 5, times: 19}]
    11: [{send: microwave, times: 7}, {send: robot-vac, after: 5, times: 16}, {send: pool-crawler, after: 8, times: 7}]
    12: [{send: robot-vac, times: 14}, {send: robot-vac, after: 3, times: 15}, {send: microwave, after: 4, times: 11}]
    13: [{send: pool-crawler, times: 14}, {send: robot-vac, after: 5, times: 18}, {send: robot-vac, after: 8, times: 20}]
    14: [{send: microwave, times: 13}, {send: robot-vac, after: 5, times: 17}, {send: pool-crawler, after: 8, times: 14}, {send: robot-vac, after: 8, times: 18}]
    15: [{send: robot-vac, times: 10}, {send: robot-vac, after: 2, times: 11}, {send: robot-vac, after: 3, times: 11}, {send: robot-vac, after: 5, times: 11}, {send: pool-crawler, after: 4, times: 17}, {send: robot-vac, after: 14, times: 11}, {send: robot-vac, after: 16, times: 11}]
reward: {coins: 750, packets: 5, plants: [honesty]}
