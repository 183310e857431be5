name: Compost Bin
sprite: tool-compost-bin
about: Each month starts with a compost, and one plant in ten that is destroyed leaves another.
note: No meat, no cooked food, no minutes of meetings.
bends: {lends: [{to: plants, status: binned}]}
month: {compost: 1}
