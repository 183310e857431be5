format: 2
data:
  username: ann
  seal: 8e29debda11f89274553185e7b8e6d7ceb9c170629df3b91ef26dd8fc36bf6cd
end: true
