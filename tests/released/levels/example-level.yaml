# Try it with `lastlawn play docs/example-level.yaml`. Every key is in levels.md.
format: 1
name: Tomb with a View
about: Keep the marked Sunflower alive. Cabbages fly over the graves.
chapter: egypt
sun: 200

seeds:
  given: [Sunflower, Peashooter, Cabbage-pult, Snow Pea, Wall-nut, Cherry Bomb]

waves:
  count: 8
  budget: 150
  roster: [Basic, ConeHead]
  late: [BucketHead, Explorer]

board:
  graves: [[7, 2], [8, 3], [7, 4]]
  guarded: [[Sunflower, [2, 3]]]

hazards:
  sandstorm: 30
