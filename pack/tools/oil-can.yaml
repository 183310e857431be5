name: Oil Can
sprite: tool-oil-can
about: Machines move a third faster, and take a third more damage.
note: A drop is plenty. This is not a drop.
bends: {lends: [{to: machines, status: oiled}]}
