name: Sharp Sand
sprite: tool-sharp-sand
about: Tarmac gives machines no speed and no footing, but it never cracks.
note: Not for the sandpit. We have had letters.
bends: {quirks: [slow-tarmac, no-cracks]}
