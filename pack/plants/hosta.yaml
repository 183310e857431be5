name: Hosta
label: Hs
family: hosts
traits: [loves-shade]
about: Its snails creep down the row, and gum up what each machine bites with.
note: Snails are not its only diners. In Japan its young shoots are a spring vegetable.
figures: {cost: 75, recharge: 10, health: 360, damage: 28, delay: 1, every: 5, reach: 5, count: 2}
rules:
  - when: ready
    whom: {foes: ahead}
    what: [shoot: snail]
compost:
  about: "A wet night: snails on everything ahead in three rows."
  rules:
    - whom: {foes: front}
      pick: all
      within: 12
      what: [give: gummed, give: clogged, hurt: damage x 4]
      shows: fx-glue
upgrades:
  - {about: The slime lasts 3 s longer, adds: {lingers: 3}}
  - {about: Each snail gums two more, adds: {count: 2}}
  - {about: 14 more damage, adds: {damage: 14}}
scene: {at: [1, 2], plants: [[box, [3, 2]]], machines: [[toaster, [4, 2]], [toaster, [5, 2]]]}
