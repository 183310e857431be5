about: about to spring back
rules:
  - when: {every: 8}
    whom: {foes: ahead}
    pick: all
    what: [hurt: damage, shove: 2]
    shows: fx-swat
  # It stays bent under what it cannot shift, which would otherwise be left behind it.
  - when: {every: 8}
    if: [not: {finds: {whom: {foes: ahead}, within: 1.5}}]
    what: [shove: -1, cure: bent]
