sprite: shot-squirrel
flight: lobbed
speed: 5
what: [hurt: damage, give: unplugged]
