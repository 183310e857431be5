name: Paraffin Heater
sprite: tool-paraffin-heater
about: Plants take no frost, and set what they hit smouldering. They make a third less sun.
note: Members will notice the smell, and then stop noticing.
bends: {lends: [{to: plants, status: stoked}]}
