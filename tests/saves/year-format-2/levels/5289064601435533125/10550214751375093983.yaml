format: 2
data:
  under_pack: false
  level:
    run:
      seed: '7'
      survived: 1
      stage: month
      seeds:
      - - buttercup
        - 1
      - - squirting-cucumber
        - 1
      - - box
        - 1
      - - ribwort
        - 1
      tools:
      - tomato-feed
      forecast: hard-frost
      plot:
        plants:
        - - buttercup
          - - 1
            - 5
        - - squirting-cucumber
          - - 2
            - 5
        - - box
          - - 5
            - 5
        - - buttercup
          - - 1
            - 4
        - - buttercup
          - - 1
            - 3
        - - buttercup
          - - 1
            - 2
        - - squirting-cucumber
          - - 4
            - 2
        - - buttercup
          - - 1
            - 1
        - - box
          - - 6
            - 2
        - - buttercup
          - - 2
            - 2
        - - buttercup
          - - 3
            - 2
        - - squirting-cucumber
          - - 2
            - 4
        - - buttercup
          - - 3
            - 5
        - - ribwort
          - - 7
            - 2
        - - squirting-cucumber
          - - 4
            - 1
        - - box
          - - 5
            - 1
        - - buttercup
          - - 3
            - 1
        - - squirting-cucumber
          - - 2
            - 3
        - - ribwort
          - - 3
            - 3
        - - buttercup
          - - 2
            - 1
        - - box
          - - 5
            - 4
        - - squirting-cucumber
          - - 4
            - 5
        - - squirting-cucumber
          - - 4
            - 3
        - - box
          - - 5
            - 3
        - - squirting-cucumber
          - - 4
            - 4
        - - box
          - - 7
            - 5
        - - squirting-cucumber
          - - 6
            - 1
        - - ribwort
          - - 9
            - 5
        - - squirting-cucumber
          - - 7
            - 1
        - - ribwort
          - - 8
            - 4
        - - squirting-cucumber
          - - 8
            - 1
        - - box
          - - 9
            - 3
        unguarded: []
      ground:
      - '.........'
      - '.........'
      - '.........'
      - '.........'
      - '.........'
      sun: 0
      compost: 0
      seconds: 358
      has_cheated: false
    month:
      mode: year
      battle:
        field:
          level:
            format: 2
            name: February
            idea: The shortest month. It will not feel it.
            about: ''
            place: null
            columns: 9
            rows: 5
            tarmac: 0
            ground:
            - '.........'
            - '.........'
            - '.........'
            - '.........'
            - '.........'
            green: 80
            sun: 100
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
              count: 9
              budget: 412
              growth: 14
              flag: 150
              first: 15.0
              patience: 28.0
              on_call: false
              roster:
              - toaster
              - toaster
              - sock
              - kettle
              late:
              - microwave
              - iron
              - slush-machine
              rows: []
              set: {}
              top_up: false
            boss: null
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
              chill: 20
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
              coins: 0
              gems: 0
              packets: 0
              plants: []
            tutorial: false
            teaches: null
            story_only: false
            needs_leaves: null
            season: winter
            forecast: hard-frost
            tools:
            - tomato-feed
          difficulty: 3
          now: 20.0
          dice:
            s:
            - 17309496432684462043
            - 16615024072837528565
            - 9471756136547923500
            - 11005767390593022950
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
            - {}
            - frost: 1
            - frost: 1
            - frost: 1
            - frost: 1
            - {}
            - frost: 1
            - frost: 1
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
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
            kind: buttercup
            level: 1
            x: 1.0
            row: 5
            health: 170
            born: 0.0
            clock: 28.0
            wait: 13.98
            statuses:
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: buttercup
                  blow: 0
              damage: 0
              sun: 25
            used: 1
            holds_sun: true
            acted: 4.3
            struck: 20.0
          - uid: 2
            kind: squirting-cucumber
            level: 1
            x: 2.0
            row: 5
            health: 180
            born: 0.0
            clock: 45.2
            wait: 0.0
            statuses:
            - status: in-season
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            gift: baskers
            struck: 20.0
          - uid: 3
            kind: box
            level: 1
            x: 5.0
            row: 5
            health: 1670
            born: 0.0
            clock: 35.0
            wait: 0.0
            statuses:
            - status: in-season
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: box
                  blow: 0
              damage: 0
              sun: 0
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: box
                  blow: 0
              damage: 0
              sun: 0
            gift: spitters
            struck: 20.0
          - uid: 4
            kind: buttercup
            level: 1
            x: 1.0
            row: 4
            health: 170
            born: 0.0
            clock: 28.0
            wait: 13.98
            statuses:
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: buttercup
                  blow: 0
              damage: 0
              sun: 25
            used: 1
            holds_sun: true
            acted: 4.3
            struck: 20.0
          - uid: 5
            kind: buttercup
            level: 1
            x: 1.0
            row: 3
            health: 170
            born: 0.0
            clock: 28.0
            wait: 13.98
            statuses:
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: buttercup
                  blow: 0
              damage: 0
              sun: 25
            used: 1
            holds_sun: true
            acted: 4.3
            struck: 20.0
          - uid: 6
            kind: buttercup
            level: 1
            x: 1.0
            row: 2
            health: 170
            born: 0.0
            clock: 28.0
            wait: 13.98
            statuses:
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: buttercup
                  blow: 0
              damage: 0
              sun: 25
            used: 1
            holds_sun: true
            acted: 4.3
            struck: 20.0
          - uid: 7
            kind: squirting-cucumber
            level: 1
            x: 4.0
            row: 2
            health: 180
            born: 0.0
            clock: 45.2
            wait: 0.0
            statuses:
            - status: in-season
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            gift: baskers
            struck: 20.0
          - uid: 8
            kind: buttercup
            level: 1
            x: 1.0
            row: 1
            health: 170
            born: 0.0
            clock: 28.0
            wait: 13.98
            statuses:
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: buttercup
                  blow: 0
              damage: 0
              sun: 25
            used: 1
            holds_sun: true
            acted: 4.3
            struck: 20.0
          - uid: 9
            kind: box
            level: 1
            x: 6.0
            row: 2
            health: 1670
            born: 0.0
            clock: 35.0
            wait: 0.0
            statuses:
            - status: in-season
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: box
                  blow: 0
              damage: 0
              sun: 0
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: box
                  blow: 0
              damage: 0
              sun: 0
            struck: 20.0
          - uid: 10
            kind: buttercup
            level: 1
            x: 2.0
            row: 2
            health: 170
            born: 0.0
            clock: 28.0
            wait: 13.98
            statuses:
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: buttercup
                  blow: 0
              damage: 0
              sun: 25
            used: 1
            holds_sun: true
            acted: 4.3
            struck: 20.0
          - uid: 11
            kind: buttercup
            level: 1
            x: 3.0
            row: 2
            health: 170
            born: 0.0
            clock: 28.0
            wait: 13.98
            statuses:
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: buttercup
                  blow: 0
              damage: 0
              sun: 25
            used: 1
            holds_sun: true
            acted: 4.3
            struck: 20.0
          - uid: 12
            kind: squirting-cucumber
            level: 1
            x: 2.0
            row: 4
            health: 180
            born: 0.0
            clock: 45.2
            wait: 0.0
            statuses:
            - status: in-season
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            gift: baskers
            struck: 20.0
          - uid: 13
            kind: buttercup
            level: 1
            x: 3.0
            row: 5
            health: 170
            born: 0.0
            clock: 28.0
            wait: 13.98
            statuses:
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: buttercup
                  blow: 0
              damage: 0
              sun: 25
            used: 1
            gift: spitters
            holds_sun: true
            acted: 4.3
            struck: 20.0
          - uid: 14
            kind: ribwort
            level: 1
            x: 7.0
            row: 2
            health: 350
            born: 0.0
            clock: 28.0
            wait: 0.0
            statuses:
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: ribwort
                  blow: 0
              damage: 0
              sun: 0
            gift: hedges
            struck: 20.0
          - uid: 15
            kind: squirting-cucumber
            level: 1
            x: 4.0
            row: 1
            health: 180
            born: 0.0
            clock: 45.2
            wait: 0.0
            statuses:
            - status: in-season
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            gift: baskers
            struck: 20.0
          - uid: 16
            kind: box
            level: 1
            x: 5.0
            row: 1
            health: 1670
            born: 0.0
            clock: 35.0
            wait: 0.0
            statuses:
            - status: in-season
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: box
                  blow: 0
              damage: 0
              sun: 0
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: box
                  blow: 0
              damage: 0
              sun: 0
            gift: spitters
            struck: 20.0
          - uid: 17
            kind: buttercup
            level: 1
            x: 3.0
            row: 1
            health: 170
            born: 0.0
            clock: 28.0
            wait: 13.98
            statuses:
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: buttercup
                  blow: 0
              damage: 0
              sun: 25
            used: 1
            holds_sun: true
            acted: 4.3
            struck: 20.0
          - uid: 18
            kind: squirting-cucumber
            level: 1
            x: 2.0
            row: 3
            health: 180
            born: 0.0
            clock: 45.2
            wait: 0.0
            statuses:
            - status: in-season
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            gift: baskers
            struck: 20.0
          - uid: 19
            kind: ribwort
            level: 1
            x: 3.0
            row: 3
            health: 300
            born: 0.0
            clock: 28.0
            wait: 0.0
            statuses:
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: ribwort
                  blow: 0
              damage: 0
              sun: 0
            gift: spitters
            struck: 20.0
          - uid: 20
            kind: buttercup
            level: 1
            x: 2.0
            row: 1
            health: 170
            born: 0.0
            clock: 28.0
            wait: 13.98
            statuses:
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: buttercup
                  blow: 0
              damage: 0
              sun: 25
            used: 1
            holds_sun: true
            acted: 4.3
            struck: 20.0
          - uid: 21
            kind: box
            level: 1
            x: 5.0
            row: 4
            health: 1670
            born: 0.0
            clock: 35.0
            wait: 0.0
            statuses:
            - status: in-season
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: box
                  blow: 0
              damage: 0
              sun: 0
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: box
                  blow: 0
              damage: 0
              sun: 0
            gift: spitters
            struck: 20.0
          - uid: 22
            kind: squirting-cucumber
            level: 1
            x: 4.0
            row: 5
            health: 180
            born: 0.0
            clock: 45.2
            wait: 0.0
            statuses:
            - status: in-season
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            gift: baskers
            struck: 20.0
          - uid: 23
            kind: squirting-cucumber
            level: 1
            x: 4.0
            row: 3
            health: 180
            born: 0.0
            clock: 35.0
            wait: 0.0
            statuses:
            - status: in-season
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            gift: breakers
            struck: 20.0
          - uid: 24
            kind: box
            level: 1
            x: 5.0
            row: 3
            health: 1670
            born: 0.0
            clock: 35.0
            wait: 0.0
            statuses:
            - status: in-season
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: box
                  blow: 0
              damage: 0
              sun: 0
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: box
                  blow: 0
              damage: 0
              sun: 0
            gift: spitters
            struck: 20.0
          - uid: 25
            kind: squirting-cucumber
            level: 1
            x: 4.0
            row: 4
            health: 180
            born: 0.0
            clock: 35.0
            wait: 0.0
            statuses:
            - status: in-season
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            struck: 20.0
          - uid: 26
            kind: box
            level: 1
            x: 7.0
            row: 5
            health: 1670
            born: 0.0
            clock: 35.0
            wait: 0.0
            statuses:
            - status: in-season
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: box
                  blow: 0
              damage: 0
              sun: 0
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: box
                  blow: 0
              damage: 0
              sun: 0
            struck: 20.0
          - uid: 27
            kind: squirting-cucumber
            level: 1
            x: 6.0
            row: 1
            health: 210
            born: 0.0
            clock: 35.0
            wait: 0.0
            statuses:
            - status: in-season
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            gift: hedges
            struck: 20.0
          - uid: 28
            kind: ribwort
            level: 1
            x: 9.0
            row: 5
            health: 300
            born: 0.0
            clock: 28.0
            wait: 0.0
            statuses:
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: ribwort
                  blow: 0
              damage: 0
              sun: 0
            struck: 20.0
          - uid: 29
            kind: squirting-cucumber
            level: 1
            x: 7.0
            row: 1
            health: 180
            born: 0.0
            clock: 35.0
            wait: 0.0
            statuses:
            - status: in-season
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            struck: 20.0
          - uid: 30
            kind: ribwort
            level: 1
            x: 8.0
            row: 4
            health: 300
            born: 0.0
            clock: 28.0
            wait: 0.0
            statuses:
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: ribwort
                  blow: 0
              damage: 0
              sun: 0
            struck: 20.0
          - uid: 31
            kind: squirting-cucumber
            level: 1
            x: 8.0
            row: 1
            health: 180
            born: 0.0
            clock: 35.0
            wait: 0.0
            statuses:
            - status: in-season
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: squirting-cucumber
                  blow: 0
              damage: 20
              sun: 0
            struck: 20.0
          - uid: 32
            kind: box
            level: 1
            x: 9.0
            row: 3
            health: 1670
            born: 0.0
            clock: 35.0
            wait: 0.0
            statuses:
            - status: in-season
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: box
                  blow: 0
              damage: 0
              sun: 0
            - status: forced
              left: null
              stacks: 1
              age: 20.0
              cause:
                plant:
                  plant: box
                  blow: 0
              damage: 0
              sun: 0
            struck: 20.0
          - uid: 282
            kind: toaster
            level: 1
            x: 8.88
            row: 2
            health: 180
            born: 15.0
            clock: 3.1
            wait: 0.0
            wave: 1
          - uid: 283
            kind: kettle
            level: 1
            x: 9.532
            row: 2
            health: 320
            born: 15.0
            clock: 0.0
            wait: 0.0
            wave: 1
          - uid: 284
            kind: toaster
            level: 1
            x: 9.98
            row: 2
            health: 180
            born: 15.0
            clock: 0.0
            wait: 0.0
            wave: 1
          shots: []
          suns:
            lying:
            - uid: 102
              kind: normal
              at:
              - 1
              - 5
              amount: 35
              falling: 0.0
              maker: 1
              growing: false
            - uid: 104
              kind: normal
              at:
              - 1
              - 4
              amount: 35
              falling: 0.0
              maker: 4
              growing: false
            - uid: 106
              kind: normal
              at:
              - 1
              - 3
              amount: 35
              falling: 0.0
              maker: 5
              growing: false
            - uid: 108
              kind: normal
              at:
              - 1
              - 2
              amount: 25
              falling: 0.0
              maker: 6
              growing: false
            - uid: 110
              kind: normal
              at:
              - 1
              - 1
              amount: 25
              falling: 0.0
              maker: 8
              growing: false
            - uid: 112
              kind: normal
              at:
              - 2
              - 2
              amount: 35
              falling: 0.0
              maker: 10
              growing: false
            - uid: 114
              kind: normal
              at:
              - 3
              - 2
              amount: 45
              falling: 0.0
              maker: 11
              growing: false
            - uid: 116
              kind: normal
              at:
              - 3
              - 5
              amount: 35
              falling: 0.0
              maker: 13
              growing: false
            - uid: 118
              kind: normal
              at:
              - 3
              - 1
              amount: 35
              falling: 0.0
              maker: 17
              growing: false
            - uid: 120
              kind: normal
              at:
              - 2
              - 1
              amount: 25
              falling: 0.0
              maker: 20
              growing: false
            - uid: 217
              kind: special
              at:
              - 9
              - 4
              amount: 100
              falling: 0.0
              maker: null
              growing: false
            next_from_sky: 27.96
            made: 330
          wrecks: []
          tally:
            deeds:
              buttercup:
                sun-made: 330
            losses: []
            charges: []
            cracks: []
          last_uid: 380
        seat:
          sun: 100
          compost: 0
          packets:
          - plant: buttercup
            ready_at: 0.0
            one_use: false
          - plant: squirting-cucumber
            ready_at: 0.0
            one_use: false
          - plant: box
            ready_at: 0.0
            one_use: false
          - plant: ribwort
            ready_at: 0.0
            one_use: false
          next_on_belt: 0.0
          owned:
            buttercup: 1
            squirting-cucumber: 1
            box: 1
            ribwort: 1
          boosts: []
          no_recharge: false
        horde:
          sun: 0
          ready_at: {}
          no_recharge: false
        waves:
          dice:
            s:
            - 17039815209419218286
            - 15606140255211755937
            - 17171018007446996344
            - 6928373384488156771
          started: 1
          started_at: 15.0
          due: 43.0
          next:
          - machine: toaster
            row: 4
            after: 0.0
          - machine: toaster
            row: 2
            after: 0.0
          - machine: toaster
            row: 2
            after: 0.0
          - machine: toaster
            row: 5
            after: 0.0
          - machine: sock
            row: 4
            after: 0.0
          late: []
          health: 680
          open:
          - 1
          green_at_last: null
        parcels:
          closed: []
          dropped: []
        swaps:
          kinds: []
          last_swap: 0.0
        referee:
          kills: 0
          plants_lost: 0
          lines: 0
          last_threat: 20.0
          outcome: null
        drops_loot: false
        cheated: false
      replay:
        rules: 1
        setup:
          level:
            format: 2
            name: February
            idea: The shortest month. It will not feel it.
            about: ''
            place: null
            columns: 9
            rows: 5
            tarmac: 0
            ground:
            - '.........'
            - '.........'
            - '.........'
            - '.........'
            - '.........'
            green: 80
            sun: 100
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
              count: 9
              budget: 412
              growth: 14
              flag: 150
              first: 15.0
              patience: 28.0
              on_call: false
              roster:
              - toaster
              - toaster
              - sock
              - kettle
              late:
              - microwave
              - iron
              - slush-machine
              rows: []
              set: {}
              top_up: false
            boss: null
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
              chill: 20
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
              coins: 0
              gems: 0
              packets: 0
              plants: []
            tutorial: false
            teaches: null
            story_only: false
            needs_leaves: null
            season: winter
            forecast: hard-frost
            tools:
            - tomato-feed
          seed: 1359187565528806961
          wave_seed: null
          difficulty: 3
          chosen:
          - buttercup
          - squirting-cucumber
          - box
          - ribwort
          owned:
            buttercup: 1
            squirting-cucumber: 1
            box: 1
            ribwort: 1
          boosts: []
          compost: 0
          loot: false
          plot:
            plants:
            - - buttercup
              - - 1
                - 5
            - - squirting-cucumber
              - - 2
                - 5
            - - box
              - - 5
                - 5
            - - buttercup
              - - 1
                - 4
            - - buttercup
              - - 1
                - 3
            - - buttercup
              - - 1
                - 2
            - - squirting-cucumber
              - - 4
                - 2
            - - buttercup
              - - 1
                - 1
            - - box
              - - 6
                - 2
            - - buttercup
              - - 2
                - 2
            - - buttercup
              - - 3
                - 2
            - - squirting-cucumber
              - - 2
                - 4
            - - buttercup
              - - 3
                - 5
            - - ribwort
              - - 7
                - 2
            - - squirting-cucumber
              - - 4
                - 1
            - - box
              - - 5
                - 1
            - - buttercup
              - - 3
                - 1
            - - squirting-cucumber
              - - 2
                - 3
            - - ribwort
              - - 3
                - 3
            - - buttercup
              - - 2
                - 1
            - - box
              - - 5
                - 4
            - - squirting-cucumber
              - - 4
                - 5
            - - squirting-cucumber
              - - 4
                - 3
            - - box
              - - 5
                - 3
            - - squirting-cucumber
              - - 4
                - 4
            - - box
              - - 7
                - 5
            - - squirting-cucumber
              - - 6
                - 1
            - - ribwort
              - - 9
                - 5
            - - squirting-cucumber
              - - 7
                - 1
            - - ribwort
              - - 8
                - 4
            - - squirting-cucumber
              - - 8
                - 1
            - - box
              - - 9
                - 3
            unguarded: []
        orders: []
        until: 20.0
end: true
checksum: '2ccdd43ba934032a1170cb83c752fad0652061a5233cb8f63a97983df79494db'
