# A run starts with one seed from each list.
seeds:
  - [daisy, buttercup]
  - [bittercress, gorse, squirting-cucumber]
  - [box, hawthorn, yew, rubber-plant]
  - [ribwort]
# This lawn has no water, and few obstacles.
barred: [reed, marsh-marigold, bladderwort, buddleia]
raises: 2
fair: {coins: 20}
rough: {coins: 50, sun: 100, offers: 1}
foul: {coins: 100, sun: 200, offers: 1, geese: 1}
again: {growth: 6, tougher_every: 2}
