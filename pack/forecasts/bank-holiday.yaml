name: Bank Holiday
grade: rough
seasons: [spring, summer]
sprite: forecast-bank-holiday
about: Everyone has a clear-out. Waves are half as large again, and the last comes by lorry.
month: {waves: 150, lorry: 30}
