name: Spitters
order: 2
about: They lean, and their pods go off.
colour: "#f08a3c"
gift: sprung
