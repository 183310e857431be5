name: Tank
label: m3
sprite: toaster
about: Wears two casings.
figures: {cost: 300, health: 200, speed: 0.5, bite: 100}
casings: [[lid, 100], [shell, 300]]
