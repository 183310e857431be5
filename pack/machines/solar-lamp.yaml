name: Solar Lamp
label: Sr
class: side-game
about: Stands still and makes sun, more as the night goes on.
note: Gives up to twenty minutes of light.
figures: {health: 2400, sun: 10, delay: 6, every: 12}
rules:
  - when: ready
    what: [sun: sun]
    shows: fx-glow
  - when: {every: 20}
    what: [give: charged]
