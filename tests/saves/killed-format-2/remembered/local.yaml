format: 2
data:
  username: anne
  seal: f63ee60ae1ba5c82fbea4ec1e7ae551a48a5a3d01929b1c84c20c69e40d9236e
end: true
