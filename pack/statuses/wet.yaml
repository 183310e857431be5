about: shorts into its neighbours when hit
lasts: 4
tint: "#6cb4ec"
rules:
  - when: struck
    if: [not: {is: turned}]
    whom: {friends: near}
    within: 1.2
    count: 2
    what: [shock: dealt x 0.4]
    shows: fx-spark
