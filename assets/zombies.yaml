# Zombies, bosses and the things they push. The keys are those of ZombieDef in src/content/zombie.rs.
# Speeds are in tiles a second and times in seconds, at difficulty 3.

# In every chapter
- {name: Basic, aliases: [normal, regular, zombie], label: Zo, sprite: basic,
   health: 190, speed: 0.185, eats: 100, cost: 100, weight: 1000, traits: [commoner],
   about: Walks and eats. There are always more.}
- {name: ConeHead, aliases: [cone], label: Co, sprite: basic,
   health: 190, armor: [[cone, 370]], speed: 0.185, eats: 100, cost: 200, weight: 3000,
   about: A traffic cone makes him three times as tough.}
- {name: BucketHead, aliases: [bucket], label: Bu, sprite: basic,
   health: 190, armor: [[bucket, 1100]], speed: 0.185, eats: 100, cost: 400, weight: 4000,
   about: Very tough until a magnet takes his bucket.}
- {name: Knight, label: Kn, sprite: basic,
   health: 190, armor: [[crown, 1600], [shoulderArmor, 1600]], speed: 0.185, eats: 100, cost: 550, weight: 4500,
   about: Two layers of plate. A magnet takes the crown.}
- {name: BrickHead, aliases: [blockhead, brick], label: Br, sprite: basic,
   health: 190, armor: [[brick, 2200]], speed: 0.185, eats: 100, cost: 700, weight: 3000,
   about: Wears a wall. Magnets are no help.}
- {name: Gargantuar, aliases: [garg], label: GG, sprite: gargantuar,
   health: 3600, speed: 0.24, eats: 100, cost: 1500, weight: 3000, contact: {smash: 2},
   special: {throw: {zombie: Imp, column: 3}},
   about: Flattens a plant with one swing. At half health he throws his Imp to column 3.}
- {name: Imp, label: Im, sprite: imp,
   health: 190, speed: 0.22, eats: 150, cost: 100, weight: 1000,
   about: "Small and quick, with a big appetite."}
- {name: All-Star, aliases: [football], label: AS, sprite: all-star,
   health: 1100, speed: 0.16, eats: 100, cost: 1000, weight: 3500, special: {charge: {speed: 0.6}},
   about: "Runs in, destroys the first thing he hits, then plods."}
- {name: Arcade, label: Ar, sprite: arcade,
   health: 1100, speed: 0.19, eats: 100, cost: 600, weight: 1000, special: {push: {thing: Cabinet, count: 1}},
   about: Pushes a cabinet that stops shots and crushes plants.}
- {name: Parasol, aliases: [umbrella], label: Pa, sprite: parasol,
   health: 350, speed: 0.25, eats: 100, cost: 200, weight: 3000, traits: [turns-lobs],
   about: Her parasol turns away every lob.}
- {name: Turquoise, aliases: [turquoise skull], label: Tq, sprite: turquoise,
   health: 250, speed: 0.185, eats: 100, cost: 500, weight: 3000,
   every: 5, special: {laser: {range: 4, steals: 25, charge: 5}},
   about: "Drains your sun for 5 seconds, then burns the four tiles ahead. Drops half of it when he dies."}
- {name: Prospector, label: Pr, sprite: prospector,
   health: 190, speed: 0.16, eats: 100, cost: 200, weight: 3000, every: 10, special: dynamite,
   about: "Dynamite throws him behind your plants after 10 seconds, unless ice puts the fuse out."}
- {name: Pianist, aliases: [piano], label: Pi, sprite: pianist,
   health: 840, speed: 0.12, eats: 100, cost: 450, weight: 2000, contact: crush, every: 6, special: piano,
   about: "His piano crushes plants, and his tune makes the others change lanes."}
- {name: Newspaper, label: Ne, sprite: newspaper,
   health: 460, armor: [[newspaper, 190]], speed: 0.22, eats: 200, cost: 700, weight: 4000,
   special: {rage: {times: 4}},
   about: Lose him his paper and he walks and eats four times as fast.}
- {name: Barrel Roller, label: BR, sprite: barrel-roller,
   health: 190, speed: 0.185, eats: 100, cost: 600, weight: 2000, special: {push: {thing: Barrel, count: 1}},
   about: Rolls a barrel over your plants. Two Imps are inside.}

# Ancient Egypt
- {name: Ra, label: Ra, sprite: ra,
   health: 190, speed: 0.2, eats: 100, cost: 100, weight: 700, every: 2, special: {draw-sun: {most: 250}},
   about: Draws in fallen sun. You get it all back when he dies.}
- {name: Explorer, label: Ex, sprite: explorer,
   health: 250, speed: 0.25, eats: 100, cost: 250, weight: 3000, special: torch,
   about: "His torch burns the plant ahead. Ice puts it out, and fire lights it again."}
- {name: Tombraiser, label: To, sprite: tombraiser,
   health: 380, speed: 0.185, eats: 100, cost: 300, weight: 2000, every: 6, special: {bones: {count: 2, times: 5}},
   about: Throws bones that grow into graves.}

# Frostbite Caves
- {name: Dodo Rider, aliases: [dodo], label: Do, sprite: dodo-rider,
   health: 490, speed: 0.3, eats: 100, cost: 600, weight: 3500, traits: [flies, never-frozen],
   about: "Flutters over walls, traps and sliders. A Tall-nut stops it."}
- {name: Hunter, label: Hu, sprite: hunter,
   health: 700, speed: 0.12, eats: 100, cost: 500, weight: 3500, traits: [never-frozen],
   every: 4, special: {snowball: {range: 4}},
   about: Three of his snowballs encase a plant in ice.}
- {name: Troglobite, label: Tr, sprite: troglobite,
   health: 470, speed: 0.185, eats: 100, cost: 600, weight: 3500, traits: [never-frozen],
   special: {push: {thing: Ice Block, count: 3}},
   about: Pushes three blocks of ice that crush plants. Fire melts them.}

# Big Wave Beach
- {name: Fisherman, label: Fi, sprite: fisherman,
   health: 1000, speed: 0, eats: 100, cost: 700, weight: 2500, every: 6, special: hook,
   about: "Stays in the last column and reels your plants in, a tile at a time."}
- {name: Snorkel, label: Sn, sprite: snorkel,
   health: 350, speed: 0.185, eats: 100, cost: 200, weight: 3000, traits: [swims],
   about: "Under water only lobs, blasts and Tangle Kelp reach him. He comes up to eat."}
- {name: Octopus, aliases: [octo], label: Oc, sprite: octopus,
   health: 910, speed: 0.12, eats: 100, cost: 900, weight: 3500, every: 8, special: octopus,
   about: Throws octopuses that smother plants until they are shot off.}

# Dark Ages
- {name: Jester, aliases: [juggler], label: Je, sprite: jester,
   health: 420, speed: 0.2, eats: 100, cost: 450, weight: 3500, traits: [reflects],
   about: "Spins and sends every straight shot back. Use lobs, fumes or fists."}
- {name: Wizard, label: Wi, sprite: wizard,
   health: 490, speed: 0.12, eats: 100, cost: 800, weight: 3500, contact: hex, every: 8, special: hex,
   about: Turns plants into cats until he dies.}
- {name: King, label: Ki, sprite: king,
   health: 1000, speed: 0, eats: 100, cost: 750, weight: 2000,
   every: 2.5, special: {knight: {like: Knight, columns: 4}},
   about: Sits in the last column and knights the Basic zombies near him.}
- {name: Dragon Imp, aliases: [imp dragon], label: DI, sprite: dragon-imp,
   health: 190, speed: 0.185, eats: 150, cost: 150, weight: 2000, traits: [fireproof],
   about: An Imp in a dragon suit. Fire shots do not hurt him.}

# Mini-games
- {name: Sun Zombie, class: minigame, label: Su, sprite: sun-zombie,
   health: 1290, speed: 0, eats: 100, every: 10, special: {make-sun: {start: 5, step: 1, most: 25}},
   about: "Makes sun for the zombies, a little more each time."}
- {name: Peashooter Zombie, class: minigame, label: Pz, sprite: peashooter-zombie,
   health: 190, speed: 0.185, eats: 100, cost: 150, weight: 3000, every: 1.5, special: {peas: {damage: 20}},
   about: Shoots peas at your plants.}
- {name: Wall-nut Zombie, class: minigame, label: Wz, sprite: wall-nut-zombie,
   health: 4000, speed: 0.185, eats: 100, cost: 700, weight: 2000,
   about: As hard as a Wall-nut.}
- {name: Jalapeno Zombie, class: minigame, label: Jz, sprite: jalapeno-zombie,
   health: 190, speed: 0.185, eats: 100, cost: 300, weight: 1500, every: 10, special: burn-row,
   about: Burns every plant in his row if he lives 10 seconds.}
- {name: Squash Zombie, class: minigame, label: Sz, sprite: squash-zombie,
   health: 190, speed: 0.6, eats: 100, cost: 200, weight: 2000, contact: squash,
   about: "Sprints at the first plant, and flattens it and himself."}

# Pushed things
- {name: Cabinet, class: thing, label: "[]", sprite: cabinet, health: 1100, contact: crush}
- {name: Barrel, class: thing, label: "()", sprite: barrel, health: 1100, contact: crush,
   special: {release: {zombie: Imp, count: 2}}}
- {name: Ice Block, class: thing, label: "<>", sprite: ice-block, health: 600, contact: crush, traits: [melts]}

# Bosses
- {name: Sphinx, class: boss, label: SPHINX, sprite: sphinx,
   boss: {parts: [4000, 8000, 6500], attack: {missiles: {count: 2, apart: 6}}},
   about: Its missiles destroy plants and raise graves.}
- {name: War Wagon, class: boss, label: WAGON, sprite: war-wagon,
   boss: {parts: [6500, 10000, 9000], attack: {ice-shells: {count: 4}}},
   about: Shells a whole row with ice.}
- {name: Sea Walker, class: boss, label: WALKER, sprite: sea-walker,
   boss: {parts: [5500, 10000, 11000], attack: {throw: {zombie: Imp, rows: [1, 2, 2]}}},
   about: Spits Imps over your defences.}
- {name: Dragon, class: boss, label: DRAGON, sprite: dragon,
   boss: {parts: [7000, 9000, 11000], attack: {fireballs: {count: 2, burns: 4}}},
   about: Its fireballs come with no warning.}
