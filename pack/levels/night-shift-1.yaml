format: 2
name: Round 1
sun: 0
sky_sun: false
seeds: none
house: sockets
win: sockets
red_line: 4
horde:
  sun: 150
  producer: solar-lamp
  machines: [[toaster, 50], [sock, 50], [microwave, 75], [filing-cabinet, 125], [kettle, 125]]
  garden: [bittercress, daisy, daisy, daisy, dandelion]
reward: {coins: 300, packets: 5}
