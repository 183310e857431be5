name: Satellite Dish
label: SD
about: Calls the next wave early, unless it is stopped in 14 seconds.
note: Nine hundred channels, all of them rain.
figures: {cost: 300, health: 380, speed: 0.15, bite: 50, delay: 14}
rules:
  - when: ready
    if: [not: {has: spent}]
    what: [call-wave, give: spent]
    shows: fx-signal
