format: 2
name: Clocking On
idea: An Iron lays a road, and the next machine starts from the end of it.
about: Send an Iron first. Machines go right of the red line, and the line gives way as far as the tarmac runs. They are quicker on it, too. Get one to each socket before the day staff arrive.
scenery: night-shift
ground:
  - "......==="
  - "......==="
  - "......==="
  - "......==="
  - "......==="
night: true
sun: 0
seeds: none
house: sockets
win: sockets
lose: {time: 240}
red_line: 6
horde:
  sun: 150
  producer: solar-lamp
  machines: [[toaster, 50], [iron, 50], [sock, 25], [microwave, 125], [kettle, 100]]
  beds: 3
  garden: [bittercress, daisy, daisy, bittercress, violet]
teaches: roads
reward: {coins: 300, packets: 5}
