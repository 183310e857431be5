name: Bright Spells
grade: fair
sprite: forecast-bright-spells
about: Sun falls half as often again.
bends: {sky: 150}
