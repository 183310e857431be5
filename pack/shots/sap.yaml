sprite: shot-sap
flight: lobbed
speed: 5
what: [hurt: damage x 0.5, give: sapped]
