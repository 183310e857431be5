# The lawn behind the title screen, which the built-in player plays.
name: Title
place: allotments
rows: 3
tarmac: 2
sun: 250
seeds:
  given: [daisy, bittercress, box, dandelion, nettle, ribwort, lavender]
waves: {count: 6, budget: 400, first: 0, roster: [toaster, kettle, sock], late: [washing-machine, trolley, iron]}
board:
  plants:
    - [daisy, [1, 1]]
    - [buttercup, [1, 2]]
    - [daisy, [1, 3]]
    - [bittercress, [2, 1]]
    - [dandelion, [2, 2]]
    - [lavender, [2, 3]]
    - [bittercress, [3, 3]]
    - [nettle, [5, 3]]
    - [box, [6, 1]]
    - [box, [6, 3]]
