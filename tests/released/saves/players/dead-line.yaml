format: 1
data:
  account:
    id: 11212629343372572429
    username: dead-line
    nickname: Dead-Line
    email: dead-line@example.com
    gender: female
    password: $pbkdf2-sha256$i=600000,l=32$hfyAleXD8bSXBzGNOBDfFQ$uO/rSZdh7SqBDaAwbWGADoQJwe19PWNIKEu27oK3CC0
    question: 0
    answer: $pbkdf2-sha256$i=600000,l=32$9GVh/MhOZgXIJ85TqAiNew$8pJIrWIL+S4YIzMRb6wD9U7iwIas6Cu0aX8h4Q6nc6A
  avatar: null
  wallet:
    coins: 8750
    gems: 12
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
      split-pea: 1
      bowling-bulb: 1
      fire-peashooter: 1
      sea-shroom: 1
      puff-shroom: 1
      cactus: 1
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
      jalapeno: 1
      tangle-kelp: 1
      iceberg-lettuce: 1
      hot-potato: 1
      grave-buster: 1
      bonk-choy: 1
      chomper: 1
      wasabi-whip: 1
      wall-nut: 1
      tall-nut: 1
      torchwood: 1
      lily-pad: 1
    packets:
      sunflower: 10
      twin-sunflower: 20
      peashooter: 10
      cabbage-pult: 20
      kernel-pult: 15
      jalapeno: 10
      iceberg-lettuce: 10
      hot-potato: 20
      lily-pad: 15
    boosts: []
    favourites: []
  zombies_met:
  - Basic
  - ConeHead
  - BucketHead
  - BrickHead
  - Imp
  - Parasol
  - Prospector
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
    all_open: false
    games_played: 11
    daily_quests_done: 0
    other_quests_done: 10
    best_meowpoints: 0
    unsettled: {}
  food: 0
  last_choice:
  - plant: sunflower
  - plant: repeater
  - plant: kernel-pult
  - plant: wall-nut
  - plant: potato-mine
  - plant: bonk-choy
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
    seen: 2026-12-27T06:18:22.455566928Z
  offer:
    date: 2026-12-27
    plant: peashooter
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
    progress: 3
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
    progress: 3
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
    progress: 0
  - id: without-family
    n: 0
    family: shooters
    progress: 0
  - id: three-producers
    n: 3
    progress: 0
  - id: empty-column
    n: 9
    progress: 0
  - id: empty-row
    n: 2
    progress: 0
  - id: empty-cross
    n: 1
    progress: 0
  - id: collect-sun
    n: 4000
    progress: 0
  - id: family-kills
    n: 0
    family: lobbers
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
  - topic:
      zombie: Tombraiser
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
      zombie: Hunter
    is_read: false
  - topic:
      zombie: Dodo Rider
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
    id: beach-3
    battle:
      level:
        format: 1
        name: A Line in the Sand
        about: Mowers cannot help you here. Pianos and barrels crush walls, so stop them with firepower.
        chapter: beach
        columns: 9
        rows: 5
        sun: 300
        night: false
        sky_sun: true
        house: mowers
        seeds:
          choice:
            slots: 8
            fixed: []
            barred: []
            one_of: []
            no_producers: false
            pool: []
        red_line: null
        waves:
          count: 14
          budget: 100
          growth: 25
          flag: 200
          first: 30.0
          patience: null
          on_call: false
          roster:
          - Basic
          - ConeHead
          - Snorkel
          - BucketHead
          late:
          - Barrel Roller
          - Pianist
        boss: null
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
          tide:
            line: 7
            low:
            - - 9
              - 3
          graves: 0
          necromancy: []
        win: waves
        lose:
          dead_line: 3
          plants: null
          time: null
        reward:
          coins: 900
          gems: 0
          packets: 15
          plants:
          - citron
          - grapeshot
          - pumpkin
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
        split-pea: 1
        bowling-bulb: 1
        fire-peashooter: 1
        sea-shroom: 1
        puff-shroom: 1
        cactus: 1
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
        jalapeno: 1
        tangle-kelp: 1
        iceberg-lettuce: 1
        hot-potato: 1
        grave-buster: 1
        bonk-choy: 1
        chomper: 1
        wasabi-whip: 1
        wall-nut: 1
        tall-nut: 1
        torchwood: 1
        lily-pad: 1
      boosts: []
      loot: true
      now: 66.5
      last_uid: 99
      dice:
        s:
        - 14325992840946869663
        - 16300234970411081846
        - 2114716994085986178
        - 82585260178012225
      tiles:
      - stack:
        - null
        - uid: 1
          kind: sunflower
          level: 1
          at:
          - 1
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 24.0
          uses: 0
          waiting: true
          acted_at: 8.0
        - null
      - stack:
        - null
        - uid: 2
          kind: repeater
          level: 1
          at:
          - 2
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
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
      - stack:
        - null
        - uid: 3
          kind: sunflower
          level: 1
          at:
          - 1
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 5.0
          timer: 24.0
          uses: 0
          waiting: true
          acted_at: 13.0
        - null
      - stack:
        - null
        - uid: 4
          kind: kernel-pult
          level: 1
          at:
          - 2
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 5.0
          timer: 0.0
          uses: 0
          acted_at: 50.7
        - null
      - {}
      - stack:
        - null
        - uid: 98
          kind: wall-nut
          level: 1
          at:
          - 4
          - 2
          health: 4000
          max_health: 4000
          heads: 1
          born: 66.5
          timer: 0.0
          uses: 0
        - null
      - {}
      - {}
      - {}
      - {}
      - {}
      - stack:
        - null
        - uid: 6
          kind: sunflower
          level: 1
          at:
          - 1
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 10.0
          timer: 24.0
          uses: 0
          waiting: true
          acted_at: 18.0
        - null
      - stack:
        - null
        - uid: 7
          kind: repeater
          level: 1
          at:
          - 2
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 10.0
          timer: 0.1
          uses: 0
          acted_at: 65.1
        - null
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - stack:
        - null
        - uid: 10
          kind: sunflower
          level: 1
          at:
          - 1
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 15.0
          timer: 24.0
          uses: 0
          waiting: true
          acted_at: 23.0
        - null
      - stack:
        - null
        - uid: 11
          kind: kernel-pult
          level: 1
          at:
          - 2
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 15.0
          timer: 1.5
          uses: 0
          acted_at: 65.1
        - null
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - stack:
        - null
        - uid: 13
          kind: sunflower
          level: 1
          at:
          - 1
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 20.0
          timer: 24.0
          uses: 0
          waiting: true
          acted_at: 28.0
        - null
      - stack:
        - null
        - uid: 14
          kind: repeater
          level: 1
          at:
          - 2
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 20.0
          timer: 0.5
          uses: 0
          acted_at: 65.5
        - null
      - {}
      - {}
      - stack:
        - null
        - uid: 99
          kind: potato-mine
          level: 1
          at:
          - 5
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 66.5
          timer: 15.0
          uses: 1
        - null
      - {}
      - {}
      - {}
      - {}
      guards:
      - true
      - true
      - true
      - true
      - true
      shore: 7
      zombies:
      - uid: 56
        kind: ConeHead
        x: 6.6255
        row: 5
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 80
        max_health: 190
        armor: []
        doing: walking
        born: 48.9
        wave: 3
        timer: 0.0
        gear: false
        hurt_at: 66.4
      - uid: 91
        kind: ConeHead
        x: 9.604
        row: 4
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor:
        - kind: cone
          health: 350
          max_health: 370
        doing: walking
        born: 65.0
        wave: 4
        timer: 0.0
        gear: false
        hurt_at: 66.1
      - uid: 92
        kind: ConeHead
        x: 8.704
        row: 3
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor:
        - kind: cone
          health: 330
          max_health: 370
        doing: walking
        born: 65.0
        wave: 0
        timer: 0.0
        gear: false
        hurt_at: 66.4
      shots: []
      lobs: []
      suns:
      - uid: 5
        kind: normal
        at:
        - 1
        - 1
        amount: 50
        falling: 0.0
        maker: 1
      - uid: 8
        kind: normal
        at:
        - 1
        - 2
        amount: 25
        falling: 0.0
        maker: null
      - uid: 9
        kind: normal
        at:
        - 1
        - 2
        amount: 50
        falling: 0.0
        maker: 3
      - uid: 12
        kind: normal
        at:
        - 1
        - 3
        amount: 50
        falling: 0.0
        maker: 6
      - uid: 15
        kind: normal
        at:
        - 1
        - 4
        amount: 50
        falling: 0.0
        maker: 10
      - uid: 16
        kind: normal
        at:
        - 5
        - 1
        amount: 25
        falling: 0.0
        maker: null
      - uid: 17
        kind: normal
        at:
        - 1
        - 5
        amount: 50
        falling: 0.0
        maker: 13
      - uid: 27
        kind: normal
        at:
        - 9
        - 1
        amount: 25
        falling: 0.0
        maker: null
      - uid: 53
        kind: normal
        at:
        - 6
        - 2
        amount: 25
        falling: 0.0
        maker: null
      - uid: 84
        kind: normal
        at:
        - 4
        - 1
        amount: 25
        falling: 0.0
        maker: null
      next_sky_sun: 72.0
      sun: 675
      food: 1
      packets:
      - seed:
          plant: sunflower
        cost: 50
        recharge: 5.0
        ready_at: 25.0
        one_use: false
      - seed:
          plant: repeater
        cost: 200
        recharge: 5.0
        ready_at: 25.0
        one_use: false
      - seed:
          plant: kernel-pult
        cost: 100
        recharge: 5.0
        ready_at: 20.0
        one_use: false
      - seed:
          plant: wall-nut
        cost: 50
        recharge: 20.0
        ready_at: 86.5
        one_use: false
      - seed:
          plant: potato-mine
        cost: 25
        recharge: 25.0
        ready_at: 91.5
        one_use: false
      - seed:
          plant: bonk-choy
        cost: 150
        recharge: 5.0
        ready_at: 0.0
        one_use: false
      next_on_belt: 0.0
      dropped: []
      waves:
        dice:
          s:
          - 10147354598539013423
          - 15983226436435825287
          - 17188532657242923605
          - 5753894711179162849
        started: 4
        due: null
        health: 560
        open:
        - 3
        - 4
      boss: null
      horde:
        sun: 0
        ready_at: {}
      kinds: []
      tally:
        kills: 3
        plants_lost: 0
        sun_made: 250
        lines: 0
        last_threat: 66.5
      no_cooldown: false
      cheated: true
      outcome: null
    record:
      planted:
        sunflower: 5
        repeater: 3
        kernel-pult: 2
        potato-mine: 1
        wall-nut: 1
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
        - 1
      - - 2
        - 2
      - - 2
        - 3
      - - 2
        - 4
      - - 2
        - 5
      - - 4
        - 2
      - - 5
        - 5
      kills: 3
      kills_by:
        repeater: 2
        kernel-pult: 1
      fast_kills: 3
      early_sun: 0
      first_wave_at: 30.0
    scoring: null
    lent_boosts: []
end: true
checksum: 'a1dbea1f189c4fd2b4957749c30b38e32b8ef1181d4ef27655c0f66eb00046ea'
