format: 2
name: Round 1
sun: 0
sky_sun: false
red_line: 3
seeds:
  belt:
    every: 3.5
    pool: [marrow, marrow, marrow, marrow, marrow, marrow, blown-marrow, prize-marrow]
waves: {count: 11, budget: 100, first: 10, roster: [toaster], late: [microwave]}
reward: {coins: 300, packets: 5}
