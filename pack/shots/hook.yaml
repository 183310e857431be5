sprite: shot-hook
flight: signalled
what:
  - around:
      whom: other
      that: [is: anchored]
      what: [then: {what: [cure: stalled, seep: health x 0.08, give: stalled], shows: fx-spark}]
  - transplant
