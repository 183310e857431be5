name: Hosepipe
sprite: tool-hosepipe
about: Every hit wets a machine, which then shorts into its neighbours. Hits are a fifth weaker.
note: There is a ban. This is a long watering can.
bends: {lends: [{to: plants, status: hosed}]}
