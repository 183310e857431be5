format: 2
name: Round 1
waves: {count: 10, budget: 100, first: 30, roster: [toaster, cress-toaster], late: [microwave, box-microwave]}
reward: {coins: 300, packets: 5}
