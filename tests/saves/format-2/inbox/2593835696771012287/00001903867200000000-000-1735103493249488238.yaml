format: 2
data:
  sender: 1735103493249488238
  from: eve
  text: Read this one later.
end: true
