format: 2
name: Request Hour
idea: Out-ring a Gramophone.
about: A Harebell is heard in three rows, but not from the shed. Break the crank first.
place: bandstand
sun: 300
ground:
  - .......==
  - ......===
  - ......===
  - ......===
  - .......==
seeds:
  given: [daisy, harebell, box, ribwort]
boss: gramophone
win: boss
waves: {count: 6, budget: 150, patience: 30, roster: [toaster, metronome], late: [microwave]}
reward: {coins: 500, plants: [harebell]}
