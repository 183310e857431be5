format: 1
data:
  account:
    id: 6164778140250509265
    username: boss-dark
    nickname: Boss-Dark
    email: boss-dark@example.com
    gender: male
    password: $pbkdf2-sha256$i=600000,l=32$xYKAUfWFPmtPxA6DO5bzGA$8xjDAq9ksdkJ2hvxR24jyrE6UHtvKXawk3Xp/9lIWQQ
    question: 0
    answer: $pbkdf2-sha256$i=600000,l=32$3NIhsd5ZCbgrNQQplgc2MQ$aiNRNkn4vFHzDeVLKMSUm78FSsC1dvsHQbN2mrU7+yM
  avatar: null
  wallet:
    coins: 15450
    gems: 38
  plants:
    levels:
      sunflower: 1
      twin-sunflower: 1
      sun-shroom: 1
      primal-sunflower: 1
      peashooter: 1
      repeater: 1
      threepeater: 1
      snow-pea: 1
      pea-pod: 1
      split-pea: 1
      citron: 1
      bowling-bulb: 1
      fire-peashooter: 1
      goo-peashooter: 1
      mega-gatling-pea: 1
      sea-shroom: 1
      puff-shroom: 1
      cactus: 1
      fume-shroom: 1
      electric-blueberry: 1
      magnet-shroom: 1
      cat-tail: 1
      cabbage-pult: 1
      kernel-pult: 1
      melon-pult: 1
      winter-melon: 1
      pepper-pult: 1
      potato-mine: 1
      primal-potato-mine: 1
      cherry-bomb: 1
      squash: 1
      grapeshot: 1
      jalapeno: 1
      doom-shroom: 1
      tangle-kelp: 1
      iceberg-lettuce: 1
      ice-shroom: 1
      hot-potato: 1
      grave-buster: 1
      bonk-choy: 1
      chomper: 1
      wasabi-whip: 1
      kiwibeast: 1
      wall-nut: 1
      tall-nut: 1
      endurian: 1
      explode-o-nut: 1
      pumpkin: 1
      torchwood: 1
      hypno-shroom: 1
      lily-pad: 1
    packets:
      sunflower: 35
      primal-sunflower: 20
      peashooter: 20
      split-pea: 15
      fire-peashooter: 35
      puff-shroom: 15
      kernel-pult: 10
      melon-pult: 15
      squash: 20
      bonk-choy: 10
      tall-nut: 10
      lily-pad: 15
    boosts: []
    favourites: []
  zombies_met:
  - Basic
  - ConeHead
  - BucketHead
  - Knight
  - BrickHead
  - Imp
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
    - beach-3
    - beach-4
    - dark-ages-1
    - dark-ages-2
    - dark-ages-3
    all_open: false
    games_played: 16
    daily_quests_done: 0
    other_quests_done: 15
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
    - null
    - null
    - null
    - null
    - null
    - null
    - null
    seen: 2026-12-27T06:18:20.318518770Z
  offer:
    date: 2026-12-27
    plant: sunflower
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
    progress: 1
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
    progress: 1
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
    plant: potato-mine
    progress: 0
  - id: symmetric
    n: 0
    progress: 0
  - id: without-family
    n: 0
    family: shooters
    progress: 0
  - id: three-producers
    n: 3
    progress: 0
  - id: empty-column
    n: 1
    progress: 0
  - id: empty-row
    n: 3
    progress: 0
  - id: empty-cross
    n: 3
    progress: 0
  - id: collect-sun
    n: 3000
    progress: 0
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
    progress: 1
  - id: cactus
    n: 10
    plant: cactus
    progress: 0
  news:
  - topic:
      zombie: Basic
    is_read: false
  - topic:
      zombie: ConeHead
    is_read: false
  - topic:
      zombie: Ra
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
  - topic:
      zombie: Tombraiser
    is_read: false
  - topic:
      zombie: Newspaper
    is_read: false
  - topic:
      level: egypt-4
    is_read: false
  - topic:
      plant: melon-pult
    is_read: false
  - topic:
      plant: squash
    is_read: false
  - topic:
      plant: twin-sunflower
    is_read: false
  - topic:
      level: frostbite-1
    is_read: false
  - topic:
      plant: hot-potato
    is_read: false
  - topic:
      plant: fire-peashooter
    is_read: false
  - topic:
      plant: pepper-pult
    is_read: false
  - topic:
      zombie: Dodo Rider
    is_read: false
  - topic:
      zombie: Hunter
    is_read: false
  - topic:
      level: frostbite-2
    is_read: false
  - topic:
      plant: tall-nut
    is_read: false
  - topic:
      plant: jalapeno
    is_read: false
  - topic:
      plant: threepeater
    is_read: false
  - topic:
      zombie: Troglobite
    is_read: false
  - topic:
      zombie: BrickHead
    is_read: false
  - topic:
      level: frostbite-3
    is_read: false
  - topic:
      plant: split-pea
    is_read: false
  - topic:
      plant: primal-sunflower
    is_read: false
  - topic:
      plant: wasabi-whip
    is_read: false
  - topic:
      zombie: Parasol
    is_read: false
  - topic:
      zombie: Prospector
    is_read: false
  - topic:
      level: frostbite-4
    is_read: false
  - topic:
      plant: torchwood
    is_read: false
  - topic:
      plant: primal-potato-mine
    is_read: false
  - topic:
      plant: cactus
    is_read: false
  - topic:
      level: beach-1
    is_read: false
  - topic:
      plant: lily-pad
    is_read: false
  - topic:
      plant: tangle-kelp
    is_read: false
  - topic:
      plant: bowling-bulb
    is_read: false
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
      zombie: Pianist
    is_read: false
  - topic:
      zombie: Barrel Roller
    is_read: false
  - topic:
      level: beach-4
    is_read: false
  - topic:
      plant: citron
    is_read: false
  - topic:
      plant: grapeshot
    is_read: false
  - topic:
      plant: pumpkin
    is_read: false
  - topic:
      level: dark-ages-1
    is_read: false
  - topic:
      plant: fume-shroom
    is_read: false
  - topic:
      plant: magnet-shroom
    is_read: false
  - topic:
      plant: hypno-shroom
    is_read: false
  - topic:
      zombie: Dragon Imp
    is_read: false
  - topic:
      zombie: Jester
    is_read: false
  - topic:
      zombie: Knight
    is_read: false
  - topic:
      level: dark-ages-2
    is_read: false
  - topic:
      plant: ice-shroom
    is_read: false
  - topic:
      plant: endurian
    is_read: false
  - topic:
      plant: goo-peashooter
    is_read: false
  - topic:
      zombie: King
    is_read: false
  - topic:
      zombie: Wizard
    is_read: false
  - topic:
      level: dark-ages-3
    is_read: false
  - topic:
      plant: mega-gatling-pea
    is_read: false
  - topic:
      plant: pea-pod
    is_read: false
  - topic:
      plant: explode-o-nut
    is_read: false
  - topic:
      level: dark-ages-4
    is_read: false
  - topic:
      plant: doom-shroom
    is_read: false
  - topic:
      plant: kiwibeast
    is_read: false
  - topic:
      plant: electric-blueberry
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
  suspended:
    id: dark-ages-4
    battle:
      level:
        format: 1
        name: Here Be Dragons
        about: The Dragon's fireballs come with no warning, and once it burns two whole rows. Keep a few plants on the belt to fill the gaps.
        chapter: dark-ages
        columns: 9
        rows: 5
        sun: 0
        night: false
        sky_sun: true
        house: mowers
        seeds:
          belt:
            pool:
            - fume-shroom
            - mega-gatling-pea
            - melon-pult
            - melon-pult
            - winter-melon
            - kernel-pult
            - repeater
            - explode-o-nut
            - ice-shroom
            - cherry-bomb
            every: 6.0
        red_line: null
        waves:
          count: 7
          budget: 600
          growth: 25
          flag: 125
          first: 20.0
          patience: null
          on_call: false
          roster:
          - Basic
          - ConeHead
          - Dragon Imp
          - Knight
          late:
          - Jester
          - Wizard
          - Gargantuar
        boss: Dragon
        vases: null
        horde: null
        swaps: null
        board:
          graves: []
          sliders: []
          frozen: []
          plants: []
          guarded: []
        hazards:
          sandstorm: 0
          wind: 0
          tide: null
          graves: 1
          necromancy:
          - - 7
            - 1
          - - 7
            - 5
        win: boss
        lose:
          dead_line: null
          plants: null
          time: null
        reward:
          coins: 3000
          gems: 20
          packets: 30
          plants:
          - caulipower
          - imitater
          - gold-bloom
        tutorial: false
      difficulty: 3
      owned:
        sunflower: 1
        twin-sunflower: 1
        sun-shroom: 1
        primal-sunflower: 1
        peashooter: 1
        repeater: 1
        threepeater: 1
        snow-pea: 1
        pea-pod: 1
        split-pea: 1
        citron: 1
        bowling-bulb: 1
        fire-peashooter: 1
        goo-peashooter: 1
        mega-gatling-pea: 1
        sea-shroom: 1
        puff-shroom: 1
        cactus: 1
        fume-shroom: 1
        electric-blueberry: 1
        magnet-shroom: 1
        cat-tail: 1
        cabbage-pult: 1
        kernel-pult: 1
        melon-pult: 1
        winter-melon: 1
        pepper-pult: 1
        potato-mine: 1
        primal-potato-mine: 1
        cherry-bomb: 1
        squash: 1
        grapeshot: 1
        jalapeno: 1
        doom-shroom: 1
        tangle-kelp: 1
        iceberg-lettuce: 1
        ice-shroom: 1
        hot-potato: 1
        grave-buster: 1
        bonk-choy: 1
        chomper: 1
        wasabi-whip: 1
        kiwibeast: 1
        wall-nut: 1
        tall-nut: 1
        endurian: 1
        explode-o-nut: 1
        pumpkin: 1
        torchwood: 1
        hypno-shroom: 1
        lily-pad: 1
      boosts: []
      loot: true
      now: 50.0
      last_uid: 82
      dice:
        s:
        - 5114955287174310216
        - 4227327006670233146
        - 9123847355713306239
        - 4940281212583606063
      tiles:
      - stack:
        - null
        - uid: 31
          kind: melon-pult
          level: 1
          at:
          - 1
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 30.0
          timer: 1.0
          uses: 0
          acted_at: 48.1
        - null
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - obstacle:
          kind:
            grave: null
          health: 700
      - {}
      - stack:
        - null
        - uid: 6
          kind: explode-o-nut
          level: 1
          at:
          - 1
          - 2
          health: 4000
          max_health: 4000
          heads: 1
          born: 18.0
          timer: 0.0
          uses: 0
        - null
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - stack:
        - null
        - uid: 2
          kind: melon-pult
          level: 1
          at:
          - 1
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 12.0
          timer: 2.7
          uses: 0
          acted_at: 49.8
        - null
      - stack:
        - null
        - uid: 66
          kind: melon-pult
          level: 1
          at:
          - 2
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 42.0
          timer: 0.8
          uses: 0
          acted_at: 47.9
        - null
      - {}
      - {}
      - {}
      - {}
      - {}
      - obstacle:
          kind:
            grave: plant-food
          health: 700
      - {}
      - stack:
        - null
        - uid: 13
          kind: mega-gatling-pea
          level: 1
          at:
          - 1
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 24.0
          timer: 0.0
          uses: 0
          acted_at: 40.6
        - null
      - {}
      - {}
      - {}
      - {}
      - {}
      - burnt_until: 34.0
      - burnt_until: 34.0
      - burnt_until: 34.0
      - stack:
        - null
        - uid: 48
          kind: fume-shroom
          level: 1
          at:
          - 1
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 36.0
          timer: 1.4
          uses: 0
          acted_at: 49.9
        - null
      - {}
      - {}
      - {}
      - {}
      - {}
      - burnt_until: 34.0
      - burnt_until: 34.0
      - burnt_until: 34.0
      guards:
      - true
      - true
      - true
      - true
      - true
      shore: null
      zombies:
      - uid: 1
        kind: Dragon
        x: 9.0
        row: 2
        height: 2
        step: 0.0
        pace: 0.0
        appetite: 0
        health: 25314
        max_health: 27000
        armor: []
        doing: standing
        born: 0.0
        wave: 0
        timer: 0.0
        gear: false
        act_until: 49.5
        hurt_at: 49.1
      - uid: 7
        kind: ConeHead
        x: 4.35
        row: 5
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor:
        - kind: cone
          health: 244
          max_health: 370
        doing: walking
        born: 20.0
        wave: 1
        timer: 0.0
        gear: false
        hurt_at: 49.9
      - uid: 8
        kind: Basic
        x: 4.8
        row: 5
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 104
        max_health: 190
        armor: []
        doing: walking
        born: 20.0
        wave: 1
        timer: 0.0
        gear: false
        hurt_at: 49.9
      - uid: 9
        kind: ConeHead
        x: 4.35
        row: 2
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor:
        - kind: cone
          health: 318
          max_health: 370
        doing: walking
        born: 20.0
        wave: 1
        timer: 0.0
        gear: false
        hurt_at: 24.7
      - uid: 75
        kind: Dragon Imp
        x: 9.53
        row: 3
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 150
        health: 164
        max_health: 190
        armor: []
        doing: walking
        born: 48.0
        wave: 2
        timer: 0.0
        gear: false
        hurt_at: 48.9
      - uid: 76
        kind: ConeHead
        x: 9.53
        row: 1
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor:
        - kind: cone
          health: 264
          max_health: 370
        doing: walking
        born: 48.0
        wave: 2
        timer: 0.0
        gear: false
        hurt_at: 49.1
      - uid: 77
        kind: ConeHead
        x: 9.98
        row: 1
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor:
        - kind: cone
          health: 370
          max_health: 370
        doing: walking
        born: 48.0
        wave: 2
        timer: 0.0
        gear: false
      - uid: 78
        kind: ConeHead
        x: 9.53
        row: 5
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor:
        - kind: cone
          health: 370
          max_health: 370
        doing: walking
        born: 48.0
        wave: 2
        timer: 0.0
        gear: false
      shots: []
      lobs:
      - uid: 81
        kind: melon
        plant: melon-pult
        level: 1
        from:
          x: 1.0
          y: 3.0
        to:
          x: 9.0
          y: 2.0
        target: 1
        lands_at: 50.8
        damage: 80
        splash: 26
        element: plain
        stuns: false
      suns: []
      next_sky_sun: 12.0
      sun: 0
      food: 0
      packets:
      - seed:
          plant: kernel-pult
        cost: 0
        recharge: 0.0
        ready_at: 0.0
        one_use: true
      - seed:
          plant: explode-o-nut
        cost: 0
        recharge: 0.0
        ready_at: 0.0
        one_use: true
      - seed:
          plant: explode-o-nut
        cost: 0
        recharge: 0.0
        ready_at: 0.0
        one_use: true
      next_on_belt: 54.0
      dropped: []
      waves:
        dice:
          s:
          - 10594244174964603801
          - 11022549524611256770
          - 14440660119090981600
          - 7265694017182886189
        started: 2
        due: null
        health: 1870
        open:
        - 1
        - 2
      boss:
        zombie: 1
        moves_made: 5
        wait: 5.0
        parts_lost: 0
        marks: []
        charging: false
        has_charged: false
      horde:
        sun: 0
        ready_at: {}
      kinds: []
      tally:
        kills: 1
        plants_lost: 0
        sun_made: 0
        lines: 0
        last_threat: 50.0
      no_cooldown: false
      cheated: false
      outcome: null
    record:
      planted:
        mega-gatling-pea: 1
        fume-shroom: 1
        melon-pult: 3
        explode-o-nut: 1
      tiles:
      - - 1
        - 1
      - - 1
        - 2
      - - 1
        - 3
      - - 1
        - 4
      - - 1
        - 5
      - - 2
        - 3
      kills: 1
      kills_by:
        mega-gatling-pea: 1
      fast_kills: 1
      early_sun: 0
      first_wave_at: 20.0
    scoring: null
    lent_boosts: []
end: true
checksum: '94812ede5c825275fb2835996739b8d4ece1ee69dd1e9fa5c9a1995a9c2b58cd'
