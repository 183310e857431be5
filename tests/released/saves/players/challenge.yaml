format: 1
data:
  account:
    id: 11416536350240788821
    username: challenge
    nickname: Challenge
    email: challenge@example.com
    gender: female
    password: $pbkdf2-sha256$i=600000,l=32$10Jex9FQ1xrr+p9KZHGSjQ$qK51sS3R4RYGGql3kCuTG5pmJK561hGydFyZtp5uL8o
    question: 3
    answer: $pbkdf2-sha256$i=600000,l=32$rD9glLll3WpTyD/w9av2OA$l7M6HVpkX09ATPm+dRtRIkihZm8nGZbXy/mv/OcfOFg
  avatar: null
  wallet:
    coins: 50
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
  - Ra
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
    seen: 2026-12-27T06:18:25.637752147Z
  offer:
    date: 2026-12-27
    plant: wall-nut
    is_bought: false
  quests:
  - id: egypt-hunter
    n: 50
    progress: 5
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
    progress: 2775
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
  - topic:
      zombie: Ra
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
    id: challenge-1
    battle:
      level:
        format: 1
        name: Hand-me-downs
        about: Five of your six packets are chosen for you. Bonk Choy does its best work from right behind a wall.
        chapter: egypt
        columns: 9
        rows: 5
        sun: 150
        night: false
        sky_sun: true
        house: mowers
        seeds:
          choice:
            slots: 6
            fixed:
            - sunflower
            - kernel-pult
            - bonk-choy
            - wall-nut
            - squash
            barred: []
            one_of: []
            no_producers: false
            pool: []
        red_line: null
        waves:
          count: 12
          budget: 100
          growth: 25
          flag: 200
          first: 25.0
          patience: null
          on_call: false
          roster:
          - Basic
          - ConeHead
          - Ra
          late:
          - BucketHead
          - Tombraiser
          - Imp
        boss: null
        vases: null
        horde: null
        swaps: null
        board:
          graves:
          - - 7
            - 2
          - - 8
            - 3
          - - 7
            - 4
          sliders: []
          frozen: []
          plants: []
          guarded: []
        hazards:
          sandstorm: 40
          wind: 0
          tide: null
          graves: 0
          necromancy: []
        win: waves
        lose:
          dead_line: null
          plants: null
          time: null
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
      now: 139.5
      last_uid: 189
      dice:
        s:
        - 7122868355614369168
        - 13776130607429275560
        - 17884837623587513385
        - 17341888909277486684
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
          timer: 12.5
          uses: 0
          acted_at: 128.0
        - null
      - stack:
        - null
        - uid: 17
          kind: sunflower
          level: 1
          at:
          - 2
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 33.5
          timer: 22.0
          uses: 0
          acted_at: 137.5
        - null
      - stack:
        - null
        - uid: 21
          kind: kernel-pult
          level: 1
          at:
          - 3
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 37.5
          timer: 1.6
          uses: 0
          acted_at: 138.2
        - null
      - stack:
        - null
        - uid: 61
          kind: kernel-pult
          level: 1
          at:
          - 4
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 75.0
          timer: 1.6
          uses: 0
          acted_at: 138.2
        - null
      - {}
      - stack:
        - null
        - uid: 79
          kind: bonk-choy
          level: 1
          at:
          - 6
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 85.5
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 84
          kind: wall-nut
          level: 1
          at:
          - 7
          - 1
          health: 4000
          max_health: 4000
          heads: 1
          born: 91.5
          timer: 0.0
          uses: 0
        - null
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
          timer: 17.5
          uses: 0
          acted_at: 133.0
        - null
      - stack:
        - null
        - uid: 26
          kind: sunflower
          level: 1
          at:
          - 2
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 42.5
          timer: 7.0
          uses: 0
          acted_at: 122.5
        - null
      - stack:
        - null
        - uid: 127
          kind: kernel-pult
          level: 1
          at:
          - 3
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 104.5
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 168
          kind: kernel-pult
          level: 1
          at:
          - 4
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 129.5
          timer: 0.0
          uses: 0
        - null
      - {}
      - stack:
        - null
        - uid: 42
          kind: bonk-choy
          level: 1
          at:
          - 6
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 56.5
          timer: 0.0
          uses: 0
        - null
      - obstacle:
          kind:
            grave: null
          health: 700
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
          timer: 22.5
          uses: 0
          acted_at: 138.0
        - null
      - stack:
        - null
        - uid: 15
          kind: sunflower
          level: 1
          at:
          - 2
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 28.5
          timer: 17.0
          uses: 0
          acted_at: 132.5
        - null
      - stack:
        - null
        - uid: 103
          kind: kernel-pult
          level: 1
          at:
          - 3
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 99.0
          timer: 1.6
          uses: 0
          acted_at: 138.2
        - null
      - stack:
        - null
        - uid: 161
          kind: kernel-pult
          level: 1
          at:
          - 4
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 124.5
          timer: 1.6
          uses: 0
          acted_at: 138.2
        - null
      - {}
      - stack:
        - null
        - uid: 12
          kind: bonk-choy
          level: 1
          at:
          - 6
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
        - uid: 34
          kind: wall-nut
          level: 1
          at:
          - 7
          - 3
          health: 4000
          max_health: 4000
          heads: 1
          born: 51.0
          timer: 0.0
          uses: 0
        - null
      - obstacle:
          kind:
            grave: null
          health: 700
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
          timer: 3.5
          uses: 0
          acted_at: 119.0
        - null
      - stack:
        - null
        - uid: 30
          kind: sunflower
          level: 1
          at:
          - 2
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 47.5
          timer: 12.0
          uses: 0
          acted_at: 127.5
        - null
      - stack:
        - null
        - uid: 70
          kind: kernel-pult
          level: 1
          at:
          - 3
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 80.5
          timer: 0.0
          uses: 0
          acted_at: 118.3
        - null
      - stack:
        - null
        - uid: 146
          kind: kernel-pult
          level: 1
          at:
          - 4
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 114.5
          timer: 0.0
          uses: 0
          acted_at: 117.5
        - null
      - {}
      - stack:
        - null
        - uid: 49
          kind: bonk-choy
          level: 1
          at:
          - 6
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 61.5
          timer: 0.0
          uses: 0
          acted_at: 101.9
        - null
      - obstacle:
          kind:
            grave: null
          health: 700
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
          timer: 8.5
          uses: 0
          acted_at: 124.0
        - null
      - stack:
        - null
        - uid: 37
          kind: sunflower
          level: 1
          at:
          - 2
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 52.5
          timer: 17.0
          uses: 0
          acted_at: 132.5
        - null
      - stack:
        - null
        - uid: 137
          kind: kernel-pult
          level: 1
          at:
          - 3
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 109.5
          timer: 0.3
          uses: 0
          acted_at: 136.9
        - null
      - stack:
        - null
        - uid: 154
          kind: kernel-pult
          level: 1
          at:
          - 4
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 119.5
          timer: 0.4
          uses: 0
          acted_at: 137.0
        - null
      - stack:
        - null
        - uid: 177
          kind: kernel-pult
          level: 1
          at:
          - 5
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 134.5
          timer: 0.9
          uses: 0
          acted_at: 137.5
        - null
      - stack:
        - null
        - uid: 53
          kind: bonk-choy
          level: 1
          at:
          - 6
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 66.5
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 57
          kind: wall-nut
          level: 1
          at:
          - 7
          - 5
          health: 4000
          max_health: 4000
          heads: 1
          born: 71.5
          timer: 0.0
          uses: 0
        - null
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
      - uid: 143
        kind: ConeHead
        x: 7.828
        row: 5
        height: 1
        step: 0.0
        pace: -0.0185
        appetite: 100
        health: 100
        max_health: 190
        armor: []
        doing: walking
        born: 113.6
        wave: 5
        timer: 0.0
        gear: false
        stunned: 2.9
        hurt_at: 138.5
      - uid: 184
        kind: ConeHead
        x: 9.6965
        row: 3
        height: 1
        step: 0.0
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor:
        - kind: cone
          health: 310
          max_health: 370
        doing: walking
        born: 138.1
        wave: 6
        timer: 0.0
        gear: false
        stunned: 3.6
        hurt_at: 139.2
      - uid: 185
        kind: Ra
        x: 9.6
        row: 1
        height: 1
        step: -0.02
        pace: -0.02
        appetite: 100
        health: 150
        max_health: 190
        armor: []
        doing: walking
        born: 138.1
        wave: 6
        timer: 2.0
        gear: true
        hurt_at: 139.2
      shots: []
      lobs: []
      suns: []
      next_sky_sun: 144.6
      sun: 425
      food: 0
      packets:
      - seed:
          plant: sunflower
        cost: 50
        recharge: 5.0
        ready_at: 57.5
        one_use: false
      - seed:
          plant: kernel-pult
        cost: 100
        recharge: 5.0
        ready_at: 139.5
        one_use: false
      - seed:
          plant: bonk-choy
        cost: 150
        recharge: 5.0
        ready_at: 90.5
        one_use: false
      - seed:
          plant: wall-nut
        cost: 50
        recharge: 20.0
        ready_at: 111.5
        one_use: false
      - seed:
          plant: squash
        cost: 50
        recharge: 20.0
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
          - 10261991683725879235
          - 6539070244722476102
          - 16534210118780832986
          - 10955208498879552387
        started: 6
        due: null
        health: 750
        open:
        - 5
        - 6
      boss: null
      horde:
        sun: 0
        ready_at: {}
      kinds: []
      tally:
        kills: 5
        plants_lost: 0
        sun_made: 2500
        lines: 0
        last_threat: 139.5
      no_cooldown: false
      cheated: false
      outcome: null
    record:
      planted:
        sunflower: 10
        kernel-pult: 11
        bonk-choy: 5
        wall-nut: 3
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
        - 5
      - - 6
        - 1
      - - 6
        - 2
      - - 6
        - 3
      - - 6
        - 4
      - - 6
        - 5
      - - 7
        - 1
      - - 7
        - 3
      - - 7
        - 5
      kills: 5
      kills_by:
        kernel-pult: 5
      fast_kills: 0
      early_sun: 0
      first_wave_at: 25.0
    scoring: null
    lent_boosts: []
end: true
checksum: 'a9db7e9b7571d49b4ea652f8d54a82bf36ccf1f6804fb0e14ee85d6d23a0c91c'
