name: Tomato Feed
sprite: tool-tomato-feed
about: Plants act two fifths sooner and wither, until they are down to a third of their health.
note: One capful a week. The cap is lost.
bends: {lends: [{to: plants, status: forced}]}
