format: 2
data:
  account: 5289064601435533125
  seal: 8e29debda11f89274553185e7b8e6d7ceb9c170629df3b91ef26dd8fc36bf6cd
end: true
