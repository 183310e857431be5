name: Secateurs
sprite: tool-secateurs
about: A plant that is badly hurt is cut back to full health, once a month, but is then slower.
note: Cut above a bud, and below the wrist.
bends: {lends: [{to: plants, status: leggy}]}
