format: 1
data:
  account:
    id: 5798997089672007622
    username: boss-sea
    nickname: Boss-Sea
    email: boss-sea@example.com
    gender: female
    password: $pbkdf2-sha256$i=600000,l=32$O0cf5OzQQS9XTcTQT8YidA$84FJgB+qrhri1+6GXzpnpEhWmN31rKkpzJeaxByBJtM
    question: 4
    answer: $pbkdf2-sha256$i=600000,l=32$RKqQXe+3dfNb1aEtHD1rFg$UkfNrEWgDNKVH5aqbg/9kYQHeQqvlqx/pqlEqNAOvlw
  avatar: null
  wallet:
    coins: 9650
    gems: 15
  plants:
    levels:
      sunflower: 1
      twin-sunflower: 1
      sun-shroom: 1
      primal-sunflower: 1
      peashooter: 1
      repeater: 1
      threepeater: 1
      snow-pea: 1
      split-pea: 1
      citron: 1
      bowling-bulb: 1
      fire-peashooter: 1
      sea-shroom: 1
      puff-shroom: 1
      cactus: 1
      cat-tail: 1
      cabbage-pult: 1
      kernel-pult: 1
      melon-pult: 1
      winter-melon: 1
      pepper-pult: 1
      potato-mine: 1
      primal-potato-mine: 1
      cherry-bomb: 1
      squash: 1
      grapeshot: 1
      jalapeno: 1
      tangle-kelp: 1
      iceberg-lettuce: 1
      hot-potato: 1
      grave-buster: 1
      bonk-choy: 1
      chomper: 1
      wasabi-whip: 1
      wall-nut: 1
      tall-nut: 1
      pumpkin: 1
      torchwood: 1
      lily-pad: 1
    packets:
      sunflower: 15
      peashooter: 20
      snow-pea: 15
      split-pea: 10
      cabbage-pult: 30
      kernel-pult: 20
      cherry-bomb: 10
      bonk-choy: 25
    boosts: []
    favourites: []
  zombies_met:
  - Basic
  - ConeHead
  - BucketHead
  - BrickHead
  - Imp
  - Parasol
  - Turquoise
  - Prospector
  - Pianist
  - Barrel Roller
  - Ra
  - Explorer
  - Tombraiser
  - Dodo Rider
  - Hunter
  - Fisherman
  - Snorkel
  - Octopus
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
    - beach-1
    - beach-2
    - beach-3
    all_open: false
    games_played: 12
    daily_quests_done: 0
    other_quests_done: 11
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
    seen: 2026-12-27T06:18:19.751306480Z
  offer:
    date: 2026-12-27
    plant: cabbage-pult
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
    progress: 1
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
    n: 5
    progress: 0
  - id: empty-row
    n: 4
    progress: 0
  - id: empty-cross
    n: 1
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
      zombie: Snorkel
    is_read: false
  - topic:
      zombie: Octopus
    is_read: false
  - topic:
      level: beach-2
    is_read: false
  - topic:
      plant: sun-shroom
    is_read: false
  - topic:
      plant: puff-shroom
    is_read: false
  - topic:
      plant: sea-shroom
    is_read: false
  - topic:
      zombie: Turquoise
    is_read: false
  - topic:
      zombie: Fisherman
    is_read: false
  - topic:
      level: beach-3
    is_read: false
  - topic:
      plant: winter-melon
    is_read: false
  - topic:
      plant: chomper
    is_read: false
  - topic:
      plant: cat-tail
    is_read: false
  - topic:
      zombie: Pianist
    is_read: false
  - topic:
      zombie: Barrel Roller
    is_read: false
  - topic:
      level: beach-4
    is_read: false
  - topic:
      plant: citron
    is_read: false
  - topic:
      plant: grapeshot
    is_read: false
  - topic:
      plant: pumpkin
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
    id: beach-4
    battle:
      level:
        format: 1
        name: Terror from the Deep
        about: The Sea Walker spits Imps over your front line. Keep a bomb in hand for the Gargantuar.
        chapter: beach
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
            - threepeater
            - bowling-bulb
            - melon-pult
            - melon-pult
            - winter-melon
            - citron
            - tall-nut
            - tangle-kelp
            - grapeshot
            every: 7.0
        red_line: null
        waves:
          count: 7
          budget: 600
          growth: 25
          flag: 125
          first: 20.0
          patience: null
          on_call: false
          roster:
          - Basic
          - ConeHead
          - Snorkel
          - BucketHead
          late:
          - Octopus
          - Gargantuar
        boss: Sea Walker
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
            line: 7
            low:
            - - 8
              - 1
            - - 8
              - 5
          graves: 0
          necromancy: []
        win: boss
        lose:
          dead_line: null
          plants: null
          time: null
        reward:
          coins: 2000
          gems: 10
          packets: 25
          plants:
          - fume-shroom
          - magnet-shroom
          - hypno-shroom
        tutorial: false
      difficulty: 3
      owned:
        sunflower: 1
        twin-sunflower: 1
        sun-shroom: 1
        primal-sunflower: 1
        peashooter: 1
        repeater: 1
        threepeater: 1
        snow-pea: 1
        split-pea: 1
        citron: 1
        bowling-bulb: 1
        fire-peashooter: 1
        sea-shroom: 1
        puff-shroom: 1
        cactus: 1
        cat-tail: 1
        cabbage-pult: 1
        kernel-pult: 1
        melon-pult: 1
        winter-melon: 1
        pepper-pult: 1
        potato-mine: 1
        primal-potato-mine: 1
        cherry-bomb: 1
        squash: 1
        grapeshot: 1
        jalapeno: 1
        tangle-kelp: 1
        iceberg-lettuce: 1
        hot-potato: 1
        grave-buster: 1
        bonk-choy: 1
        chomper: 1
        wasabi-whip: 1
        wall-nut: 1
        tall-nut: 1
        pumpkin: 1
        torchwood: 1
        lily-pad: 1
      boosts: []
      loot: true
      now: 50.0
      last_uid: 88
      dice:
        s:
        - 3740070981440393995
        - 6863431429446646724
        - 777374879156559872
        - 16440580357316240132
      tiles:
      - stack:
        - null
        - uid: 62
          kind: citron
          level: 1
          at:
          - 1
          - 1
          health: 300
          max_health: 300
          heads: 1
          born: 42.0
          timer: 1.0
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
        - uid: 29
          kind: melon-pult
          level: 1
          at:
          - 1
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 28.0
          timer: 2.7
          uses: 0
          acted_at: 49.8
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
        - uid: 13
          kind: threepeater
          level: 1
          at:
          - 1
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 21.0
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
        - uid: 45
          kind: winter-melon
          level: 1
          at:
          - 1
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 35.0
          timer: 0.0
          uses: 0
          acted_at: 43.8
        - null
      - {}
      - {}
      - {}
      - {}
      - {}
      - burnt_until: 34.0
      - burnt_until: 34.0
      - burnt_until: 34.0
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
      shore: 8
      zombies:
      - uid: 1
        kind: Sea Walker
        x: 9.0
        row: 1
        height: 2
        step: 0.0
        pace: 0.0
        appetite: 0
        health: 25020
        max_health: 26500
        armor: []
        doing: standing
        born: 0.0
        wave: 0
        timer: 0.0
        gear: false
        act_until: 49.5
        hurt_at: 49.6
      - uid: 11
        kind: BucketHead
        x: 5.645
        row: 5
        height: 1
        step: -0.00925
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor:
        - kind: bucket
          health: 996
          max_health: 1100
        doing: walking
        born: 20.0
        wave: 1
        timer: 0.0
        gear: false
        chilled: 4.7
        hurt_at: 44.8
      - uid: 12
        kind: Basic
        x: 2.45
        row: 1
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor: []
        doing: walking
        born: 20.0
        wave: 0
        timer: 0.0
        gear: false
      - uid: 78
        kind: Snorkel
        x: 9.53
        row: 1
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 350
        max_health: 350
        armor: []
        doing: walking
        born: 48.0
        wave: 2
        timer: 0.0
        gear: false
        submerged: true
      - uid: 79
        kind: Snorkel
        x: 9.53
        row: 3
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 350
        max_health: 350
        armor: []
        doing: walking
        born: 48.0
        wave: 2
        timer: 0.0
        gear: false
        submerged: true
      - uid: 80
        kind: Snorkel
        x: 9.98
        row: 1
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 350
        max_health: 350
        armor: []
        doing: walking
        born: 48.0
        wave: 2
        timer: 0.0
        gear: false
        submerged: true
      - uid: 81
        kind: Basic
        x: 9.53
        row: 5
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
      - uid: 86
        kind: pea
        source:
        - threepeater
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
        damage: 20
        element: plain
        heat: 1
        pierce: 0
        explodes: false
        hostile: false
      - uid: 85
        kind: pea
        source:
        - threepeater
        - 1
        origin:
          x: 1.0
          y: 3.0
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
      - uid: 87
        kind: pea
        source:
        - threepeater
        - 1
        origin:
          x: 1.0
          y: 3.0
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
      lobs:
      - uid: 88
        kind: melon
        plant: melon-pult
        level: 1
        from:
          x: 1.0
          y: 2.0
        to:
          x: 9.0
          y: 1.0
        target: 1
        lands_at: 50.8
        damage: 80
        splash: 26
        element: plain
        stuns: false
      suns: []
      next_sky_sun: 12.0
      sun: 0
      food: 0
      packets:
      - seed:
          plant: grapeshot
        cost: 0
        recharge: 0.0
        ready_at: 0.0
        one_use: true
      - seed:
          plant: melon-pult
        cost: 0
        recharge: 0.0
        ready_at: 0.0
        one_use: true
      - seed:
          plant: threepeater
        cost: 0
        recharge: 0.0
        ready_at: 0.0
        one_use: true
      next_on_belt: 56.0
      dropped: []
      waves:
        dice:
          s:
          - 3384613409875288767
          - 10515088260985900771
          - 4937334063222950811
          - 15160577587424659154
        started: 2
        due: null
        health: 1240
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
        citron: 1
        melon-pult: 1
        winter-melon: 1
        grapeshot: 1
      tiles:
      - - 1
        - 1
      - - 1
        - 2
      - - 1
        - 3
      - - 1
        - 4
      kills: 1
      kills_by:
        winter-melon: 1
      fast_kills: 1
      early_sun: 0
      first_wave_at: 20.0
    scoring: null
    lent_boosts: []
end: true
checksum: 'c0ddf5a8db89edafb82dcdfa0588640bc789ded3d6f73fdd79811225c5f07523'
