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
  growth: 34
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, kettle]
  late: [pool-crawler, microwave, robot-vac]
  top_up: true
  set:
    9: [{send: robot-vac, times: 17}, {send: microwave, after: 4, times: 6}]
    10: [{send: pool-crawler, times: 8}, {send: robot-vac, after: 5, times: 11}, {send: robot-vac, after: 7, times: 11}]
    11: [{send: microwave, times: 8}, {send: robot-vac, after: 5, times: 20}, {send: pool-crawler, after: 8, times: 8}]
    12: [{send: robot-vac, times: 18}, {send: robot-vac, after: 3, times: 19}, {send: microwave, after: 4, times: 14}]
    13: [{send: pool-crawler, times: 18}, {send: robot-vac, after: 5, times: 11}, {send: robot-vac, after: 7, times: 12}, {send: robot-vac, after: 8, times: 12}, {send: robot-vac, after: 10, times: 12}]
    14: [{send: microwave, times: 16}, {send: robot-vac, after: 5, times: 10}, {send: robot-vac, after: 7, times: 11}, {send: pool-crawler, after: 8, times: 18}, {send: robot-vac, after: 8, times: 11}, {send: robot-vac, after: 10, times: 12}]
    15: [{send: robot-vac, times: 13}, {send: robot-vac, after: 2, times: 13}, {send: robot-vac, after: 3, times: 14}, {send: robot-vac, after: 5, times: 14}, {send: pool-crawler, after: 4, times: 10}, {send: pool-crawler, after: 6, times: 11}, {send: robot-vac, after: 14, times: 14}, {send: robot-vac, after: 16, times: 14}]
reward: {coins: 750, packets: 5, plants: [honesty]}
