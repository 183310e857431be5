# A plain level in place of the shipped one, so that tuning the campaign breaks no test of the menus.
name: Test Plot
place: allotments
waves: {count: 9, budget: 100, first: 35, roster: [toaster], late: [microwave]}
board:
  bollards: [[8, 1], [7, 5]]
reward: {coins: 500, packets: 10, plants: [balsam]}
