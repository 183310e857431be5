name: The Server Farm
order: 6
about: All paved at the start, with hot aisles and live cables.
opening: It calls itself a farm. The committee has inspected it and found nothing growing, and means to put that right.
closing: It has been switched off, and it has not been switched on again. The socket is free for the kettle. Our own kettle.
sprite: place-server-farm
scenery:
  green: "#102a26"
  tarmac: "#323e52"
  sky: ["#0c1420", "#2c6c78"]
  kerb: kerb-grille
  frieze: cable-tray
  props: [cabinets, patch-panel]
  skyline: [cooling-tower, cabinets, cooling-tower]
