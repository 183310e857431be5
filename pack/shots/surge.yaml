sprite: fx-spark
flight: signalled
what: [shock: damage]
