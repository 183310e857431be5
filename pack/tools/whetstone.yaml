name: Whetstone
sprite: tool-whetstone
about: Plants deal a third more damage, and take half as much again.
note: The first-aid box is behind the paint.
bends: {lends: [{to: plants, status: whetted}]}
