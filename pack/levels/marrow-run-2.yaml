format: 2
name: Round 2
sun: 0
sky_sun: false
red_line: 3
seeds:
  belt:
    every: 3.5
    pool: [marrow, marrow, marrow, marrow, marrow, marrow, blown-marrow, prize-marrow]
waves: {count: 13, budget: 100, first: 10, roster: [toaster, microwave], late: [filing-cabinet]}
reward: {coins: 500, packets: 10}
