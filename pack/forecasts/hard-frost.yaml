name: Hard Frost
grade: rough
seasons: [winter, autumn]
sprite: forecast-hard-frost
about: Waves bring frost down the rows, and Slush Machines. Three frosts ice a plant.
month: {waves: 125, chill: 20, machines: [slush-machine]}
air: {colours: ["#e0f4fc"], specks: 5, drift: [0, 1]}
