format: 1
name: Hot Heads
about: A Jalapeno head burns its whole row ten seconds after it arrives. Every row needs the firepower to stop one in time.
waves: {count: 12, budget: 100, first: 30, roster: [Basic, Peashooter Zombie], late: [Wall-nut Zombie, Squash Zombie, Jalapeno Zombie]}
reward: {coins: 800, gems: 5, packets: 15}
