format: 2
name: The Gritter
idea: It salts a row, and only then is its hopper open to harm.
about: Nothing can be planted on salt until it washes out. Keep your compost and your one-use plants for the moment that the hopper opens. Witch Hazel reaches it from the shed.
place: cold-store
green: 90
tarmac: 3
sun: 250
boss: gritter
win: boss
hazards: {chill: 10}
waves:
  count: 12
  budget: 185
  growth: 14
  flag: 400
  patience: 22
  roster: [toaster, toaster, sock, kettle]
  late: [slush-machine, forklift, fridge]
  top_up: true
  set:
    3: [{send: kettle, times: 4}, {send: toaster, after: 4, times: 5}]
    4: [{send: toaster, times: 11}, {send: kettle, after: 4, times: 5}]
    5: [{send: kettle, times: 8}, {send: slush-machine, after: 4, times: 5}]
    6: [{send: forklift, times: 4}, {send: toaster, after: 4, times: 18}]
    7: [{send: fridge, times: 3}, {send: slush-machine, after: 4, times: 4}, {send: kettle, after: 8, times: 6}]
    8: [{send: kettle, times: 12}, {send: slush-machine, after: 4, times: 6}]
    9: [{send: forklift, times: 5}, {send: toaster, after: 4, times: 13}, {send: toaster, after: 7, times: 13}]
    10: [{send: fridge, times: 4}, {send: slush-machine, after: 4, times: 5}, {send: kettle, after: 8, times: 9}]
    11: [{send: kettle, times: 15}, {send: slush-machine, after: 4, times: 8}]
    12: [{send: forklift, times: 5}, {send: fridge, after: 4, times: 5}, {send: slush-machine, after: 8, times: 6}]
reward: {coins: 1000, gems: 5, packets: 15, plants: [marsh-marigold]}
