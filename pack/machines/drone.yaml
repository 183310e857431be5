name: Drone
label: Dr
traits: [small]
about: Flies over the line, drops a Toaster in the fourth column, and lands.
note: We left your parcel in a safe place.
figures: {cost: 350, health: 150, speed: 0.24, bite: 40}
rules:
  - when: arrives
    what: [give: gliding]
  - when: {every: 0.3}
    if: [has: gliding, past: 4]
    what: [cure: gliding, spawn: {kind: toaster, as: spilt}]
  - when: bites
    if: [has: gliding]
    what: [cure: gliding, spawn: {kind: toaster, as: spilt}]
