format: 1
data:
  account:
    id: 1610344540175229928
    username: locked
    nickname: Locked
    email: locked@example.com
    gender: male
    password: $pbkdf2-sha256$i=600000,l=32$NVxXdeEsETfcNuYcCAfChA$iumz7WunVKKZ4Qsy59a5oE6vtIt7QIamAYMeMSSTmuY
    question: 2
    answer: $pbkdf2-sha256$i=600000,l=32$YKw/edFFdvyA9XWpdyoZMg$ru3yvS/ENFL4tVdyJO0RckV1VHTvzDjaPaxX2N8lScw
  avatar: null
  wallet:
    coins: 3500
    gems: 7
  plants:
    levels:
      sunflower: 1
      twin-sunflower: 1
      peashooter: 1
      repeater: 1
      threepeater: 1
      snow-pea: 1
      fire-peashooter: 1
      cabbage-pult: 1
      kernel-pult: 1
      melon-pult: 1
      pepper-pult: 1
      potato-mine: 1
      cherry-bomb: 1
      squash: 1
      jalapeno: 1
      iceberg-lettuce: 1
      hot-potato: 1
      grave-buster: 1
      bonk-choy: 1
      wall-nut: 1
      tall-nut: 1
    packets:
      peashooter: 10
      snow-pea: 10
      potato-mine: 30
      cherry-bomb: 10
    boosts: []
    favourites: []
  zombies_met:
  - Basic
  - ConeHead
  - BucketHead
  - Imp
  - Newspaper
  - Ra
  - Explorer
  - Tombraiser
  - Dodo Rider
  progress:
    won:
    - egypt-1
    - egypt-2
    - egypt-3
    - egypt-4
    - frostbite-1
    all_open: false
    games_played: 6
    daily_quests_done: 0
    other_quests_done: 5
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
    seen: 2026-12-27T06:18:21.011681742Z
  offer:
    date: 2026-12-27
    plant: wall-nut
    is_bought: false
  quests:
  - id: egypt-hunter
    n: 50
    progress: 0
  - id: frostbite-hunter
    n: 50
    progress: 4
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
    plant: cabbage-pult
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
    n: 2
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
      zombie: Explorer
    is_read: false
  - topic:
      zombie: BucketHead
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
    id: frostbite-2
    battle:
      level:
        format: 1
        name: Slim Pickings
        about: You may take only one shooter, one lobber and one explosive. Make one of them fiery, since fire melts a Troglobite's ice.
        chapter: frostbite
        columns: 9
        rows: 5
        sun: 150
        night: false
        sky_sun: true
        house: mowers
        seeds:
          choice:
            slots: 7
            fixed: []
            barred: []
            one_of:
            - shooters
            - lobbers
            - explosives
            no_producers: false
            pool: []
        red_line: null
        waves:
          count: 13
          budget: 100
          growth: 25
          flag: 200
          first: 25.0
          patience: null
          on_call: false
          roster:
          - Basic
          - ConeHead
          - BucketHead
          late:
          - Troglobite
          - BrickHead
          - Hunter
        boss: null
        vases: null
        horde: null
        swaps: null
        board:
          graves: []
          sliders:
          - - up
            - - 6
              - 2
          - - down
            - - 6
              - 4
          frozen:
          - - Basic
            - - 8
              - 1
          - - Basic
            - - 8
              - 5
          plants: []
          guarded: []
        hazards:
          sandstorm: 0
          wind: 25
          tide: null
          graves: 0
          necromancy: []
        win: waves
        lose:
          dead_line: null
          plants: null
          time: null
        reward:
          coins: 700
          gems: 0
          packets: 10
          plants:
          - split-pea
          - primal-sunflower
          - wasabi-whip
        tutorial: false
      difficulty: 3
      owned:
        sunflower: 1
        twin-sunflower: 1
        peashooter: 1
        repeater: 1
        threepeater: 1
        snow-pea: 1
        fire-peashooter: 1
        cabbage-pult: 1
        kernel-pult: 1
        melon-pult: 1
        pepper-pult: 1
        potato-mine: 1
        cherry-bomb: 1
        squash: 1
        jalapeno: 1
        iceberg-lettuce: 1
        hot-potato: 1
        grave-buster: 1
        bonk-choy: 1
        wall-nut: 1
        tall-nut: 1
      boosts: []
      loot: true
      now: 63.5
      last_uid: 158
      dice:
        s:
        - 12431978108599723088
        - 6610016972719291269
        - 88705908505902815
        - 5589152535266564287
      tiles:
      - frost: 1
        stack:
        - null
        - uid: 3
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
      - frost: 1
        stack:
        - null
        - uid: 4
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
          acted_at: 45.4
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
        - uid: 14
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
        - null
      - {}
      - stack:
        - null
        - uid: 157
          kind: wall-nut
          level: 1
          at:
          - 4
          - 2
          health: 4000
          max_health: 4000
          heads: 1
          born: 63.5
          timer: 0.0
          uses: 0
        - null
      - {}
      - ground:
          slider: up
      - {}
      - {}
      - {}
      - frost: 1
        stack:
        - null
        - uid: 22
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
      - frost: 1
        stack:
        - null
        - uid: 23
          kind: repeater
          level: 1
          at:
          - 2
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 10.0
          timer: 1.5
          uses: 0
          acted_at: 63.5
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
        - uid: 32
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
        - uid: 33
          kind: kernel-pult
          level: 1
          at:
          - 2
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 15.0
          timer: 0.0
          uses: 0
        - null
      - {}
      - {}
      - {}
      - ground:
          slider: down
      - {}
      - {}
      - {}
      - frost: 1
        stack:
        - null
        - uid: 43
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
      - frost: 1
        stack:
        - null
        - uid: 44
          kind: repeater
          level: 1
          at:
          - 2
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 20.0
          timer: 1.1
          uses: 0
          acted_at: 63.1
        - null
      - {}
      - {}
      - stack:
        - null
        - uid: 158
          kind: potato-mine
          level: 1
          at:
          - 5
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 63.5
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
      shore: null
      zombies:
      - uid: 105
        kind: ConeHead
        x: 6.533
        row: 3
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 80
        max_health: 190
        armor: []
        doing: walking
        born: 45.4
        wave: 3
        timer: 0.0
        gear: false
        hurt_at: 62.9
      - uid: 148
        kind: ConeHead
        x: 9.5115
        row: 5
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
        born: 61.5
        wave: 4
        timer: 0.0
        gear: false
        hurt_at: 63.1
      shots:
      - uid: 154
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 2.0
          y: 5.0
        at:
          x: 4.1
          y: 5.0
        velocity:
          x: 0.5
          y: 0.0
        lag: -0.1
        flight: straight
        reach: 57.9
        damage: 20
        element: plain
        heat: 1
        pierce: 0
        explodes: false
        hostile: false
      - uid: 153
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 2.0
          y: 5.0
        at:
          x: 4.5
          y: 5.0
        velocity:
          x: 0.5
          y: 0.0
        lag: 0.0
        flight: straight
        reach: 57.5
        damage: 20
        element: plain
        heat: 1
        pierce: 0
        explodes: false
        hostile: false
      - uid: 155
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 2.0
          y: 3.0
        at:
          x: 2.5
          y: 3.0
        velocity:
          x: 0.5
          y: 0.0
        lag: 0.0
        flight: straight
        reach: 59.5
        damage: 20
        element: plain
        heat: 1
        pierce: 0
        explodes: false
        hostile: false
      - uid: 156
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 2.0
          y: 3.0
        at:
          x: 2.1
          y: 3.0
        velocity:
          x: 0.5
          y: 0.0
        lag: -0.1
        flight: straight
        reach: 59.9
        damage: 20
        element: plain
        heat: 1
        pierce: 0
        explodes: false
        hostile: false
      lobs: []
      suns:
      - uid: 19
        kind: normal
        at:
        - 1
        - 1
        amount: 50
        falling: 0.0
        maker: 3
      - uid: 26
        kind: normal
        at:
        - 1
        - 5
        amount: 25
        falling: 0.0
        maker: null
      - uid: 29
        kind: normal
        at:
        - 1
        - 2
        amount: 50
        falling: 0.0
        maker: 13
      - uid: 38
        kind: normal
        at:
        - 1
        - 3
        amount: 50
        falling: 0.0
        maker: 22
      - uid: 53
        kind: normal
        at:
        - 1
        - 4
        amount: 50
        falling: 0.0
        maker: 32
      - uid: 56
        kind: normal
        at:
        - 3
        - 3
        amount: 25
        falling: 0.0
        maker: null
      - uid: 70
        kind: normal
        at:
        - 1
        - 5
        amount: 50
        falling: 0.0
        maker: 43
      - uid: 83
        kind: normal
        at:
        - 4
        - 5
        amount: 25
        falling: 0.0
        maker: null
      - uid: 116
        kind: normal
        at:
        - 6
        - 5
        amount: 25
        falling: 0.0
        maker: null
      - uid: 145
        kind: normal
        at:
        - 7
        - 1
        amount: 25
        falling: 1.5
        maker: null
      next_sky_sun: 72.0
      sun: 525
      food: 0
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
        ready_at: 83.5
        one_use: false
      - seed:
          plant: potato-mine
        cost: 25
        recharge: 25.0
        ready_at: 88.5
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
          - 3522026787176996071
          - 1866518615520671071
          - 14106468952982018235
          - 299904631300270347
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
        kills: 4
        plants_lost: 0
        sun_made: 250
        lines: 0
        last_threat: 63.5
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
      kills: 4
      kills_by:
        repeater: 4
      fast_kills: 3
      early_sun: 0
      first_wave_at: 25.0
    scoring: null
    lent_boosts: []
end: true
checksum: '6f508aeb6ef420b7a720eec4166665ff6a738c0ef757e45822da491d90520c75'
