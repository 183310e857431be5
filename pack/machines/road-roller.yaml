name: Road Roller
label: RR
traits: [paves, flattens, heavy, wheeled]
about: Flattens a plant at a touch, and paves what it crosses.
note: Hired for a weekend in 1994.
figures: {cost: 1100, health: 2200, speed: 0.11, bite: 200}
