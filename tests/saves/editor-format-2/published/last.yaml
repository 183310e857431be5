format: 2
data: 7
end: true
