name: Skip Hinge
label: SH
class: part
about: Holds the door of the Skip. With both broken, it cannot tip.
figures: {health: 1300}
