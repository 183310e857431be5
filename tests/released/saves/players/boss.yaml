format: 1
data:
  account:
    id: 16657468344089157664
    username: boss
    nickname: Boss
    email: boss@example.com
    gender: female
    password: $pbkdf2-sha256$i=600000,l=32$V/kPsdLfIXUft89LANlUdQ$m2d+fsjKkTcWOqO61KHR7mWilCTiaWtDry3/6ZqENB8
    question: 2
    answer: $pbkdf2-sha256$i=600000,l=32$J57J3irbCviMXpMoa2xUnA$RAQLIKuZp0X2Xo1TcQtop0KOAN1jbTeClePsxpa9ncA
  avatar: null
  wallet:
    coins: 1800
    gems: 1
  plants:
    levels:
      sunflower: 1
      twin-sunflower: 1
      peashooter: 1
      repeater: 1
      snow-pea: 1
      cabbage-pult: 1
      kernel-pult: 1
      melon-pult: 1
      potato-mine: 1
      cherry-bomb: 1
      squash: 1
      iceberg-lettuce: 1
      grave-buster: 1
      bonk-choy: 1
      wall-nut: 1
    packets:
      repeater: 10
      grave-buster: 10
      wall-nut: 10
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
  progress:
    won:
    - egypt-1
    - egypt-2
    - egypt-3
    all_open: false
    games_played: 4
    daily_quests_done: 0
    other_quests_done: 3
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
    seen: 2026-12-27T06:18:18.865220556Z
  offer:
    date: 2026-12-27
    plant: wall-nut
    is_bought: false
  quests:
  - id: egypt-hunter
    n: 50
    progress: 2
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
    n: 3
    progress: 0
  - id: empty-row
    n: 4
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
    id: egypt-4
    battle:
      level:
        format: 1
        name: Riddle of the Sphinx
        about: The Sphinx stamps on the last three columns, so plant further back. Save your bombs for when it stands among its zombies.
        chapter: egypt
        columns: 9
        rows: 5
        sun: 0
        night: false
        sky_sun: false
        house: mowers
        seeds:
          belt:
            pool:
            - repeater
            - repeater
            - repeater
            - snow-pea
            - cabbage-pult
            - melon-pult
            - melon-pult
            - wall-nut
            - squash
            - cherry-bomb
            every: 7.0
        red_line: null
        waves:
          count: 7
          budget: 400
          growth: 25
          flag: 125
          first: 20.0
          patience: null
          on_call: false
          roster:
          - Basic
          - ConeHead
          - Imp
          late:
          - Explorer
          - Tombraiser
          - BucketHead
        boss: Sphinx
        vases: null
        horde: null
        swaps: null
        board:
          graves:
          - - 7
            - 1
          - - 7
            - 5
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
        win: boss
        lose:
          dead_line: null
          plants: null
          time: null
        reward:
          coins: 1000
          gems: 5
          packets: 20
          plants:
          - hot-potato
          - fire-peashooter
          - pepper-pult
        tutorial: false
      difficulty: 3
      owned:
        sunflower: 1
        twin-sunflower: 1
        peashooter: 1
        repeater: 1
        snow-pea: 1
        cabbage-pult: 1
        kernel-pult: 1
        melon-pult: 1
        potato-mine: 1
        cherry-bomb: 1
        squash: 1
        iceberg-lettuce: 1
        grave-buster: 1
        bonk-choy: 1
        wall-nut: 1
      boosts: []
      loot: true
      now: 50.0
      last_uid: 75
      dice:
        s:
        - 10265160488630281604
        - 17606422421208065123
        - 17705029617330722698
        - 8775902429768679214
      tiles:
      - stack:
        - null
        - uid: 36
          kind: squash
          level: 1
          at:
          - 1
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 35.0
          timer: 0.0
          uses: 1
        - null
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
      - {}
      - stack:
        - null
        - uid: 9
          kind: repeater
          level: 1
          at:
          - 1
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 21.0
          timer: 0.0
          uses: 0
          acted_at: 27.1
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
          born: 14.0
          timer: 1.0
          uses: 0
          acted_at: 48.1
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
        - uid: 22
          kind: repeater
          level: 1
          at:
          - 1
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 28.0
          timer: 0.6
          uses: 0
          acted_at: 49.1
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
        - uid: 49
          kind: repeater
          level: 1
          at:
          - 1
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 42.0
          timer: 1.1
          uses: 0
          acted_at: 49.6
        - null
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
      - {}
      guards:
      - true
      - true
      - true
      - true
      - true
      shore: null
      zombies:
      - uid: 1
        kind: Sphinx
        x: 9.0
        row: 4
        height: 2
        step: 0.0
        pace: 0.0
        appetite: 0
        health: 17054
        max_health: 18500
        armor: []
        doing: standing
        born: 0.0
        wave: 0
        timer: 0.0
        gear: false
        act_until: 49.5
        hurt_at: 49.2
      - uid: 6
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
          health: 370
          max_health: 370
        doing: walking
        born: 20.0
        wave: 1
        timer: 0.0
        gear: false
      - uid: 66
        kind: ConeHead
        x: 9.53
        row: 3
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
        born: 48.0
        wave: 2
        timer: 0.0
        gear: false
        hurt_at: 49.1
      - uid: 67
        kind: Imp
        x: 9.91
        row: 3
        height: 1
        step: -0.022
        pace: -0.022
        appetite: 150
        health: 190
        max_health: 190
        armor: []
        doing: walking
        born: 48.0
        wave: 2
        timer: 0.0
        gear: false
      - uid: 68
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
      shots:
      - uid: 72
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 1.0
          y: 4.0
        at:
          x: 6.0
          y: 4.0
        velocity:
          x: 0.5
          y: 0.0
        lag: 0.0
        flight: straight
        reach: 55.0
        damage: 20
        element: plain
        heat: 1
        pierce: 0
        explodes: false
        hostile: false
      - uid: 73
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 1.0
          y: 4.0
        at:
          x: 5.6
          y: 4.0
        velocity:
          x: 0.5
          y: 0.0
        lag: -0.1
        flight: straight
        reach: 55.4
        damage: 20
        element: plain
        heat: 1
        pierce: 0
        explodes: false
        hostile: false
      - uid: 74
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 1.0
          y: 5.0
        at:
          x: 3.5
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
      - uid: 75
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 1.0
          y: 5.0
        at:
          x: 3.1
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
      lobs: []
      suns: []
      next_sky_sun: 12.0
      sun: 0
      food: 0
      packets:
      - seed:
          plant: snow-pea
        cost: 0
        recharge: 0.0
        ready_at: 0.0
        one_use: true
      - seed:
          plant: repeater
        cost: 0
        recharge: 0.0
        ready_at: 0.0
        one_use: true
      - seed:
          plant: squash
        cost: 0
        recharge: 0.0
        ready_at: 0.0
        one_use: true
      next_on_belt: 56.0
      dropped: []
      waves:
        dice:
          s:
          - 15108251967449020772
          - 8425185482408331117
          - 6698561237171726071
          - 18151026667041071102
        started: 2
        due: null
        health: 1310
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
        kills: 2
        plants_lost: 0
        sun_made: 0
        lines: 0
        last_threat: 50.0
      no_cooldown: false
      cheated: false
      outcome: null
    record:
      planted:
        repeater: 3
        melon-pult: 1
        squash: 1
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
      kills: 2
      kills_by:
        repeater: 2
      fast_kills: 2
      early_sun: 0
      first_wave_at: 20.0
    scoring: null
    lent_boosts: []
end: true
checksum: 'bf6e50b1de31f95e7b71f55761ed548532bf2c3274303fe6b5ec1312cce4f815'
