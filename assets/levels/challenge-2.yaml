format: 1
name: Sun Rush
about: Only sun that your plants make counts, and a plant makes no more until you collect. Spend as little on defence as you dare.
win: {sun: 5000}
lose: {time: 240}
waves: {count: 9, budget: 100, flag: 125, patience: 25, roster: [Basic, ConeHead, Ra], late: [Imp, BucketHead]}
reward: {coins: 1000, gems: 10, packets: 15}
