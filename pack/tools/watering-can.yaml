name: Watering Can
sprite: tool-watering-can
about: Each sun that you gather mends every plant a little.
note: The rose is missing. The rose is always missing.
bends: {lends: [{to: plants, status: watered}]}
