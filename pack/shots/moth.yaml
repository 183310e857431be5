sprite: shot-moth
flight: lobbed
speed: 4
what: [hurt: damage, around: {if: [night], whom: other, what: [give: smothered]}]
