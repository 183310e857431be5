name: Roadworks
grade: foul
seasons: [spring, summer]
sprite: forecast-roadworks
about: Waves are three fifths larger, with Irons, Cement Mixers and Road Rollers.
month: {waves: 160, machines: [iron, cement-mixer, road-roller]}
