name: Overgrown
order: 5
about: Weeds have rooted in the machines. Stop one on green, and its weed is yours.
sprite: game-overgrown
