format: 2
name: Today's Lawn
about: Everyone meets the same machines today. Points come from multi-kills, quick kills, wipe-outs, untouched waves and thrift.
place: allotments
tarmac: 2
seeds:
  choice:
    pool: [daisy, buttercup, bittercress, balsam, hosta, horse-chestnut, thistle, squirting-cucumber, dandelion, sycamore, bramble, ribwort, nettle, triggerplant, knotweed, box]
waves: {count: 12, budget: 100, growth: 42, patience: 25, roster: [toaster, microwave, sock], late: [filing-cabinet, iron, kettle, trolley]}
