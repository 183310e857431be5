format: 2
data:
  account: 2593835696771012287
end: true
