format: 2
name: Pond Life
idea: Cucumbers squirt through a whole row, and Irons pave the bank.
about: Every tile that an Iron takes is one where nothing can be caught. A captured Cucumber gives as good as you got.
scenery: overgrown
ground:
  - "......~=="
  - ".......=="
  - ".....~~=="
  - ".......=="
  - "......~=="
sun: 450
seeds:
  choice: {slots: 4, pool: [bittercress, balsam, triggerplant, box, ribwort, burdock]}
waves:
  count: 12
  budget: 480
  growth: 20
  flag: 150
  first: 25
  patience: 25
  roster: [cress-toaster, cress-toaster, dandelion-fan, iron]
  late: [cucumber-washer, nettle-strimmer, box-microwave]
reward: {coins: 750, packets: 10}
