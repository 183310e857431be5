name: bag
shots_only: true
