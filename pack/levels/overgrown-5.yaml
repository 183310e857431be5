format: 2
name: Rewilding
idea: Every rooted machine there is, on a floor that is mostly paved.
about: Win the floor early, while only Toasters are wasted on it. By the end, the lawn should be made of things that came to eat it.
scenery: overgrown
ground:
  - "...======"
  - "...======"
  - "...======"
  - "...======"
  - "...======"
sun: 950
seeds:
  choice: {slots: 4, pool: [bittercress, balsam, triggerplant, box, ribwort, burdock]}
waves:
  count: 13
  budget: 470
  growth: 21
  flag: 150
  first: 25
  patience: 14
  roster: [cress-toaster, cress-toaster, dandelion-fan, gorse-kettle]
  late: [conker-mixer, cucumber-washer, nettle-strimmer, yarrow-fridge, box-microwave, trigger-trolley]
reward: {coins: 1000, gems: 5, packets: 15}
