name: Air Conditioner
label: AC
traits: [heavy]
about: Turns the wind, which bends drifting seeds by a row.
note: "Reason for return: cools the room, heats the street."
figures: {cost: 400, health: 680, speed: 0.16, bite: 60, delay: 2, every: 9}
rules:
  - when: ready
    what: [turn-wind]
    shows: fx-gust
