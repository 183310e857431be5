name: Snares
order: 6
about: Low, red, and noticed too late.
colour: "#e0505c"
gift: tacky
