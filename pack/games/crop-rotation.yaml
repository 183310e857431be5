name: Crop Rotation
order: 4
about: Swap plants into lines while they hold the lawn.
sprite: game-crop-rotation
