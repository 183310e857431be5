name: Stingers
order: 4
about: Jagged, purple, and best left alone.
colour: "#a586ec"
gift: barbed
