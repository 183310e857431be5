format: 2
name: Round 3
sun: 0
sky_sun: false
seeds: none
house: sockets
win: sockets
red_line: 6
horde:
  sun: 150
  producer: solar-lamp
  machines: [[toaster, 25], [microwave, 50], [paper-plane, 100], [safe, 150], [road-roller, 225]]
  garden: [balsam, daisy, dandelion, daisy, box, daisy, hosta, daisy, ribwort, daisy, bittercress, daisy, daisy, poppy, daisy]
reward: {coins: 800, gems: 5, packets: 15}
