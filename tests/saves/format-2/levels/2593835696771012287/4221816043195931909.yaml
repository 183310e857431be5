format: 2
data:
  under_pack: false
  level:
    game:
      mode:
        level: allotments-5
      battle:
        field:
          level:
            format: 2
            name: Right to Light
            idea: Tall plants shade the tiles above and below. Some plants like that.
            about: The Sycamore was here first. Most plants are slower in its shade, but the Violets are quicker. A Filing Cabinet speeds up with each drawer that it loses.
            place: allotments
            columns: 9
            rows: 5
            tarmac: 3
            ground: []
            green: 75
            sun: 150
            night: false
            sky_sun: true
            house: geese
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
              count: 10
              budget: 120
              growth: 22
              flag: 200
              first: 25.0
              patience: 30.0
              on_call: false
              roster:
              - toaster
              - toaster
              - sock
              - kettle
              late:
              - filing-cabinet
              - microwave
              rows: []
              set:
                5:
                - send: filing-cabinet
                  row: 3
                  after: 0.0
                  times: null
              top_up: true
            boss: null
            parcels: null
            horde: null
            swaps: null
            board:
              bollards: []
              rollers: []
              frozen: []
              machines: []
              plants:
              - - sycamore
                - - 3
                  - 3
              - - violet
                - - 3
                  - 2
              - - violet
                - - 3
                  - 4
              guarded: []
            hazards:
              lorry: 0
              chill: 0
              gusts: 0
              tide: null
              manholes: 0
              marked: []
            win: waves
            lose:
              dead_line: null
              plants: null
              time: null
            reward:
              coins: 400
              gems: 0
              packets: 5
              plants:
              - horsetail
            tutorial: false
            teaches: shade
            story_only: false
            needs_leaves: null
          difficulty: 2
          now: 55.0
          dice:
            s:
            - 7389120257340428318
            - 15607313797948925573
            - 17953661483201635682
            - 12453629747038738549
          board:
            columns: 9
            tiles:
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - cover: tarmac
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - cover: tarmac
            - {}
            - cover: tarmac
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - cover: tarmac
            - cover: tarmac
            - cover: tarmac
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - cover: tarmac
            - cover: tarmac
            - cover: tarmac
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - cover: tarmac
            - cover:
                cracked:
                  since: 46.4
            - cover: tarmac
            guards:
            - true
            - true
            - true
            - true
            - true
            losses:
            - 0
            - 0
            - 0
            - 0
            - 0
            shore: null
            wind: 0
          units:
          - uid: 1
            kind: sycamore
            level: 1
            x: 3.0
            row: 3
            health: 500
            born: 0.0
            clock: 55.0
            wait: 2.0
            used: 10
            acted: 54.0
          - uid: 2
            kind: violet
            level: 1
            x: 3.0
            row: 2
            health: 150
            born: 0.0
            clock: 74.25
            wait: 0.0
            shaded: true
          - uid: 3
            kind: violet
            level: 1
            x: 3.0
            row: 4
            health: 150
            born: 0.0
            clock: 74.25
            wait: 0.0
            shaded: true
          - uid: 4
            kind: daisy
            level: 1
            x: 1.0
            row: 2
            health: 240
            born: 0.0
            clock: 55.0
            wait: 14.0
            used: 3
            holds_sun: true
            acted: 54.0
          - uid: 5
            kind: bittercress
            level: 2
            x: 2.0
            row: 2
            health: 240
            born: 0.0
            clock: 71.5
            wait: 0.0
            used: 2
            gift: baskers
            acted: 51.6
          - uid: 10
            kind: violet
            level: 1
            x: 4.0
            row: 2
            health: 150
            born: 11.2
            clock: 43.8
            wait: 0.0
            statuses:
            - status: seedling
              left: null
              stacks: 1
              age: 43.8
              cause:
                plant:
                  plant: violet
                  blow: 9
              damage: 9
              sun: 0
          - uid: 12
            kind: violet
            level: 1
            x: 3.0
            row: 5
            health: 150
            born: 11.2
            clock: 43.8
            wait: 0.0
            statuses:
            - status: seedling
              left: null
              stacks: 1
              age: 43.8
              cause:
                plant:
                  plant: violet
                  blow: 11
              damage: 9
              sun: 0
          - uid: 14
            kind: daisy
            level: 1
            x: 1.0
            row: 3
            health: 240
            born: 20.0
            clock: 35.0
            wait: 14.0
            used: 2
            holds_sun: true
            acted: 54.0
          - uid: 34
            kind: box
            level: 1
            x: 5.0
            row: 3
            health: 2200
            born: 40.0
            clock: 15.0
            wait: 0.0
          - uid: 52
            kind: filing-cabinet
            level: 1
            x: 9.42171
            row: 3
            health: 200
            born: 52.3
            clock: 0.3
            wait: 0.0
            casings:
            - casing: top-drawer
              health: 167
              most: 167
            - casing: middle-drawer
              health: 133
              most: 133
            - casing: bottom-drawer
              health: 133
              most: 133
            wave: 5
          shots: []
          suns:
            lying:
            - uid: 45
              kind: normal
              at:
              - 2
              - 4
              amount: 25
              falling: 0.0
              maker: null
              growing: false
            - uid: 56
              kind: normal
              at:
              - 1
              - 2
              amount: 30
              falling: 0.0
              maker: 4
              growing: false
            - uid: 58
              kind: normal
              at:
              - 1
              - 3
              amount: 30
              falling: 0.0
              maker: 14
              growing: false
            next_from_sky: 56.0
            made: 150
          wrecks:
          - toaster
          - sock
          - sock
          - sock
          - toaster
          - toaster
          last_uid: 58
        seat:
          sun: 190
          compost: 0
          packets:
          - plant: daisy
            ready_at: 26.0
            one_use: false
          - plant: bittercress
            ready_at: 6.0
            one_use: false
          - plant: box
            ready_at: 58.0
            one_use: false
          - plant: dandelion
            ready_at: 0.0
            one_use: false
          next_on_belt: 0.0
          owned:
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
          boosts: []
          no_recharge: false
        horde:
          sun: 0
          ready_at: {}
          no_recharge: false
        waves:
          dice:
            s:
            - 7604635801924135764
            - 12667956370149675891
            - 8078430600659000295
            - 635999674395960264
          started: 5
          started_at: 52.3
          due: 82.3
          next:
          - machine: microwave
            row: 4
            after: 0.0
          late: []
          health: 633
          open:
          - 5
          green_at_last: null
        parcels:
          closed: []
          dropped: []
        swaps:
          kinds: []
        referee:
          kills: 6
          plants_lost: 0
          lines: 0
          last_threat: 55.0
          outcome: null
        drops_loot: true
        cheated: false
      replay:
        rules: 1
        setup:
          level:
            format: 2
            name: Right to Light
            idea: Tall plants shade the tiles above and below. Some plants like that.
            about: The Sycamore was here first. Most plants are slower in its shade, but the Violets are quicker. A Filing Cabinet speeds up with each drawer that it loses.
            place: allotments
            columns: 9
            rows: 5
            tarmac: 3
            ground: []
            green: 75
            sun: 150
            night: false
            sky_sun: true
            house: geese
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
              count: 10
              budget: 120
              growth: 22
              flag: 200
              first: 25.0
              patience: 30.0
              on_call: false
              roster:
              - toaster
              - toaster
              - sock
              - kettle
              late:
              - filing-cabinet
              - microwave
              rows: []
              set:
                5:
                - send: filing-cabinet
                  row: 3
                  after: 0.0
                  times: null
              top_up: true
            boss: null
            parcels: null
            horde: null
            swaps: null
            board:
              bollards: []
              rollers: []
              frozen: []
              machines: []
              plants:
              - - sycamore
                - - 3
                  - 3
              - - violet
                - - 3
                  - 2
              - - violet
                - - 3
                  - 4
              guarded: []
            hazards:
              lorry: 0
              chill: 0
              gusts: 0
              tide: null
              manholes: 0
              marked: []
            win: waves
            lose:
              dead_line: null
              plants: null
              time: null
            reward:
              coins: 400
              gems: 0
              packets: 5
              plants:
              - horsetail
            tutorial: false
            teaches: shade
            story_only: false
            needs_leaves: null
          seed: 4442080886219086281
          wave_seed: null
          difficulty: 2
          chosen:
          - daisy
          - bittercress
          - box
          - dandelion
          owned:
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
          boosts: []
          compost: 0
          loot: true
        orders:
        - at: 0.0
          side: plants
          order:
            plant:
              plant: daisy
              at:
              - 1
              - 2
        - at: 0.0
          side: plants
          order:
            plant:
              plant: bittercress
              at:
              - 2
              - 2
        - at: 20.0
          side: plants
          order: collect-all-sun
        - at: 20.0
          side: plants
          order:
            plant:
              plant: daisy
              at:
              - 1
              - 3
        - at: 40.0
          side: plants
          order: collect-all-sun
        - at: 40.0
          side: plants
          order:
            plant:
              plant: box
              at:
              - 5
              - 3
        until: 55.0
    record:
      planted:
        daisy: 2
        bittercress: 1
        box: 1
      tiles:
      - - 1
        - 2
      - - 1
        - 3
      - - 2
        - 2
      - - 5
        - 3
      kills: 6
      kills_by:
        bittercress: 2
        sycamore: 4
      fast_kills: 6
      early_sun: 0
      first_wave_at: 25.0
    scoring: null
    lent_boosts: []
end: true
checksum: 'b9a3933d3cfcd7c7ef5cd9b07ec7fcffb95e7a7f895aaa75d5cb3fcfd0667d69'
