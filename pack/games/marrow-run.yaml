name: Marrow Run
order: 2
about: Roll marrows, which swell on green and bruise on tarmac.
sprite: game-marrow-run
