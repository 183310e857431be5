name: Lost Property
order: 1
about: Open the parcels, and deal with what was in them.
sprite: game-lost-property
