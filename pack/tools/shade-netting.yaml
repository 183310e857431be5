name: Shade Netting
sprite: tool-shade-netting
about: Every plant thrives in the shade of a tall one. Sun falls half as often.
note: Also catches sparrows, hats and the secretary.
bends: {lends: [{to: plants, status: netted}], sky: 50}
