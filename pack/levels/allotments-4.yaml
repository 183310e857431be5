format: 2
name: Seed Post
idea: No sun and no choice. Plant whatever the post brings.
about: The seed order has come, a packet at a time, and none of it is what was ordered. A Microwave's door must come off first. Balsam saves up for just such an occasion.
place: allotments
green: 85
tarmac: 3
sun: 0
sky_sun: false
seeds:
  belt:
    every: 12
    pool: [bittercress, bittercress, bittercress, balsam, balsam, dandelion, nettle, box, burdock, ribwort]
waves:
  count: 12
  budget: 165
  growth: 21
  flag: 150
  patience: 30
  roster: [toaster, toaster, sock]
  late: [microwave, microwave, kettle]
  top_up: true
  set:
    1: [{send: toaster, row: 3}]
    4: [{send: microwave, row: 3}]
reward: {coins: 400, packets: 10, plants: [sycamore]}
