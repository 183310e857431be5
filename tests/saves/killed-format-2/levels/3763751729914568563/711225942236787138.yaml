format: 2
data:
  under_pack: false
  level:
    game:
      mode:
        level: allotments-1
      battle:
        field:
          level:
            format: 2
            name: Plot One
            idea: Plant, gather sun, and stop a Toaster.
            about: Daisies by the shed, and a Bittercress in each row that a Toaster walks down. The geese will deal with one mistake each, and will remember it.
            place: allotments
            columns: 9
            rows: 5
            tarmac: 1
            ground: []
            green: 88
            sun: 150
            night: false
            sky_sun: true
            house: geese
            seeds:
              given:
              - daisy
              - bittercress
            red_line: null
            waves:
              count: 9
              budget: 100
              growth: 20
              flag: 150
              first: 30.0
              patience: 35.0
              on_call: false
              roster:
              - toaster
              late: []
              rows: []
              set:
                1:
                - send: toaster
                  row: 3
                  after: 0.0
                  times: null
                2:
                - send: toaster
                  row: 2
                  after: 0.0
                  times: null
                3:
                - send: toaster
                  row: 4
                  after: 0.0
                  times: null
                - send: toaster
                  row: 3
                  after: 4.0
                  times: null
                4:
                - send: toaster
                  row: 1
                  after: 0.0
                  times: null
                - send: toaster
                  row: 2
                  after: 4.0
                  times: null
                5:
                - send: toaster
                  row: 5
                  after: 0.0
                  times: null
                - send: toaster
                  row: 3
                  after: 0.0
                  times: null
                - send: toaster
                  row: 4
                  after: 4.0
                  times: null
                6:
                - send: toaster
                  row: 1
                  after: 0.0
                  times: null
                - send: toaster
                  row: 2
                  after: 0.0
                  times: null
                - send: toaster
                  row: 5
                  after: 4.0
                  times: null
                7:
                - send: toaster
                  row: null
                  after: 0.0
                  times: 2
                - send: toaster
                  row: null
                  after: 4.0
                  times: 2
                8:
                - send: toaster
                  row: null
                  after: 0.0
                  times: 3
                - send: toaster
                  row: null
                  after: 4.0
                  times: 2
                9:
                - send: toaster
                  row: 1
                  after: 0.0
                  times: null
                - send: toaster
                  row: 2
                  after: 0.0
                  times: null
                - send: toaster
                  row: 3
                  after: 0.0
                  times: null
                - send: toaster
                  row: 4
                  after: 0.0
                  times: null
                - send: toaster
                  row: 5
                  after: 0.0
                  times: null
                - send: toaster
                  row: null
                  after: 4.0
                  times: 3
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
              - burdock
            tutorial: true
            teaches: null
            story_only: true
            needs_leaves: null
          difficulty: 3
          now: 0.0
          dice:
            s:
            - 52331045363753893
            - 11392308675853192068
            - 12947997311531425412
            - 6770283482767742872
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
            - {}
            - {}
            - cover: tarmac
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
            - {}
            - {}
            - cover: tarmac
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
            - {}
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
          units: []
          shots: []
          suns:
            lying: []
            next_from_sky: 12.0
            made: 0
          wrecks: []
          tally:
            deeds: {}
            losses: []
            charges: []
            cracks: []
          last_uid: 0
        seat:
          sun: 150
          compost: 0
          packets:
          - plant: daisy
            ready_at: 0.0
            one_use: false
          - plant: bittercress
            ready_at: 0.0
            one_use: false
          next_on_belt: 0.0
          owned: {}
          boosts: []
          no_recharge: false
        horde:
          sun: 0
          ready_at: {}
          no_recharge: false
        waves:
          dice:
            s:
            - 8522730468111260708
            - 10012640119384257661
            - 17011324842186926825
            - 13917939130241824894
          started: 0
          started_at: 0.0
          due: 30.0
          next:
          - machine: toaster
            row: 3
            after: 0.0
          late: []
          health: 0
          open: []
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
          last_threat: 0.0
          outcome: null
        drops_loot: true
        cheated: false
      replay:
        rules: 1
        setup:
          level:
            format: 2
            name: Plot One
            idea: Plant, gather sun, and stop a Toaster.
            about: Daisies by the shed, and a Bittercress in each row that a Toaster walks down. The geese will deal with one mistake each, and will remember it.
            place: allotments
            columns: 9
            rows: 5
            tarmac: 1
            ground: []
            green: 88
            sun: 150
            night: false
            sky_sun: true
            house: geese
            seeds:
              given:
              - daisy
              - bittercress
            red_line: null
            waves:
              count: 9
              budget: 100
              growth: 20
              flag: 150
              first: 30.0
              patience: 35.0
              on_call: false
              roster:
              - toaster
              late: []
              rows: []
              set:
                1:
                - send: toaster
                  row: 3
                  after: 0.0
                  times: null
                2:
                - send: toaster
                  row: 2
                  after: 0.0
                  times: null
                3:
                - send: toaster
                  row: 4
                  after: 0.0
                  times: null
                - send: toaster
                  row: 3
                  after: 4.0
                  times: null
                4:
                - send: toaster
                  row: 1
                  after: 0.0
                  times: null
                - send: toaster
                  row: 2
                  after: 4.0
                  times: null
                5:
                - send: toaster
                  row: 5
                  after: 0.0
                  times: null
                - send: toaster
                  row: 3
                  after: 0.0
                  times: null
                - send: toaster
                  row: 4
                  after: 4.0
                  times: null
                6:
                - send: toaster
                  row: 1
                  after: 0.0
                  times: null
                - send: toaster
                  row: 2
                  after: 0.0
                  times: null
                - send: toaster
                  row: 5
                  after: 4.0
                  times: null
                7:
                - send: toaster
                  row: null
                  after: 0.0
                  times: 2
                - send: toaster
                  row: null
                  after: 4.0
                  times: 2
                8:
                - send: toaster
                  row: null
                  after: 0.0
                  times: 3
                - send: toaster
                  row: null
                  after: 4.0
                  times: 2
                9:
                - send: toaster
                  row: 1
                  after: 0.0
                  times: null
                - send: toaster
                  row: 2
                  after: 0.0
                  times: null
                - send: toaster
                  row: 3
                  after: 0.0
                  times: null
                - send: toaster
                  row: 4
                  after: 0.0
                  times: null
                - send: toaster
                  row: 5
                  after: 0.0
                  times: null
                - send: toaster
                  row: null
                  after: 4.0
                  times: 3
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
              - burdock
            tutorial: true
            teaches: null
            story_only: true
            needs_leaves: null
          seed: 4442080886219086281
          wave_seed: null
          difficulty: 3
          chosen: []
          owned:
            daisy: 1
            bittercress: 1
            dandelion: 1
            nettle: 1
            box: 1
            ribwort: 1
          boosts: []
          compost: 0
          loot: true
        orders: []
        until: 0.0
    record:
      planted: {}
      tiles: []
      kills: 0
      kills_by: {}
      fast_kills: 0
      early_sun: 0
      first_wave_at: null
    scoring: null
    lent_boosts: []
end: true
checksum: 'b3e158a2ffa7f30f28040d492e95f81359c0d00d2c799d190f2b1842f9d82dce'
