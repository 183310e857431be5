name: Mousetrap
sprite: tool-mousetrap
about: The first bite that a machine takes snaps back at it, for 150 damage.
note: Baited in 1987. Still set.
bends: {lends: [{to: machines, status: tempted}]}
