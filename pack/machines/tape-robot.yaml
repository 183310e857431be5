name: Tape Robot
label: Ta
traits: [wheeled]
about: Restores lost machines, the latest first, though never as good as new.
note: Backups taken nightly. Never tested.
figures: {cost: 500, health: 460, speed: 0.15, bite: 50, delay: 5, every: 10}
rules:
  - when: ready
    what: [restore: restored]
    shows: fx-signal
