name: Trellis
sprite: tool-trellis
about: Gifts reach diagonally too, to a plant that has none from directly behind.
note: Members are asked to keep their roots on their own side.
bends: {quirks: [diagonal-gifts]}
