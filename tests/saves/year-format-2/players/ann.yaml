format: 2
data:
  account: 5289064601435533125
end: true
