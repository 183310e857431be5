name: Paver
label: m4
sprite: toaster
about: Paves.
traits: [paves]
figures: {cost: 200, health: 200, speed: 0.5, bite: 100}
