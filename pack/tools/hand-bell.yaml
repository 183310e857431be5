name: Hand Bell
sprite: tool-hand-bell
about: Calling a wave early pays six times the sun.
note: For closing time. Not for summoning the treasurer.
bends: {call: 600}
