format: 2
name: Round 3
waves: {count: 12, budget: 100, first: 30, roster: [toaster, cress-toaster], late: [box-microwave, trigger-trolley, gorse-kettle]}
reward: {coins: 800, gems: 5, packets: 15}
