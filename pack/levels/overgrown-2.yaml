format: 2
name: Round 2
waves: {count: 11, budget: 100, first: 30, roster: [toaster, cress-toaster], late: [box-microwave, trigger-trolley]}
reward: {coins: 500, packets: 10}
