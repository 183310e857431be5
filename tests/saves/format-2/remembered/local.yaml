format: 2
data:
  username: dave
  seal: 6b2d3f754dfdf72162298fd0e0e8225fa6711f61f9c52f7b82ce381c610d9e10
end: true
