name: Showers
grade: fair
seasons: [spring, summer, autumn]
sprite: forecast-showers
about: Plants mend slowly in the wet. Sun falls half as often.
bends: {lends: [{to: plants, status: rained-on}], sky: 50}
air: {colours: ["#6cb4ec", "#3c78b8"], specks: 6, drift: [-4, 22]}
