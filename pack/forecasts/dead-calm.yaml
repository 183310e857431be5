name: Dead Calm
grade: fair
seasons: [winter, autumn]
sprite: forecast-dead-calm
about: Nothing much. Waves are a tenth smaller.
month: {waves: 90}
