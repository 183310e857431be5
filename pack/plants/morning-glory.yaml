name: Morning Glory
label: MG
family: baskers
about: Pours out five suns in a hurry, and fades.
note: Each flower opens in the morning and is over by nightfall.
figures: {cost: 25, recharge: 35, health: 240, sun: 25, delay: 1, every: 3, uses: 5}
rules:
  - when: ready
    what: [drop-sun: sun]
  - when: {age: 11}
    what: [give: fading]
compost:
  about: "A second flush: six more suns at once."
  rules:
    - what: [repeat: [6, [drop-sun: sun]]]
upgrades:
  - {about: One more sun before it fades, adds: {uses: 1}}
  - {about: Recharges 5 s sooner, adds: {recharge: -5}}
  - {about: Each sun is worth 5 more, adds: {sun: 5}}
scene: {at: [3, 2], lasts: 18}
