format: 1
data:
  account:
    id: 743967575521904646
    username: timed
    nickname: Timed
    email: timed@example.com
    gender: female
    password: $pbkdf2-sha256$i=600000,l=32$cfZ5mm3ngLCcicv1HeYKdg$pfhJXtpw3uNkYSE6C0S8mm2tv/8+w/VYR05xEDtO4DI
    question: 3
    answer: $pbkdf2-sha256$i=600000,l=32$ukNAhK7jvTD23mDIwmVQew$CWmYAHcrg4bqDJiUWKWv/FFEKJb1Zoodsb+HL9LBLuE
  avatar: null
  wallet:
    coins: 4550
    gems: 6
  plants:
    levels:
      sunflower: 1
      twin-sunflower: 1
      primal-sunflower: 1
      peashooter: 1
      repeater: 1
      threepeater: 1
      snow-pea: 1
      split-pea: 1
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
      wasabi-whip: 1
      wall-nut: 1
      tall-nut: 1
    packets:
      sunflower: 10
      peashooter: 20
      kernel-pult: 10
      potato-mine: 10
      grave-buster: 10
      bonk-choy: 10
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
  - Troglobite
  progress:
    won:
    - egypt-1
    - egypt-2
    - egypt-3
    - egypt-4
    - frostbite-1
    - frostbite-2
    all_open: false
    games_played: 7
    daily_quests_done: 0
    other_quests_done: 6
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
    seen: 2026-12-27T06:18:21.448482864Z
  offer:
    date: 2026-12-27
    plant: cherry-bomb
    is_bought: false
  quests:
  - id: egypt-hunter
    n: 50
    progress: 0
  - id: frostbite-hunter
    n: 50
    progress: 6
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
    progress: 4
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
    family: wall-nuts
    progress: 0
  - id: three-producers
    n: 3
    progress: 0
  - id: empty-column
    n: 3
    progress: 0
  - id: empty-row
    n: 4
    progress: 0
  - id: empty-cross
    n: 1
    progress: 0
  - id: collect-sun
    n: 4000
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
    id: frostbite-3
    battle:
      level:
        format: 1
        name: Beat the Blizzard
        about: The faster a wave falls, the sooner the next one comes. Parasols turn lobs away, and Prospectors land behind your plants.
        chapter: frostbite
        columns: 9
        rows: 5
        sun: 250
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
          count: 11
          budget: 200
          growth: 25
          flag: 125
          first: 20.0
          patience: 25.0
          on_call: false
          roster:
          - Basic
          - ConeHead
          - Imp
          late:
          - BucketHead
          - Parasol
          - Prospector
          - Dodo Rider
        boss: null
        vases: null
        horde: null
        swaps: null
        board:
          graves: []
          sliders:
          - - down
            - - 8
              - 2
          - - up
            - - 8
              - 4
          frozen:
          - - Imp
            - - 7
              - 1
          - - Imp
            - - 7
              - 5
          plants: []
          guarded: []
        hazards:
          sandstorm: 0
          wind: 20
          tide: null
          graves: 0
          necromancy: []
        win:
          kills: 55
        lose:
          dead_line: null
          plants: null
          time: 270.0
        reward:
          coins: 700
          gems: 0
          packets: 10
          plants:
          - torchwood
          - primal-potato-mine
          - cactus
        tutorial: false
      difficulty: 3
      owned:
        sunflower: 1
        twin-sunflower: 1
        primal-sunflower: 1
        peashooter: 1
        repeater: 1
        threepeater: 1
        snow-pea: 1
        split-pea: 1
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
        wasabi-whip: 1
        wall-nut: 1
        tall-nut: 1
      boosts: []
      loot: true
      now: 74.5
      last_uid: 195
      dice:
        s:
        - 16481332975236102055
        - 12252184206927234908
        - 17281641267891824208
        - 9692731549735973905
      tiles:
      - frost: 2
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
      - frost: 2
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
          timer: 0.6
          uses: 0
          acted_at: 73.6
        - null
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - obstacle:
          kind: ice
          health: 600
        frost: 3
        stack:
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
      - obstacle:
          kind: ice
          health: 600
        frost: 3
        stack:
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
          acted_at: 31.7
        - null
      - {}
      - stack:
        - null
        - uid: 194
          kind: wall-nut
          level: 1
          at:
          - 4
          - 2
          health: 4000
          max_health: 4000
          heads: 1
          born: 74.5
          timer: 0.0
          uses: 0
        - null
      - {}
      - {}
      - {}
      - ground:
          slider: down
      - {}
      - stack:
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
      - stack:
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
          timer: 0.1
          uses: 0
          acted_at: 73.1
        - null
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - frost: 1
        stack:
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
      - frost: 1
        stack:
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
          acted_at: 25.9
        - null
      - {}
      - {}
      - {}
      - {}
      - {}
      - ground:
          slider: up
      - {}
      - frost: 2
        stack:
        - null
        - uid: 45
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
      - frost: 2
        stack:
        - null
        - uid: 46
          kind: repeater
          level: 1
          at:
          - 2
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 20.0
          timer: 0.1
          uses: 0
          acted_at: 73.1
        - null
      - {}
      - {}
      - stack:
        - null
        - uid: 195
          kind: potato-mine
          level: 1
          at:
          - 5
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 74.5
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
      - uid: 146
        kind: Basic
        x: 5.984
        row: 1
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 110
        max_health: 190
        armor: []
        doing: walking
        born: 51.0
        wave: 3
        timer: 0.0
        gear: false
        hurt_at: 74.4
      - uid: 185
        kind: Imp
        x: 9.548
        row: 3
        height: 1
        step: -0.022
        pace: -0.022
        appetite: 150
        health: 170
        max_health: 190
        armor: []
        doing: walking
        born: 73.0
        wave: 4
        timer: 0.0
        gear: false
        hurt_at: 74.5
        glowing: true
      - uid: 186
        kind: ConeHead
        x: 10.054
        row: 3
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
        born: 73.0
        wave: 4
        timer: 0.0
        gear: false
      - uid: 187
        kind: Imp
        x: 9.548
        row: 5
        height: 1
        step: -0.022
        pace: -0.022
        appetite: 150
        health: 170
        max_health: 190
        armor: []
        doing: walking
        born: 73.0
        wave: 4
        timer: 0.0
        gear: false
        hurt_at: 74.5
      shots:
      - uid: 191
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 2.0
          y: 5.0
        at:
          x: 9.1
          y: 5.0
        velocity:
          x: 0.5
          y: 0.0
        lag: -0.1
        flight: straight
        reach: 52.9
        damage: 20
        element: plain
        heat: 1
        pierce: 0
        explodes: false
        hostile: false
      - uid: 189
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 2.0
          y: 3.0
        at:
          x: 9.1
          y: 3.0
        velocity:
          x: 0.5
          y: 0.0
        lag: -0.1
        flight: straight
        reach: 52.9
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
        - 7
        - 3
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
      - uid: 58
        kind: normal
        at:
        - 1
        - 4
        amount: 50
        falling: 0.0
        maker: 32
      - uid: 62
        kind: normal
        at:
        - 6
        - 2
        amount: 25
        falling: 0.0
        maker: null
      - uid: 79
        kind: normal
        at:
        - 1
        - 5
        amount: 50
        falling: 0.0
        maker: 45
      - uid: 105
        kind: normal
        at:
        - 9
        - 5
        amount: 25
        falling: 0.0
        maker: null
      - uid: 138
        kind: normal
        at:
        - 9
        - 2
        amount: 25
        falling: 0.0
        maker: null
      - uid: 165
        kind: normal
        at:
        - 1
        - 3
        amount: 25
        falling: 0.0
        maker: null
      - uid: 182
        kind: normal
        at:
        - 6
        - 5
        amount: 25
        falling: 2.5
        maker: null
      next_sky_sun: 84.0
      sun: 625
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
        ready_at: 94.5
        one_use: false
      - seed:
          plant: potato-mine
        cost: 25
        recharge: 25.0
        ready_at: 99.5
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
          - 15044128960529793771
          - 8278915423236448136
          - 5783072610436065090
          - 2435552993586347570
        started: 4
        due: 98.0
        health: 940
        open:
        - 3
        - 4
      boss: null
      horde:
        sun: 0
        ready_at: {}
      kinds: []
      tally:
        kills: 6
        plants_lost: 0
        sun_made: 250
        lines: 0
        last_threat: 74.5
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
      kills: 6
      kills_by:
        repeater: 6
      fast_kills: 4
      early_sun: 0
      first_wave_at: 20.0
    scoring: null
    lent_boosts: []
end: true
checksum: '0304ae15a6bbc312766dc521f826109b0018d88859e2e4280272272f1d062f89'
