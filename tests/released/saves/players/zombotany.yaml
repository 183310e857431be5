format: 1
data:
  account:
    id: 8955693542106300176
    username: zombotany
    nickname: Zombotany
    email: zombotany@example.com
    gender: male
    password: $pbkdf2-sha256$i=600000,l=32$hxlGbs3MMupzr6Agl/+pFg$Z1cMpE+xTIatWkPgoLt0Li6eLb6wolaaDBaH6tJH7Ds
    question: 2
    answer: $pbkdf2-sha256$i=600000,l=32$X+eR5fZcSYBgZCCJNX6lMQ$+7izlVRO7kjUs3w8dYa+649uT9YGb96BY8d649tN/y8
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
    seen: 2026-12-27T06:18:25.208157927Z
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
    progress: 2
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
    progress: 1850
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
    id: zombotany-1
    battle:
      level:
        format: 1
        name: They Shoot Back
        about: These zombies wear plants for heads, and the Peashooters fire at you. A wall in front soaks up their peas.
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
          count: 10
          budget: 100
          growth: 25
          flag: 200
          first: 30.0
          patience: null
          on_call: false
          roster:
          - Basic
          - Peashooter Zombie
          late:
          - ConeHead
          - Wall-nut Zombie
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
        win: waves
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
      owned:
        sunflower: 1
        peashooter: 1
        cabbage-pult: 1
        potato-mine: 1
        cherry-bomb: 1
        wall-nut: 1
      boosts: []
      loot: true
      now: 100.0
      last_uid: 180
      dice:
        s:
        - 14631891589798960508
        - 12392282346293923452
        - 11104200178278341709
        - 6250088258028876364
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
          timer: 4.0
          uses: 0
          acted_at: 80.0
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
          timer: 10.0
          uses: 0
          acted_at: 86.0
        - null
      - stack:
        - null
        - uid: 23
          kind: peashooter
          level: 1
          at:
          - 3
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 38.5
          timer: 0.0
          uses: 0
          acted_at: 98.2
        - null
      - stack:
        - null
        - uid: 52
          kind: cabbage-pult
          level: 1
          at:
          - 4
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 57.5
          timer: 0.9
          uses: 0
          acted_at: 98.0
        - null
      - stack:
        - null
        - uid: 158
          kind: peashooter
          level: 1
          at:
          - 5
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 96.5
          timer: 0.0
          uses: 0
          acted_at: 98.1
        - null
      - stack:
        - null
        - uid: 60
          kind: wall-nut
          level: 1
          at:
          - 6
          - 1
          health: 3960
          max_health: 4000
          heads: 1
          born: 61.5
          timer: 0.0
          uses: 0
          hurt_at: 97.7
        - null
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
          timer: 9.0
          uses: 0
          acted_at: 85.0
        - null
      - stack:
        - null
        - uid: 19
          kind: sunflower
          level: 1
          at:
          - 2
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 35.0
          timer: 15.0
          uses: 0
          acted_at: 91.0
        - null
      - stack:
        - null
        - uid: 35
          kind: peashooter
          level: 1
          at:
          - 3
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 47.5
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 90
          kind: cabbage-pult
          level: 1
          at:
          - 4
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
      - stack:
        - null
        - uid: 118
          kind: wall-nut
          level: 1
          at:
          - 7
          - 2
          health: 4000
          max_health: 4000
          heads: 1
          born: 84.5
          timer: 0.0
          uses: 0
        - null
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
          timer: 14.0
          uses: 0
          acted_at: 90.0
        - null
      - stack:
        - null
        - uid: 13
          kind: sunflower
          level: 1
          at:
          - 2
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 25.0
          timer: 5.0
          uses: 0
          acted_at: 81.0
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
        - uid: 85
          kind: peashooter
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
          timer: 19.0
          uses: 0
          acted_at: 95.0
        - null
      - stack:
        - null
        - uid: 25
          kind: sunflower
          level: 1
          at:
          - 2
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 40.0
          timer: 20.0
          uses: 0
          acted_at: 96.0
        - null
      - stack:
        - null
        - uid: 39
          kind: cabbage-pult
          level: 1
          at:
          - 3
          - 4
          health: 280
          max_health: 300
          heads: 1
          born: 48.5
          timer: 0.7
          uses: 0
          acted_at: 97.8
          hurt_at: 66.4
        - null
      - stack:
        - null
        - uid: 67
          kind: peashooter
          level: 1
          at:
          - 4
          - 4
          health: 100
          max_health: 300
          heads: 1
          born: 66.5
          timer: 0.8
          uses: 0
          acted_at: 99.3
          hurt_at: 87.8
        - null
      - stack:
        - null
        - uid: 133
          kind: peashooter
          level: 1
          at:
          - 5
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 91.5
          timer: 0.8
          uses: 0
          acted_at: 99.3
        - null
      - {}
      - {}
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
          timer: 24.0
          uses: 0
          waiting: true
          acted_at: 100.0
        - null
      - stack:
        - null
        - uid: 32
          kind: sunflower
          level: 1
          at:
          - 2
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 45.0
          timer: 1.0
          uses: 0
          acted_at: 77.0
        - null
      - stack:
        - null
        - uid: 46
          kind: peashooter
          level: 1
          at:
          - 3
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 53.5
          timer: 1.2
          uses: 0
          acted_at: 99.7
        - null
      - stack:
        - null
        - uid: 104
          kind: peashooter
          level: 1
          at:
          - 4
          - 5
          health: 240
          max_health: 300
          heads: 1
          born: 77.5
          timer: 1.2
          uses: 0
          acted_at: 99.7
          hurt_at: 99.6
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
      - uid: 165
        kind: ConeHead
        x: 9.456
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
        born: 97.7
        wave: 7
        timer: 0.0
        gear: false
        hurt_at: 98.8
      - uid: 166
        kind: ConeHead
        x: 9.456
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
        born: 97.7
        wave: 7
        timer: 0.0
        gear: false
      shots:
      - uid: 177
        kind: pea
        source:
        - peashooter
        - 1
        origin:
          x: 5.0
          y: 4.0
        at:
          x: 9.0
          y: 4.0
        velocity:
          x: 0.5
          y: 0.0
        lag: 0.0
        flight: straight
        reach: 56.0
        damage: 20
        element: plain
        heat: 1
        pierce: 0
        explodes: false
        hostile: false
      - uid: 176
        kind: pea
        source:
        - peashooter
        - 1
        origin:
          x: 4.0
          y: 4.0
        at:
          x: 8.0
          y: 4.0
        velocity:
          x: 0.5
          y: 0.0
        lag: 0.0
        flight: straight
        reach: 56.0
        damage: 20
        element: plain
        heat: 1
        pierce: 0
        explodes: false
        hostile: false
      - uid: 178
        kind: pea
        source:
        - peashooter
        - 1
        origin:
          x: 3.0
          y: 5.0
        at:
          x: 5.0
          y: 5.0
        velocity:
          x: 0.5
          y: 0.0
        lag: 0.0
        flight: straight
        reach: 58.0
        damage: 20
        element: plain
        heat: 1
        pierce: 0
        explodes: false
        hostile: false
      - uid: 179
        kind: pea
        source:
        - peashooter
        - 1
        origin:
          x: 4.0
          y: 5.0
        at:
          x: 6.0
          y: 5.0
        velocity:
          x: 0.5
          y: 0.0
        lag: 0.0
        flight: straight
        reach: 58.0
        damage: 20
        element: plain
        heat: 1
        pierce: 0
        explodes: false
        hostile: false
      lobs: []
      suns:
      - uid: 180
        kind: normal
        at:
        - 1
        - 5
        amount: 50
        falling: 0.0
        maker: 9
      next_sky_sun: 108.0
      sun: 200
      food: 0
      packets:
      - seed:
          plant: sunflower
        cost: 50
        recharge: 5.0
        ready_at: 50.0
        one_use: false
      - seed:
          plant: cabbage-pult
        cost: 100
        recharge: 5.0
        ready_at: 77.5
        one_use: false
      - seed:
          plant: peashooter
        cost: 100
        recharge: 5.0
        ready_at: 101.5
        one_use: false
      - seed:
          plant: wall-nut
        cost: 50
        recharge: 20.0
        ready_at: 104.5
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
          - 5970811345034697374
          - 14361917445358817745
          - 1553461373456643316
          - 13797731131329048649
        started: 7
        due: null
        health: 1120
        open:
        - 7
      boss: null
      horde:
        sun: 0
        ready_at: {}
      kinds: []
      tally:
        kills: 9
        plants_lost: 0
        sun_made: 1700
        lines: 0
        last_threat: 100.0
      no_cooldown: false
      cheated: false
      outcome: null
    record:
      planted:
        sunflower: 10
        peashooter: 9
        cabbage-pult: 3
        wall-nut: 2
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
        - 1
      - - 5
        - 4
      - - 6
        - 1
      - - 7
        - 2
      kills: 9
      kills_by:
        peashooter: 6
        cabbage-pult: 3
      fast_kills: 1
      early_sun: 0
      first_wave_at: 30.0
    scoring: null
    lent_boosts: []
end: true
checksum: '3532d84f7f232c0ecf36429e4506c38a77b3ace748709c99cb3a23750b2b2d0b'
