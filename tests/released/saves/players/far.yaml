format: 1
data:
  account:
    id: 18428540998217141039
    username: far
    nickname: Far Away
    email: far@example.com
    gender: female
    password: $pbkdf2-sha256$i=600000,l=32$yhidxrvp5VhX2dyu/EXObA$7HZaocjJlIQ5n4ek6wzzsiUCgEszUvxiM7wREgiT/nY
    question: 1
    answer: $pbkdf2-sha256$i=600000,l=32$1gdWgOwG0yYHvAfem0J4vg$YnntHbj2dqUkVRlflVbJNFWqGmlBbDypjNwfLtHkBcY
  avatar: bonk-choy
  wallet:
    coins: 38350
    gems: 433
  plants:
    levels:
      sunflower: 4
      twin-sunflower: 1
      sun-shroom: 1
      primal-sunflower: 1
      peashooter: 3
      repeater: 4
      threepeater: 1
      snow-pea: 2
      split-pea: 1
      bowling-bulb: 1
      fire-peashooter: 1
      starfruit: 1
      sea-shroom: 1
      puff-shroom: 1
      cactus: 1
      cat-tail: 1
      cabbage-pult: 1
      kernel-pult: 1
      melon-pult: 3
      winter-melon: 1
      pepper-pult: 1
      potato-mine: 1
      primal-potato-mine: 1
      cherry-bomb: 1
      squash: 1
      jalapeno: 1
      tangle-kelp: 1
      iceberg-lettuce: 1
      hot-potato: 1
      grave-buster: 1
      bonk-choy: 2
      chomper: 1
      wasabi-whip: 1
      wall-nut: 2
      tall-nut: 1
      garlic: 1
      pumpkin: 1
      torchwood: 1
      imitater: 2
      lily-pad: 2
      appease-mint: 1
    packets:
      sunflower: 46
      primal-sunflower: 5
      peashooter: 71
      repeater: 15
      snow-pea: 10
      starfruit: 10
      cactus: 15
      cabbage-pult: 28
      kernel-pult: 5
      melon-pult: 25
      pepper-pult: 20
      potato-mine: 40
      cherry-bomb: 10
      squash: 10
      jalapeno: 10
      tangle-kelp: 15
      iceberg-lettuce: 15
      hot-potato: 10
      grave-buster: 10
      bonk-choy: 10
      wall-nut: 80
      torchwood: 5
      imitater: 10
      lily-pad: 10
    boosts:
    - bowling-bulb
    - fire-peashooter
    - sea-shroom
    - tall-nut
    - garlic
    favourites:
    - sunflower
    - snow-pea
    - winter-melon
    - squash
  zombies_met:
  - Basic
  - ConeHead
  - BucketHead
  - Imp
  - All-Star
  - Parasol
  - Turquoise
  - Prospector
  - Newspaper
  - Ra
  - Explorer
  - Tombraiser
  - Dodo Rider
  - Hunter
  - Troglobite
  - Fisherman
  - Snorkel
  - Octopus
  progress:
    won:
    - egypt-1
    - egypt-2
    - egypt-3
    - egypt-4
    - frostbite-1
    - frostbite-2
    - frostbite-3
    - frostbite-4
    - beach-1
    - beach-2
    - challenge-1
    - vasebreaker-1
    - bowling-1
    - bowling-2
    - i-zombie-1
    - beghouled-1
    - zombotany-1
    - zombotany-2
    - zombotany-3
    - scored
    all_open: false
    games_played: 22
    daily_quests_done: 4
    other_quests_done: 20
    best_meowpoints: 7825
    unsettled:
      2026-12-27: 7825
  food: 2
  last_choice:
  - plant: sunflower
  - plant: repeater
  - plant: snow-pea
  - plant: melon-pult
  - plant: lily-pad
  - plant: tall-nut
  - plant: cherry-bomb
  - plant: repeater
    imitater: imitater
  greenhouse:
    pots:
    - plant: null
      ready_at: 2026-12-27T08:18:15.923779068Z
    - plant: pepper-pult
      ready_at: 2026-12-27T06:18:15.935375990Z
    - plant: tall-nut
      ready_at: 2026-12-27T06:18:15.937295806Z
    - plant: null
      ready_at: 2026-12-27T06:18:15.939281374Z
    - plant: winter-melon
      ready_at: 2026-12-27T14:18:15.929781917Z
    - plant: wall-nut
      ready_at: 2026-12-27T14:18:15.931081370Z
    - plant: null
      ready_at: 2026-12-27T08:18:15.932576685Z
    - plant: primal-potato-mine
      ready_at: 2026-12-27T14:18:15.933952432Z
    - null
    - null
    - null
    - null
    - null
    - null
    - null
    seen: 2026-12-27T06:18:15.978479111Z
  offer:
    date: 2026-12-27
    plant: wall-nut
    is_bought: true
  quests:
  - id: egypt-hunter
    n: 50
    progress: 50
  - id: frostbite-hunter
    n: 50
    progress: 50
  - id: beach-hunter
    n: 50
    progress: 50
  - id: dark-ages-hunter
    n: 50
    progress: 0
  - id: few-losses
    n: 5
    progress: 1
  - id: few-losses
    n: 4
    progress: 1
  - id: few-losses
    n: 3
    progress: 1
  - id: few-losses
    n: 2
    progress: 1
  - id: few-losses
    n: 1
    progress: 1
  - id: few-losses
    n: 0
    progress: 1
  - id: fast-start
    n: 10
    progress: 10
  - id: no-sun-left
    n: 0
    progress: 0
  - id: mushrooms-by-day
    n: 0
    progress: 0
  - id: mower-kills
    n: 10
    progress: 2
  - id: mower-kills
    n: 20
    progress: 2
  - id: mower-kills
    n: 30
    progress: 2
  - id: mower-kills
    n: 40
    progress: 2
  - id: mower-kills
    n: 50
    progress: 2
  - id: one-plant
    n: 10
    plant: peashooter
    progress: 0
  - id: symmetric
    n: 0
    progress: 1
  - id: without-family
    n: 0
    family: sun producers
    progress: 1
  - id: three-producers
    n: 3
    progress: 0
  - id: empty-column
    n: 1
    progress: 1
  - id: empty-row
    n: 5
    progress: 0
  - id: empty-cross
    n: 4
    progress: 0
  - id: collect-sun
    n: 5000
    progress: 4375
  - id: family-kills
    n: 0
    family: explosives
    progress: 0
  - id: streak
    n: 5
    progress: 0
  - id: last-ditch
    n: 10
    progress: 0
  - id: asymmetric
    n: 0
    progress: 0
  - id: explosives
    n: 3
    progress: 3
  - id: cactus
    n: 10
    plant: cactus
    progress: 0
  news:
  - topic:
      zombie: Imp
    is_read: true
  - topic:
      zombie: Basic
    is_read: true
  - topic:
      zombie: ConeHead
    is_read: true
  - topic:
      zombie: Parasol
    is_read: true
  - topic:
      zombie: BucketHead
    is_read: true
  - topic:
      zombie: All-Star
    is_read: true
  - topic:
      zombie: Newspaper
    is_read: true
  - topic:
      level: vasebreaker-2
    is_read: true
  - topic:
      level: beghouled-2
    is_read: true
  - topic:
      level: i-zombie-2
    is_read: true
  - topic:
      zombie: Ra
    is_read: true
  - topic:
      level: egypt-2
    is_read: true
  - topic:
      plant: repeater
    is_read: true
  - topic:
      plant: snow-pea
    is_read: true
  - topic:
      plant: grave-buster
    is_read: true
  - topic:
      zombie: Explorer
    is_read: true
  - topic:
      level: egypt-3
    is_read: true
  - topic:
      plant: bonk-choy
    is_read: true
  - topic:
      plant: iceberg-lettuce
    is_read: true
  - topic:
      plant: kernel-pult
    is_read: true
  - topic:
      zombie: Tombraiser
    is_read: true
  - topic:
      level: egypt-4
    is_read: true
  - topic:
      plant: melon-pult
    is_read: true
  - topic:
      plant: squash
    is_read: true
  - topic:
      plant: twin-sunflower
    is_read: true
  - topic:
      level: frostbite-1
    is_read: true
  - topic:
      plant: hot-potato
    is_read: true
  - topic:
      plant: fire-peashooter
    is_read: true
  - topic:
      plant: pepper-pult
    is_read: true
  - topic:
      zombie: Hunter
    is_read: true
  - topic:
      zombie: Dodo Rider
    is_read: true
  - topic:
      level: frostbite-2
    is_read: true
  - topic:
      plant: tall-nut
    is_read: true
  - topic:
      plant: jalapeno
    is_read: true
  - topic:
      plant: threepeater
    is_read: true
  - topic:
      zombie: Troglobite
    is_read: true
  - topic:
      level: frostbite-3
    is_read: true
  - topic:
      plant: split-pea
    is_read: true
  - topic:
      plant: primal-sunflower
    is_read: true
  - topic:
      plant: wasabi-whip
    is_read: true
  - topic:
      zombie: Prospector
    is_read: true
  - topic:
      level: frostbite-4
    is_read: true
  - topic:
      plant: torchwood
    is_read: true
  - topic:
      plant: primal-potato-mine
    is_read: true
  - topic:
      plant: cactus
    is_read: true
  - topic:
      level: beach-1
    is_read: true
  - topic:
      plant: lily-pad
    is_read: true
  - topic:
      plant: tangle-kelp
    is_read: true
  - topic:
      plant: bowling-bulb
    is_read: true
  - topic:
      level: bowling-2
    is_read: true
  - topic:
      level: bowling-3
    is_read: true
  - topic:
      level: zombotany-2
    is_read: true
  - topic:
      level: zombotany-3
    is_read: true
  - topic:
      zombie: Snorkel
    is_read: false
  - topic:
      zombie: Octopus
    is_read: false
  - topic:
      level: beach-2
    is_read: false
  - topic:
      plant: sun-shroom
    is_read: false
  - topic:
      plant: puff-shroom
    is_read: false
  - topic:
      plant: sea-shroom
    is_read: false
  - topic:
      zombie: Turquoise
    is_read: false
  - topic:
      zombie: Fisherman
    is_read: false
  - topic:
      level: beach-3
    is_read: false
  - topic:
      plant: winter-melon
    is_read: false
  - topic:
      plant: chomper
    is_read: false
  - topic:
      plant: cat-tail
    is_read: false
  - topic:
      plant: imitater
    is_read: false
  - topic:
      plant: starfruit
    is_read: false
  - topic:
      plant: garlic
    is_read: false
  - topic:
      plant: appease-mint
    is_read: false
  - topic:
      plant: pumpkin
    is_read: false
  settings:
    difficulty: 4
    theme: moss
    colors: '256'
    ascii: true
    reduced_motion: true
    auto_sun: true
    watchers: false
    space_shoots: true
    terminal_bidi: true
    keys:
      key-up: 'i'
      key-collect: 's'
      key-feed: 'g'
      key-dig: 'd'
      key-pause: 'p'
      key-waves: ' '
  arcade:
    doodle: []
    best_kick: 0
  blocked: {}
  today: 2026-12-27
  suspended: null
end: true
