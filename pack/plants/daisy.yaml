name: Daisy
label: Da
family: baskers
starter: true
about: Makes sun, and asks for nothing.
note: 'Its name comes from "day''s eye": it opens at dawn and shuts at dusk.'
figures: {cost: 50, recharge: 6, health: 240, sun: 30, delay: 6, every: 14}
rules:
  - when: ready
    what: [sun: sun]
compost:
  about: "A daisy chain: five suns at once."
  rules:
    - what: [repeat: [5, [drop-sun: sun]]]
upgrades:
  - {about: Opens 2 s sooner, adds: {every: -2, delay: -2}}
  - {about: Makes 5 more sun, adds: {sun: 5}}
  - about: "Used to being grazed: regrows when left alone"
    rules:
      - when: {every: 1}
        if: [not: {struck: 3}]
        what: [heal: 20]
scene: {at: [3, 2]}
