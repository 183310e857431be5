format: 1
data:
  account:
    id: 1378728634932620716
    username: scored
    nickname: Scored
    email: scored@example.com
    gender: female
    password: $pbkdf2-sha256$i=600000,l=32$MQCAXs3DOeQuJGJPQWyxhg$ax0VWKjhashFwy7JcC04itPEAjblu/h+7JVbt2IWQx0
    question: 0
    answer: $pbkdf2-sha256$i=600000,l=32$whH7Iye++UGf/UZP5BDiTg$VoMaHt6X2BuX15CSTCOnz40XgGQ12mHVtN6MvWs0cEQ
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
  - Imp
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
    seen: 2026-12-27T06:18:26.372810530Z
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
    progress: 2250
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
      zombie: Imp
    is_read: false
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
    id: scored
    battle:
      level:
        format: 1
        name: Today's Lawn
        about: Everyone meets the same zombies today. Points come from multi-kills, quick kills, wipe-outs, untouched waves and thrift.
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
            pool:
            - sunflower
            - twin-sunflower
            - peashooter
            - repeater
            - snow-pea
            - bowling-bulb
            - cactus
            - fume-shroom
            - cabbage-pult
            - melon-pult
            - bonk-choy
            - potato-mine
            - cherry-bomb
            - squash
            - jalapeno
            - wall-nut
        red_line: null
        waves:
          count: 14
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
          - BucketHead
          - Parasol
          - Newspaper
          - All-Star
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
          coins: 0
          gems: 0
          packets: 0
          plants: []
        tutorial: false
      difficulty: 3
      owned: {}
      boosts: []
      loot: true
      now: 114.0
      last_uid: 175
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
          timer: 14.0
          uses: 0
          acted_at: 104.0
        - null
      - stack:
        - null
        - uid: 13
          kind: sunflower
          level: 1
          at:
          - 2
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 25.0
          timer: 15.0
          uses: 0
          acted_at: 105.0
        - null
      - stack:
        - null
        - uid: 66
          kind: cactus
          level: 1
          at:
          - 3
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 71.5
          timer: 0.0
          uses: 0
          acted_at: 99.4
        - null
      - stack:
        - null
        - uid: 122
          kind: cactus
          level: 1
          at:
          - 4
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 96.5
          timer: 0.0
          uses: 0
          acted_at: 99.6
        - null
      - {}
      - {}
      - stack:
        - null
        - uid: 140
          kind: wall-nut
          level: 1
          at:
          - 7
          - 1
          health: 4000
          max_health: 4000
          heads: 1
          born: 101.5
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
          timer: 19.0
          uses: 0
          acted_at: 109.0
        - null
      - stack:
        - null
        - uid: 15
          kind: sunflower
          level: 1
          at:
          - 2
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 30.0
          timer: 20.0
          uses: 0
          acted_at: 110.0
        - null
      - stack:
        - null
        - uid: 46
          kind: cactus
          level: 1
          at:
          - 3
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 56.5
          timer: 0.3
          uses: 0
          acted_at: 112.8
        - null
      - stack:
        - null
        - uid: 145
          kind: cactus
          level: 1
          at:
          - 4
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 104.5
          timer: 1.1
          uses: 0
          acted_at: 113.6
        - null
      - {}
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
          timer: 24.0
          uses: 0
          waiting: true
          acted_at: 114.0
        - null
      - stack:
        - null
        - uid: 28
          kind: sunflower
          level: 1
          at:
          - 2
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 40.0
          timer: 6.0
          uses: 0
          acted_at: 96.0
        - null
      - stack:
        - null
        - uid: 34
          kind: cactus
          level: 1
          at:
          - 3
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 43.5
          timer: 0.4
          uses: 0
          acted_at: 112.9
        - null
      - stack:
        - null
        - uid: 92
          kind: cactus
          level: 1
          at:
          - 4
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 86.5
          timer: 0.4
          uses: 0
          acted_at: 112.9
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
          timer: 5.0
          uses: 0
          acted_at: 95.0
        - null
      - stack:
        - null
        - uid: 39
          kind: sunflower
          level: 1
          at:
          - 2
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 47.5
          timer: 13.5
          uses: 0
          acted_at: 103.5
        - null
      - stack:
        - null
        - uid: 55
          kind: cactus
          level: 1
          at:
          - 3
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 62.5
          timer: 0.4
          uses: 0
          acted_at: 112.9
        - null
      - stack:
        - null
        - uid: 156
          kind: cactus
          level: 1
          at:
          - 4
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 109.5
          timer: 0.4
          uses: 0
          acted_at: 112.9
        - null
      - {}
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
          timer: 10.0
          uses: 0
          acted_at: 100.0
        - null
      - stack:
        - null
        - uid: 21
          kind: sunflower
          level: 1
          at:
          - 2
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 35.0
          timer: 1.0
          uses: 0
          acted_at: 91.0
        - null
      - stack:
        - null
        - uid: 17
          kind: snow-pea
          level: 1
          at:
          - 3
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 32.5
          timer: 0.0
          uses: 0
          acted_at: 99.4
        - null
      - stack:
        - null
        - uid: 78
          kind: cactus
          level: 1
          at:
          - 4
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 80.5
          timer: 0.0
          uses: 0
          acted_at: 99.4
        - null
      - {}
      - {}
      - stack:
        - null
        - uid: 81
          kind: wall-nut
          level: 1
          at:
          - 7
          - 5
          health: 4000
          max_health: 4000
          heads: 1
          born: 81.5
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
      - uid: 131
        kind: ConeHead
        x: 7.1435
        row: 2
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 80
        max_health: 190
        armor: []
        doing: walking
        born: 99.2
        wave: 6
        timer: 0.0
        gear: false
        hurt_at: 113.6
      - uid: 160
        kind: ConeHead
        x: 9.382
        row: 3
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor:
        - kind: cone
          health: 280
          max_health: 370
        doing: walking
        born: 111.3
        wave: 7
        timer: 0.0
        gear: false
        hurt_at: 113.9
      - uid: 161
        kind: Basic
        x: 9.382
        row: 4
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 100
        max_health: 190
        armor: []
        doing: walking
        born: 111.3
        wave: 7
        timer: 0.0
        gear: false
        hurt_at: 113.9
      - uid: 162
        kind: Imp
        x: 9.734
        row: 3
        height: 1
        step: -0.022
        pace: -0.022
        appetite: 150
        health: 160
        max_health: 190
        armor: []
        doing: walking
        born: 111.3
        wave: 7
        timer: 0.0
        gear: false
        hurt_at: 114.0
      shots:
      - uid: 173
        kind: spine
        source:
        - cactus
        - 1
        origin:
          x: 4.0
          y: 4.0
        at:
          x: 10.0
          y: 4.0
        velocity:
          x: 0.5
          y: 0.0
        lag: 0.0
        flight: straight
        reach: 54.0
        damage: 30
        element: plain
        heat: 0
        pierce: 1
        explodes: false
        hostile: false
        struck:
        - 161
      - uid: 169
        kind: spine
        source:
        - cactus
        - 1
        origin:
          x: 3.0
          y: 2.0
        at:
          x: 9.5
          y: 2.0
        velocity:
          x: 0.5
          y: 0.0
        lag: 0.0
        flight: straight
        reach: 53.5
        damage: 30
        element: plain
        heat: 0
        pierce: 1
        explodes: false
        hostile: false
        struck:
        - 131
      - uid: 170
        kind: spine
        source:
        - cactus
        - 1
        origin:
          x: 3.0
          y: 3.0
        at:
          x: 9.0
          y: 3.0
        velocity:
          x: 0.5
          y: 0.0
        lag: 0.0
        flight: straight
        reach: 54.0
        damage: 30
        element: plain
        heat: 0
        pierce: 2
        explodes: false
        hostile: false
      - uid: 171
        kind: spine
        source:
        - cactus
        - 1
        origin:
          x: 4.0
          y: 3.0
        at:
          x: 10.0
          y: 3.0
        velocity:
          x: 0.5
          y: 0.0
        lag: 0.0
        flight: straight
        reach: 54.0
        damage: 30
        element: plain
        heat: 0
        pierce: 0
        explodes: false
        hostile: false
        struck:
        - 160
        - 162
      - uid: 172
        kind: spine
        source:
        - cactus
        - 1
        origin:
          x: 3.0
          y: 4.0
        at:
          x: 9.0
          y: 4.0
        velocity:
          x: 0.5
          y: 0.0
        lag: 0.0
        flight: straight
        reach: 54.0
        damage: 30
        element: plain
        heat: 0
        pierce: 2
        explodes: false
        hostile: false
      - uid: 174
        kind: spine
        source:
        - cactus
        - 1
        origin:
          x: 4.0
          y: 2.0
        at:
          x: 6.5
          y: 2.0
        velocity:
          x: 0.5
          y: 0.0
        lag: 0.0
        flight: straight
        reach: 57.5
        damage: 30
        element: plain
        heat: 0
        pierce: 2
        explodes: false
        hostile: false
      lobs: []
      suns:
      - uid: 175
        kind: normal
        at:
        - 1
        - 3
        amount: 50
        falling: 0.0
        maker: 4
      next_sky_sun: 120.0
      sun: 50
      food: 0
      packets:
      - seed:
          plant: sunflower
        cost: 50
        recharge: 5.0
        ready_at: 52.5
        one_use: false
      - seed:
          plant: cactus
        cost: 175
        recharge: 5.0
        ready_at: 114.5
        one_use: false
      - seed:
          plant: bowling-bulb
        cost: 200
        recharge: 5.0
        ready_at: 0.0
        one_use: false
      - seed:
          plant: wall-nut
        cost: 50
        recharge: 20.0
        ready_at: 121.5
        one_use: false
      - seed:
          plant: potato-mine
        cost: 25
        recharge: 25.0
        ready_at: 79.0
        one_use: false
      - seed:
          plant: cherry-bomb
        cost: 150
        recharge: 35.0
        ready_at: 0.0
        one_use: false
      - seed:
          plant: snow-pea
        cost: 150
        recharge: 5.0
        ready_at: 37.5
        one_use: false
      - seed:
          plant: squash
        cost: 50
        recharge: 20.0
        ready_at: 0.0
        one_use: false
      next_on_belt: 0.0
      dropped: []
      waves:
        dice:
          s:
          - 13696814535647510873
          - 17354743646244048234
          - 9909714911415370356
          - 9990463925591695789
        started: 7
        due: null
        health: 940
        open:
        - 6
        - 7
      boss: null
      horde:
        sun: 0
        ready_at: {}
      kinds: []
      tally:
        kills: 7
        plants_lost: 0
        sun_made: 2000
        lines: 0
        last_threat: 114.0
      no_cooldown: false
      cheated: false
      outcome: null
    record:
      planted:
        sunflower: 10
        snow-pea: 1
        cactus: 9
        potato-mine: 1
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
        - 2
      - - 7
        - 1
      - - 7
        - 5
      kills: 7
      kills_by:
        snow-pea: 2
        cactus: 4
        potato-mine: 1
      fast_kills: 1
      early_sun: 0
      first_wave_at: 25.0
    scoring:
      day: 2026-12-27
      points:
        quick kill: 300
        untouched: 1250
      blows:
        126: 98.6
        134: 100.4
        135: 100.6
        150: 107.8
      moment:
      - 107.8
      - 1
      clean_waves:
      - 1
      - 2
      - 3
      - 4
      - 5
      - 6
      - 7
    lent_boosts: []
end: true
checksum: '155c2da204bfcfe5ae337b066aab87cd663129116ec8bf834b9fbc23ff647798'
