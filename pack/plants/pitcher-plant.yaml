name: Pitcher Plant
label: PP
family: snares
waiting: rest
about: Drowns a small machine, or any that is nearly done for, and turns it into sun.
note: Insects slip on its wet rim, and fall into a pool that digests them.
figures: {cost: 75, recharge: 12, health: 420, sun: 25, delay: 1, every: 7, reach: 2.5}
rules:
  - when: ready
    whom: {foes: near}
    that: [is: small]
    what: [wreck, then: {what: [drop-sun: sun]}]
    shows: fx-splash
  - when: ready
    whom: {foes: ahead}
    that: [not: {is: small}, under: 100]
    what: [wreck, then: {what: [drop-sun: sun]}]
    shows: fx-splash
compost:
  about: Drowns every small machine on the lawn.
  rules:
    - whom: {foes: lawn}
      pick: all
      that: [is: small]
      what: [wreck, drop-sun: sun]
      shows: fx-splash
    - what: [rouse, heal: health]
upgrades:
  - {about: Digests 2 s sooner, adds: {every: -2}}
  - {about: 15 more sun, adds: {sun: 15}}
  - {about: Lures them from a tile farther, adds: {reach: 1}}
scene: {at: [3, 2], machines: [[sock, [5, 2]]], then: [[8, send: [robot-vac, [5, 2]]]], lasts: 19}
