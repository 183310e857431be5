about: blows nothing away
lasts: 2.5
