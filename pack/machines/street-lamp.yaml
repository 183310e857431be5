name: Street Lamp
label: SL
traits: [lit]
about: Its false daylight speeds the machines around it.
note: On all day, off all night. Reported twice.
figures: {cost: 350, health: 500, speed: 0.17, bite: 50, reach: 2.2}
rules:
  - when: {every: 1}
    whom: {friends: around}
    pick: all
    what: [give: floodlit]
