format: 2
data:
  runs:
  - score: 777
    at: 2030-05-01T12:00:00Z
    seconds: 65
  best_kick: 2
end: true
