format: 2
name: Hedge Fund
idea: A hedge closes every row. A Road Roller has no opinion of hedges.
about: "Save for the Roller, and lay it a road: it is too slow to cross the grass under fire. A Strimmer at the hedge cuts three rows at once."
scenery: night-shift
ground:
  - ".......=="
  - ".......=="
  - ".......=="
  - ".......=="
  - ".......=="
night: true
sun: 0
seeds: none
house: sockets
win: sockets
lose: {time: 310}
red_line: 7
board:
  plants: [[box, [4, 1]], [hawthorn, [4, 2]], [box, [4, 3]], [hawthorn, [4, 4]], [box, [4, 5]]]
horde:
  sun: 150
  producer: solar-lamp
  machines: [[iron, 50], [microwave, 125], [strimmer, 125], [trolley, 75], [road-roller, 600]]
  beds: 3
  garden: [bittercress, gorse, daisy, hosta, bittercress, sycamore]
reward: {coins: 750, packets: 10}
