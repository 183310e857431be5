name: Drifters
order: 3
about: Pale heads on tall stems, whose seeds go over things.
colour: "#dfe4f0"
gift: lifted
