name: The Allotments
order: 1
about: Bollards stop seeds, and late arrivals are tipped in off a lorry.
opening: Members are reminded that the shed has the last working socket in town, and that it is not for public use.
closing: The skip has been removed. Members who wanted anything out of it are too late.
sprite: place-allotments
scenery: {green: "#13302b", tarmac: "#2e2a40"}
