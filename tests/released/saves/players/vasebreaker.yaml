format: 1
data:
  account:
    id: 18185402135155635311
    username: vasebreaker
    nickname: Vasebreaker
    email: vasebreaker@example.com
    gender: male
    password: $pbkdf2-sha256$i=600000,l=32$JDNgQHvDHR/6n03433xSBw$OnVMCSv2deKNAyI2pBH3dpeqJJhlLvZllYGcy0lX+Kw
    question: 3
    answer: $pbkdf2-sha256$i=600000,l=32$ur7a4vgax+J6egPg6pfOHA$QMXn9JAa8z7V5ANod3FE+8xfqMB+l8Yqn72ujjic61Y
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
    seen: 2026-12-27T06:18:23.691267217Z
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
    id: vasebreaker-1
    battle:
      level:
        format: 1
        name: Pottery Class
        about: A vase holds a plant, a zombie or nothing. Break the leafy ones first, and pick up each packet before it fades.
        chapter: null
        columns: 9
        rows: 5
        sun: 0
        night: false
        sky_sun: false
        house: mowers
        seeds: none
        red_line: null
        waves: null
        boss: null
        vases:
          columns: 4
          plants:
          - - peashooter
            - 4
          - - repeater
            - 2
          - - snow-pea
            - 1
          - - squash
            - 2
          - - wall-nut
            - 1
          zombies:
          - - Basic
            - 6
          - - ConeHead
            - 2
          marked: 3
          giant: null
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
        win: vases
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
      now: 8.0
      last_uid: 5
      dice:
        s:
        - 13739285751536445417
        - 4780091651275980687
        - 6145742395812775477
        - 5606035992693323731
      tiles:
      - {}
      - {}
      - {}
      - {}
      - {}
      - vase:
          mark: plain
          holds:
            zombie: Basic
      - vase:
          mark: plain
          holds: nothing
      - vase:
          mark: plain
          holds:
            zombie: Basic
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - vase:
          mark: plain
          holds:
            packet: repeater
      - vase:
          mark: plain
          holds:
            zombie: ConeHead
      - vase:
          mark: plain
          holds:
            packet: repeater
      - {}
      - {}
      - stack:
        - null
        - uid: 3
          kind: snow-pea
          level: 1
          at:
          - 2
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 7.0
          timer: 0.0
          uses: 0
        - null
      - {}
      - {}
      - {}
      - vase:
          mark: plain
          holds:
            zombie: ConeHead
      - {}
      - {}
      - {}
      - stack:
        - null
        - uid: 2
          kind: peashooter
          level: 1
          at:
          - 1
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 7.0
          timer: 0.6
          uses: 0
          acted_at: 7.1
        - null
      - {}
      - {}
      - {}
      - stack:
        - null
        - uid: 4
          kind: wall-nut
          level: 1
          at:
          - 5
          - 4
          health: 4000
          max_health: 4000
          heads: 1
          born: 7.0
          timer: 0.0
          uses: 0
        - null
      - vase:
          mark: plain
          holds:
            zombie: Basic
      - vase:
          mark: plain
          holds:
            zombie: Basic
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - vase:
          mark: plain
          holds:
            zombie: Basic
      - vase:
          mark: plain
          holds:
            packet: peashooter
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
        kind: Basic
        x: 7.7225
        row: 4
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor: []
        doing: walking
        born: 6.5
        wave: 0
        timer: 0.0
        gear: false
      shots:
      - uid: 5
        kind: pea
        source:
        - peashooter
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
      lobs: []
      suns: []
      next_sky_sun: 12.0
      sun: 0
      food: 0
      packets:
      - seed:
          plant: squash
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
      - seed:
          plant: peashooter
        cost: 0
        recharge: 0.0
        ready_at: 0.0
        one_use: true
      next_on_belt: 0.0
      dropped:
      - plant: peashooter
        at:
        - 8
        - 3
        until: 22.0
      waves:
        dice:
          s:
          - 8522730468111260708
          - 10012640119384257661
          - 17011324842186926825
          - 13917939130241824894
        started: 0
        due: null
        health: 0
        open: []
      boss: null
      horde:
        sun: 0
        ready_at: {}
      kinds: []
      tally:
        kills: 0
        plants_lost: 0
        sun_made: 0
        lines: 0
        last_threat: 8.0
      no_cooldown: false
      cheated: false
      outcome: null
    record:
      planted:
        peashooter: 1
        snow-pea: 1
        wall-nut: 1
      tiles:
      - - 1
        - 4
      - - 2
        - 3
      - - 5
        - 4
      kills: 0
      kills_by: {}
      fast_kills: 0
      early_sun: 0
      first_wave_at: null
    scoring: null
    lent_boosts: []
end: true
checksum: '0b2bc88caa08ff7bebc779d3f142fa97dc0661f3dc78fcb709c3c9ee133a53fa'
