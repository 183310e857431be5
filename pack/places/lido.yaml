name: The Lido
order: 3
about: The water rises and falls, and the drains let things up.
opening: The lido is open to all plants that can stand in it. No running, no diving, no pedalos.
closing: The lido has been reclassified as a pond. There are already newts.
sprite: place-lido
scenery: {green: "#143430", tarmac: "#2c3448"}
sandbox: {tide: {line: 6}}
