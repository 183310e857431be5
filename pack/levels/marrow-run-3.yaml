format: 2
name: Round 3
sun: 0
sky_sun: false
red_line: 3
seeds:
  belt:
    every: 3.5
    pool: [marrow, marrow, marrow, marrow, marrow, marrow, blown-marrow, prize-marrow]
waves: {count: 14, budget: 100, first: 10, roster: [toaster, microwave, sock], late: [filing-cabinet, kettle]}
reward: {coins: 800, gems: 5, packets: 15}
