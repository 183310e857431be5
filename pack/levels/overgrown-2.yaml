format: 2
name: Hard Standing
idea: The grass stops halfway, and a long shot wastes the weed.
about: Short-reaching plants let a machine get to the green before it falls. The Nettles in the Strimmers are worth the stings.
scenery: overgrown
ground:
  - ".....===="
  - ".....===="
  - ".....===="
  - ".....===="
  - ".....===="
sun: 350
seeds:
  choice: {slots: 4, pool: [balsam, violet, triggerplant, box, ribwort, burdock]}
waves:
  count: 10
  budget: 360
  growth: 22
  flag: 150
  first: 25
  patience: 35
  roster: [cress-toaster, cress-toaster, dandelion-fan]
  late: [nettle-strimmer, trigger-trolley, box-microwave]
reward: {coins: 450, packets: 5}
