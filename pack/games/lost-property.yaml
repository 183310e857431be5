name: Lost Property
order: 1
about: Open the parcels. Each counts the ticking ones around it.
sprite: game-lost-property
