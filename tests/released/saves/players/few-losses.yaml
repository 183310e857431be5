format: 1
data:
  account:
    id: 2218826746562610278
    username: few-losses
    nickname: Few-Losses
    email: few-losses@example.com
    gender: male
    password: $pbkdf2-sha256$i=600000,l=32$A/cNKwFjRrnICOGbVTaulw$d48GLbuHOkSqbMCWB3nLs7Lp4xrTBwdR4kyhRIR0VY8
    question: 1
    answer: $pbkdf2-sha256$i=600000,l=32$bFEOMuuFR38AOlvJJSi60g$u8aYIc14sUCyel89MmCjsl+iVx2n3OoiWUGgGIv7GkY
  avatar: null
  wallet:
    coins: 12700
    gems: 27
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
      goo-peashooter: 1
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
      pumpkin: 1
      torchwood: 1
      hypno-shroom: 1
      lily-pad: 1
    packets:
      sunflower: 20
      primal-sunflower: 20
      repeater: 30
      snow-pea: 25
      bowling-bulb: 25
      melon-pult: 10
      grave-buster: 10
      wasabi-whip: 15
      wall-nut: 30
    boosts: []
    favourites: []
  zombies_met:
  - Basic
  - ConeHead
  - BucketHead
  - Knight
  - BrickHead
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
  - Snorkel
  - Octopus
  - Jester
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
    all_open: false
    games_played: 14
    daily_quests_done: 0
    other_quests_done: 13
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
    - null
    - null
    - null
    seen: 2026-12-27T06:18:22.896697084Z
  offer:
    date: 2026-12-27
    plant: cherry-bomb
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
    progress: 4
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
    progress: 3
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
    n: 9
    progress: 0
  - id: empty-row
    n: 3
    progress: 0
  - id: empty-cross
    n: 5
    progress: 0
  - id: collect-sun
    n: 5000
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
      zombie: Explorer
    is_read: false
  - topic:
      zombie: BucketHead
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
      zombie: Dodo Rider
    is_read: false
  - topic:
      zombie: Hunter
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
      zombie: Jester
    is_read: false
  - topic:
      zombie: Knight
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
    id: dark-ages-2
    battle:
      level:
        format: 1
        name: Handle with Care
        about: Every plant that is eaten counts against you, walls too, but bombs and mines do not. A Wizard's cats turn back when he dies.
        chapter: dark-ages
        columns: 9
        rows: 5
        sun: 250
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
          count: 14
          budget: 100
          growth: 25
          flag: 200
          first: 40.0
          patience: null
          on_call: false
          roster:
          - Basic
          - ConeHead
          - Dragon Imp
          - BucketHead
          late:
          - Wizard
          - King
          - Jester
        boss: null
        vases: null
        horde: null
        swaps: null
        board:
          graves:
          - - 8
            - 1
          - - 8
            - 5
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
            - 1
          - - 7
            - 3
          - - 8
            - 5
        win: waves
        lose:
          dead_line: null
          plants: 5
          time: null
        reward:
          coins: 1000
          gems: 0
          packets: 15
          plants:
          - mega-gatling-pea
          - pea-pod
          - explode-o-nut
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
        goo-peashooter: 1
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
        pumpkin: 1
        torchwood: 1
        hypno-shroom: 1
        lily-pad: 1
      boosts: []
      loot: true
      now: 72.5
      last_uid: 156
      dice:
        s:
        - 1029883761031388215
        - 16638399584270555631
        - 10751242070892216910
        - 14939276637992153523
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
          timer: 1.2
          uses: 0
          acted_at: 72.2
        - null
      - {}
      - {}
      - {}
      - {}
      - {}
      - obstacle:
          kind:
            grave: plant-food
          health: 340
      - {}
      - stack:
        - null
        - uid: 11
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
        - uid: 12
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
          acted_at: 60.4
        - null
      - {}
      - stack:
        - null
        - uid: 155
          kind: wall-nut
          level: 1
          at:
          - 4
          - 2
          health: 4000
          max_health: 4000
          heads: 1
          born: 72.5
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
        - uid: 20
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
        - uid: 21
          kind: repeater
          level: 1
          at:
          - 2
          - 3
          health: 300
          max_health: 300
          heads: 1
          born: 10.0
          timer: 1.4
          uses: 0
          acted_at: 72.4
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
        - uid: 29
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
        - uid: 30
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
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - {}
      - stack:
        - null
        - uid: 40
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
        - uid: 41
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
          acted_at: 70.8
        - null
      - {}
      - {}
      - stack:
        - null
        - uid: 156
          kind: potato-mine
          level: 1
          at:
          - 5
          - 5
          health: 300
          max_health: 300
          heads: 1
          born: 72.5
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
      - uid: 146
        kind: ConeHead
        x: 9.567
        row: 3
        height: 1
        step: -0.0185
        pace: -0.0185
        appetite: 100
        health: 190
        max_health: 190
        armor:
        - kind: cone
          health: 330
          max_health: 370
        doing: walking
        born: 70.8
        wave: 4
        timer: 0.0
        gear: false
        hurt_at: 72.4
      shots:
      - uid: 152
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 2.0
          y: 1.0
        at:
          x: 3.6
          y: 1.0
        velocity:
          x: 0.5
          y: 0.0
        lag: -0.1
        flight: straight
        reach: 58.4
        damage: 20
        element: plain
        heat: 1
        pierce: 0
        explodes: false
        hostile: false
      - uid: 154
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 2.0
          y: 3.0
        at:
          x: 2.6
          y: 3.0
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
      - uid: 151
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 2.0
          y: 1.0
        at:
          x: 4.0
          y: 1.0
        velocity:
          x: 0.5
          y: 0.0
        lag: 0.0
        flight: straight
        reach: 58.0
        damage: 20
        element: plain
        heat: 1
        pierce: 0
        explodes: false
        hostile: false
      - uid: 153
        kind: pea
        source:
        - repeater
        - 1
        origin:
          x: 2.0
          y: 3.0
        at:
          x: 3.0
          y: 3.0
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
      - uid: 17
        kind: normal
        at:
        - 1
        - 1
        amount: 50
        falling: 0.0
        maker: 1
      - uid: 26
        kind: normal
        at:
        - 1
        - 2
        amount: 50
        falling: 0.0
        maker: 11
      - uid: 35
        kind: normal
        at:
        - 1
        - 3
        amount: 50
        falling: 0.0
        maker: 20
      - uid: 50
        kind: normal
        at:
        - 1
        - 4
        amount: 50
        falling: 0.0
        maker: 29
      - uid: 63
        kind: normal
        at:
        - 1
        - 5
        amount: 50
        falling: 0.0
        maker: 40
      next_sky_sun: 12.0
      sun: 625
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
        ready_at: 92.5
        one_use: false
      - seed:
          plant: potato-mine
        cost: 25
        recharge: 25.0
        ready_at: 97.5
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
          - 6990360294619654281
          - 12191855403192623892
          - 9564698475294193303
          - 11515073445236876600
        started: 4
        due: null
        health: 560
        open:
        - 4
      boss: null
      horde:
        sun: 0
        ready_at: {}
      kinds: []
      tally:
        kills: 4
        plants_lost: 0
        sun_made: 250
        lines: 0
        last_threat: 72.5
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
      kills: 4
      kills_by:
        repeater: 3
        kernel-pult: 1
      fast_kills: 3
      early_sun: 0
      first_wave_at: 40.0
    scoring: null
    lent_boosts: []
end: true
checksum: '647e3164f26c949068bb52d980e956f7c48505c6341110d2e7cf4404bc180aaa'
