name: Crank
label: Crnk
class: part
about: Winds the Gramophone. Break it, and no more Metronomes come out.
figures: {health: 900}
