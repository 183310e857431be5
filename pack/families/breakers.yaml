name: Breakers
order: 7
about: They root in tarmac, and get the ground back.
colour: "#d2b07a"
gift: anchored
