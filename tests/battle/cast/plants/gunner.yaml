name: Gunner
label: p2
sprite: daisy
family: greys
about: Shoots straight.
figures: {cost: 100, recharge: 5, health: 300, damage: 20, every: 1, reach: 9}
rules:
  - {when: ready, whom: {targets: ahead}, what: [shoot: dart]}
upgrades:
  - {about: Cheaper, adds: {cost: -10}}
  - {about: Stronger, adds: {sun: 5, damage: 5}}
  - {about: Hardy, traits: [hardy], rules: [{when: arrives, what: [pay: 1]}]}
