name: The Gramophone
label: Gram
class: boss
parts: [[gramophone-crank, [-1, 1]]]
about: Throws records, and winds up Metronomes for as long as it has its crank.
note: Plays one tune. Sold as heard.
figures: {health: 5000, damage: 120, delay: 30, every: 12}
rules:
  - when: ready
    whom: {foes: lawn}
    pick: random
    what: [shoot: record]
  - when: {every: 40}
    if: [finds: {whom: parts}]
    what: [spawn: {kind: metronome}]
  - when: {below: 50}
    what: [give: stuck-needle]
