name: Cloche
sprite: tool-cloche
about: A plant cannot be hurt for its first 5 seconds, and acts at half pace under the glass.
note: French for bell. Do not ring it.
bends: {lends: [{to: plants, status: under-glass}]}
