# Keeps two machines from passing the same rust back and forth.
lasts: 20
