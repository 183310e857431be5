name: Kettle
label: Ke
about: Boils once it has lost two fifths of its health, and then sprints.
note: "Reason for return: will not switch itself off."
figures: {cost: 200, health: 320, speed: 0.18, bite: 60}
rules:
  - when: {below: 60}
    what: [give: boiling]
    shows: fx-steam
