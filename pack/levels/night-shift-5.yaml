format: 2
name: Double Time
idea: The prize beds, four deep, and an early dawn.
about: Take the rows that cover the others first. A road once laid is the only thing here that does not need paying twice.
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
lose: {time: 250}
red_line: 7
horde:
  sun: 150
  producer: solar-lamp
  machines: [[iron, 50], [kettle, 100], [battery-pack, 100], [filing-cabinet, 250], [road-roller, 600]]
  beds: 4
  garden: [bittercress, gorse, dandelion, daisy, cranesbill, box, daisy, nettle, daisy, squirting-cucumber, lavender]
reward: {coins: 1000, gems: 5, packets: 15}
