format: 1
data:
  account:
    id: 2636579178004300799
    username: sun-rush
    nickname: Sun-Rush
    email: sun-rush@example.com
    gender: male
    password: $pbkdf2-sha256$i=600000,l=32$6Wq5kVBjteP6Op8DuktWFQ$qgL06SWF5/P9f1y4lGEbpu4EiJaWOkJMdeqmFz9squM
    question: 4
    answer: $pbkdf2-sha256$i=600000,l=32$cl7apYAIGJ6Xi9w9kXteew$k48UC/IFctYJFQh5KnCaFYlW6wHvPSOqwnXPf3pZ48w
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
  last_choice:
  - plant: sunflower
  - plant: cabbage-pult
  - plant: peashooter
  - plant: wall-nut
  - plant: potato-mine
  - plant: cherry-bomb
  greenhouse:
    pots:
    - null
    - null
    - null
    - null
    - null
    seen: 2026-12-27T06:18:25.982039754Z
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
    progress: 1450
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
    id: challenge-2
    battle:
      level:
        format: 1
        name: Sun Rush
        about: Only sun that your plants make counts, and a plant makes no more until you collect. Spend as little on defence as you dare.
        chapter: null
        columns: 9
        rows: 5
        sun: 150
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
          count: 9
          budget: 100
          growth: 25
          flag: 125
          first: 25.0
          patience: 25.0
          on_call: false
          roster:
          - Basic
          - ConeHead
          - Ra
          late:
          - Imp
          - BucketHead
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
          tide: null
          graves: 0
          necromancy: []
        win:
          sun: 5000
        lose:
          dead_line: null
          plants: null
          time: 240.0
        reward:
          coins: 1000
          gems: 10
          packets: 15
          plants: []
        tutorial: false
      difficulty: 3
      owned:
        sunflower: 1
        peashooter: 1
        cabbage-pult: 1
        potato-mine: 1
        cherry-bomb: 1
        wall-nut: 1
      boosts: []
      loot: true
      now: 75.5
      last_uid: 89
      dice:
        s:
        - 13739285751536445417
        - 4780091651275980687
        - 6145742395812775477
        - 5606035992693323731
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
          timer: 4.5
          uses: 0
          acted_at: 56.0
        - null
      - stack:
        - null
        - uid: 16
          kind: sunflower
          level: 1
          at:
          - 2
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 30.0
          timer: 10.5
          uses: 0
          acted_at: 62.0
        - null
      - stack:
        - null
        - uid: 19
          kind: cabbage-pult
          level: 1
          at:
          - 3
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 35.0
          timer: 2.7
          uses: 0
          acted_at: 75.3
        - null
      - stack:
        - null
        - uid: 61
          kind: sunflower
          level: 1
          at:
          - 4
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 62.5
          timer: 19.0
          uses: 0
          acted_at: 70.5
        - null
      - {}
      - {}
      - {}
      - {}
      - {}
      - stack:
        - null
        - uid: 2
          kind: sunflower
          level: 1
          at:
          - 1
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 5.0
          timer: 9.5
          uses: 0
          acted_at: 61.0
        - null
      - stack:
        - null
        - uid: 23
          kind: sunflower
          level: 1
          at:
          - 2
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 37.5
          timer: 18.0
          uses: 0
          acted_at: 69.5
        - null
      - stack:
        - null
        - uid: 36
          kind: peashooter
          level: 1
          at:
          - 3
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 48.5
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 70
          kind: sunflower
          level: 1
          at:
          - 4
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 67.5
          timer: 24.0
          uses: 0
          waiting: true
          acted_at: 75.5
        - null
      - stack:
        - null
        - uid: 81
          kind: peashooter
          level: 1
          at:
          - 5
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 72.5
          timer: 0.0
          uses: 0
        - null
      - {}
      - {}
      - {}
      - {}
      - stack:
        - null
        - uid: 4
          kind: sunflower
          level: 1
          at:
          - 1
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 10.0
          timer: 14.5
          uses: 0
          acted_at: 66.0
        - null
      - stack:
        - null
        - uid: 14
          kind: sunflower
          level: 1
          at:
          - 2
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 25.0
          timer: 5.5
          uses: 0
          acted_at: 57.0
        - null
      - stack:
        - null
        - uid: 12
          kind: peashooter
          level: 1
          at:
          - 3
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 24.5
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 79
          kind: cabbage-pult
          level: 1
          at:
          - 4
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 71.5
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
        - uid: 7
          kind: sunflower
          level: 1
          at:
          - 1
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 15.0
          timer: 19.5
          uses: 0
          acted_at: 71.0
        - null
      - stack:
        - null
        - uid: 28
          kind: sunflower
          level: 1
          at:
          - 2
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 42.5
          timer: 23.0
          uses: 0
          acted_at: 74.5
        - null
      - stack:
        - null
        - uid: 41
          kind: sunflower
          level: 1
          at:
          - 3
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 52.5
          timer: 9.0
          uses: 0
          acted_at: 60.5
        - null
      - stack:
        - null
        - uid: 45
          kind: peashooter
          level: 1
          at:
          - 4
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 56.5
          timer: 0.5
          uses: 0
          acted_at: 74.5
        - null
      - stack:
        - null
        - uid: 51
          kind: cabbage-pult
          level: 1
          at:
          - 5
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 59.5
          timer: 1.5
          uses: 0
          acted_at: 74.1
        - null
      - {}
      - stack:
        - null
        - uid: 67
          kind: wall-nut
          level: 1
          at:
          - 7
          - 4
          health: 3680
          max_health: 4000
          heads: 1
          born: 66.5
          timer: 0.0
          uses: 0
          hurt_at: 75.5
        - null
      - {}
      - {}
      - stack:
        - null
        - uid: 9
          kind: sunflower
          level: 1
          at:
          - 1
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 20.0
          timer: 0.5
          uses: 0
          acted_at: 52.0
        - null
      - stack:
        - null
        - uid: 34
          kind: sunflower
          level: 1
          at:
          - 2
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 47.5
          timer: 4.0
          uses: 0
          acted_at: 55.5
        - null
      - stack:
        - null
        - uid: 47
          kind: sunflower
          level: 1
          at:
          - 3
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 57.5
          timer: 14.0
          uses: 0
          acted_at: 65.5
        - null
      - stack:
        - null
        - uid: 69
          kind: peashooter
          level: 1
          at:
          - 4
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 67.0
          timer: 0.0
          uses: 0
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
      - uid: 49
        kind: ConeHead
        x: 7.495
        row: 4
        height: 1
        step: 0.0
        pace: -0.0185
        appetite: 100
        health: 100
        max_health: 190
        armor: []
        doing: eating
        born: 59.4
        wave: 3
        timer: 0.0
        gear: false
        busy_for: 0.2
        hurt_at: 75.1
      - uid: 86
        kind: Basic
        x: 9.826
        row: 1
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor: []
        doing: walking
        born: 75.2
        wave: 4
        timer: 0.0
        gear: false
      - uid: 87
        kind: Basic
        x: 9.826
        row: 4
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor: []
        doing: walking
        born: 75.2
        wave: 4
        timer: 0.0
        gear: false
      shots: []
      lobs:
      - uid: 88
        kind: cabbage
        plant: cabbage-pult
        level: 1
        from:
          x: 3.0
          y: 1.0
        to:
          x: 9.8815
          y: 1.0
        target: 86
        lands_at: 76.3
        damage: 40
        splash: 0
        element: plain
        stuns: false
      suns:
      - uid: 89
        kind: normal
        at:
        - 4
        - 2
        amount: 50
        falling: 0.0
        maker: 70
      next_sky_sun: 84.0
      sun: 50
      food: 0
      packets:
      - seed:
          plant: sunflower
        cost: 50
        recharge: 5.0
        ready_at: 72.5
        one_use: false
      - seed:
          plant: cabbage-pult
        cost: 100
        recharge: 5.0
        ready_at: 76.5
        one_use: false
      - seed:
          plant: peashooter
        cost: 100
        recharge: 5.0
        ready_at: 77.5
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
        ready_at: 0.0
        one_use: false
      - seed:
          plant: cherry-bomb
        cost: 150
        recharge: 35.0
        ready_at: 0.0
        one_use: false
      next_on_belt: 0.0
      dropped: []
      waves:
        dice:
          s:
          - 17308715243965075019
          - 3922196985380383001
          - 6202563001584288473
          - 1920954549496367987
        started: 4
        due: 100.2
        health: 380
        open:
        - 3
        - 4
      boss: null
      horde:
        sun: 0
        ready_at: {}
      kinds: []
      tally:
        kills: 2
        plants_lost: 0
        sun_made: 1350
        lines: 0
        last_threat: 75.5
      no_cooldown: false
      cheated: false
      outcome: null
    record:
      planted:
        sunflower: 14
        peashooter: 5
        cabbage-pult: 3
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
        - 1
      - - 4
        - 2
      - - 4
        - 3
      - - 4
        - 4
      - - 4
        - 5
      - - 5
        - 2
      - - 5
        - 4
      - - 7
        - 4
      kills: 2
      kills_by:
        cabbage-pult: 2
      fast_kills: 1
      early_sun: 0
      first_wave_at: 25.0
    scoring: null
    lent_boosts: []
end: true
checksum: '4c5298b982493df94ed7f072f393e049f0945131d52b4d8d0a0c04f43cb6fd8d'
