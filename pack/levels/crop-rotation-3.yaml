format: 2
name: Round 3
sun: 0
sky_sun: false
seeds: none
win: {lines: 125}
swaps:
  kinds: [bittercress, dandelion, box, bramble, teasel]
  upgrades: [[bittercress, balsam, 500], [balsam, rowan, 1500], [dandelion, sycamore, 1000], [sycamore, puffball, 750], [box, bamboo, 500]]
waves: {count: 14, budget: 100, flag: 125, first: 15, roster: [toaster, microwave, filing-cabinet], late: [safe, trolley, road-roller]}
reward: {coins: 800, gems: 5, packets: 15}
