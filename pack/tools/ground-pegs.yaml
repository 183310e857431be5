name: Ground Pegs
sprite: tool-ground-pegs
about: No plant can be paved, shoved, lifted or flattened. Packets recharge a fifth more slowly.
note: Sold in tens. Found in sevens.
bends: {lends: [{to: plants, status: pegged}], recharge: 120}
