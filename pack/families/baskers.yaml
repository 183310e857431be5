name: Baskers
order: 1
about: Yellow discs that turn light into sun.
colour: "#f2c14e"
gift: warmed
