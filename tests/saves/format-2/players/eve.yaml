format: 2
data:
  account: 1735103493249488238
end: true
