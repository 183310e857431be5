name: Titan Arm
label: m7
sprite: toaster
about: Part of the Titan.
class: part
figures: {health: 1000}
