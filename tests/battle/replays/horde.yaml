hash: a4d67e75337db2a8aa64ba39c887018c3570b26a4cc20914054273a10f78da31
replay:
  rules: 2
  setup:
    level:
      format: 2
      name: Custom level
      idea: ''
      about: ''
      place: null
      columns: 9
      rows: 5
      tarmac: 0
      ground: []
      green: 80
      sun: 150
      night: false
      sky_sun: true
      house: sockets
      seeds: none
      red_line: 3
      waves: null
      boss: null
      parcels: null
      horde:
        sun: 400
        machines:
        - - paver
          - 50
        - - tank
          - 100
        producer: dynamo
        income:
        - 0
        - 0
        first: 0.0
        recharge: 0.0
        beds: null
        garden:
        - gunner
        - sprig
      swaps: null
      board:
        bollards: []
        rollers: []
        frozen: []
        machines: []
        plants: []
        guarded: []
      hazards:
        lorry: 0
        chill: 0
        gusts: 0
        tide: null
        manholes: 0
        marked: []
      win: sockets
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
      teaches: null
      story_only: false
      needs_leaves: null
    seed: 7
    wave_seed: null
    difficulty: 3
    chosen: []
    owned: {}
    boosts: []
    compost: 0
    loot: false
  orders:
  - at: 5.4
    side: plants
    order:
      pluck:
      - 1
      - 3
  - at: 12.3
    side: plants
    order:
      collect-sun:
      - 1
      - 3
  - at: 17.1
    side: plants
    order:
      pluck:
      - 1
      - 5
  - at: 20.7
    side: zombies
    order:
      place-machine:
        machine: paver
        at:
        - 9
        - 3
  - at: 24.0
    side: plants
    order: collect-all-sun
  - at: 36.0
    side: plants
    order: collect-all-sun
  - at: 36.9
    side: plants
    order:
      pluck:
      - 2
      - 4
  - at: 37.8
    side: zombies
    order:
      place-machine:
        machine: tank
        at:
        - 9
        - 2
  - at: 42.3
    side: plants
    order:
      pluck:
      - 1
      - 2
  - at: 48.0
    side: plants
    order: collect-all-sun
  - at: 58.8
    side: zombies
    order:
      place-machine:
        machine: tank
        at:
        - 9
        - 2
  - at: 60.0
    side: plants
    order: collect-all-sun
  - at: 62.1
    side: zombies
    order:
      place-machine:
        machine: paver
        at:
        - 3
        - 3
  - at: 72.0
    side: plants
    order: collect-all-sun
  - at: 80.1
    side: zombies
    order:
      place-machine:
        machine: tank
        at:
        - 9
        - 3
  - at: 84.3
    side: plants
    order: collect-all-sun
  - at: 85.2
    side: zombies
    order:
      place-machine:
        machine: tank
        at:
        - 6
        - 5
  until: 90.0
