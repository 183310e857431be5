name: Heatwave
grade: rough
seasons: [spring, summer]
sprite: forecast-heatwave
about: Plants flag, and act a fifth more slowly. Sun falls twice as often. Kettles are on.
bends: {lends: [{to: plants, status: flagging}], sky: 200}
month: {waves: 125, machines: [kettle, desk-fan]}
air: {colours: ["#f08a3c", "#ffe48a"], specks: 4, drift: [0, -3]}
