name: Walker
label: m1
sprite: toaster
about: Walks and bites.
figures: {cost: 100, health: 200, speed: 0.5, bite: 100}
