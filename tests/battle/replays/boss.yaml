hash: 0bf93c10d62945414c7245c6655c5665666210eb6f8ffd3b0dc148b57e81e120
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
      house: geese
      seeds:
        belt:
          pool:
          - bowl
          - mortar
          - wall
          every: 2.0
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
      boss: titan
      parcels: null
      horde: null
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
      win: boss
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
  - at: 0.3
    side: plants
    order:
      plant:
        plant: mortar
        at:
        - 7
        - 2
  - at: 2.4
    side: plants
    order:
      plant:
        plant: mortar
        at:
        - 6
        - 2
  - at: 4.5
    side: plants
    order:
      plant:
        plant: mortar
        at:
        - 4
        - 2
  - at: 5.4
    side: plants
    order:
      pluck:
      - 6
      - 2
  - at: 6.6
    side: plants
    order:
      plant:
        plant: wall
        at:
        - 9
        - 1
  - at: 9.9
    side: plants
    order:
      plant:
        plant: mortar
        at:
        - 2
        - 4
  - at: 10.2
    side: plants
    order:
      plant:
        plant: bowl
        at:
        - 7
        - 3
  - at: 12.3
    side: plants
    order:
      collect-sun:
      - 1
      - 1
  - at: 12.9
    side: plants
    order: start-waves
  - at: 15.3
    side: plants
    order:
      plant:
        plant: bowl
        at:
        - 6
        - 2
  - at: 15.9
    side: plants
    order:
      plant:
        plant: wall
        at:
        - 3
        - 4
  - at: 16.8
    side: plants
    order:
      plant:
        plant: mortar
        at:
        - 6
        - 2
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
        plant: mortar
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
        plant: bowl
        at:
        - 1
        - 4
  - at: 24.0
    side: plants
    order: collect-all-sun
  - at: 25.8
    side: plants
    order:
      plant:
        plant: bowl
        at:
        - 8
        - 4
  - at: 27.0
    side: plants
    order:
      plant:
        plant: mortar
        at:
        - 8
        - 3
  - at: 27.3
    side: plants
    order:
      plant:
        plant: mortar
        at:
        - 9
        - 3
  - at: 31.8
    side: plants
    order:
      plant:
        plant: mortar
        at:
        - 2
        - 3
  - at: 33.3
    side: plants
    order:
      plant:
        plant: wall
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
      - 8
      - 3
  - at: 42.0
    side: plants
    order:
      plant:
        plant: wall
        at:
        - 2
        - 2
  - at: 42.3
    side: plants
    order:
      pluck:
      - 2
      - 4
  - at: 45.9
    side: plants
    order:
      plant:
        plant: mortar
        at:
        - 7
        - 4
  - at: 48.0
    side: plants
    order:
      plant:
        plant: mortar
        at:
        - 2
        - 5
  - at: 48.3
    side: plants
    order: collect-all-sun
  - at: 54.3
    side: plants
    order:
      plant:
        plant: wall
        at:
        - 3
        - 2
  - at: 55.8
    side: plants
    order:
      plant:
        plant: bowl
        at:
        - 8
        - 5
  - at: 57.0
    side: plants
    order:
      plant:
        plant: bowl
        at:
        - 4
        - 3
  - at: 60.0
    side: plants
    order: collect-all-sun
  - at: 61.5
    side: plants
    order:
      plant:
        plant: bowl
        at:
        - 8
        - 2
  - at: 61.8
    side: plants
    order:
      plant:
        plant: mortar
        at:
        - 8
        - 2
  - at: 69.6
    side: plants
    order:
      plant:
        plant: mortar
        at:
        - 8
        - 1
  - at: 72.0
    side: plants
    order: collect-all-sun
  - at: 80.7
    side: plants
    order:
      plant:
        plant: bowl
        at:
        - 9
        - 4
  - at: 84.6
    side: plants
    order: collect-all-sun
  until: 86.0
