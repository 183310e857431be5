name: Robot Vac
label: RV
traits: [small, low, wheeled]
about: So low that straight shots miss it beyond two tiles. It glances off hedges.
note: "Reason for return: lives under the sofa now."
figures: {cost: 150, health: 140, speed: 0.26, bite: 50}
rules:
  - when: bites
    whom: other
    that: [family: hedges]
    what: [then: {what: [sidestep]}]
