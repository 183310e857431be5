format: 1
data:
  account:
    id: 13933341790537418811
    username: beghouled
    nickname: Beghouled
    email: beghouled@example.com
    gender: female
    password: $pbkdf2-sha256$i=600000,l=32$i8uKf7RRsHaKyqe63uS9QQ$zz/itHFQL3f7jf364rV10iheoQH9ChUgBwyX8w+vc+U
    question: 1
    answer: $pbkdf2-sha256$i=600000,l=32$OoWd4+iT1DHr4CTxeKcNLQ$Du+XmYS0ERu0RFtd81tNREA/9LxM3NilOXCqgXzKNkU
  avatar: null
  wallet:
    coins: 0
    gems: 0
  plants:
    levels:
      sunflower: 1
      peashooter: 1
      cabbage-pult: 1
      potato-mine: 1
      cherry-bomb: 1
      wall-nut: 1
    packets: {}
    boosts: []
    favourites: []
  zombies_met:
  - Basic
  - ConeHead
  progress:
    won: []
    all_open: false
    games_played: 1
    daily_quests_done: 0
    other_quests_done: 0
    best_meowpoints: 0
    unsettled: {}
  food: 0
  last_choice: []
  greenhouse:
    pots:
    - null
    - null
    - null
    - null
    - null
    seen: 2026-12-27T06:18:24.747199779Z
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
    family: sun producers
    progress: 0
  - id: three-producers
    n: 3
    progress: 0
  - id: empty-column
    n: 1
    progress: 0
  - id: empty-row
    n: 5
    progress: 0
  - id: empty-cross
    n: 4
    progress: 0
  - id: collect-sun
    n: 5000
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
    progress: 0
  news:
  - topic:
      zombie: Basic
    is_read: false
  - topic:
      zombie: ConeHead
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
    id: beghouled-1
    battle:
      level:
        format: 1
        name: Three in a Row
        about: Swap two neighbours to line up three of a kind. Lines pay sun, and sun buys upgrades for every plant of a kind.
        chapter: null
        columns: 9
        rows: 5
        sun: 0
        night: false
        sky_sun: false
        house: mowers
        seeds: none
        red_line: null
        waves:
          count: 11
          budget: 100
          growth: 25
          flag: 125
          first: 15.0
          patience: null
          on_call: false
          roster:
          - Basic
          - ConeHead
          late:
          - BucketHead
        boss: null
        vases: null
        horde: null
        swaps:
          kinds:
          - peashooter
          - wall-nut
          - puff-shroom
          - snow-pea
          - cabbage-pult
          upgrades:
          - - peashooter
            - repeater
            - 500
          - - repeater
            - mega-gatling-pea
            - 1500
          - - wall-nut
            - tall-nut
            - 500
          - - puff-shroom
            - fume-shroom
            - 250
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
          graves: 0
          necromancy: []
        win:
          lines: 75
        lose:
          dead_line: null
          plants: null
          time: null
        reward:
          coins: 300
          gems: 0
          packets: 5
          plants: []
        tutorial: false
      difficulty: 3
      owned: {}
      boosts: []
      loot: true
      now: 19.0
      last_uid: 148
      dice:
        s:
        - 15544577252183998088
        - 15462017655705975702
        - 205423481027370850
        - 6477314341499518377
      tiles:
      - stack:
        - null
        - uid: 1
          kind: wall-nut
          level: 1
          at:
          - 1
          - 1
          health: 4000
          max_health: 4000
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 115
          kind: fume-shroom
          level: 1
          at:
          - 2
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 16.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 125
          kind: snow-pea
          level: 1
          at:
          - 3
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 16.0
          timer: 0.1
          uses: 0
          acted_at: 17.6
        - null
      - stack:
        - null
        - uid: 119
          kind: wall-nut
          level: 1
          at:
          - 4
          - 1
          health: 4000
          max_health: 4000
          heads: 1
          born: 16.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 122
          kind: repeater
          level: 1
          at:
          - 5
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 16.0
          timer: 0.1
          uses: 0
          acted_at: 17.6
        - null
      - stack:
        - null
        - uid: 84
          kind: cabbage-pult
          level: 1
          at:
          - 6
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 6.5
          timer: 1.9
          uses: 0
          acted_at: 18.0
        - null
      - stack:
        - null
        - uid: 85
          kind: snow-pea
          level: 1
          at:
          - 7
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 6.5
          timer: 0.6
          uses: 0
          acted_at: 18.1
        - null
      - stack:
        - null
        - uid: 86
          kind: cabbage-pult
          level: 1
          at:
          - 8
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 6.5
          timer: 1.9
          uses: 0
          acted_at: 18.0
        - null
      - stack:
        - null
        - uid: 87
          kind: cabbage-pult
          level: 1
          at:
          - 9
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 6.5
          timer: 1.9
          uses: 0
          acted_at: 18.0
        - null
      - stack:
        - null
        - uid: 61
          kind: fume-shroom
          level: 1
          at:
          - 1
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 6.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 88
          kind: repeater
          level: 1
          at:
          - 2
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 9.5
          timer: 0.0
          uses: 0
          acted_at: 15.1
        - null
      - stack:
        - null
        - uid: 124
          kind: repeater
          level: 1
          at:
          - 3
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 16.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 118
          kind: cabbage-pult
          level: 1
          at:
          - 4
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 16.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 121
          kind: snow-pea
          level: 1
          at:
          - 5
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 16.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 52
          kind: wall-nut
          level: 1
          at:
          - 6
          - 2
          health: 4000
          max_health: 4000
          heads: 1
          born: 3.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 72
          kind: snow-pea
          level: 1
          at:
          - 7
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 6.5
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 76
          kind: snow-pea
          level: 1
          at:
          - 8
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 6.5
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 57
          kind: wall-nut
          level: 1
          at:
          - 9
          - 2
          health: 4000
          max_health: 4000
          heads: 1
          born: 3.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 90
          kind: repeater
          level: 1
          at:
          - 1
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 9.5
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 7
          kind: wall-nut
          level: 1
          at:
          - 2
          - 3
          health: 4000
          max_health: 4000
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 123
          kind: repeater
          level: 1
          at:
          - 3
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 16.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 117
          kind: wall-nut
          level: 1
          at:
          - 4
          - 3
          health: 4000
          max_health: 4000
          heads: 1
          born: 16.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 120
          kind: repeater
          level: 1
          at:
          - 5
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 16.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 26
          kind: snow-pea
          level: 1
          at:
          - 6
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 91
          kind: repeater
          level: 1
          at:
          - 7
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 9.5
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 92
          kind: repeater
          level: 1
          at:
          - 8
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 9.5
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 41
          kind: snow-pea
          level: 1
          at:
          - 9
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 93
          kind: repeater
          level: 1
          at:
          - 1
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 9.5
          timer: 1.1
          uses: 0
          acted_at: 18.6
        - null
      - stack:
        - null
        - uid: 65
          kind: fume-shroom
          level: 1
          at:
          - 2
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 6.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 116
          kind: cabbage-pult
          level: 1
          at:
          - 3
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 16.0
          timer: 2.5
          uses: 0
          acted_at: 18.6
        - null
      - stack:
        - null
        - uid: 17
          kind: wall-nut
          level: 1
          at:
          - 4
          - 4
          health: 4000
          max_health: 4000
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 89
          kind: repeater
          level: 1
          at:
          - 5
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 9.5
          timer: 1.1
          uses: 0
          acted_at: 18.6
        - null
      - stack:
        - null
        - uid: 66
          kind: fume-shroom
          level: 1
          at:
          - 6
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 6.0
          timer: 1.1
          uses: 0
          acted_at: 18.6
        - null
      - stack:
        - null
        - uid: 54
          kind: cabbage-pult
          level: 1
          at:
          - 7
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 3.0
          timer: 2.5
          uses: 0
          acted_at: 18.6
        - null
      - stack:
        - null
        - uid: 94
          kind: repeater
          level: 1
          at:
          - 8
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 9.5
          timer: 1.1
          uses: 0
          acted_at: 18.6
        - null
      - stack:
        - null
        - uid: 67
          kind: fume-shroom
          level: 1
          at:
          - 9
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 6.0
          timer: 1.1
          uses: 0
          acted_at: 18.6
        - null
      - stack:
        - null
        - uid: 5
          kind: snow-pea
          level: 1
          at:
          - 1
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 15
          kind: wall-nut
          level: 1
          at:
          - 2
          - 5
          health: 4000
          max_health: 4000
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 96
          kind: snow-pea
          level: 1
          at:
          - 3
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 10.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 18
          kind: cabbage-pult
          level: 1
          at:
          - 4
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 64
          kind: fume-shroom
          level: 1
          at:
          - 5
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 6.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 95
          kind: repeater
          level: 1
          at:
          - 6
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 9.5
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 35
          kind: cabbage-pult
          level: 1
          at:
          - 7
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 62
          kind: fume-shroom
          level: 1
          at:
          - 8
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 6.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 45
          kind: snow-pea
          level: 1
          at:
          - 9
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
        - null
      guards:
      - true
      - true
      - true
      - true
      - true
      shore: null
      zombies:
      - uid: 138
        kind: ConeHead
        x: 9.789
        row: 4
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor:
        - kind: cone
          health: 290
          max_health: 370
        doing: walking
        born: 18.5
        wave: 3
        timer: 0.0
        gear: false
        hurt_at: 19.0
      shots:
      - uid: 143
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 5.0
          y: 4.0
        at:
          x: 7.1
          y: 4.0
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
      - uid: 139
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 1.0
          y: 4.0
        at:
          x: 3.5
          y: 4.0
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
      - uid: 140
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 1.0
          y: 4.0
        at:
          x: 3.1
          y: 4.0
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
      - uid: 142
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 5.0
          y: 4.0
        at:
          x: 7.5
          y: 4.0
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
      lobs:
      - uid: 141
        kind: cabbage
        plant: cabbage-pult
        level: 1
        from:
          x: 3.0
          y: 4.0
        to:
          x: 9.8815
          y: 4.0
        target: 138
        lands_at: 19.6
        damage: 40
        splash: 0
        element: plain
        stuns: false
      - uid: 145
        kind: cabbage
        plant: cabbage-pult
        level: 1
        from:
          x: 7.0
          y: 4.0
        to:
          x: 9.8815
          y: 4.0
        target: 138
        lands_at: 19.6
        damage: 40
        splash: 0
        element: plain
        stuns: false
      suns: []
      next_sky_sun: 12.0
      sun: 650
      food: 0
      packets: []
      next_on_belt: 0.0
      dropped: []
      waves:
        dice:
          s:
          - 7102609933012799582
          - 18346676192554702657
          - 18082358666056475777
          - 3661738145836368673
        started: 3
        due: null
        health: 560
        open:
        - 3
      boss: null
      horde:
        sun: 0
        ready_at: {}
      kinds:
      - repeater
      - wall-nut
      - fume-shroom
      - snow-pea
      - cabbage-pult
      tally:
        kills: 2
        plants_lost: 0
        sun_made: 0
        lines: 18
        last_threat: 19.0
      no_cooldown: false
      cheated: false
      outcome: null
    record:
      planted: {}
      tiles: []
      kills: 2
      kills_by:
        repeater: 2
      fast_kills: 2
      early_sun: 1400
      first_wave_at: 15.0
    scoring: null
    lent_boosts: []
end: true
checksum: '30b792190d154679a72425f725a942f075de9bcef9bd4083cd1b8b40815f8bc2'
