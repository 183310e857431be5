name: Stepladder
sprite: tool-stepladder
about: Every attack clears obstacles and reaches fliers. Reach is a fifth shorter.
note: The top step is not a step.
bends: {lends: [{to: plants, status: propped}]}
