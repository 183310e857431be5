name: Creosote
sprite: tool-creosote
about: Whatever bites a plant is poisoned through its casing. Hedges give and get no gift.
note: Banned since 2003, and kept for sentiment.
bends: {lends: [{to: plants, status: creosoted}, {to: {family: hedges}, status: tarry}]}
