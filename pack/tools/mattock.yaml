name: Mattock
sprite: tool-mattock
about: Every plant roots in tarmac, and acts a third more slowly while it is on it.
note: Lift with the knees. Complain with the back.
bends: {lends: [{to: plants, status: dug-in}]}
