name: Riddle
sprite: tool-riddle
about: Each machine destroyed is sifted for 10 sun of scrap. No sun falls from the sky.
note: What has a thousand holes and belongs to the secretary?
bends: {bounty: 10, sky: 0}
