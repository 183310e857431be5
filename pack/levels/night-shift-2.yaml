format: 2
name: Round 2
sun: 0
sky_sun: false
seeds: none
house: sockets
win: sockets
red_line: 5
horde:
  sun: 150
  producer: solar-lamp
  machines: [[sock, 25], [desk-fan, 50], [strimmer, 75], [filing-cabinet, 100], [trolley, 150]]
  garden: [bittercress, daisy, dandelion, daisy, box, daisy, poppy, daisy, hosta, daisy]
reward: {coins: 500, packets: 10}
