format: 2
name: Round 1
sun: 0
sky_sun: false
seeds: none
win: {lines: 75}
swaps:
  kinds: [bittercress, box, violet, hosta, dandelion]
  upgrades: [[bittercress, balsam, 500], [balsam, rowan, 1500], [box, bamboo, 500], [violet, squirting-cucumber, 250]]
waves: {count: 11, budget: 100, flag: 125, first: 15, roster: [toaster, microwave], late: [filing-cabinet]}
reward: {coins: 300, packets: 5}
