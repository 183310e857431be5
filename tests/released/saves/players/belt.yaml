format: 1
data:
  account:
    id: 4310419029075061219
    username: belt
    nickname: Belt
    email: belt@example.com
    gender: male
    password: $pbkdf2-sha256$i=600000,l=32$NlnpV/RSLnu+lazF7Lf88Q$3u3kzAq5Kd4NwOzRgsUWjGAhcQJUfmv9pk/yugFinrQ
    question: 1
    answer: $pbkdf2-sha256$i=600000,l=32$rZvxQRnuT4g4msnmwH3cKA$+QoG4X6OEpKJxgDuxtYa3uL/lpd5yMQHLw51CWoxpiA
  avatar: null
  wallet:
    coins: 500
    gems: 0
  plants:
    levels:
      sunflower: 1
      peashooter: 1
      repeater: 1
      snow-pea: 1
      cabbage-pult: 1
      potato-mine: 1
      cherry-bomb: 1
      grave-buster: 1
      wall-nut: 1
    packets:
      wall-nut: 10
    boosts: []
    favourites: []
  zombies_met:
  - Basic
  - ConeHead
  - Imp
  - Ra
  progress:
    won:
    - egypt-1
    all_open: false
    games_played: 2
    daily_quests_done: 0
    other_quests_done: 1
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
    - null
    seen: 2026-12-27T06:18:18.510078293Z
  offer:
    date: 2026-12-27
    plant: potato-mine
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
    family: wall-nuts
    progress: 0
  - id: three-producers
    n: 3
    progress: 0
  - id: empty-column
    n: 7
    progress: 0
  - id: empty-row
    n: 3
    progress: 0
  - id: empty-cross
    n: 4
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
    id: egypt-2
    battle:
      level:
        format: 1
        name: Special Delivery
        about: The belt brings your plants for free, so put each where it is needed most. Ice puts out an Explorer's torch.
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
            - peashooter
            - repeater
            - repeater
            - repeater
            - snow-pea
            - snow-pea
            - cabbage-pult
            - cabbage-pult
            - wall-nut
            - potato-mine
            - cherry-bomb
            every: 12.0
        red_line: null
        waves:
          count: 11
          budget: 100
          growth: 25
          flag: 200
          first: 25.0
          patience: null
          on_call: false
          roster:
          - Basic
          - ConeHead
          - Imp
          late:
          - Explorer
          - BucketHead
        boss: null
        vases: null
        horde: null
        swaps: null
        board:
          graves:
          - - 8
            - 2
          - - 7
            - 3
          - - 8
            - 4
          sliders: []
          frozen: []
          plants: []
          guarded: []
        hazards:
          sandstorm: 30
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
          - bonk-choy
          - iceberg-lettuce
          - kernel-pult
        tutorial: false
      difficulty: 3
      owned:
        sunflower: 1
        peashooter: 1
        repeater: 1
        snow-pea: 1
        cabbage-pult: 1
        potato-mine: 1
        cherry-bomb: 1
        grave-buster: 1
        wall-nut: 1
      boosts: []
      loot: true
      now: 68.0
      last_uid: 79
      dice:
        s:
        - 15195494896540858601
        - 8210156069399767802
        - 9301492578233325633
        - 10894051247909422962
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
      - stack:
        - null
        - uid: 37
          kind: repeater
          level: 1
          at:
          - 1
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 48.0
          timer: 1.1
          uses: 0
          acted_at: 67.6
        - null
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - obstacle:
          kind:
            grave: null
          health: 580
      - {}
      - stack:
        - null
        - uid: 1
          kind: repeater
          level: 1
          at:
          - 1
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 24.0
          timer: 0.0
          uses: 0
          acted_at: 49.6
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
        - uid: 59
          kind: snow-pea
          level: 1
          at:
          - 1
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 60.0
          timer: 1.1
          uses: 0
          acted_at: 67.6
        - null
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - obstacle:
          kind:
            grave: null
          health: 600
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
      - uid: 72
        kind: Imp
        x: 9.416
        row: 2
        height: 1
        step: -0.022
        pace: -0.022
        appetite: 150
        health: 190
        max_health: 190
        armor: []
        doing: walking
        born: 65.9
        wave: 3
        timer: 0.0
        gear: false
      - uid: 73
        kind: Imp
        x: 9.416
        row: 1
        height: 1
        step: -0.022
        pace: -0.022
        appetite: 150
        health: 190
        max_health: 190
        armor: []
        doing: walking
        born: 65.9
        wave: 3
        timer: 0.0
        gear: false
      shots:
      - uid: 77
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 1.0
          y: 2.0
        at:
          x: 3.5
          y: 2.0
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
      - uid: 78
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 1.0
          y: 2.0
        at:
          x: 3.1
          y: 2.0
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
      - uid: 79
        kind: ice-pea
        source:
        - snow-pea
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
        element: ice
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
          plant: repeater
        cost: 0
        recharge: 0.0
        ready_at: 0.0
        one_use: true
      - seed:
          plant: cabbage-pult
        cost: 0
        recharge: 0.0
        ready_at: 0.0
        one_use: true
      next_on_belt: 72.0
      dropped: []
      waves:
        dice:
          s:
          - 17477268718261847279
          - 17103581952197108360
          - 9475609422592525629
          - 7796433946473667885
        started: 3
        due: null
        health: 380
        open:
        - 3
      boss: null
      horde:
        sun: 0
        ready_at: {}
      kinds: []
      tally:
        kills: 2
        plants_lost: 0
        sun_made: 0
        lines: 0
        last_threat: 68.0
      no_cooldown: false
      cheated: false
      outcome: null
    record:
      planted:
        repeater: 2
        snow-pea: 1
        cherry-bomb: 1
      tiles:
      - - 1
        - 2
      - - 1
        - 3
      - - 1
        - 4
      kills: 2
      kills_by:
        repeater: 2
      fast_kills: 1
      early_sun: 0
      first_wave_at: 25.0
    scoring: null
    lent_boosts: []
end: true
checksum: '97e5a969a775adb62965cad0149d744cd0186fad794895204d19d012cdb9211c'
