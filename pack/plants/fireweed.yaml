name: Fireweed
label: Fi
family: drifters
traits: [lofted]
about: Its embers are 25% stronger for each plant lost in its row, up to six.
note: It is among the first plants to cover burnt ground, and bomb sites.
figures: {cost: 75, recharge: 7, health: 240, damage: 14, delay: 0.5, every: 1.5, reach: 5}
rules:
  - when: ready
    whom: {foes: ahead}
    more: [25, loss-in-row]
    what: [shoot: ember]
compost:
  about: Five embers at each machine ahead in three rows.
  rules:
    - more: [25, loss-in-row]
      whom: {foes: front}
      pick: all
      within: 12
      what: [repeat: [5, [shoot: ember]]]
upgrades:
  - {about: 3 more damage, adds: {damage: 3}}
  - {about: Roots in tarmac, traits: [roots-in-tarmac]}
  - {about: Drifts 2 tiles farther, adds: {reach: 2}}
scene: {at: [1, 2], plants: [[daisy, [4, 2]], [daisy, [3, 2]]], machines: [[washing-machine, [5, 2]]]}
