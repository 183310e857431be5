format: 2
name: Keep Off the Grass
idea: A wide verge, and fluff that drifts across every row of it.
about: Nothing crosses this lawn twice. Pave it once. A Desk Fan keeps the fluff off whatever is near it.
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
lose: {time: 220}
red_line: 7
horde:
  sun: 150
  producer: solar-lamp
  machines: [[iron, 50], [toaster, 50], [desk-fan, 75], [strimmer, 125], [filing-cabinet, 250]]
  beds: 3
  garden: [bittercress, dandelion, daisy, bittercress, box]
reward: {coins: 450, packets: 5}
