name: Honesty
label: Hn
family: baskers
traits: [banks]
about: Its sun grows to six times the size if you leave it, and is lost if the plant is.
note: Its seed cases dry to clear discs, like coins.
figures: {cost: 75, recharge: 10, health: 240, sun: 28, delay: 6, every: 12}
rules:
  - when: ready
    what: [sun: sun]
  - when: {every: 2}
    what: [interest: sun x 6]
compost:
  about: Its sun matures at once, and it pays a dividend.
  rules:
    - what: [repeat: [20, [interest: sun x 6]], drop-sun: sun x 2]
      shows: fx-glow
upgrades:
  - {about: "A larger deposit: 4 more sun", adds: {sun: 4}}
  - {about: "A safer bank: 300 more health", adds: {health: 300}}
  - {about: "Larger again: 8 more sun", adds: {sun: 8}}
scene: {at: [3, 2], gather: 28, lasts: 38}
