name: Maker
label: p1
sprite: daisy
family: greys
about: Makes sun.
figures: {cost: 50, recharge: 5, health: 300, sun: 25, delay: 2, every: 10}
rules:
  - {when: ready, what: [sun: sun]}
compost: {about: Drops 100 sun., rules: [what: [drop-sun: 100]]}
upgrades:
  - {about: Cheaper, adds: {cost: -10}}
  - {about: Stronger, adds: {sun: 5, damage: 5}}
  - {about: Hardy, traits: [hardy], rules: [{when: arrives, what: [pay: 1]}]}
