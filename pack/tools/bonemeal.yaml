name: Bonemeal
sprite: tool-bonemeal
about: Plants deal a fifth less damage for their first minute each month, and then a third more.
note: Slow release. We do not ask whose.
bends: {lends: [{to: plants, status: slow-fed}]}
