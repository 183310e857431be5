name: Box
label: Bo
family: hedges
starter: true
about: Blocks the way, for a good while.
note: Its wood is among the hardest in Europe, and was cut for printing blocks.
figures: {cost: 50, recharge: 18, health: 2200}
compost:
  about: Clipped back to new, and thicker than before.
  rules:
    - what: [heal: health, pad: [bark, health x 0.6]]
upgrades:
  - {about: 600 more health, adds: {health: 600}}
  - {about: Recharges 4 s sooner, adds: {recharge: -4}}
  - {about: 1000 more health, adds: {health: 1000}}
scene: {at: [3, 2], plants: [[bittercress, [1, 2]]], machines: [[kettle, [5, 2]]]}
