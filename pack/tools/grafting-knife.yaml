name: Grafting Knife
sprite: tool-grafting-knife
about: Gifts pass within a family too. Packets cost a fifth more.
note: The committee does not discuss the apple.
bends: {quirks: [kin-gifts], cost: 120}
