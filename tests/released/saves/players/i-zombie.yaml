format: 1
data:
  account:
    id: 3536979531719395791
    username: i-zombie
    nickname: I-Zombie
    email: i-zombie@example.com
    gender: male
    password: $pbkdf2-sha256$i=600000,l=32$SNnfyrTAV/0MGdTJYSgp5A$EkflRvhOOxk/cQ1s/2p/a4iUZgZTlGU5X+rzMuwv4v0
    question: 0
    answer: $pbkdf2-sha256$i=600000,l=32$ZHK1IOyxymBpnnlDQ4iGLQ$nvFGxK6xKph3dnT6rh824DFbJs8/m/PXgYvWbZHhTVQ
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
  - ConeHead
  - Imp
  - Newspaper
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
    seen: 2026-12-27T06:18:24.401919531Z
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
      zombie: Imp
    is_read: false
  - topic:
      zombie: ConeHead
    is_read: false
  - topic:
      zombie: Newspaper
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
    id: i-zombie-1
    battle:
      level:
        format: 1
        name: The Other Side
        about: Buy zombies and place them right of the red line. Start with the weakest row, while your Sun Zombies earn more.
        chapter: null
        columns: 9
        rows: 5
        sun: 0
        night: false
        sky_sun: false
        house: brains
        seeds: none
        red_line: 4
        waves: null
        boss: null
        vases: null
        horde:
          sun: 150
          zombies:
          - - Basic
            - 50
          - - Imp
            - 50
          - - ConeHead
            - 75
          - - BucketHead
            - 125
          - - Newspaper
            - 125
          producer: Sun Zombie
          income:
          - 0
          - 0
          first: 0.0
          recharge: 0.0
          garden:
          - peashooter
          - sunflower
          - sunflower
          - sunflower
          - cabbage-pult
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
        win: brains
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
      now: 60.0
      last_uid: 157
      dice:
        s:
        - 10386058605354518553
        - 17939706895029153408
        - 2752786009411966615
        - 2857353574907954260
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
      - stack:
        - null
        - uid: 9
          kind: peashooter
          level: 1
          at:
          - 1
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
          acted_at: 24.1
        - null
      - stack:
        - null
        - uid: 10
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
          acted_at: 23.3
        - null
      - stack:
        - null
        - uid: 11
          kind: cabbage-pult
          level: 1
          at:
          - 3
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
          acted_at: 23.3
        - null
      - stack:
        - null
        - uid: 12
          kind: cabbage-pult
          level: 1
          at:
          - 4
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
          acted_at: 23.3
        - null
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
      - stack:
        - null
        - uid: 17
          kind: peashooter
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
          acted_at: 48.1
        - null
      - stack:
        - null
        - uid: 18
          kind: peashooter
          level: 1
          at:
          - 2
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
          acted_at: 48.1
        - null
      - stack:
        - null
        - uid: 19
          kind: sunflower
          level: 1
          at:
          - 3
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
        - uid: 20
          kind: sunflower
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
      - {}
      - {}
      - {}
      - {}
      - {}
      guards:
      - false
      - false
      - true
      - false
      - true
      shore: null
      zombies:
      - uid: 21
        kind: Sun Zombie
        x: 9.0
        row: 1
        height: 1
        step: 0.0
        pace: 0.0
        appetite: 100
        health: 1290
        max_health: 1290
        armor: []
        doing: standing
        born: 0.0
        wave: 0
        timer: 10.0
        gear: true
        moves_made: 6
        act_until: 60.7
      - uid: 22
        kind: Sun Zombie
        x: 9.0
        row: 2
        height: 1
        step: 0.0
        pace: 0.0
        appetite: 100
        health: 1290
        max_health: 1290
        armor: []
        doing: standing
        born: 0.0
        wave: 0
        timer: 10.0
        gear: true
        moves_made: 6
        act_until: 60.7
      - uid: 24
        kind: Sun Zombie
        x: 9.0
        row: 4
        height: 1
        step: 0.0
        pace: 0.0
        appetite: 100
        health: 1130
        max_health: 1290
        armor: []
        doing: standing
        born: 0.0
        wave: 0
        timer: 10.0
        gear: true
        moves_made: 6
        act_until: 60.7
        hurt_at: 9.8
      - uid: 157
        kind: Newspaper
        x: 5.0
        row: 5
        height: 1
        step: 0.0
        pace: -0.022
        appetite: 200
        health: 460
        max_health: 460
        armor:
        - kind: newspaper
          health: 190
          max_health: 190
        doing: standing
        born: 60.0
        wave: 0
        timer: 0.0
        gear: true
      shots: []
      lobs: []
      suns: []
      next_sky_sun: 12.0
      sun: 0
      food: 0
      packets: []
      next_on_belt: 0.0
      dropped: []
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
        sun: 22
        ready_at:
          ConeHead: 10.0
          Imp: 0.5
          Newspaper: 60.0
      kinds: []
      tally:
        kills: 2
        plants_lost: 12
        sun_made: 0
        lines: 0
        last_threat: 0.0
      no_cooldown: false
      cheated: false
      outcome: null
    record:
      planted: {}
      tiles: []
      kills: 0
      kills_by: {}
      fast_kills: 0
      early_sun: 0
      first_wave_at: null
    scoring: null
    lent_boosts: []
end: true
checksum: 'be23d06ee886ed0e682a4b9023cc831d2c97e175ade8cb74de2c4a0c646afef7'
