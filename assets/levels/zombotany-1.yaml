format: 1
name: They Shoot Back
about: These zombies wear plants for heads, and the Peashooters fire at you. A wall in front soaks up their peas.
waves: {count: 10, budget: 100, first: 30, roster: [Basic, Peashooter Zombie], late: [ConeHead, Wall-nut Zombie]}
reward: {coins: 300, packets: 5}
