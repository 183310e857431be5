name: Gridlock Lamp
label: GL
class: part
traits: [lit]
about: On red its whole row stops. On green its machines bolt. Gridlock loses a fifth with it.
figures: {health: 3800}
