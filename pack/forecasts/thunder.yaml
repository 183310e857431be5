name: Thunder
grade: foul
seasons: [spring, summer, autumn]
sprite: forecast-thunder
about: "Machines are charged: faster, and quicker to bite. Waves are three fifths larger."
bends: {lends: [{to: machines, status: overcharged}]}
month: {waves: 160, machines: [extension-lead, battery-pack]}
air: {colours: ["#6cb4ec", "#3c78b8"], specks: 12, drift: [-10, 30]}
