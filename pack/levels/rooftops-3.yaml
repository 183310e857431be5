format: 2
name: Sorry We Missed You
idea: Drones leave a Toaster behind your line.
about: They deliver to the fourth column, and Hedges are barred for blocking the approach. Catmint's cat has views on small things near an edge. Horse Chestnut is for the rest.
place: rooftops
green: 85
ground:
  - "......O=="
  - "......O=="
  - "......O=="
  - "......O=="
  - "......O=="
sun: 200
hazards: {gusts: 25}
seeds:
  choice:
    barred: [bamboo, box, cork-oak, hawthorn, ivy, lilac, rubber-plant, willow, yew]
waves:
  count: 13
  budget: 180
  growth: 25
  flag: 125
  patience: 25
  roster: [toaster, toaster, sock, microwave]
  late: [drone, drone, desk-fan]
  top_up: true
  set:
    3: [{send: microwave, times: 2}, {send: toaster, after: 4, times: 2}]
    4: [{send: drone, row: 3}]
    5: [{send: microwave, times: 4}, {send: toaster, after: 4, times: 4}]
    6: [{send: toaster, times: 9}, {send: microwave, after: 4, times: 5}]
    7: [{send: microwave, times: 10}, {send: toaster, after: 4, times: 11}]
    8: [{send: microwave, times: 8}, {send: drone, after: 4, times: 9}]
    9: [{send: filing-cabinet, times: 5}, {send: drone, after: 6, times: 10}]
    10: [{send: desk-fan, times: 8}, {send: filing-cabinet, after: 2, times: 4}, {send: drone, after: 6, times: 9}]
    11: [{send: microwave, times: 14}, {send: drone, after: 4, times: 8}, {send: drone, after: 7, times: 8}]
    12: [{send: filing-cabinet, times: 8}, {send: drone, after: 6, times: 9}, {send: drone, after: 9, times: 10}]
    13: [{send: filing-cabinet, times: 8}, {send: drone, after: 4, times: 9}, {send: drone, after: 7, times: 9}, {send: drone, after: 14, times: 9}]
reward: {coins: 850, packets: 5, plants: [rowan]}
