name: Scarecrow
sprite: tool-scarecrow
about: One machine in six takes fright as it comes on, and turns on the others for a while.
note: Has been mistaken for the chairman, and deferred to.
bends: {lends: [{to: machines, status: jumpy}]}
