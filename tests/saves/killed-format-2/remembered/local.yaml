format: 2
data:
  account: 3763751729914568563
  seal: f63ee60ae1ba5c82fbea4ec1e7ae551a48a5a3d01929b1c84c20c69e40d9236e
end: true
