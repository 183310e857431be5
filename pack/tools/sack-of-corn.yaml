name: Sack of Corn
sprite: tool-sack-of-corn
about: A goose comes back after each month. The noise makes waves a tenth larger.
note: They do not love you. They love the sack.
month: {geese: 1, waves: 110}
