name: Caltrop
label: Ca
family: snares
traits: [underfoot, roots-in-tarmac]
about: Punctures four sets of wheels for good, in its row and those beside it. It does not touch legs.
note: Its spiked fruits puncture bicycle tyres, and it is also called puncture vine.
figures: {cost: 50, recharge: 12, health: 240, damage: 200, every: 0.5, reach: 0.7, uses: 4}
rules:
  - when: ready
    whom: {foes: near}
    that: [is: wheeled, not: {has: punctured}]
    what: [seep: damage, give: punctured]
    shows: fx-burr
compost:
  about: Punctures every wheel on the lawn.
  rules:
    - whom: {foes: lawn}
      pick: all
      that: [is: wheeled]
      what: [seep: damage, give: punctured]
      shows: fx-burr
upgrades:
  - {about: Two more punctures, adds: {uses: 2}}
  - {about: 100 more damage, adds: {damage: 100}}
  - about: Scratches legs, too
    rules:
      - when: {every: 1}
        whom: {foes: here}
        pick: all
        what: [hurt: 12]
        shows: fx-prickle
scene: {at: [3, 2], machines: [[robot-vac, [5, 2]], [cement-mixer, [4, 2]], [toaster, [5, 1]]], lasts: 14}
