name: Trigger Trolley
label: TT
class: side-game
sprite: trolley
carries: triggerplant
traits: [wheeled]
about: A Triggerplant rides in it, and swats the first plant that it meets.
figures: {cost: 250, health: 220, speed: 0.36, bite: 60, damage: 230, every: 9, reach: 1}
rules:
  - when: ready
    whom: {foes: ahead}
    what: [hurt: damage, shove: 1]
    shows: fx-swat
  - when: destroyed
    if: [on: green]
    what: [packet: triggerplant]
