name: Elder
label: El
family: hosts
traits: [tall]
about: When a machine is wrecked, a magpie armours a plant near that with the scrap.
note: Its pithy twigs hollow out easily, and were made into pipes and popguns.
figures: {cost: 100, recharge: 14, health: 500, damage: 110, reach: 3}
rules:
  - when: wreck
    whom: other
    what: [around: {whom: {friends: around}, what: [pad: [scrap, damage]], shows: fx-magpie}]
compost:
  about: The magpie turns out its hoard, over every plant near it.
  rules:
    - whom: {friends: around}
      pick: all
      what: [pad: [scrap, damage x 3]]
      shows: fx-magpie
upgrades:
  - {about: Scrap is 40 thicker, adds: {damage: 40}}
  - {about: Carries it 2 tiles farther, adds: {reach: 2}}
  - about: "Finds something shiny in each wreck: 5 sun"
    rules:
      - when: wreck
        what: [pay: 5]
scene: {plants: [[bittercress, [1, 2]], [box, [3, 2]]], machines: [[toaster, [5, 2]]], lasts: 19}
