name: Dibber
sprite: tool-dibber
about: Packets recharge in half the time, and cost a third more.
note: A stick, with ambitions.
bends: {recharge: 50, cost: 133}
