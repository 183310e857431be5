about: blisters in the light
lasts: 7
tint: "#b8e08a"
rules:
  - when: {every: 1}
    if: [lit]
    what: [seep: damage]
