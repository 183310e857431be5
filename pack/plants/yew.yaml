name: Yew
label: Ye
family: hedges
traits: [tall]
about: Regrows quickly once it is left alone for 3 seconds.
note: Some churchyard yews are older than their churches.
figures: {cost: 100, recharge: 20, health: 2000, damage: 100}
rules:
  - when: {every: 1}
    if: [hurt, not: {struck: 3}]
    what: [heal: damage]
    shows: fx-mend
compost:
  about: Mends itself, and then mends even while it is bitten.
  rules:
    - what: [heal: health, give: evergreen]
upgrades:
  - {about: Regrows 50 more a second, adds: {damage: 50}}
  - {about: 600 more health, adds: {health: 600}}
  - about: "Poisonous: harms what bites it"
    rules:
      - when: bitten
        whom: other
        what: [seep: 12]
scene: {at: [3, 2], plants: [[bittercress, [1, 2]]], machines: [[toaster, [4, 2]]]}
