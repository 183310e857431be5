format: 1
data:
  account:
    id: 2593835696771012287
    username: dave
    nickname: Crazy دیو
    email: dave@example.com
    gender: male
    password: $pbkdf2-sha256$i=600000,l=32$17egLU01OUsTrEEnvoXbXg$UxYNY3bSpMGKPejkjXRtdTxhtCqGshK98AGLxGdM2VQ
    question: 0
    answer: $pbkdf2-sha256$i=600000,l=32$A//9bcN2ehCHZpcedjkcug$UxZjAIvamaqXgADGNzjtp2JyI6Vx8nmxMcfaP0ki71E
  avatar: wall-nut
  wallet:
    coins: 13550
    gems: 145
  plants:
    levels:
      sunflower: 1
      twin-sunflower: 1
      peashooter: 2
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
      sunflower: 44
      peashooter: 27
      potato-mine: 20
      cherry-bomb: 10
      grave-buster: 10
      bonk-choy: 30
      wall-nut: 44
    boosts: []
    favourites:
    - repeater
  zombies_met:
  - Basic
  - ConeHead
  - BucketHead
  - Imp
  - All-Star
  - Parasol
  - Newspaper
  - Ra
  - Explorer
  - Tombraiser
  - Dodo Rider
  - Hunter
  progress:
    won:
    - egypt-1
    - egypt-2
    - egypt-3
    - egypt-4
    - frostbite-1
    - scored
    all_open: false
    games_played: 7
    daily_quests_done: 4
    other_quests_done: 12
    best_meowpoints: 6550
    unsettled:
      2030-05-01: 6550
  food: 0
  last_choice:
  - plant: sunflower
  - plant: fire-peashooter
  - plant: melon-pult
  - plant: wall-nut
  - plant: squash
  greenhouse:
    pots:
    - plant: null
      ready_at: 2030-05-01T14:00:00Z
    - plant: wall-nut
      ready_at: 2030-05-01T20:00:00Z
    - null
    - null
    - plant: null
      ready_at: 2030-05-01T12:00:00Z
    - null
    - null
    seen: 2030-05-01T12:00:00Z
  offer:
    date: 2030-05-01
    plant: peashooter
    is_bought: false
  quests:
  - id: egypt-hunter
    n: 50
    progress: 50
  - id: frostbite-hunter
    n: 50
    progress: 41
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
    progress: 2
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
    family: lobbers
    progress: 1
  - id: three-producers
    n: 3
    progress: 0
  - id: empty-column
    n: 6
    progress: 0
  - id: empty-row
    n: 3
    progress: 0
  - id: empty-cross
    n: 5
    progress: 0
  - id: collect-sun
    n: 5000
    progress: 5025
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
    progress: 1
  - id: explosives
    n: 3
    progress: 3
  news:
  - topic:
      zombie: Basic
    is_read: true
  - topic:
      zombie: ConeHead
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
      zombie: Imp
    is_read: true
  - topic:
      zombie: BucketHead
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
      zombie: Parasol
    is_read: true
  - topic:
      zombie: Newspaper
    is_read: true
  - topic:
      zombie: All-Star
    is_read: true
  - topic:
      message:
        from: eve
        text: Nice lawn!
    is_read: true
  settings:
    difficulty: 2
    theme: plum
    colors: '256'
    ascii: false
    reduced_motion: false
    auto_sun: false
    watchers: true
    space_shoots: false
    terminal_bidi: false
    keys:
      key-dig: 'z'
  arcade:
    doodle:
    - score: 1234
      at: 2030-05-01T12:00:00Z
      seconds: 90
    best_kick: 4
  blocked:
    500136111212: troll
  today: 2030-05-01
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
      difficulty: 2
      owned:
        sunflower: 1
        twin-sunflower: 1
        peashooter: 2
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
      boosts:
      - wall-nut
      loot: true
      now: 89.6
      last_uid: 132
      dice:
        s:
        - 8233468006100280553
        - 8171888294772479119
        - 4377769156581830103
        - 10809931507497595506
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
          timer: 14.4
          uses: 0
          acted_at: 80.0
        - null
      - stack:
        - null
        - uid: 27
          kind: sunflower
          level: 1
          at:
          - 2
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 38.5
          timer: 4.9
          uses: 0
          acted_at: 70.5
        - null
      - stack:
        - null
        - uid: 65
          kind: fire-peashooter
          level: 1
          at:
          - 3
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 62.0
          timer: 0.0
          uses: 0
          acted_at: 68.1
        - null
      - {}
      - {}
      - {}
      - stack:
        - null
        - uid: 121
          kind: wall-nut
          level: 1
          at:
          - 7
          - 1
          health: 4000
          max_health: 4000
          armor: 4000
          heads: 1
          born: 86.5
          timer: 0.0
          uses: 0
        - null
      - {}
      - {}
      - frost: 1
        stack:
        - null
        - uid: 9
          kind: sunflower
          level: 1
          at:
          - 1
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 10.0
          timer: 0.4
          uses: 0
          acted_at: 66.0
        - null
      - frost: 1
        stack:
        - null
        - uid: 21
          kind: sunflower
          level: 1
          at:
          - 2
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 28.5
          timer: 18.9
          uses: 0
          acted_at: 84.5
        - null
      - stack:
        - null
        - uid: 18
          kind: fire-peashooter
          level: 1
          at:
          - 3
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 24.5
          timer: 0.0
          uses: 0
        - null
      - {}
      - {}
      - ground:
          slider: up
      - frost: 1
        stack:
        - null
        - uid: 34
          kind: wall-nut
          level: 1
          at:
          - 7
          - 2
          health: 4000
          max_health: 4000
          armor: 4000
          heads: 1
          born: 42.5
          timer: 0.0
          uses: 0
        - null
      - {}
      - {}
      - frost: 2
        stack:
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
          born: 5.0
          timer: 19.4
          uses: 0
          acted_at: 85.0
        - null
      - frost: 1
        stack:
        - null
        - uid: 24
          kind: sunflower
          level: 1
          at:
          - 2
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 33.5
          timer: 23.9
          uses: 0
          acted_at: 89.5
        - null
      - stack:
        - null
        - uid: 5
          kind: fire-peashooter
          level: 1
          at:
          - 3
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 1.5
          timer: 1.5
          uses: 0
          acted_at: 89.6
        - null
      - {}
      - {}
      - {}
      - frost: 2
        stack:
        - null
        - uid: 13
          kind: wall-nut
          level: 1
          at:
          - 7
          - 3
          health: 4000
          max_health: 4000
          armor: 4000
          heads: 1
          born: 16.5
          timer: 0.0
          uses: 0
        - null
      - {}
      - {}
      - frost: 1
        stack:
        - null
        - uid: 11
          kind: sunflower
          level: 1
          at:
          - 1
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 15.0
          timer: 5.4
          uses: 0
          acted_at: 71.0
        - null
      - frost: 1
        stack:
        - null
        - uid: 35
          kind: sunflower
          level: 1
          at:
          - 2
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 43.5
          timer: 9.9
          uses: 0
          acted_at: 75.5
        - null
      - stack:
        - null
        - uid: 53
          kind: fire-peashooter
          level: 1
          at:
          - 3
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 57.0
          timer: 0.5
          uses: 0
          acted_at: 88.6
        - null
      - stack:
        - null
        - uid: 92
          kind: fire-peashooter
          level: 1
          at:
          - 4
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 76.5
          timer: 0.5
          uses: 0
          acted_at: 88.6
        - null
      - {}
      - ground:
          slider: down
      - frost: 1
        stack:
        - null
        - uid: 77
          kind: wall-nut
          level: 1
          at:
          - 7
          - 4
          health: 4000
          max_health: 4000
          armor: 4000
          heads: 1
          born: 66.5
          timer: 0.0
          uses: 0
        - null
      - {}
      - {}
      - frost: 2
        stack:
        - null
        - uid: 15
          kind: sunflower
          level: 1
          at:
          - 1
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 20.0
          timer: 10.4
          uses: 0
          acted_at: 76.0
        - null
      - frost: 2
        stack:
        - null
        - uid: 39
          kind: sunflower
          level: 1
          at:
          - 2
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 48.5
          timer: 14.9
          uses: 0
          acted_at: 80.5
        - null
      - stack:
        - null
        - uid: 40
          kind: fire-peashooter
          level: 1
          at:
          - 3
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 49.0
          timer: 0.0
          uses: 0
          acted_at: 87.4
        - null
      - stack:
        - null
        - uid: 105
          kind: fire-peashooter
          level: 1
          at:
          - 4
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 81.5
          timer: 0.0
          uses: 0
          acted_at: 87.6
        - null
      - {}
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
      - uid: 109
        kind: ConeHead
        x: 8.864
        row: 4
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 94
        max_health: 127
        armor: []
        doing: walking
        born: 84.1
        wave: 7
        timer: 0.0
        gear: false
        hurt_at: 89.5
      - uid: 130
        kind: ConeHead
        x: 9.8815
        row: 3
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 127
        max_health: 127
        armor:
        - kind: cone
          health: 247
          max_health: 247
        doing: walking
        born: 89.6
        wave: 8
        timer: 0.0
        gear: false
      - uid: 131
        kind: Basic
        x: 10.3315
        row: 3
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 127
        max_health: 127
        armor: []
        doing: walking
        born: 89.6
        wave: 8
        timer: 0.0
        gear: false
      shots:
      - uid: 127
        kind: fire-pea
        source:
        - fire-peashooter
        - 1
        origin:
          x: 3.0
          y: 4.0
        at:
          x: 8.5
          y: 4.0
        velocity:
          x: 0.5
          y: 0.0
        lag: 0.0
        flight: straight
        reach: 54.5
        damage: 40
        element: fire
        heat: 2
        pierce: 0
        explodes: false
        hostile: false
      - uid: 132
        kind: fire-pea
        source:
        - fire-peashooter
        - 1
        origin:
          x: 3.0
          y: 3.0
        at:
          x: 3.5
          y: 3.0
        velocity:
          x: 0.5
          y: 0.0
        lag: 0.0
        flight: straight
        reach: 59.5
        damage: 40
        element: fire
        heat: 2
        pierce: 0
        explodes: false
        hostile: false
      lobs: []
      suns: []
      next_sky_sun: 96.0
      sun: 350
      food: 0
      packets:
      - seed:
          plant: sunflower
        cost: 50
        recharge: 5.0
        ready_at: 53.5
        one_use: false
      - seed:
          plant: fire-peashooter
        cost: 175
        recharge: 5.0
        ready_at: 86.5
        one_use: false
      - seed:
          plant: melon-pult
        cost: 325
        recharge: 5.0
        ready_at: 0.0
        one_use: false
      - seed:
          plant: wall-nut
        cost: 50
        recharge: 20.0
        ready_at: 106.5
        one_use: false
      - seed:
          plant: squash
        cost: 50
        recharge: 20.0
        ready_at: 59.0
        one_use: false
      next_on_belt: 0.0
      dropped: []
      waves:
        dice:
          s:
          - 16834756859856307639
          - 7438427107622783080
          - 856439745424513459
          - 4805743957412630105
        started: 8
        due: null
        health: 501
        open:
        - 7
        - 8
      boss: null
      horde:
        sun: 0
        ready_at: {}
      kinds: []
      tally:
        kills: 10
        plants_lost: 0
        sun_made: 1600
        lines: 0
        last_threat: 89.6
      no_cooldown: false
      cheated: false
      outcome: null
    record:
      planted:
        sunflower: 10
        fire-peashooter: 7
        squash: 1
        wall-nut: 4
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
      - - 3
        - 1
      - - 3
        - 2
      - - 3
        - 3
      - - 3
        - 4
      - - 3
        - 5
      - - 4
        - 4
      - - 4
        - 5
      - - 7
        - 1
      - - 7
        - 2
      - - 7
        - 3
      - - 7
        - 4
      kills: 10
      kills_by:
        fire-peashooter: 9
        squash: 1
      fast_kills: 2
      early_sun: 0
      first_wave_at: 25.0
    scoring: null
end: true
checksum: '45c0557061a5c4a555fd0ed5ec0b151b6f608e3bebec5c0297a90cc0985c8a39'
