format: 2
data:
  player:
    account:
      id: 1735103493249488238
      username: eve
      nickname: Eve
      email: eve@example.com
      gender: female
      password: $pbkdf2-sha256$i=600000,l=32$fXlWUNNCsCPlkXQTglNcDw$BAb19iqi3BrlVtIjLAol7t4YetpBof+Zmy97EYB0n74
      question: 0
      answer: $pbkdf2-sha256$i=600000,l=32$vBjOdTBi7WGZgO0U/lGy8w$e7zN1nz8UWl7A5iRlpHd5O24W7gIVuANxL2MQRKee+8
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
      games_played: 0
      daily_quests_done: 0
      other_quests_done: 0
      best_meowpoints: 0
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
      seen: 2030-05-01T12:00:00Z
    offer:
      date: 2030-05-01
      plant: bittercress
      is_bought: false
    quests:
    - id: allotments-clearance
      n: 50
      progress: 0
    - id: cold-store-clearance
      n: 50
      progress: 0
    - id: lido-clearance
      n: 50
      progress: 0
    - id: underpass-clearance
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
    - id: night-plants-by-day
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
    - id: one-plant
      n: 10
      plant: nettle
      progress: 0
    - id: symmetric
      n: 0
      progress: 0
    - id: without-family
      n: 0
      family: drifters
      progress: 0
    - id: three-producers
      n: 3
      progress: 0
    - id: empty-column
      n: 6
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
      family: snares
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
    - id: one-shots
      n: 3
      progress: 0
    - id: rooftops-clearance
      n: 50
      progress: 0
    - id: server-farm-clearance
      n: 50
      progress: 0
    news:
    - topic: replanted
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
      runs: []
      best_kick: 0
    blocked: {}
    today: 2030-05-01
  levels: []
end: true
