name: Gales
grade: rough
sprite: forecast-gales
about: The wind bends drifting seeds, blows machines along, and brings Paper Planes.
bends: {lends: [{to: machines, status: blown-along}]}
month: {waves: 125, gusts: 60, machines: [paper-plane, leaf-blower]}
air: {colours: ["#c4cbdc", "#7fd09a"], specks: 5, drift: [-26, 1]}
