format: 1
data:
  account:
    id: 4003399822300423137
    username: half
    nickname: Half Way
    email: half@example.com
    gender: female
    password: $pbkdf2-sha256$i=600000,l=32$pWgA8hk1OQCMTUGZccMAxw$QBDWgO7GswpnrV8qYHhc11TYIr8ujUxBfyiLdbNnNU4
    question: 3
    answer: $pbkdf2-sha256$i=600000,l=32$3kMEi5yNgeUD33Of2aPh5A$W4uiMXBVptNQhMAXpzYvoM/bizioM7Z48fOl44GI7Xo
  avatar: null
  wallet:
    coins: 2100
    gems: 110
  plants:
    levels:
      sunflower: 1
      peashooter: 1
      repeater: 1
      snow-pea: 1
      cabbage-pult: 1
      kernel-pult: 1
      potato-mine: 1
      cherry-bomb: 1
      iceberg-lettuce: 1
      grave-buster: 1
      bonk-choy: 1
      wall-nut: 1
    packets:
      sunflower: 16
      peashooter: 19
      repeater: 10
      potato-mine: 35
      cherry-bomb: 10
      wall-nut: 35
    boosts: []
    favourites: []
  zombies_met:
  - Basic
  - ConeHead
  - BucketHead
  - Imp
  - Ra
  - Explorer
  progress:
    won:
    - egypt-1
    - egypt-2
    all_open: false
    games_played: 2
    daily_quests_done: 3
    other_quests_done: 9
    best_meowpoints: 0
    unsettled: {}
  food: 0
  last_choice:
  - plant: sunflower
  - plant: peashooter
  - plant: wall-nut
  - plant: cabbage-pult
  greenhouse:
    pots:
    - null
    - null
    - null
    - null
    - null
    seen: 2026-12-27T06:18:17.184410830Z
  offer:
    date: 2026-12-27
    plant: wall-nut
    is_bought: false
  quests:
  - id: egypt-hunter
    n: 50
    progress: 21
  - id: frostbite-hunter
    n: 50
    progress: 0
  - id: beach-hunter
    n: 50
    progress: 0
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
    progress: 0
  - id: mower-kills
    n: 20
    progress: 0
  - id: mower-kills
    n: 30
    progress: 0
  - id: mower-kills
    n: 40
    progress: 0
  - id: mower-kills
    n: 50
    progress: 0
  - id: one-plant
    n: 10
    plant: cherry-bomb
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
    n: 3
    progress: 1
  - id: empty-row
    n: 1
    progress: 0
  - id: empty-cross
    n: 2
    progress: 0
  - id: collect-sun
    n: 4000
    progress: 0
  - id: family-kills
    n: 0
    family: shooters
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
    progress: 0
  news:
  - topic:
      zombie: Basic
    is_read: false
  - topic:
      zombie: Ra
    is_read: false
  - topic:
      zombie: ConeHead
    is_read: false
  - topic:
      level: egypt-2
    is_read: false
  - topic:
      plant: repeater
    is_read: false
  - topic:
      plant: snow-pea
    is_read: false
  - topic:
      plant: grave-buster
    is_read: false
  - topic:
      zombie: Imp
    is_read: false
  - topic:
      zombie: BucketHead
    is_read: false
  - topic:
      zombie: Explorer
    is_read: false
  - topic:
      level: egypt-3
    is_read: false
  - topic:
      plant: bonk-choy
    is_read: false
  - topic:
      plant: iceberg-lettuce
    is_read: false
  - topic:
      plant: kernel-pult
    is_read: false
  settings:
    difficulty: 3
    theme: default
    colors: null
    ascii: false
    reduced_motion: false
    auto_sun: false
    watchers: true
    space_shoots: false
    terminal_bidi: false
    keys: {}
  arcade:
    doodle: []
    best_kick: 0
  blocked: {}
  today: 2026-12-27
  suspended: null
end: true
