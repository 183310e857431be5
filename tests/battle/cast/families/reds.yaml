name: Reds
order: 102
about: For tests.
colour: "#808080"
gift: keen
