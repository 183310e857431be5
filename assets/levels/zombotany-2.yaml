format: 1
name: Squash Match
about: A Squash head sprints at the first plant in its row and flattens it. Let that be a cheap one.
waves: {count: 11, budget: 100, first: 30, roster: [Basic, Peashooter Zombie], late: [Wall-nut Zombie, Squash Zombie]}
reward: {coins: 500, packets: 10}
