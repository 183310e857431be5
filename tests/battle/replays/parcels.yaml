hash: 47af69a550059fa2cc4fc3a7986322891f2bb477ff494e52441162ddba7b3344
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
      seeds: none
      red_line: null
      waves: null
      boss: null
      parcels:
        columns: 4
        plants:
        - - gunner
          - 12
        machines:
        - - walker
          - 4
        marked: 0
        large: null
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
      win: parcels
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
  - at: 5.1
    side: plants
    order:
      open-parcel:
      - 9
      - 3
  - at: 5.7
    side: plants
    order:
      collect-seed:
      - 9
      - 3
  - at: 9.9
    side: plants
    order:
      plant:
        plant: gunner
        at:
        - 2
        - 4
  - at: 12.3
    side: plants
    order:
      collect-sun:
      - 5
      - 5
  - at: 16.2
    side: plants
    order:
      open-parcel:
      - 6
      - 2
  - at: 17.1
    side: plants
    order:
      pluck:
      - 2
      - 4
  - at: 18.6
    side: plants
    order:
      collect-seed:
      - 6
      - 2
  - at: 22.5
    side: plants
    order:
      plant:
        plant: gunner
        at:
        - 1
        - 4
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
      - 1
      - 4
  - at: 48.0
    side: plants
    order: collect-all-sun
  - at: 49.2
    side: plants
    order:
      open-parcel:
      - 6
      - 5
  - at: 60.0
    side: plants
    order: collect-all-sun
  - at: 72.0
    side: plants
    order: collect-all-sun
  - at: 75.6
    side: plants
    order:
      open-parcel:
      - 7
      - 4
  - at: 76.5
    side: plants
    order:
      open-parcel:
      - 8
      - 3
  - at: 79.2
    side: plants
    order:
      collect-seed:
      - 8
      - 3
  - at: 81.6
    side: plants
    order:
      plant:
        plant: gunner
        at:
        - 3
        - 2
  - at: 84.3
    side: plants
    order: collect-all-sun
  until: 90.0
