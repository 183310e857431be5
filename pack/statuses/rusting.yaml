about: rusts, and passes it on
lasts: 9
tint: "#b8582c"
rules:
  - when: {age: 0.1}
    what: [give: rusted]
  - when: {every: 1}
    what: [hurt: damage]
  # A turned machine's friends are plants.
  - when: {every: 1}
    if: [not: {is: turned}]
    whom: {friends: near}
    within: 0.9
    that: [not: {has: rusted}]
    what: [give: rusting]
