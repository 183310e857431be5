name: Dynamo
label: m5
sprite: toaster
about: Makes sun for the machines.
class: side-game
figures: {health: 500, sun: 10, delay: 5, every: 5}
rules:
  - {when: ready, what: [sun: sun]}
