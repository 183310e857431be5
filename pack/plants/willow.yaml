name: Willow
label: Wl
family: hedges
traits: [tall, aquatic]
about: Gives up a free tile rather than break, then whips back, a little weaker. It stands in water.
note: Its bark holds salicin, a forerunner of aspirin.
figures: {cost: 100, recharge: 18, health: 1400, damage: 90, reach: 1.6}
rules:
  - when: {below: 30}
    if: [not: {has: bent}, finds: {whom: {tiles: behind}, within: 1, that: [free, not: {on: tarmac}]}]
    what: [shove: 1, heal: health x 0.5, give: bent, give: strained]
compost:
  about: Mends itself, and whips all that is near three tiles back.
  rules:
    - what: [heal: health]
    - whom: {foes: front}
      pick: all
      within: 2.5
      what: [hurt: damage x 1.5, shove: 3]
      shows: fx-swat
upgrades:
  - {about: 400 more health, adds: {health: 400}}
  - about: Eases its neighbours' hurts
    rules:
      - when: {every: 2}
        whom: {friends: sides}
        pick: all
        within: 1
        what: [heal: 16]
  - {about: 600 more health, adds: {health: 600}}
scene: {at: [3, 2], ground: [".....", ".....", "....."], machines: [[filing-cabinet, [4, 2]]], lasts: 22}
