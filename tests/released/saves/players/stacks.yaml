format: 1
data:
  account:
    id: 14639333034056805872
    username: stacks
    nickname: Beach Stacks
    email: stacks@example.com
    gender: female
    password: $pbkdf2-sha256$i=600000,l=32$Deyd/i21AgIwWotMrSmWwQ$c9RHh1nyG5bHmSYcNEts7RP6a+8RQXcmerfucSHhfdw
    question: 0
    answer: $pbkdf2-sha256$i=600000,l=32$K41qUoYdxBPtaYPyR62h2g$yqpw9PZl+bBJpJlGv8WKM6OZuokLYsvqpz/lK7Ar+LA
  avatar: null
  wallet:
    coins: 6500
    gems: 14
  plants:
    levels:
      sunflower: 1
      twin-sunflower: 1
      primal-sunflower: 1
      peashooter: 1
      repeater: 1
      threepeater: 1
      snow-pea: 1
      pea-pod: 1
      split-pea: 1
      bowling-bulb: 1
      fire-peashooter: 1
      cactus: 1
      cabbage-pult: 1
      kernel-pult: 1
      melon-pult: 1
      pepper-pult: 1
      potato-mine: 1
      primal-potato-mine: 1
      cherry-bomb: 1
      squash: 1
      jalapeno: 1
      tangle-kelp: 1
      iceberg-lettuce: 1
      hot-potato: 1
      grave-buster: 1
      bonk-choy: 1
      wasabi-whip: 1
      wall-nut: 1
      tall-nut: 1
      pumpkin: 1
      torchwood: 1
      lily-pad: 1
    packets:
      peashooter: 10
      pepper-pult: 10
      cherry-bomb: 10
      jalapeno: 10
      hot-potato: 30
      grave-buster: 20
      bonk-choy: 10
    boosts: []
    favourites: []
  zombies_met:
  - Basic
  - ConeHead
  - BucketHead
  - Imp
  - Parasol
  - Prospector
  - Ra
  - Explorer
  - Tombraiser
  - Dodo Rider
  - Hunter
  - Troglobite
  - Snorkel
  progress:
    won:
    - egypt-1
    - egypt-2
    - egypt-3
    - egypt-4
    - frostbite-1
    - frostbite-2
    - frostbite-3
    - frostbite-4
    all_open: false
    games_played: 9
    daily_quests_done: 0
    other_quests_done: 8
    best_meowpoints: 0
    unsettled: {}
  food: 0
  last_choice:
  - plant: sunflower
  - plant: repeater
  - plant: lily-pad
  - plant: pumpkin
  - plant: tangle-kelp
  - plant: pea-pod
  - plant: cabbage-pult
  - plant: wall-nut
  greenhouse:
    pots:
    - null
    - null
    - null
    - null
    - null
    - null
    - null
    seen: 2026-12-27T06:18:18.175763843Z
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
    progress: 5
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
    progress: 5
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
    family: wall-nuts
    progress: 0
  - id: three-producers
    n: 3
    progress: 0
  - id: empty-column
    n: 6
    progress: 0
  - id: empty-row
    n: 4
    progress: 0
  - id: empty-cross
    n: 4
    progress: 0
  - id: collect-sun
    n: 3000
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
  - id: cactus
    n: 10
    plant: cactus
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
      zombie: Tombraiser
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
  - topic:
      level: frostbite-1
    is_read: false
  - topic:
      plant: hot-potato
    is_read: false
  - topic:
      plant: fire-peashooter
    is_read: false
  - topic:
      plant: pepper-pult
    is_read: false
  - topic:
      zombie: Hunter
    is_read: false
  - topic:
      zombie: Dodo Rider
    is_read: false
  - topic:
      level: frostbite-2
    is_read: false
  - topic:
      plant: tall-nut
    is_read: false
  - topic:
      plant: jalapeno
    is_read: false
  - topic:
      plant: threepeater
    is_read: false
  - topic:
      zombie: Troglobite
    is_read: false
  - topic:
      level: frostbite-3
    is_read: false
  - topic:
      plant: split-pea
    is_read: false
  - topic:
      plant: primal-sunflower
    is_read: false
  - topic:
      plant: wasabi-whip
    is_read: false
  - topic:
      zombie: Prospector
    is_read: false
  - topic:
      zombie: Parasol
    is_read: false
  - topic:
      level: frostbite-4
    is_read: false
  - topic:
      plant: torchwood
    is_read: false
  - topic:
      plant: primal-potato-mine
    is_read: false
  - topic:
      plant: cactus
    is_read: false
  - topic:
      level: beach-1
    is_read: false
  - topic:
      plant: lily-pad
    is_read: false
  - topic:
      plant: tangle-kelp
    is_read: false
  - topic:
      plant: bowling-bulb
    is_read: false
  - topic:
      plant: pumpkin
    is_read: false
  - topic:
      plant: pea-pod
    is_read: false
  - topic:
      zombie: Snorkel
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
    id: beach-1
    battle:
      level:
        format: 1
        name: High Tide
        about: The sea can reach the tide line, and drowns any plant without a Lily Pad. Only lobs and blasts hit a Snorkel under water.
        chapter: beach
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
          count: 13
          budget: 100
          growth: 25
          flag: 200
          first: 25.0
          patience: null
          on_call: false
          roster:
          - Basic
          - ConeHead
          - Snorkel
          - BucketHead
          late:
          - Octopus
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
          tide:
            line: 6
            low:
            - - 8
              - 2
            - - 8
              - 4
          graves: 0
          necromancy: []
        win: waves
        lose:
          dead_line: null
          plants: null
          time: null
        reward:
          coins: 800
          gems: 0
          packets: 15
          plants:
          - sun-shroom
          - puff-shroom
          - sea-shroom
        tutorial: false
      difficulty: 3
      owned:
        sunflower: 1
        twin-sunflower: 1
        primal-sunflower: 1
        peashooter: 1
        repeater: 1
        threepeater: 1
        snow-pea: 1
        pea-pod: 1
        split-pea: 1
        bowling-bulb: 1
        fire-peashooter: 1
        cactus: 1
        cabbage-pult: 1
        kernel-pult: 1
        melon-pult: 1
        pepper-pult: 1
        potato-mine: 1
        primal-potato-mine: 1
        cherry-bomb: 1
        squash: 1
        jalapeno: 1
        tangle-kelp: 1
        iceberg-lettuce: 1
        hot-potato: 1
        grave-buster: 1
        bonk-choy: 1
        wasabi-whip: 1
        wall-nut: 1
        tall-nut: 1
        pumpkin: 1
        torchwood: 1
        lily-pad: 1
      boosts: []
      loot: true
      now: 69.0
      last_uid: 132
      dice:
        s:
        - 2557456694026161437
        - 10634555269409272471
        - 14608858865254721943
        - 16384361460585736555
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
        - uid: 2
          kind: repeater
          level: 1
          at:
          - 2
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
          acted_at: 46.3
        - null
      - {}
      - {}
      - {}
      - {}
      - stack:
        - uid: 13
          kind: pumpkin
          level: 1
          at:
          - 7
          - 1
          health: 3880
          max_health: 4000
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
          hurt_at: 47.3
        - uid: 12
          kind: cabbage-pult
          level: 1
          at:
          - 7
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
          acted_at: 44.9
        - uid: 11
          kind: lily-pad
          level: 1
          at:
          - 7
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
      - {}
      - {}
      - stack:
        - null
        - uid: 3
          kind: sunflower
          level: 1
          at:
          - 1
          - 2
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
        - uid: 20
          kind: pumpkin
          level: 1
          at:
          - 2
          - 2
          health: 4000
          max_health: 4000
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
        - uid: 4
          kind: repeater
          level: 1
          at:
          - 2
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 1.1
          uses: 0
          acted_at: 68.6
        - null
      - {}
      - {}
      - {}
      - {}
      - stack:
        - uid: 19
          kind: pumpkin
          level: 1
          at:
          - 7
          - 2
          health: 2890
          max_health: 4000
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
          hurt_at: 69.0
        - null
        - uid: 18
          kind: lily-pad
          level: 1
          at:
          - 7
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
      - {}
      - {}
      - stack:
        - null
        - uid: 5
          kind: sunflower
          level: 1
          at:
          - 1
          - 3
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
        - uid: 6
          kind: repeater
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
          acted_at: 26.6
        - null
      - stack:
        - null
        - uid: 22
          kind: pea-pod
          level: 1
          at:
          - 3
          - 3
          health: 300
          max_health: 300
          heads: 3
          born: 0.0
          timer: 0.0
          uses: 0
          acted_at: 26.6
        - null
      - {}
      - {}
      - {}
      - stack:
        - uid: 16
          kind: pumpkin
          level: 1
          at:
          - 7
          - 3
          health: 4000
          max_health: 4000
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
        - uid: 15
          kind: repeater
          level: 1
          at:
          - 7
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
          acted_at: 26.6
        - uid: 14
          kind: lily-pad
          level: 1
          at:
          - 7
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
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
          born: 0.0
          timer: 24.0
          uses: 0
          waiting: true
          acted_at: 8.0
        - null
      - stack:
        - null
        - uid: 8
          kind: repeater
          level: 1
          at:
          - 2
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
          acted_at: 52.1
        - null
      - {}
      - stack:
        - uid: 21
          kind: pumpkin
          level: 1
          at:
          - 4
          - 4
          health: 3890
          max_health: 4000
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
          hurt_at: 45.0
        - null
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
          born: 0.0
          timer: 24.0
          uses: 0
          waiting: true
          acted_at: 8.0
        - null
      - stack:
        - null
        - uid: 10
          kind: repeater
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
        - null
      - {}
      - {}
      - {}
      - {}
      - stack:
        - null
        - null
        - uid: 17
          kind: lily-pad
          level: 1
          at:
          - 7
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
      - {}
      - stack:
        - null
        - uid: 132
          kind: tangle-kelp
          level: 1
          at:
          - 9
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 69.0
          timer: 0.0
          uses: 1
        - null
      guards:
      - true
      - true
      - true
      - true
      - true
      shore: 8
      zombies:
      - uid: 98
        kind: Snorkel
        x: 7.495
        row: 2
        height: 1
        step: 0.0
        pace: -0.0185
        appetite: 100
        health: 70
        max_health: 350
        armor: []
        doing: eating
        born: 45.0
        wave: 4
        timer: 0.0
        gear: false
        busy_for: 0.1
        hurt_at: 68.2
      - uid: 128
        kind: Snorkel
        x: 9.752
        row: 2
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 350
        max_health: 350
        armor: []
        doing: walking
        born: 68.3
        wave: 5
        timer: 0.0
        gear: false
        submerged: true
      - uid: 129
        kind: ConeHead
        x: 7.852
        row: 2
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
        born: 68.3
        wave: 0
        timer: 0.0
        gear: false
      shots:
      - uid: 130
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 2.0
          y: 2.0
        at:
          x: 4.5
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
      - uid: 131
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 2.0
          y: 2.0
        at:
          x: 4.1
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
      lobs: []
      suns:
      - uid: 23
        kind: normal
        at:
        - 1
        - 1
        amount: 50
        falling: 0.0
        maker: 1
      - uid: 24
        kind: normal
        at:
        - 1
        - 2
        amount: 50
        falling: 0.0
        maker: 3
      - uid: 25
        kind: normal
        at:
        - 1
        - 3
        amount: 50
        falling: 0.0
        maker: 5
      - uid: 26
        kind: normal
        at:
        - 1
        - 4
        amount: 50
        falling: 0.0
        maker: 7
      - uid: 27
        kind: normal
        at:
        - 1
        - 5
        amount: 50
        falling: 0.0
        maker: 9
      - uid: 28
        kind: normal
        at:
        - 1
        - 5
        amount: 25
        falling: 0.0
        maker: null
      - uid: 29
        kind: special
        at:
        - 9
        - 5
        amount: 100
        falling: 0.0
        maker: null
      - uid: 75
        kind: special
        at:
        - 6
        - 3
        amount: 100
        falling: 0.0
        maker: null
      - uid: 106
        kind: normal
        at:
        - 6
        - 1
        amount: 25
        falling: 0.0
        maker: null
      - uid: 117
        kind: normal
        at:
        - 2
        - 2
        amount: 25
        falling: 0.0
        maker: null
      next_sky_sun: 72.0
      sun: 1350
      food: 0
      packets:
      - seed:
          plant: sunflower
        cost: 50
        recharge: 5.0
        ready_at: 0.0
        one_use: false
      - seed:
          plant: repeater
        cost: 200
        recharge: 5.0
        ready_at: 0.0
        one_use: false
      - seed:
          plant: lily-pad
        cost: 25
        recharge: 5.0
        ready_at: 0.0
        one_use: false
      - seed:
          plant: pumpkin
        cost: 150
        recharge: 20.0
        ready_at: 0.0
        one_use: false
      - seed:
          plant: tangle-kelp
        cost: 25
        recharge: 15.0
        ready_at: 0.0
        one_use: false
      - seed:
          plant: pea-pod
        cost: 125
        recharge: 5.0
        ready_at: 0.0
        one_use: false
      - seed:
          plant: cabbage-pult
        cost: 100
        recharge: 5.0
        ready_at: 0.0
        one_use: false
      - seed:
          plant: wall-nut
        cost: 50
        recharge: 20.0
        ready_at: 0.0
        one_use: false
      next_on_belt: 0.0
      dropped: []
      waves:
        dice:
          s:
          - 582095296437902189
          - 16216909816959676013
          - 72273010817443699
          - 5615198515207365006
        started: 5
        due: null
        health: 350
        open:
        - 4
        - 5
      boss: null
      horde:
        sun: 0
        ready_at: {}
      kinds: []
      tally:
        kills: 5
        plants_lost: 0
        sun_made: 250
        lines: 0
        last_threat: 69.0
      no_cooldown: true
      cheated: true
      outcome: null
    record:
      planted:
        sunflower: 5
        repeater: 6
        pea-pod: 3
        cabbage-pult: 1
        tangle-kelp: 1
        pumpkin: 5
        lily-pad: 4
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
        - 3
      - - 4
        - 4
      - - 7
        - 1
      - - 7
        - 2
      - - 7
        - 3
      - - 7
        - 5
      - - 9
        - 5
      kills: 5
      kills_by:
        repeater: 4
        pea-pod: 1
      fast_kills: 5
      early_sun: 0
      first_wave_at: 25.0
    scoring: null
    lent_boosts: []
end: true
checksum: '0270e66e0394ffa0289b1bee8ae2577500fe40097184b3d1f2e1f4fa40eb36ac'
