name: Blizzard
grade: foul
seasons: [winter]
sprite: forecast-blizzard
about: No sun falls. Waves are three fifths larger, with frost down the rows and Fridges.
bends: {sky: 0}
month: {waves: 160, chill: 30, machines: [fridge]}
air: {colours: ["#e0f4fc", "#c4cbdc"], specks: 16, drift: [-14, 8]}
