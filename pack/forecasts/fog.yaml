name: Fog
grade: rough
seasons: [winter, spring, autumn]
sprite: forecast-fog
about: Plants reach only two thirds as far. Robot Vacs creep in under it.
bends: {lends: [{to: plants, status: fogbound}]}
month: {waves: 125, machines: [robot-vac]}
air: {colours: ["#9aa0b4", "#555a70"], specks: 14, drift: [-6, 0]}
