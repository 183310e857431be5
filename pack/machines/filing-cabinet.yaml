name: Filing Cabinet
label: FC
casings: [[top-drawer, 250], [middle-drawer, 200], [bottom-drawer, 200]]
stripped: [bare, one, two]
about: Three drawers, lost one by one. It is faster for each.
note: "Reason for return: key locked in top drawer."
figures: {cost: 450, health: 300, speed: 0.32, bite: 70}
