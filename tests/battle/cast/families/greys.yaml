name: Greys
order: 101
about: For tests.
colour: "#808080"
gift: plain
