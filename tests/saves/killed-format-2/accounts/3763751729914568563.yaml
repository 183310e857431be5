format: 2
data:
  player:
    account:
      id: 3763751729914568563
      username: annie
      nickname: Ann
      email: ann@example.com
      gender: female
      password: $pbkdf2-sha256$i=600000,l=32$JXvLHMHJYTJ6bJt34b5eQw$oWRIm4Nw/GLfNz57zoMvxK4ehMUfZkBCVp7lZX3HyXQ
      question: 0
      answer: $pbkdf2-sha256$i=600000,l=32$Tg73e6pTPqwj3yuU9Pnxfg$+fW0dBg5e/iSlHLYpEBukMIw/3NE+3v9UY4WRPLWFLg
    avatar: null
    wallet:
      coins: 0
      gems: 0
    plants:
      levels:
        daisy: 1
        bittercress: 1
        dandelion: 1
        nettle: 1
        box: 1
        ribwort: 1
      packets: {}
      boosts: []
      favourites: []
    machines_met: []
    progress:
      won: []
      leaves: {}
      unranked: []
      all_open: false
      cheated: false
      games_played: 1
      daily_quests_done: 0
      other_quests_done: 0
      best_meowpoints: 0
      best_months: 0
      unsettled: {}
    compost: 0
    last_choice: []
    greenhouse:
      pots:
      - null
      - null
      - null
      - null
      - null
      seen: 2026-12-31T14:14:01.091320390Z
    offer:
      date: 2026-12-31
      plant: ribwort
      is_bought: false
    quests:
    - id: allotments-clearance
      n: 50
      progress: 0
    - id: asymmetric
      n: 0
      progress: 0
    - id: cold-store-clearance
      n: 50
      progress: 0
    - id: collect-sun
      n: 3000
      progress: 0
    - id: empty-column
      n: 5
      progress: 0
    - id: empty-cross
      n: 2
      progress: 0
    - id: empty-row
      n: 4
      progress: 0
    - id: family-kills
      n: 0
      family: stingers
      progress: 0
    - id: fast-start
      n: 10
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
    - id: goose-kills
      n: 10
      progress: 0
    - id: goose-kills
      n: 20
      progress: 0
    - id: goose-kills
      n: 30
      progress: 0
    - id: goose-kills
      n: 40
      progress: 0
    - id: goose-kills
      n: 50
      progress: 0
    - id: last-ditch
      n: 10
      progress: 0
    - id: lido-clearance
      n: 50
      progress: 0
    - id: nettle
      n: 10
      plant: nettle
      progress: 0
    - id: night-plants-by-day
      n: 0
      progress: 0
    - id: no-sun-left
      n: 0
      progress: 0
    - id: one-plant
      n: 10
      plant: nettle
      progress: 0
    - id: one-shots
      n: 3
      progress: 0
    - id: rooftops-clearance
      n: 50
      progress: 0
    - id: server-farm-clearance
      n: 50
      progress: 0
    - id: streak
      n: 5
      progress: 0
    - id: symmetric
      n: 0
      progress: 0
    - id: three-producers
      n: 3
      progress: 0
    - id: underpass-clearance
      n: 50
      progress: 0
    - id: without-family
      n: 0
      family: breakers
      progress: 0
    news: []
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
      music: 7
      effects: 8
      bell: false
      keys: {}
    arcade:
      runs: []
      best_height: 0
      best_kick: 0
    blocked: {}
    today: 2026-12-31
  levels:
  - 711225942236787138
end: true
