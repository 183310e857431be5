name: Metronome
label: Met
about: Keeps time, and cures the machines around it of their rattles.
note: "Reason for return: it was always right."
figures: {cost: 150, health: 220, speed: 0.2, bite: 50, every: 3, reach: 1.5}
rules:
  - when: ready
    whom: {friends: around}
    that: [has: rattled]
    pick: all
    what: [cure: rattled, heal: 30]
    shows: fx-note
