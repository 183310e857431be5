format: 1
data:
  account:
    id: 52401965778209205
    username: choice
    nickname: Seed Choice
    email: choice@example.com
    gender: male
    password: $pbkdf2-sha256$i=600000,l=32$6bNgLviJLq3e+6HPNLxdyg$jFZ4G0sDo+NpC/X4j9MaqJmXW+3QfcPEmJlQRmmIt/U
    question: 4
    answer: $pbkdf2-sha256$i=600000,l=32$XtiJS7sxu28LtNVYW2yxyw$gtJE0+i4zCtKG1jLChTl3WiAezgio6ahOSThCE0fck0
  avatar: null
  wallet:
    coins: 7550
    gems: 6
  plants:
    levels:
      sunflower: 1
      peashooter: 3
      cabbage-pult: 1
      potato-mine: 1
      cherry-bomb: 1
      wall-nut: 1
      imitater: 1
    packets:
      peashooter: 5
    boosts: []
    favourites: []
  zombies_met:
  - Basic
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
  last_choice:
  - plant: sunflower
  - plant: peashooter
  - plant: cabbage-pult
  - plant: wall-nut
  - plant: potato-mine
  - plant: cherry-bomb
  - plant: peashooter
    imitater: imitater
  greenhouse:
    pots:
    - null
    - null
    - null
    - null
    - null
    seen: 2026-12-27T06:18:17.652573146Z
  offer:
    date: 2026-12-27
    plant: potato-mine
    is_bought: false
  quests:
  - id: egypt-hunter
    n: 50
    progress: 6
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
    family: explosives
    progress: 0
  - id: three-producers
    n: 3
    progress: 0
  - id: empty-column
    n: 6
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
    progress: 0
  news:
  - topic:
      plant: imitater
    is_read: false
  - topic:
      zombie: Basic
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
    id: egypt-1
    battle:
      level:
        format: 1
        name: First Steps in the Sand
        about: Plant Sunflowers by the house, then a shooter in each row that a zombie walks down. Graves stop peas, but cabbages fly over them.
        chapter: egypt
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
          flag: 200
          first: 35.0
          patience: null
          on_call: false
          roster:
          - Basic
          late:
          - ConeHead
          - Ra
        boss: null
        vases: null
        horde: null
        swaps: null
        board:
          graves:
          - - 8
            - 1
          - - 7
            - 5
          sliders: []
          frozen: []
          plants: []
          guarded: []
        hazards:
          sandstorm: 25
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
          coins: 500
          gems: 0
          packets: 10
          plants:
          - repeater
          - snow-pea
          - grave-buster
        tutorial: true
      difficulty: 3
      owned:
        sunflower: 1
        peashooter: 3
        cabbage-pult: 1
        potato-mine: 1
        cherry-bomb: 1
        wall-nut: 1
        imitater: 1
      boosts:
      - sunflower
      - peashooter
      - cabbage-pult
      loot: true
      now: 73.5
      last_uid: 251
      dice:
        s:
        - 17532087702948754144
        - 7243977215099424316
        - 13699474206057209594
        - 13965692745656336440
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
        - uid: 3
          kind: peashooter
          level: 3
          at:
          - 2
          - 1
          health: 450
          max_health: 450
          heads: 1
          born: 0.0
          timer: 1.4
          uses: 0
          acted_at: 73.4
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
        - uid: 4
          kind: peashooter
          level: 3
          at:
          - 2
          - 2
          health: 450
          max_health: 450
          heads: 1
          born: 0.0
          timer: 1.2
          uses: 0
          acted_at: 73.2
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
        - uid: 126
          kind: sunflower
          level: 1
          at:
          - 1
          - 3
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
        - uid: 5
          kind: cabbage-pult
          level: 1
          at:
          - 2
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
        - null
      - {}
      - stack:
        - null
        - uid: 250
          kind: wall-nut
          level: 1
          at:
          - 4
          - 3
          health: 4000
          max_health: 4000
          heads: 1
          born: 73.5
          timer: 0.0
          uses: 0
        - null
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - stack:
        - null
        - uid: 128
          kind: peashooter
          level: 3
          at:
          - 2
          - 4
          health: 450
          max_health: 450
          heads: 1
          born: 5.0
          timer: 0.0
          uses: 0
          acted_at: 71.9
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
        - uid: 129
          kind: cabbage-pult
          level: 1
          at:
          - 2
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 5.0
          timer: 0.0
          uses: 0
          acted_at: 54.1
        - null
      - stack:
        - null
        - uid: 251
          kind: peashooter
          level: 3
          at:
          - 3
          - 5
          health: 450
          max_health: 450
          heads: 1
          born: 73.5
          timer: 0.0
          uses: 0
          barrage: 3.0
        - null
      - {}
      - {}
      - {}
      - obstacle:
          kind:
            grave: null
          health: 700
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
      - uid: 239
        kind: Ra
        x: 9.2
        row: 1
        height: 1
        step: -0.02
        pace: -0.02
        appetite: 100
        health: 190
        max_health: 190
        armor: []
        doing: walking
        born: 70.1
        wave: 5
        timer: 0.5
        gear: true
      - uid: 240
        kind: Basic
        x: 9.2525
        row: 2
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 130
        max_health: 190
        armor: []
        doing: walking
        born: 70.1
        wave: 5
        timer: 0.0
        gear: false
        hurt_at: 73.1
      shots:
      - uid: 248
        kind: pea
        source:
        - peashooter
        - 3
        origin:
          x: 2.0
          y: 2.0
        at:
          x: 4.0
          y: 2.0
        velocity:
          x: 0.5
          y: 0.0
        lag: 0.0
        flight: straight
        reach: 58.0
        damage: 30
        element: plain
        heat: 1
        pierce: 0
        explodes: false
        hostile: false
      - uid: 249
        kind: pea
        source:
        - peashooter
        - 3
        origin:
          x: 2.0
          y: 1.0
        at:
          x: 3.0
          y: 1.0
        velocity:
          x: 0.5
          y: 0.0
        lag: 0.0
        flight: straight
        reach: 59.0
        damage: 30
        element: plain
        heat: 1
        pierce: 0
        explodes: false
        hostile: false
      lobs: []
      suns:
      - uid: 2
        kind: normal
        at:
        - 1
        - 1
        amount: 150
        falling: 0.0
        maker: 1
      - uid: 127
        kind: normal
        at:
        - 1
        - 3
        amount: 150
        falling: 0.0
        maker: 126
      - uid: 188
        kind: normal
        at:
        - 1
        - 1
        amount: 50
        falling: 0.0
        maker: 1
      - uid: 191
        kind: normal
        at:
        - 7
        - 3
        amount: 25
        falling: 0.0
        maker: null
      - uid: 192
        kind: normal
        at:
        - 1
        - 3
        amount: 50
        falling: 0.0
        maker: 126
      - uid: 193
        kind: normal
        at:
        - 8
        - 4
        amount: 25
        falling: 0.0
        maker: null
      - uid: 196
        kind: normal
        at:
        - 9
        - 2
        amount: 25
        falling: 0.0
        maker: null
      - uid: 206
        kind: normal
        at:
        - 8
        - 5
        amount: 25
        falling: 0.0
        maker: null
      - uid: 226
        kind: normal
        at:
        - 8
        - 3
        amount: 25
        falling: 0.0
        maker: null
      - uid: 247
        kind: normal
        at:
        - 1
        - 5
        amount: 25
        falling: 3.5
        maker: null
      next_sky_sun: 84.0
      sun: 900
      food: 2
      packets:
      - seed:
          plant: sunflower
        cost: 50
        recharge: 5.0
        ready_at: 10.0
        one_use: false
      - seed:
          plant: peashooter
        cost: 100
        recharge: 5.0
        ready_at: 10.0
        one_use: false
      - seed:
          plant: cabbage-pult
        cost: 100
        recharge: 5.0
        ready_at: 10.0
        one_use: false
      - seed:
          plant: wall-nut
        cost: 50
        recharge: 20.0
        ready_at: 93.5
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
      - seed:
          plant: peashooter
          imitater: imitater
        cost: 100
        recharge: 5.0
        ready_at: 78.5
        one_use: false
      next_on_belt: 0.0
      dropped: []
      waves:
        dice:
          s:
          - 15718103997956524168
          - 3938850923257405538
          - 10518703006547203966
          - 16134793958705402881
        started: 5
        due: null
        health: 380
        open:
        - 5
      boss: null
      horde:
        sun: 0
        ready_at: {}
      kinds: []
      tally:
        kills: 6
        plants_lost: 0
        sun_made: 400
        lines: 0
        last_threat: 73.5
      no_cooldown: false
      cheated: true
      outcome: null
    record:
      planted:
        sunflower: 2
        peashooter: 4
        cabbage-pult: 2
        wall-nut: 1
      tiles:
      - - 1
        - 1
      - - 1
        - 3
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
        - 5
      - - 4
        - 3
      kills: 6
      kills_by:
        peashooter: 5
        cabbage-pult: 1
      fast_kills: 4
      early_sun: 0
      first_wave_at: 35.0
    scoring: null
    lent_boosts: []
end: true
checksum: '9ce9e7fdc34e555271965095f1dff1d1bbf1d41904ad7548a9d4d77bc6a47f88'
