name: Thorns
order: 104
about: For tests.
colour: "#808080"
gift: spiny
