name: Rake
sprite: tool-rake
about: A machine that gets to the third column steps on it, once, and reels back three tiles.
note: Left tines up, as is traditional.
bends: {lends: [{to: machines, status: unwary}]}
