format: 1
data:
  account:
    id: 14127598338293666551
    username: guarded
    nickname: Guarded
    email: guarded@example.com
    gender: female
    password: $pbkdf2-sha256$i=600000,l=32$FN2f9pN3MbN7KerKs8fuqw$tv46DCtHi4L2F6h8HDJzXMgCPZ/lGDzrNEeicFkJeRs
    question: 1
    answer: $pbkdf2-sha256$i=600000,l=32$lvDLgJmKMN1BiDYOqd4Yaw$RzW4v52XpSvi6/IqR1AV8aFSiGzqZn0kwYAfsVtpcbs
  avatar: null
  wallet:
    coins: 1200
    gems: 1
  plants:
    levels:
      sunflower: 1
      peashooter: 1
      repeater: 1
      snow-pea: 1
      cabbage-pult: 1
      kernel-pult: 1
      potato-mine: 1
      cherry-bomb: 1
      iceberg-lettuce: 1
      grave-buster: 1
      bonk-choy: 1
      wall-nut: 1
    packets:
      cabbage-pult: 10
      wall-nut: 10
    boosts: []
    favourites: []
  zombies_met:
  - Basic
  - ConeHead
  - BucketHead
  - Imp
  - Ra
  - Explorer
  progress:
    won:
    - egypt-1
    - egypt-2
    all_open: false
    games_played: 3
    daily_quests_done: 0
    other_quests_done: 2
    best_meowpoints: 0
    unsettled: {}
  food: 0
  last_choice:
  - plant: sunflower
  - plant: repeater
  - plant: kernel-pult
  - plant: wall-nut
  - plant: potato-mine
  - plant: bonk-choy
  greenhouse:
    pots:
    - null
    - null
    - null
    - null
    - null
    seen: 2026-12-27T06:18:20.664575808Z
  offer:
    date: 2026-12-27
    plant: sunflower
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
    n: 1
    progress: 0
  - id: empty-row
    n: 1
    progress: 0
  - id: empty-cross
    n: 2
    progress: 0
  - id: collect-sun
    n: 5000
    progress: 0
  - id: family-kills
    n: 0
    family: shooters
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
    id: egypt-3
    battle:
      level:
        format: 1
        name: The Pharaoh's Flowers
        about: Put a wall in front of each marked Sunflower. Tombraisers fill the lawn with graves, so bring a lobber or a Grave Buster.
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
          - Ra
          late:
          - Tombraiser
          - BucketHead
          - Newspaper
        boss: null
        vases: null
        horde: null
        swaps: null
        board:
          graves:
          - - 7
            - 1
          - - 8
            - 3
          - - 7
            - 5
          sliders: []
          frozen: []
          plants: []
          guarded:
          - - sunflower
            - - 3
              - 2
          - - sunflower
            - - 3
              - 4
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
          coins: 600
          gems: 0
          packets: 10
          plants:
          - melon-pult
          - squash
          - twin-sunflower
        tutorial: false
      difficulty: 3
      owned:
        sunflower: 1
        peashooter: 1
        repeater: 1
        snow-pea: 1
        cabbage-pult: 1
        kernel-pult: 1
        potato-mine: 1
        cherry-bomb: 1
        iceberg-lettuce: 1
        grave-buster: 1
        bonk-choy: 1
        wall-nut: 1
      boosts: []
      loot: true
      now: 70.5
      last_uid: 187
      dice:
        s:
        - 7049982638286020555
        - 1372725048038314158
        - 7378093966475639604
        - 4197607822516483672
      tiles:
      - stack:
        - null
        - uid: 3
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
        - uid: 4
          kind: repeater
          level: 1
          at:
          - 2
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 1.4
          uses: 0
          acted_at: 70.4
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
        - uid: 13
          kind: sunflower
          level: 1
          at:
          - 1
          - 2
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
        - uid: 14
          kind: kernel-pult
          level: 1
          at:
          - 2
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 5.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 1
          kind: sunflower
          level: 1
          at:
          - 3
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 24.0
          uses: 0
          waiting: true
          guarded: true
          acted_at: 8.0
        - null
      - stack:
        - null
        - uid: 186
          kind: wall-nut
          level: 1
          at:
          - 4
          - 2
          health: 4000
          max_health: 4000
          heads: 1
          born: 70.5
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
        - uid: 24
          kind: sunflower
          level: 1
          at:
          - 1
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 10.0
          timer: 24.0
          uses: 0
          waiting: true
          acted_at: 18.0
        - null
      - stack:
        - null
        - uid: 25
          kind: repeater
          level: 1
          at:
          - 2
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 10.0
          timer: 0.3
          uses: 0
          acted_at: 69.3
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
        - uid: 42
          kind: sunflower
          level: 1
          at:
          - 1
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 15.0
          timer: 24.0
          uses: 0
          waiting: true
          acted_at: 23.0
        - null
      - stack:
        - null
        - uid: 43
          kind: kernel-pult
          level: 1
          at:
          - 2
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 15.0
          timer: 0.0
          uses: 0
        - null
      - stack:
        - null
        - uid: 2
          kind: sunflower
          level: 1
          at:
          - 3
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 24.0
          uses: 0
          waiting: true
          guarded: true
          acted_at: 8.0
        - null
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - stack:
        - null
        - uid: 59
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
          acted_at: 28.0
        - null
      - stack:
        - null
        - uid: 60
          kind: repeater
          level: 1
          at:
          - 2
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 20.0
          timer: 0.0
          uses: 0
          acted_at: 53.1
        - null
      - {}
      - {}
      - stack:
        - null
        - uid: 187
          kind: potato-mine
          level: 1
          at:
          - 5
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 70.5
          timer: 15.0
          uses: 1
        - null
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
      - uid: 152
        kind: ConeHead
        x: 6.5885
        row: 3
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 80
        max_health: 190
        armor: []
        doing: walking
        born: 52.7
        wave: 3
        timer: 0.0
        gear: false
        hurt_at: 70.2
      - uid: 178
        kind: Basic
        x: 9.567
        row: 3
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor: []
        doing: walking
        born: 68.8
        wave: 4
        timer: 0.0
        gear: false
      - uid: 179
        kind: Ra
        x: 9.54
        row: 1
        height: 1
        step: -0.02
        pace: -0.02
        appetite: 100
        health: 150
        max_health: 190
        armor: []
        doing: walking
        born: 68.8
        wave: 4
        timer: 2.0
        gear: true
        hurt_at: 70.4
      shots:
      - uid: 185
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 2.0
          y: 1.0
        at:
          x: 2.6
          y: 1.0
        velocity:
          x: 0.5
          y: 0.0
        lag: -0.1
        flight: straight
        reach: 59.4
        damage: 20
        element: plain
        heat: 1
        pierce: 0
        explodes: false
        hostile: false
      - uid: 184
        kind: pea
        source:
        - repeater
        - 1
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
        damage: 20
        element: plain
        heat: 1
        pierce: 0
        explodes: false
        hostile: false
      lobs: []
      suns:
      - uid: 19
        kind: normal
        at:
        - 1
        - 1
        amount: 50
        falling: 0.0
        maker: 3
      - uid: 20
        kind: normal
        at:
        - 3
        - 2
        amount: 50
        falling: 0.0
        maker: 1
      - uid: 21
        kind: normal
        at:
        - 3
        - 4
        amount: 50
        falling: 0.0
        maker: 2
      - uid: 32
        kind: normal
        at:
        - 2
        - 1
        amount: 25
        falling: 0.0
        maker: null
      - uid: 35
        kind: normal
        at:
        - 1
        - 2
        amount: 50
        falling: 0.0
        maker: 13
      - uid: 52
        kind: normal
        at:
        - 1
        - 3
        amount: 50
        falling: 0.0
        maker: 24
      - uid: 73
        kind: normal
        at:
        - 1
        - 4
        amount: 50
        falling: 0.0
        maker: 42
      - uid: 78
        kind: normal
        at:
        - 4
        - 2
        amount: 25
        falling: 0.0
        maker: null
      - uid: 94
        kind: normal
        at:
        - 1
        - 5
        amount: 50
        falling: 0.0
        maker: 59
      - uid: 117
        kind: normal
        at:
        - 3
        - 5
        amount: 25
        falling: 0.0
        maker: null
      - uid: 145
        kind: normal
        at:
        - 3
        - 5
        amount: 25
        falling: 0.0
        maker: null
      - uid: 165
        kind: normal
        at:
        - 4
        - 1
        amount: 25
        falling: 0.0
        maker: null
      next_sky_sun: 72.0
      sun: 525
      food: 0
      packets:
      - seed:
          plant: sunflower
        cost: 50
        recharge: 5.0
        ready_at: 25.0
        one_use: false
      - seed:
          plant: repeater
        cost: 200
        recharge: 5.0
        ready_at: 25.0
        one_use: false
      - seed:
          plant: kernel-pult
        cost: 100
        recharge: 5.0
        ready_at: 20.0
        one_use: false
      - seed:
          plant: wall-nut
        cost: 50
        recharge: 20.0
        ready_at: 90.5
        one_use: false
      - seed:
          plant: potato-mine
        cost: 25
        recharge: 25.0
        ready_at: 95.5
        one_use: false
      - seed:
          plant: bonk-choy
        cost: 150
        recharge: 5.0
        ready_at: 0.0
        one_use: false
      next_on_belt: 0.0
      dropped: []
      waves:
        dice:
          s:
          - 4016352344784154903
          - 7786513398458971561
          - 3178476205635144797
          - 15624965028284871459
        started: 4
        due: null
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
        sun_made: 350
        lines: 0
        last_threat: 70.5
      no_cooldown: false
      cheated: true
      outcome: null
    record:
      planted:
        sunflower: 5
        repeater: 3
        kernel-pult: 2
        potato-mine: 1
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
      - - 4
        - 2
      - - 5
        - 5
      kills: 2
      kills_by:
        repeater: 2
      fast_kills: 2
      early_sun: 0
      first_wave_at: 25.0
    scoring: null
    lent_boosts: []
end: true
checksum: '216446c46232c33eb602f13cae9d40ad15600d3937bcab9cb67ad70713dcf660'
