format: 2
name: Boundary Dispute
about: One side plants and the other sends machines, whose income grows each minute. There are no geese, so one machine at the shed wins.
place: allotments
sun: 300
house: open
tarmac: 2
red_line: 7
win: {survive: 240}
seeds:
  given: [daisy, bittercress, hosta, balsam, box, ribwort, triggerplant, nettle]
horde:
  sun: 50
  income: [25, 45]
  first: 30
  recharge: 5
  machines: [[toaster, 50], [microwave, 100], [strimmer, 150], [filing-cabinet, 225], [kettle, 125], [trolley, 125], [road-roller, 550]]
