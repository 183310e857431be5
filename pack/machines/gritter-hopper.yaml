name: Gritter Hopper
label: GH
class: part
about: Open for ten seconds after each salting. Every blow on it is a blow on the Gritter.
figures: {health: 100000}
rules:
  - when: arrives
    what: [give: lidded]
  - when: struck
    whom: body
    what: [cure: battened, seep: dealt, give: battened, then: {what: [heal: health]}]
