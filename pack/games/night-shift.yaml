name: Night Shift
order: 3
about: Play the machines, and get one to each row's socket.
sprite: game-night-shift
