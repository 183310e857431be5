format: 2
data:
  account: 3763751729914568563
end: true
