name: Night Shift
order: 3
about: Play the machines, and pave a way to each row's socket.
sprite: game-night-shift
