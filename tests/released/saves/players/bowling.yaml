format: 1
data:
  account:
    id: 6445304610469827389
    username: bowling
    nickname: Bowling
    email: bowling@example.com
    gender: female
    password: $pbkdf2-sha256$i=600000,l=32$C88egJbXAlih3uhOwu8d3g$l8sBtOfWsVeTKrpu8/OQmD2YL/AgIg6CEnNq4stDCCU
    question: 4
    answer: $pbkdf2-sha256$i=600000,l=32$DhEYzMPP9FwAjv8wNKGEjw$2Xs2IyxtWSgahom7CUwsLwxIC6Qh7F0yCpHtc3UM61k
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
    seen: 2026-12-27T06:18:24.097344152Z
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
    progress: 9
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
    id: bowling-1
    battle:
      level:
        format: 1
        name: Opening Frame
        about: Put a nut down left of the red line and it rolls. It bounces off each zombie into the next row, so aim for crowds.
        chapter: null
        columns: 9
        rows: 5
        sun: 0
        night: false
        sky_sun: false
        house: mowers
        seeds:
          belt:
            pool:
            - bowling-wall-nut
            - bowling-wall-nut
            - bowling-wall-nut
            - bowling-wall-nut
            - bowling-wall-nut
            - bowling-wall-nut
            - bowling-explode-o-nut
            - giant-wall-nut
            every: 3.5
        red_line: 3
        waves:
          count: 11
          budget: 100
          growth: 25
          flag: 200
          first: 10.0
          patience: null
          on_call: false
          roster:
          - Basic
          late:
          - ConeHead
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
      now: 37.5
      last_uid: 25
      dice:
        s:
        - 4420520964181124608
        - 15620123739523826069
        - 2905595454756055769
        - 5783970650899086675
      tiles:
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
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
      - uid: 22
        kind: Basic
        x: 9.4375
        row: 1
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor: []
        doing: walking
        born: 35.1
        wave: 6
        timer: 0.0
        gear: false
      - uid: 23
        kind: Basic
        x: 9.4375
        row: 4
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor: []
        doing: walking
        born: 35.1
        wave: 6
        timer: 0.0
        gear: false
      shots:
      - uid: 25
        kind: itself
        source:
        - bowling-wall-nut
        - 1
        origin:
          x: 3.0
          y: 1.0
        at:
          x: 3.0
          y: 1.0
        velocity:
          x: 0.3
          y: 0.0
        lag: 0.0
        flight: ricochet
        reach: 60.0
        damage: 190
        element: plain
        heat: 0
        pierce: 999
        explodes: false
        hostile: false
      lobs: []
      suns: []
      next_sky_sun: 12.0
      sun: 0
      food: 0
      packets:
      - seed:
          plant: giant-wall-nut
        cost: 0
        recharge: 0.0
        ready_at: 0.0
        one_use: true
      - seed:
          plant: bowling-explode-o-nut
        cost: 0
        recharge: 0.0
        ready_at: 0.0
        one_use: true
      - seed:
          plant: giant-wall-nut
        cost: 0
        recharge: 0.0
        ready_at: 0.0
        one_use: true
      - seed:
          plant: giant-wall-nut
        cost: 0
        recharge: 0.0
        ready_at: 0.0
        one_use: true
      next_on_belt: 38.5
      dropped: []
      waves:
        dice:
          s:
          - 5205805971618111813
          - 3557405891076515109
          - 13704184211257284017
          - 3151491098135928574
        started: 6
        due: null
        health: 570
        open:
        - 6
      boss: null
      horde:
        sun: 0
        ready_at: {}
      kinds: []
      tally:
        kills: 9
        plants_lost: 0
        sun_made: 0
        lines: 0
        last_threat: 37.5
      no_cooldown: false
      cheated: false
      outcome: null
    record:
      planted:
        bowling-wall-nut: 7
      tiles:
      - - 3
        - 1
      - - 3
        - 3
      - - 3
        - 5
      kills: 9
      kills_by:
        bowling-wall-nut: 9
      fast_kills: 9
      early_sun: 0
      first_wave_at: 10.0
    scoring: null
    lent_boosts: []
end: true
checksum: '040162315906792c8dd348f91e7ca376793e305d2cb53975931cf551304e6e95'
