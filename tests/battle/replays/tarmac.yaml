hash: 7b4a5bb84e5ff68b23ce660cb2d6ea0b0b0e049d6e3d55791b41fb071d3bed97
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
      tarmac: 3
      ground: []
      green: 80
      sun: 1500
      night: false
      sky_sun: true
      house: geese
      seeds:
        given:
        - maker
        - gunner
        - mortar
        - floater
        - tower
        - breaker
        - bomb
        - red
        - thorn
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
      swaps: null
      board:
        bollards:
        - - 5
          - 2
        rollers: []
        frozen: []
        machines: []
        plants: []
        guarded: []
      hazards:
        lorry: 50
        chill: 0
        gusts: 0
        tide: null
        manholes: 2
        marked: []
      win: waves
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
  - at: 1.2
    side: plants
    order:
      plant:
        plant: gunner
        at:
        - 5
        - 5
  - at: 2.4
    side: plants
    order:
      plant:
        plant: red
        at:
        - 6
        - 2
  - at: 4.5
    side: plants
    order:
      plant:
        plant: thorn
        at:
        - 4
        - 2
  - at: 5.4
    side: plants
    order:
      pluck:
      - 6
      - 2
  - at: 9.9
    side: plants
    order:
      plant:
        plant: thorn
        at:
        - 2
        - 4
  - at: 12.3
    side: plants
    order:
      collect-sun:
      - 1
      - 4
  - at: 12.9
    side: plants
    order: start-waves
  - at: 15.3
    side: plants
    order:
      plant:
        plant: mortar
        at:
        - 6
        - 2
  - at: 15.9
    side: plants
    order:
      plant:
        plant: gunner
        at:
        - 3
        - 4
  - at: 17.1
    side: plants
    order:
      pluck:
      - 3
      - 4
  - at: 18.3
    side: plants
    order:
      plant:
        plant: thorn
        at:
        - 3
        - 1
  - at: 22.2
    side: plants
    order: start-waves
  - at: 22.5
    side: plants
    order:
      plant:
        plant: mortar
        at:
        - 1
        - 4
  - at: 24.0
    side: plants
    order: collect-all-sun
  - at: 31.8
    side: plants
    order:
      plant:
        plant: gunner
        at:
        - 2
        - 3
  - at: 33.3
    side: plants
    order:
      plant:
        plant: breaker
        at:
        - 3
        - 4
  - at: 36.0
    side: plants
    order: collect-all-sun
  - at: 36.9
    side: plants
    order:
      pluck:
      - 2
      - 3
  - at: 38.1
    side: plants
    order:
      plant:
        plant: thorn
        at:
        - 6
        - 2
  - at: 42.0
    side: plants
    order:
      plant:
        plant: floater
        at:
        - 2
        - 2
  - at: 42.3
    side: plants
    order:
      pluck:
      - 3
      - 4
  until: 43.0
