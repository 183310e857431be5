format: 2
name: Potholes
idea: A machine lost on your road cracks it, and the grass gets back in.
about: Balsam saves its seeds for the first thing to come close, so let that be a Sock. Send an Iron to mend the road behind each loss.
scenery: night-shift
ground:
  - "......==="
  - "....====="
  - "......==="
  - "....====="
  - "......==="
night: true
sun: 0
seeds: none
house: sockets
win: sockets
lose: {time: 260}
red_line: 6
horde:
  sun: 150
  producer: solar-lamp
  machines: [[iron, 50], [sock, 25], [kettle, 100], [upright-vacuum, 150], [extension-lead, 100]]
  beds: 4
  garden: [balsam, bittercress, daisy, nettle, violet, daisy, box]
reward: {coins: 600, packets: 10}
