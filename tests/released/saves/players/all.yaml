format: 1
data:
  account:
    id: 16885756081548686359
    username: all
    nickname: All Of Them
    email: all@example.com
    gender: male
    password: $pbkdf2-sha256$i=600000,l=32$cFPd7+vGp5njQk4Qo6nAyw$L+thTrpkYvPHk0/pzl4mNgBMK/gBaZtymodGoldcIjI
    question: 2
    answer: $pbkdf2-sha256$i=600000,l=32$xy9EIgdb0hPiSHMi+yaJ0w$uvaKTFYIpzBpd7h4bvtF1MfJL53NlWO4DKVKO9cp/c0
  avatar: imitater
  wallet:
    coins: 236000
    gems: 6495
  plants:
    levels:
      sunflower: 1
      twin-sunflower: 2
      sun-shroom: 3
      primal-sunflower: 4
      gold-bloom: 1
      peashooter: 2
      repeater: 3
      threepeater: 4
      snow-pea: 1
      rotobaga: 2
      pea-pod: 3
      split-pea: 4
      citron: 1
      bowling-bulb: 2
      fire-peashooter: 3
      starfruit: 4
      goo-peashooter: 1
      mega-gatling-pea: 2
      sea-shroom: 3
      puff-shroom: 4
      cactus: 1
      fume-shroom: 2
      caulipower: 3
      electric-blueberry: 4
      magnet-shroom: 1
      cat-tail: 2
      cabbage-pult: 3
      kernel-pult: 4
      melon-pult: 1
      winter-melon: 2
      pepper-pult: 3
      potato-mine: 4
      primal-potato-mine: 1
      cherry-bomb: 2
      squash: 3
      grapeshot: 4
      jalapeno: 1
      doom-shroom: 2
      tangle-kelp: 3
      iceberg-lettuce: 4
      ice-shroom: 1
      hot-potato: 2
      grave-buster: 3
      bonk-choy: 4
      phat-beet: 1
      chomper: 2
      wasabi-whip: 3
      kiwibeast: 4
      wall-nut: 1
      tall-nut: 2
      endurian: 3
      garlic: 4
      sweet-potato: 1
      explode-o-nut: 2
      pumpkin: 3
      sun-bean: 4
      torchwood: 1
      hypno-shroom: 2
      imitater: 3
      lily-pad: 4
      enlighten-mint: 1
      appease-mint: 2
      arma-mint: 3
      bombard-mint: 4
      enforce-mint: 1
      reinforce-mint: 2
      enchant-mint: 3
      pierce-mint: 4
      cattail-mint: 1
    packets:
      sunflower: 10
      twin-sunflower: 20
      sun-shroom: 35
      primal-sunflower: 45
      gold-bloom: 50
      peashooter: 60
      repeater: 75
      threepeater: 85
      snow-pea: 90
      rotobaga: 100
      pea-pod: 115
      split-pea: 125
      citron: 130
      bowling-bulb: 140
      fire-peashooter: 155
      starfruit: 165
      goo-peashooter: 170
      mega-gatling-pea: 180
      sea-shroom: 195
      puff-shroom: 205
      cactus: 210
      fume-shroom: 220
      caulipower: 235
      electric-blueberry: 245
      magnet-shroom: 250
      cat-tail: 260
      cabbage-pult: 275
      kernel-pult: 285
      melon-pult: 290
      winter-melon: 300
      pepper-pult: 315
      potato-mine: 325
      primal-potato-mine: 330
      cherry-bomb: 340
      squash: 355
      grapeshot: 365
      jalapeno: 370
      doom-shroom: 380
      tangle-kelp: 395
      iceberg-lettuce: 405
      ice-shroom: 410
      hot-potato: 420
      grave-buster: 435
      bonk-choy: 445
      phat-beet: 450
      chomper: 460
      wasabi-whip: 475
      kiwibeast: 485
      wall-nut: 490
      tall-nut: 500
      endurian: 515
      garlic: 525
      sweet-potato: 530
      explode-o-nut: 540
      pumpkin: 555
      sun-bean: 565
      torchwood: 570
      hypno-shroom: 580
      imitater: 595
      lily-pad: 605
      enlighten-mint: 610
      appease-mint: 620
      arma-mint: 635
      bombard-mint: 645
      enforce-mint: 650
      reinforce-mint: 660
      enchant-mint: 675
      pierce-mint: 685
      cattail-mint: 690
    boosts:
    - sun-shroom
    - primal-sunflower
    - peashooter
    - threepeater
    - split-pea
    - citron
    - bowling-bulb
    - fire-peashooter
    - starfruit
    - goo-peashooter
    - mega-gatling-pea
    - fume-shroom
    - cat-tail
    - potato-mine
    - primal-potato-mine
    - bonk-choy
    - chomper
    - endurian
    - garlic
    - pumpkin
    favourites:
    - sunflower
    - primal-sunflower
    - repeater
    - rotobaga
    - citron
    - starfruit
    - sea-shroom
    - fume-shroom
    - magnet-shroom
    - kernel-pult
    - pepper-pult
    - cherry-bomb
    - jalapeno
    - iceberg-lettuce
    - grave-buster
    - chomper
    - wall-nut
    - garlic
    - pumpkin
    - hypno-shroom
    - enlighten-mint
    - bombard-mint
    - enchant-mint
  zombies_met:
  - Basic
  - ConeHead
  - BucketHead
  - Knight
  - BrickHead
  - Gargantuar
  - Imp
  - All-Star
  - Arcade
  - Parasol
  - Turquoise
  - Prospector
  - Pianist
  - Newspaper
  - Barrel Roller
  - Ra
  - Explorer
  - Tombraiser
  - Dodo Rider
  - Hunter
  - Troglobite
  - Fisherman
  - Snorkel
  - Octopus
  - Jester
  - Wizard
  - King
  - Dragon Imp
  progress:
    won: []
    all_open: true
    games_played: 0
    daily_quests_done: 0
    other_quests_done: 0
    best_meowpoints: 0
    unsettled: {}
  food: 0
  last_choice: []
  greenhouse:
    pots:
    - plant: puff-shroom
      ready_at: 2026-12-27T14:18:16.735788433Z
    - plant: winter-melon
      ready_at: 2026-12-27T14:18:16.737276096Z
    - plant: null
      ready_at: 2026-12-27T08:18:16.738599365Z
    - plant: null
      ready_at: 2026-12-27T08:18:16.739941431Z
    - plant: null
      ready_at: 2026-12-27T08:18:16.741308435Z
    - plant: bowling-bulb
      ready_at: 2026-12-27T14:18:16.742750100Z
    - plant: primal-potato-mine
      ready_at: 2026-12-27T14:18:16.744201178Z
    - plant: bonk-choy
      ready_at: 2026-12-27T14:18:16.745655181Z
    - plant: magnet-shroom
      ready_at: 2026-12-27T14:18:16.747082254Z
    - plant: null
      ready_at: 2026-12-27T08:18:16.748377741Z
    - plant: sea-shroom
      ready_at: 2026-12-27T14:18:16.749677635Z
    - plant: null
      ready_at: 2026-12-27T08:18:16.751067393Z
    - plant: null
      ready_at: 2026-12-27T08:18:16.752378022Z
    - plant: null
      ready_at: 2026-12-27T08:18:16.753695412Z
    - plant: bowling-bulb
      ready_at: 2026-12-27T14:18:16.755148924Z
    - plant: null
      ready_at: 2026-12-27T06:18:16.763398867Z
    - plant: null
      ready_at: 2026-12-27T06:18:16.764717369Z
    - plant: null
      ready_at: 2026-12-27T06:18:16.766034548Z
    - plant: iceberg-lettuce
      ready_at: 2026-12-27T14:18:16.760596348Z
    - plant: null
      ready_at: 2026-12-27T08:18:16.761919326Z
    seen: 2026-12-27T06:18:16.768557827Z
  offer:
    date: 2026-12-27
    plant: cabbage-pult
    is_bought: false
  quests:
  - id: egypt-hunter
    n: 50
    progress: 0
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
    progress: 0
  - id: few-losses
    n: 4
    progress: 0
  - id: few-losses
    n: 3
    progress: 0
  - id: few-losses
    n: 2
    progress: 0
  - id: few-losses
    n: 1
    progress: 0
  - id: few-losses
    n: 0
    progress: 0
  - id: fast-start
    n: 10
    progress: 0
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
    plant: peashooter
    progress: 0
  - id: symmetric
    n: 0
    progress: 0
  - id: without-family
    n: 0
    family: wall-nuts
    progress: 0
  - id: three-producers
    n: 3
    progress: 0
  - id: empty-column
    n: 1
    progress: 0
  - id: empty-row
    n: 1
    progress: 0
  - id: empty-cross
    n: 4
    progress: 0
  - id: collect-sun
    n: 5000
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
  - id: cactus
    n: 10
    plant: cactus
    progress: 0
  news:
  - topic:
      plant: twin-sunflower
    is_read: false
  - topic:
      plant: sun-shroom
    is_read: false
  - topic:
      plant: primal-sunflower
    is_read: false
  - topic:
      plant: gold-bloom
    is_read: false
  - topic:
      plant: repeater
    is_read: false
  - topic:
      plant: threepeater
    is_read: false
  - topic:
      plant: snow-pea
    is_read: false
  - topic:
      plant: rotobaga
    is_read: false
  - topic:
      plant: pea-pod
    is_read: false
  - topic:
      plant: split-pea
    is_read: false
  - topic:
      plant: citron
    is_read: false
  - topic:
      plant: bowling-bulb
    is_read: false
  - topic:
      plant: fire-peashooter
    is_read: false
  - topic:
      plant: starfruit
    is_read: false
  - topic:
      plant: goo-peashooter
    is_read: false
  - topic:
      plant: mega-gatling-pea
    is_read: false
  - topic:
      plant: sea-shroom
    is_read: false
  - topic:
      plant: puff-shroom
    is_read: false
  - topic:
      plant: cactus
    is_read: false
  - topic:
      plant: fume-shroom
    is_read: false
  - topic:
      plant: caulipower
    is_read: false
  - topic:
      plant: electric-blueberry
    is_read: false
  - topic:
      plant: magnet-shroom
    is_read: false
  - topic:
      plant: cat-tail
    is_read: false
  - topic:
      plant: kernel-pult
    is_read: false
  - topic:
      plant: melon-pult
    is_read: false
  - topic:
      plant: winter-melon
    is_read: false
  - topic:
      plant: pepper-pult
    is_read: false
  - topic:
      plant: primal-potato-mine
    is_read: false
  - topic:
      plant: squash
    is_read: false
  - topic:
      plant: grapeshot
    is_read: false
  - topic:
      plant: jalapeno
    is_read: false
  - topic:
      plant: doom-shroom
    is_read: false
  - topic:
      plant: tangle-kelp
    is_read: false
  - topic:
      plant: iceberg-lettuce
    is_read: false
  - topic:
      plant: ice-shroom
    is_read: false
  - topic:
      plant: hot-potato
    is_read: false
  - topic:
      plant: grave-buster
    is_read: false
  - topic:
      plant: bonk-choy
    is_read: false
  - topic:
      plant: phat-beet
    is_read: false
  - topic:
      plant: chomper
    is_read: false
  - topic:
      plant: wasabi-whip
    is_read: false
  - topic:
      plant: kiwibeast
    is_read: false
  - topic:
      plant: tall-nut
    is_read: false
  - topic:
      plant: endurian
    is_read: false
  - topic:
      plant: garlic
    is_read: false
  - topic:
      plant: sweet-potato
    is_read: false
  - topic:
      plant: explode-o-nut
    is_read: false
  - topic:
      plant: pumpkin
    is_read: false
  - topic:
      plant: sun-bean
    is_read: false
  - topic:
      plant: torchwood
    is_read: false
  - topic:
      plant: hypno-shroom
    is_read: false
  - topic:
      plant: imitater
    is_read: false
  - topic:
      plant: lily-pad
    is_read: false
  - topic:
      plant: enlighten-mint
    is_read: false
  - topic:
      plant: appease-mint
    is_read: false
  - topic:
      plant: arma-mint
    is_read: false
  - topic:
      plant: bombard-mint
    is_read: false
  - topic:
      plant: enforce-mint
    is_read: false
  - topic:
      plant: reinforce-mint
    is_read: false
  - topic:
      plant: enchant-mint
    is_read: false
  - topic:
      plant: pierce-mint
    is_read: false
  - topic:
      plant: cattail-mint
    is_read: false
  - topic:
      zombie: Basic
    is_read: false
  - topic:
      zombie: ConeHead
    is_read: false
  - topic:
      zombie: BucketHead
    is_read: false
  - topic:
      zombie: Knight
    is_read: false
  - topic:
      zombie: BrickHead
    is_read: false
  - topic:
      zombie: Gargantuar
    is_read: false
  - topic:
      zombie: Imp
    is_read: false
  - topic:
      zombie: All-Star
    is_read: false
  - topic:
      zombie: Arcade
    is_read: false
  - topic:
      zombie: Parasol
    is_read: false
  - topic:
      zombie: Turquoise
    is_read: false
  - topic:
      zombie: Prospector
    is_read: false
  - topic:
      zombie: Pianist
    is_read: false
  - topic:
      zombie: Newspaper
    is_read: false
  - topic:
      zombie: Barrel Roller
    is_read: false
  - topic:
      zombie: Ra
    is_read: false
  - topic:
      zombie: Explorer
    is_read: false
  - topic:
      zombie: Tombraiser
    is_read: false
  - topic:
      zombie: Dodo Rider
    is_read: false
  - topic:
      zombie: Hunter
    is_read: false
  - topic:
      zombie: Troglobite
    is_read: false
  - topic:
      zombie: Fisherman
    is_read: false
  - topic:
      zombie: Snorkel
    is_read: false
  - topic:
      zombie: Octopus
    is_read: false
  - topic:
      zombie: Jester
    is_read: false
  - topic:
      zombie: Wizard
    is_read: false
  - topic:
      zombie: King
    is_read: false
  - topic:
      zombie: Dragon Imp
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
