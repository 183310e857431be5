name: Wheelbarrow
sprite: tool-wheelbarrow
about: Packets cost half as much, and take half as long again to recharge.
note: Pulls to the left. So does the treasurer.
bends: {cost: 50, recharge: 150}
