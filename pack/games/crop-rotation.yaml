name: Crop Rotation
order: 4
about: Swap plants into lines, which turn the tarmac under them green.
sprite: game-crop-rotation
