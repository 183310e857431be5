name: Long Nights
grade: foul
seasons: [autumn, winter]
sprite: forecast-long-nights
about: It is night all month. Waves are three fifths larger, with Televisions and Street Lamps.
month: {waves: 160, night: true, machines: [television, street-lamp]}
