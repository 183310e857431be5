name: Blues
order: 103
about: For tests.
colour: "#808080"
gift: tough
