hash: 062294e6e413c2b13a68a90a7e41f79e65b327bc99d2b2a3fbcd8981301c9be0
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
      tarmac: 2
      ground: []
      green: 80
      sun: 150
      night: false
      sky_sun: true
      house: geese
      seeds: none
      red_line: null
      waves:
        count: 5
        budget: 200
        growth: 25
        flag: 200
        first: 8.0
        patience: 12.0
        on_call: false
        roster:
        - walker
        - paver
        late:
        - tank
        rows: []
        set: {}
        top_up: false
      boss: null
      parcels: null
      horde: null
      swaps:
        kinds:
        - gunner
        - tower
        - fern
        - red
        - blue
        on_tarmac: null
        upgrades: []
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
      win:
        lines: 60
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
  - at: 11.4
    side: plants
    order:
      swap:
      - - 5
        - 2
      - - 5
        - 3
  - at: 12.3
    side: plants
    order:
      collect-sun:
      - 5
      - 1
  - at: 12.9
    side: plants
    order: start-waves
  - at: 22.2
    side: plants
    order: start-waves
  - at: 24.0
    side: plants
    order: collect-all-sun
  - at: 27.6
    side: plants
    order:
      swap:
      - - 4
        - 3
      - - 4
        - 4
  - at: 29.4
    side: plants
    order:
      swap:
      - - 4
        - 5
      - - 5
        - 5
  - at: 29.7
    side: plants
    order:
      swap:
      - - 3
        - 2
      - - 3
        - 3
  - at: 32.7
    side: plants
    order:
      swap:
      - - 6
        - 4
      - - 7
        - 4
  - at: 33.9
    side: plants
    order:
      swap:
      - - 4
        - 4
      - - 5
        - 4
  - at: 36.0
    side: plants
    order: collect-all-sun
  - at: 43.8
    side: plants
    order:
      swap:
      - - 6
        - 3
      - - 6
        - 4
  - at: 46.8
    side: plants
    order:
      swap:
      - - 5
        - 2
      - - 5
        - 3
  - at: 48.0
    side: plants
    order: collect-all-sun
  - at: 60.0
    side: plants
    order: collect-all-sun
  - at: 61.2
    side: plants
    order:
      swap:
      - - 5
        - 1
      - - 6
        - 1
  - at: 68.1
    side: plants
    order:
      swap:
      - - 2
        - 1
      - - 2
        - 2
  - at: 69.0
    side: plants
    order:
      swap:
      - - 3
        - 4
      - - 4
        - 4
  - at: 72.0
    side: plants
    order: collect-all-sun
  - at: 72.6
    side: plants
    order:
      swap:
      - - 1
        - 4
      - - 1
        - 5
  - at: 77.7
    side: plants
    order:
      swap:
      - - 3
        - 4
      - - 3
        - 5
  - at: 78.0
    side: plants
    order:
      swap:
      - - 1
        - 4
      - - 2
        - 4
  - at: 82.5
    side: plants
    order: start-waves
  - at: 84.0
    side: plants
    order:
      swap:
      - - 2
        - 4
      - - 2
        - 5
  - at: 84.3
    side: plants
    order: collect-all-sun
  until: 90.0
