about: about to salt its row
lasts: 3
pose: warn
rules:
  - when: {age: 0.1}
    whom: {tiles: ahead}
    within: 6
    pick: all
    what: [shoot: grit]
  - when: {age: 0.1}
    if: [has: overloaded]
    whom: {tiles: beside}
    within: 7
    pick: random
    count: 4
    what: [shoot: grit]
  - when: {age: 3}
    whom: parts
    what: [cure: lidded, give: open]
