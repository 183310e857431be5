format: 2
data:
  player:
    account:
      id: 2593835696771012287
      username: dave
      nickname: Crazy دیو
      email: dave@example.com
      gender: male
      password: $pbkdf2-sha256$i=600000,l=32$17egLU01OUsTrEEnvoXbXg$UxYNY3bSpMGKPejkjXRtdTxhtCqGshK98AGLxGdM2VQ
      question: 0
      answer: $pbkdf2-sha256$i=600000,l=32$A//9bcN2ehCHZpcedjkcug$UxZjAIvamaqXgADGNzjtp2JyI6Vx8nmxMcfaP0ki71E
    avatar: box
    wallet:
      coins: 13550
      gems: 145
    plants:
      levels:
        daisy: 1
        buttercup: 1
        bittercress: 2
        balsam: 1
        cranesbill: 1
        gorse: 1
        dandelion: 1
        poppy: 1
        sycamore: 1
        nettle: 1
        triggerplant: 1
        bramble: 1
        hogweed: 1
        box: 1
        bamboo: 1
        sundew: 1
        ribwort: 1
        horsetail: 1
        buddleia: 1
        knotweed: 1
        hosta: 1
      packets:
        daisy: 44
        bittercress: 27
        nettle: 10
        bramble: 30
        box: 44
        ribwort: 20
        buddleia: 10
      boosts: []
      favourites:
      - balsam
    machines_met:
    - sock
    - paper-plane
    - toaster
    - robot-vac
    - kettle
    - microwave
    - trolley
    - desk-fan
    - strimmer
    - slush-machine
    - cement-mixer
    - filing-cabinet
    progress:
      won:
      - allotments-1
      - allotments-4
      - allotments-7
      - allotments-10
      - cold-store-1
      - scored
      leaves:
        allotments-1: 1
        allotments-4: 1
        allotments-7: 1
        allotments-10: 1
        cold-store-1: 1
      unranked: []
      all_open: false
      games_played: 8
      daily_quests_done: 4
      other_quests_done: 12
      best_meowpoints: 6550
      unsettled:
        2030-05-01: 6550
    compost: 0
    last_choice:
    - daisy
    - bittercress
    - box
    - dandelion
    greenhouse:
      pots:
      - plant: null
        ready_at: 2030-05-01T14:00:00Z
      - plant: box
        ready_at: 2030-05-01T20:00:00Z
      - null
      - null
      - plant: null
        ready_at: 2030-05-01T12:00:00Z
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
      progress: 50
    - id: cold-store-clearance
      n: 50
      progress: 41
    - id: lido-clearance
      n: 50
      progress: 0
    - id: underpass-clearance
      n: 50
      progress: 0
    - id: few-losses
      n: 5
      progress: 1
    - id: few-losses
      n: 4
      progress: 1
    - id: few-losses
      n: 3
      progress: 1
    - id: few-losses
      n: 2
      progress: 1
    - id: few-losses
      n: 1
      progress: 1
    - id: few-losses
      n: 0
      progress: 1
    - id: fast-start
      n: 10
      progress: 6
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
      progress: 1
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
      progress: 5025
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
      progress: 1
    - id: one-shots
      n: 3
      progress: 3
    - id: rooftops-clearance
      n: 50
      progress: 0
    - id: server-farm-clearance
      n: 50
      progress: 0
    news:
    - topic:
        machine: toaster
      is_read: true
    - topic:
        machine: microwave
      is_read: true
    - topic:
        machine: robot-vac
      is_read: true
    - topic:
        level: allotments-4
      is_read: true
    - topic:
        plant: balsam
      is_read: true
    - topic:
        plant: hosta
      is_read: true
    - topic:
        plant: buddleia
      is_read: true
    - topic:
        machine: sock
      is_read: true
    - topic:
        machine: filing-cabinet
      is_read: true
    - topic:
        machine: strimmer
      is_read: true
    - topic:
        level: allotments-7
      is_read: true
    - topic:
        plant: bramble
      is_read: true
    - topic:
        plant: sundew
      is_read: true
    - topic:
        plant: poppy
      is_read: true
    - topic:
        machine: cement-mixer
      is_read: true
    - topic:
        level: allotments-10
      is_read: true
    - topic:
        plant: sycamore
      is_read: true
    - topic:
        plant: triggerplant
      is_read: true
    - topic:
        plant: buttercup
      is_read: true
    - topic:
        level: cold-store-1
      is_read: true
    - topic:
        plant: horsetail
      is_read: true
    - topic:
        plant: gorse
      is_read: true
    - topic:
        plant: hogweed
      is_read: true
    - topic:
        machine: slush-machine
      is_read: true
    - topic:
        machine: paper-plane
      is_read: true
    - topic:
        level: cold-store-4
      is_read: true
    - topic:
        plant: bamboo
      is_read: true
    - topic:
        plant: knotweed
      is_read: true
    - topic:
        plant: cranesbill
      is_read: true
    - topic:
        machine: desk-fan
      is_read: true
    - topic:
        machine: kettle
      is_read: true
    - topic:
        machine: trolley
      is_read: true
    - topic:
        message:
          from: eve
          text: Nice lawn!
      is_read: true
    - topic: replanted
      is_read: false
    - topic:
        message:
          from: eve
          text: Read this one later.
      is_read: false
    settings:
      difficulty: 2
      theme: plum
      colors: '256'
      ascii: false
      reduced_motion: false
      auto_sun: false
      watchers: true
      space_shoots: false
      terminal_bidi: false
      keys:
        key-dig: 'z'
    arcade:
      runs:
      - score: 1234
        at: 2030-05-01T12:00:00Z
        seconds: 90
      best_kick: 4
    blocked:
      500136111212: troll
    today: 2030-05-01
  levels:
  - 4221816043195931909
  shelf:
  - from: plants.levels
    at: moss-rose
    item: 2
end: true
