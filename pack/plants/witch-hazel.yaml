name: Witch Hazel
label: WH
family: spitters
traits: [tall, hardy]
about: A slow, heavy seed that gains a fifth for each tile it flies. It ignores frost.
note: It flowers in the cold, and its capsules fire their seeds for metres.
figures: {cost: 175, recharge: 10, health: 360, damage: 48, delay: 2, every: 4, reach: 9}
rules:
  - when: ready
    whom: {targets: ahead}
    what: [shoot: nut]
compost:
  about: Ten seeds, one after another.
  rules:
    - what: [repeat: [10, [shoot: nut]]]
upgrades:
  - {about: 10 more damage, adds: {damage: 10}}
  - {about: Fires 0.5 s sooner, adds: {every: -0.5}}
  - about: Its seeds knock machines back
    rules:
      - when: hits
        whom: other
        what: [shove: 0.2]
scene: {at: [1, 2], lasts: 14}
