name: Hedges
order: 5
about: They stand in the way. It is a calling.
colour: "#58b884"
gift: screened
