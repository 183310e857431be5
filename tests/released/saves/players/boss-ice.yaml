format: 1
data:
  account:
    id: 5161626489026713630
    username: boss-ice
    nickname: Boss-Ice
    email: boss-ice@example.com
    gender: male
    password: $pbkdf2-sha256$i=600000,l=32$z9T6ZkkoVTwolFebxw+Ihg$q7uOfwN8S81OZKGSiroKYPli1Lk7W3jba31qZeLzBhs
    question: 3
    answer: $pbkdf2-sha256$i=600000,l=32$t/D0K9V+l05R1LsMvmDG2Q$iAlJrpPgIBiJdaB01dNvu2T8CMP+oiAG8kvEm0oqyJU
  avatar: null
  wallet:
    coins: 5250
    gems: 9
  plants:
    levels:
      sunflower: 1
      twin-sunflower: 1
      primal-sunflower: 1
      peashooter: 1
      repeater: 1
      threepeater: 1
      snow-pea: 1
      split-pea: 1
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
      iceberg-lettuce: 1
      hot-potato: 1
      grave-buster: 1
      bonk-choy: 1
      wasabi-whip: 1
      wall-nut: 1
      tall-nut: 1
      torchwood: 1
    packets:
      twin-sunflower: 20
      peashooter: 10
      fire-peashooter: 10
      kernel-pult: 20
      cherry-bomb: 10
      wall-nut: 10
    boosts: []
    favourites: []
  zombies_met:
  - Basic
  - ConeHead
  - BucketHead
  - BrickHead
  - Imp
  - Parasol
  - Prospector
  - Newspaper
  - Ra
  - Explorer
  - Tombraiser
  - Dodo Rider
  - Hunter
  - Troglobite
  progress:
    won:
    - egypt-1
    - egypt-2
    - egypt-3
    - egypt-4
    - frostbite-1
    - frostbite-2
    - frostbite-3
    all_open: false
    games_played: 8
    daily_quests_done: 0
    other_quests_done: 7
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
    - null
    seen: 2026-12-27T06:18:19.264374578Z
  offer:
    date: 2026-12-27
    plant: sunflower
    is_bought: false
  quests:
  - id: egypt-hunter
    n: 50
    progress: 0
  - id: frostbite-hunter
    n: 50
    progress: 1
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
    plant: cherry-bomb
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
    n: 8
    progress: 0
  - id: empty-row
    n: 1
    progress: 0
  - id: empty-cross
    n: 5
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
      zombie: BucketHead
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
      zombie: BrickHead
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
      zombie: Parasol
    is_read: false
  - topic:
      zombie: Prospector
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
    id: frostbite-4
    battle:
      level:
        format: 1
        name: The War Wagon
        about: Its shells encase a whole row. Spread your fire plants about, and they will thaw the rest.
        chapter: frostbite
        columns: 9
        rows: 5
        sun: 0
        night: false
        sky_sun: false
        house: mowers
        seeds:
          belt:
            pool:
            - fire-peashooter
            - fire-peashooter
            - pepper-pult
            - pepper-pult
            - repeater
            - threepeater
            - melon-pult
            - tall-nut
            - jalapeno
            - primal-potato-mine
            every: 7.0
        red_line: null
        waves:
          count: 7
          budget: 500
          growth: 25
          flag: 125
          first: 20.0
          patience: null
          on_call: false
          roster:
          - Basic
          - ConeHead
          - BucketHead
          late:
          - Hunter
          - Troglobite
          - Dodo Rider
          - All-Star
        boss: War Wagon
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
          wind: 20
          tide: null
          graves: 0
          necromancy: []
        win: boss
        lose:
          dead_line: null
          plants: null
          time: null
        reward:
          coins: 1500
          gems: 5
          packets: 20
          plants:
          - lily-pad
          - tangle-kelp
          - bowling-bulb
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
        split-pea: 1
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
        iceberg-lettuce: 1
        hot-potato: 1
        grave-buster: 1
        bonk-choy: 1
        wasabi-whip: 1
        wall-nut: 1
        tall-nut: 1
        torchwood: 1
      boosts: []
      loot: true
      now: 50.0
      last_uid: 60
      dice:
        s:
        - 17407520391935323085
        - 9905623205587633939
        - 3620659741980845047
        - 12016013426157001026
      tiles:
      - stack:
        - null
        - uid: 26
          kind: pepper-pult
          level: 1
          at:
          - 1
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 35.0
          timer: 2.5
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
      - frost: 1
        stack:
        - null
        - uid: 10
          kind: tall-nut
          level: 1
          at:
          - 1
          - 2
          health: 8000
          max_health: 8000
          heads: 1
          born: 21.0
          timer: 0.0
          uses: 0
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
          kind: fire-peashooter
          level: 1
          at:
          - 1
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 14.0
          timer: 1.1
          uses: 0
          acted_at: 49.6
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
        - uid: 16
          kind: fire-peashooter
          level: 1
          at:
          - 1
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 28.0
          timer: 1.1
          uses: 0
          acted_at: 49.6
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
        - uid: 38
          kind: threepeater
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
      - uid: 1
        kind: War Wagon
        x: 9.0
        row: 1
        height: 2
        step: 0.0
        pace: 0.0
        appetite: 0
        health: 24450
        max_health: 25500
        armor: []
        doing: standing
        born: 0.0
        wave: 0
        timer: 0.0
        gear: false
        act_until: 49.5
        hurt_at: 47.7
      - uid: 7
        kind: BucketHead
        x: 4.35
        row: 5
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor:
        - kind: bucket
          health: 1000
          max_health: 1100
        doing: walking
        born: 20.0
        wave: 1
        timer: 0.0
        gear: false
        hurt_at: 48.7
      - uid: 49
        kind: BucketHead
        x: 9.53
        row: 3
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor:
        - kind: bucket
          health: 1060
          max_health: 1100
        doing: walking
        born: 48.0
        wave: 2
        timer: 0.0
        gear: false
        hurt_at: 49.7
      - uid: 50
        kind: Basic
        x: 9.53
        row: 4
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 110
        max_health: 190
        armor: []
        doing: walking
        born: 48.0
        wave: 2
        timer: 0.0
        gear: false
        hurt_at: 49.7
        glowing: true
      - uid: 51
        kind: Basic
        x: 9.53
        row: 2
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor: []
        doing: walking
        born: 48.0
        wave: 2
        timer: 0.0
        gear: false
      shots:
      - uid: 60
        kind: pea
        source:
        - threepeater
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
      - uid: 59
        kind: pea
        source:
        - threepeater
        - 1
        origin:
          x: 1.0
          y: 5.0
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
        element: plain
        heat: 1
        pierce: 0
        explodes: false
        hostile: false
      - uid: 58
        kind: fire-pea
        source:
        - fire-peashooter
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
        damage: 40
        element: fire
        heat: 2
        pierce: 0
        explodes: false
        hostile: false
      - uid: 57
        kind: fire-pea
        source:
        - fire-peashooter
        - 1
        origin:
          x: 1.0
          y: 3.0
        at:
          x: 3.5
          y: 3.0
        velocity:
          x: 0.5
          y: 0.0
        lag: 0.0
        flight: straight
        reach: 57.5
        damage: 40
        element: fire
        heat: 2
        pierce: 0
        explodes: false
        hostile: false
      lobs:
      - uid: 56
        kind: pepper
        plant: pepper-pult
        level: 1
        from:
          x: 1.0
          y: 1.0
        to:
          x: 9.0
          y: 1.0
        target: 1
        lands_at: 50.6
        damage: 50
        splash: 16
        element: fire
        stuns: false
      suns: []
      next_sky_sun: 12.0
      sun: 0
      food: 0
      packets:
      - seed:
          plant: primal-potato-mine
        cost: 0
        recharge: 0.0
        ready_at: 0.0
        one_use: true
      - seed:
          plant: pepper-pult
        cost: 0
        recharge: 0.0
        ready_at: 0.0
        one_use: true
      - seed:
          plant: fire-peashooter
        cost: 0
        recharge: 0.0
        ready_at: 0.0
        one_use: true
      next_on_belt: 56.0
      dropped: []
      waves:
        dice:
          s:
          - 524057581807757603
          - 2083368829140547080
          - 317040516083412067
          - 8261310365142401591
        started: 2
        due: null
        health: 1670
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
        kills: 1
        plants_lost: 0
        sun_made: 0
        lines: 0
        last_threat: 50.0
      no_cooldown: false
      cheated: false
      outcome: null
    record:
      planted:
        threepeater: 1
        fire-peashooter: 2
        pepper-pult: 1
        tall-nut: 1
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
      kills: 1
      kills_by:
        pepper-pult: 1
      fast_kills: 1
      early_sun: 0
      first_wave_at: 20.0
    scoring: null
    lent_boosts: []
end: true
checksum: '110011aa8b0a7c6ded41d9b77189dd5a54cb4d6189f19f9ef962561dac683796'
