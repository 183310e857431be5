format: 2
name: Round 2
sun: 0
sky_sun: false
seeds: none
win: {lines: 100}
swaps:
  kinds: [dandelion, box, violet, sandbox-tree, poppy]
  upgrades: [[dandelion, sycamore, 1000], [sycamore, puffball, 750], [box, bamboo, 500], [violet, squirting-cucumber, 250]]
waves: {count: 12, budget: 100, flag: 125, first: 15, roster: [toaster, microwave], late: [filing-cabinet, kettle]}
reward: {coins: 500, packets: 10}
