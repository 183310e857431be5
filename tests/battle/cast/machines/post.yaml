name: Post
label: m2
sprite: toaster
about: Stands there.
figures: {cost: 100, health: 1000}
