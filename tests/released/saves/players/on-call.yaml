format: 1
data:
  account:
    id: 1509233186398113066
    username: on-call
    nickname: On Call
    email: on-call@example.com
    gender: female
    password: $pbkdf2-sha256$i=600000,l=32$6843ZdtYDKkakDayfYXURQ$KCvl2OW0fXDNJfIMM2NXOcXBDtsaZUeDqmEMf9c8rQc
    question: 2
    answer: $pbkdf2-sha256$i=600000,l=32$fqhgQRfwNUF1gGtBRn2RFQ$WT++kUMFdyJwf2YtGcSI44Y65+2WkhvPf1XWt590H10
  avatar: null
  wallet:
    coins: 14150
    gems: 31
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
      pea-pod: 1
      split-pea: 1
      citron: 1
      bowling-bulb: 1
      fire-peashooter: 1
      goo-peashooter: 1
      mega-gatling-pea: 1
      sea-shroom: 1
      puff-shroom: 1
      cactus: 1
      fume-shroom: 1
      magnet-shroom: 1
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
      ice-shroom: 1
      hot-potato: 1
      grave-buster: 1
      bonk-choy: 1
      chomper: 1
      wasabi-whip: 1
      wall-nut: 1
      tall-nut: 1
      endurian: 1
      explode-o-nut: 1
      pumpkin: 1
      torchwood: 1
      hypno-shroom: 1
      lily-pad: 1
    packets:
      sunflower: 35
      repeater: 10
      threepeater: 15
      snow-pea: 10
      fire-peashooter: 15
      cabbage-pult: 10
      potato-mine: 20
      cherry-bomb: 10
      tangle-kelp: 15
      iceberg-lettuce: 30
      bonk-choy: 30
    boosts: []
    favourites: []
  zombies_met:
  - Basic
  - ConeHead
  - BucketHead
  - Knight
  - Imp
  - Parasol
  - Turquoise
  - Prospector
  - Pianist
  - Newspaper
  - Barrel Roller
  - Ra
  - Explorer
  - Tombraiser
  - Dodo Rider
  - Hunter
  - Troglobite
  - Fisherman
  - Snorkel
  - Octopus
  - Jester
  - Wizard
  - King
  - Dragon Imp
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
    - beach-4
    - dark-ages-1
    - dark-ages-2
    all_open: false
    games_played: 15
    daily_quests_done: 0
    other_quests_done: 14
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
    - null
    seen: 2026-12-27T06:18:23.380850247Z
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
    plant: cherry-bomb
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
    n: 5
    progress: 0
  - id: empty-row
    n: 5
    progress: 0
  - id: empty-cross
    n: 4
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
  - topic:
      level: dark-ages-1
    is_read: false
  - topic:
      plant: fume-shroom
    is_read: false
  - topic:
      plant: magnet-shroom
    is_read: false
  - topic:
      plant: hypno-shroom
    is_read: false
  - topic:
      zombie: Dragon Imp
    is_read: false
  - topic:
      zombie: Knight
    is_read: false
  - topic:
      zombie: Jester
    is_read: false
  - topic:
      level: dark-ages-2
    is_read: false
  - topic:
      plant: ice-shroom
    is_read: false
  - topic:
      plant: endurian
    is_read: false
  - topic:
      plant: goo-peashooter
    is_read: false
  - topic:
      zombie: King
    is_read: false
  - topic:
      zombie: Wizard
    is_read: false
  - topic:
      level: dark-ages-3
    is_read: false
  - topic:
      plant: mega-gatling-pea
    is_read: false
  - topic:
      plant: pea-pod
    is_read: false
  - topic:
      plant: explode-o-nut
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
    id: dark-ages-3
    battle:
      level:
        format: 1
        name: The King's Ransom
        about: This purse is all the sun you get. Cover every row before you call the waves, and keep a little back for bombs.
        chapter: dark-ages
        columns: 9
        rows: 5
        sun: 4000
        night: false
        sky_sun: true
        house: mowers
        seeds:
          choice:
            slots: 8
            fixed: []
            barred: []
            one_of: []
            no_producers: true
            pool: []
        red_line: null
        waves:
          count: 16
          budget: 100
          growth: 25
          flag: 200
          first: 25.0
          patience: null
          on_call: true
          roster:
          - Basic
          - ConeHead
          - BucketHead
          - Dragon Imp
          late:
          - Arcade
          - Knight
          - Jester
        boss: null
        vases: null
        horde: null
        swaps: null
        board:
          graves:
          - - 8
            - 3
          sliders: []
          frozen: []
          plants: []
          guarded: []
        hazards:
          sandstorm: 0
          wind: 0
          tide: null
          graves: 1
          necromancy:
          - - 8
            - 3
        win: waves
        lose:
          dead_line: null
          plants: null
          time: null
        reward:
          coins: 1200
          gems: 0
          packets: 20
          plants:
          - doom-shroom
          - kiwibeast
          - electric-blueberry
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
        pea-pod: 1
        split-pea: 1
        citron: 1
        bowling-bulb: 1
        fire-peashooter: 1
        goo-peashooter: 1
        mega-gatling-pea: 1
        sea-shroom: 1
        puff-shroom: 1
        cactus: 1
        fume-shroom: 1
        magnet-shroom: 1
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
        ice-shroom: 1
        hot-potato: 1
        grave-buster: 1
        bonk-choy: 1
        chomper: 1
        wasabi-whip: 1
        wall-nut: 1
        tall-nut: 1
        endurian: 1
        explode-o-nut: 1
        pumpkin: 1
        torchwood: 1
        hypno-shroom: 1
        lily-pad: 1
      boosts: []
      loot: true
      now: 5.0
      last_uid: 21
      dice:
        s:
        - 15549716467838884782
        - 2579818191961126942
        - 14732898917238621597
        - 6869580719146870104
      tiles:
      - stack:
        - null
        - uid: 1
          kind: repeater
          level: 1
          at:
          - 1
          - 1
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
      - stack:
        - null
        - uid: 2
          kind: tall-nut
          level: 1
          at:
          - 5
          - 1
          health: 8000
          max_health: 8000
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
        - uid: 3
          kind: melon-pult
          level: 1
          at:
          - 1
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
        - null
      - {}
      - stack:
        - null
        - uid: 12
          kind: fume-shroom
          level: 1
          at:
          - 3
          - 2
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
        - null
      - {}
      - stack:
        - null
        - uid: 4
          kind: tall-nut
          level: 1
          at:
          - 5
          - 2
          health: 8000
          max_health: 8000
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
        - uid: 5
          kind: repeater
          level: 1
          at:
          - 1
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 1.1
          uses: 0
          acted_at: 4.6
        - null
      - stack:
        - null
        - uid: 11
          kind: torchwood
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
        - null
      - {}
      - {}
      - stack:
        - null
        - uid: 6
          kind: tall-nut
          level: 1
          at:
          - 5
          - 3
          health: 8000
          max_health: 8000
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
        - null
      - {}
      - {}
      - obstacle:
          kind:
            grave: null
          health: 460
      - {}
      - stack:
        - null
        - uid: 7
          kind: melon-pult
          level: 1
          at:
          - 1
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
        - null
      - {}
      - stack:
        - null
        - uid: 13
          kind: magnet-shroom
          level: 1
          at:
          - 3
          - 4
          health: 300
          max_health: 300
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
        - null
      - {}
      - stack:
        - null
        - uid: 8
          kind: tall-nut
          level: 1
          at:
          - 5
          - 4
          health: 8000
          max_health: 8000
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
        - uid: 9
          kind: repeater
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
        - null
      - {}
      - {}
      - {}
      - stack:
        - null
        - uid: 10
          kind: tall-nut
          level: 1
          at:
          - 5
          - 5
          health: 8000
          max_health: 8000
          heads: 1
          born: 0.0
          timer: 0.0
          uses: 0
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
      zombies: []
      shots:
      - uid: 20
        kind: fire-pea
        source:
        - repeater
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
      - uid: 21
        kind: fire-pea
        source:
        - repeater
        - 1
        origin:
          x: 1.0
          y: 3.0
        at:
          x: 3.1
          y: 3.0
        velocity:
          x: 0.5
          y: 0.0
        lag: -0.1
        flight: straight
        reach: 57.9
        damage: 40
        element: fire
        heat: 2
        pierce: 0
        explodes: false
        hostile: false
      lobs: []
      suns: []
      next_sky_sun: 12.0
      sun: 1725
      food: 0
      packets:
      - seed:
          plant: repeater
        cost: 200
        recharge: 5.0
        ready_at: 0.0
        one_use: false
      - seed:
          plant: fume-shroom
        cost: 125
        recharge: 5.0
        ready_at: 0.0
        one_use: false
      - seed:
          plant: melon-pult
        cost: 325
        recharge: 5.0
        ready_at: 0.0
        one_use: false
      - seed:
          plant: tall-nut
        cost: 125
        recharge: 20.0
        ready_at: 0.0
        one_use: false
      - seed:
          plant: torchwood
        cost: 175
        recharge: 5.0
        ready_at: 0.0
        one_use: false
      - seed:
          plant: magnet-shroom
        cost: 100
        recharge: 15.0
        ready_at: 0.0
        one_use: false
      next_on_belt: 0.0
      dropped: []
      waves:
        dice:
          s:
          - 2123450707826211584
          - 1953199082591780068
          - 8710136186288812933
          - 15232708245443828546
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
        last_threat: 5.0
      no_cooldown: false
      cheated: false
      outcome: null
    record:
      planted:
        repeater: 3
        fume-shroom: 1
        magnet-shroom: 1
        melon-pult: 2
        tall-nut: 5
        torchwood: 1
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
        - 3
      - - 3
        - 2
      - - 3
        - 4
      - - 5
        - 1
      - - 5
        - 2
      - - 5
        - 3
      - - 5
        - 4
      - - 5
        - 5
      kills: 0
      kills_by: {}
      fast_kills: 0
      early_sun: 0
      first_wave_at: null
    scoring: null
    lent_boosts: []
end: true
checksum: '6d6ddd46a63abc3978e0463c2b4d50bb44e15d14713906a07b4af84d60d39c04'
