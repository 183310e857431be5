name: Fridge
label: Fr
traits: [heavy, insulated]
about: Frosts the plants near it. Three frosts shut a plant in ice.
note: "Reason for return: the light stays on. We checked."
figures: {cost: 450, health: 760, speed: 0.15, bite: 60, delay: 2, every: 4, reach: 1.8}
rules:
  - when: ready
    whom: {foes: near}
    pick: all
    what: [ground: frost]
    shows: fx-frost
