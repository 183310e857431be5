about: slow, and shares its hurts
lasts: 6
makes: {speed: 70}
tint: "#e0505c"
rules:
  - when: struck
    whom: {friends: around}
    within: 3
    that: [has: tied]
    count: 2
    what: [hurt: dealt x 0.25]
