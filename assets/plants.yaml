# Every plant. The keys are those of Entry in src/content/plant.rs; the effects are in src/content/effect.rs.
# Times are in seconds and ranges in tiles. `acts` run when the plant is ready and has a target.
# An upgrade's text follows a colon, and has 24 characters at most, to fit the collection at 80 columns.

# Sun producers
- name: Sunflower
  label: Sf
  family: sun producers
  tags: [day]
  about: Makes 50 sun, and waits for you to collect it.
  about_food: Makes 150 sun.
  figures: {cost: 50, health: 300, recharge: 5, every: 24, delay: 8, sun: 50}
  starter: true
  acts: [produce]
  food: [{sun: 150}]
  upgrades:
    - {text: makes sun 2s sooner, add: {every: -2}}
    - {text: has 150 more health, add: {health: 150}}
    - {text: 25% chance of double sun, add: {chance: 25}}

- name: Twin Sunflower
  label: TS
  family: sun producers
  tags: [day]
  about: Makes 100 sun at a time.
  about_food: Makes 250 sun.
  figures: {cost: 125, health: 300, recharge: 15, every: 24, delay: 8, sun: 100}
  acts: [produce]
  food: [{sun: 250}]
  upgrades:
    - {text: makes sun 2s sooner, add: {every: -2}}
    - {text: has 150 more health, add: {health: 150}}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Sun-shroom
  label: Ss
  family: sun producers
  tags: [shroom, ramp-up, night]
  about: Makes 25 sun, then 50 and 75 as it grows.
  about_food: Grows fully and makes 225 sun.
  figures: {cost: 25, health: 300, recharge: 5, every: 24, delay: 8, sun: 25, step: 25}
  stages: [24, 72]
  acts: [produce]
  food: [grow, {sun: 225}]
  upgrades:
    - {text: grows 5s sooner, add: {growth: -5}}
    - {text: has 150 more health, add: {health: 150}}
    - {text: 25% chance of double sun, add: {chance: 25}}

- name: Primal Sunflower
  label: PS
  family: sun producers
  about: Makes 75 sun at a time.
  about_food: Makes 225 sun.
  figures: {cost: 75, health: 300, recharge: 5, every: 24, delay: 8, sun: 75}
  acts: [produce]
  food: [{sun: 225}]
  upgrades:
    - {text: makes sun 2s sooner, add: {every: -2}}
    - {text: has 150 more health, add: {health: 150}}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Gold Bloom
  label: GB
  family: sun producers
  about: Makes a heap of sun once, and is gone.
  figures: {cost: 0, recharge: 75, uses: 1, sun: 375}
  acts: [produce]
  upgrades:
    - {text: recharges 5s sooner, add: {recharge: -5}}
    - {text: gives 50 more sun, add: {sun: 50}}
    - {text: gives 25 more sun, add: {sun: 25}}

# Shooters
- name: Peashooter
  label: Pe
  family: shooters
  tags: [pea]
  about: Shoots peas down its lane.
  about_food: Three seconds of rapid fire.
  figures: {cost: 100, health: 300, recharge: 5, every: 1.5, damage: 20}
  starter: true
  aliases: [pea]
  acts: [{shoot: {shot: pea}}]
  food: [{barrage: {lasts: 3, volleys: [{count: 2}]}}]
  upgrades:
    - {text: deals 10 more damage, add: {damage: 10}}
    - {text: has 150 more health, add: {health: 150}}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Repeater
  label: Re
  family: shooters
  tags: [pea]
  about: Shoots two peas at a time.
  about_food: Heavy rapid fire, then a giant pea.
  figures: {cost: 200, health: 300, recharge: 5, every: 1.5, damage: 20}
  acts: [{shoot: {count: 2}}]
  food: [{barrage: {lasts: 3, volleys: [{count: 3}], finale: [{shot: giant-pea, times: 20}]}}]
  upgrades:
    - {text: deals 10 more damage, add: {damage: 10}}
    - {text: has 200 more health, add: {health: 200}}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Threepeater
  label: Th
  family: shooters
  tags: [pea]
  about: Shoots down its own lane and both lanes beside it.
  about_food: A fan of peas over every lane.
  figures: {cost: 300, health: 300, recharge: 5, every: 1.5, damage: 20}
  acts: [{shoot: {lanes: 1}}]
  food: [{barrage: {lasts: 3, volleys: [{lanes: 5}]}}]
  upgrades:
    - {text: costs 25 less sun, add: {cost: -25}}
    - {text: deals 10 more damage, add: {damage: 10}}
    - {text: has 200 more health, add: {health: 200}}

- name: Snow Pea
  label: SP
  family: shooters
  tags: [ice, pea]
  about: Shoots icy peas that halve a zombie's speed.
  about_food: Freezes its lane, then rapid ice fire.
  figures: {cost: 150, health: 300, recharge: 5, every: 1.5, damage: 20, lasts: 10}
  acts: [{shoot: {shot: ice-pea, element: ice}}]
  food:
    - {strike: {area: lane, harm: freeze, damage: 0, look: frost}}
    - {barrage: {lasts: 3, volleys: [{shot: ice-pea, element: ice, count: 2}]}}
  upgrades:
    - {text: deals 10 more damage, add: {damage: 10}}
    - {text: chills for 2s longer, add: {lasts: 2}}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Rotobaga
  label: Ro
  family: shooters
  about: Fires three shots along each diagonal.
  about_food: Rapid fire along all four diagonals.
  figures: {cost: 150, health: 300, recharge: 5, every: 1.5, damage: 10}
  acts: [{shoot: {shot: rutabaga, aims: [up-forward, down-forward, up-back, down-back], count: 3}}]
  food: [{barrage: {lasts: 3, volleys: [{shot: rutabaga, aims: [up-forward, down-forward, up-back, down-back], count: 2}]}}]
  upgrades:
    - {text: deals 10 more damage, add: {damage: 10}}
    - {text: has 150 more health, add: {health: 150}}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Pea Pod
  label: Pd
  family: shooters
  tags: [pea, stack]
  about: A pea for each head. Plant it on itself for up to five.
  about_food: A giant pea for each head.
  figures: {cost: 125, health: 300, recharge: 5, every: 1.5, damage: 20, heads: 5}
  acts: [{shoot: {shot: pea}}]
  food: [{shoot: {shot: giant-pea, times: 20}}]
  upgrades:
    - {text: deals 10 more damage, add: {damage: 10}}
    - {text: has 200 more health, add: {health: 200}}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Split Pea
  label: Sp
  family: shooters
  tags: [pea]
  about: Shoots one pea forward and two back.
  about_food: Rapid fire both ways.
  figures: {cost: 125, health: 300, recharge: 5, every: 1.5, damage: 20}
  acts: [{shoot: {shot: pea}}, {shoot: {aims: [back], count: 2}}]
  food: [{barrage: {lasts: 3, volleys: [{aims: [forward, back], count: 2}]}}]
  upgrades:
    - {text: deals 10 more damage, add: {damage: 10}}
    - {text: has 200 more health, add: {health: 200}}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Citron
  label: Ci
  family: shooters
  tags: [charge]
  about: Charges, then fires one huge shot.
  about_food: A plasma ball that clears the lane.
  figures: {cost: 350, health: 300, recharge: 5, every: 9, delay: 9, damage: 800}
  acts: [{shoot: {shot: citron}}]
  food: [{shoot: {shot: plasma, kills: true, pierce: 999, flight: rolling}}]
  upgrades:
    - {text: charges 1s sooner, add: {every: -1, delay: -1}}
    - {text: deals 150 more damage, add: {damage: 150}}
    - {text: costs 50 less sun, add: {cost: -50}}

- name: Bowling Bulb
  label: BB
  family: shooters
  tags: [charge]
  about: Rolls bulbs that bounce from lane to lane. The bigger, the slower to regrow.
  about_food: Three big bouncing bulbs that explode.
  figures: {cost: 200, health: 300, recharge: 5, every: 2, damage: 40, pierce: 3}
  acts:
    - bulbs:
        - {shot: bulb-orange, extra: 140, regrow: 10}
        - {shot: bulb-blue, extra: 80, regrow: 5}
        - {shot: bulb-cyan, extra: 0, regrow: 2}
  food: [{shoot: {shot: big-bulb, count: 3, damage: 600, flight: ricochet, explodes: true}}]
  upgrades:
    - {text: bulbs regrow 1s sooner, add: {growth: -1}}
    - {text: deals 15 more damage, add: {damage: 15}}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Fire Peashooter
  label: FP
  family: shooters
  tags: [fire, pea]
  about: Shoots burning peas, and thaws its neighbours.
  about_food: Fire down the whole lane.
  figures: {cost: 175, health: 300, recharge: 5, every: 1.5, damage: 40}
  aliases: [fire pea]
  acts: [{shoot: {shot: fire-pea, element: fire}}]
  food: [{strike: {area: lane, times: 30, element: fire, look: flames}}]
  upgrades:
    - {text: deals 10 more damage, add: {damage: 10}}
    - {text: has 200 more health, add: {health: 200}}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Starfruit
  label: St
  family: shooters
  about: Shoots five ways, like a star.
  about_food: Rapid fire all five ways.
  figures: {cost: 150, health: 300, recharge: 5, every: 1.5, damage: 20}
  acts: [{shoot: {shot: star, aims: [back, up, down, star-up, star-down]}}]
  food: [{barrage: {lasts: 3, volleys: [{shot: star, aims: [back, up, down, star-up, star-down]}]}}]
  upgrades:
    - {text: attacks 10% faster, speed: 10}
    - {text: deals 10 more damage, add: {damage: 10}}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Goo Peashooter
  label: Go
  family: shooters
  tags: [poison]
  about: Its poison skips armour, and goes on hurting.
  about_food: Rapid poison fire.
  figures: {cost: 125, health: 300, recharge: 5, every: 1.5, damage: 20, poison: 6, lasts: 5}
  aliases: [goo pea]
  acts: [{shoot: {shot: goo, element: poison}}]
  food: [{barrage: {lasts: 3, volleys: [{shot: goo, element: poison}]}}]
  upgrades:
    - {text: 5 more poison a second, add: {poison: 5}}
    - {text: has 150 more health, add: {health: 150}}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Mega Gatling Pea
  label: MG
  family: shooters
  tags: [pea]
  about: Shoots four peas at a time.
  about_food: Long rapid fire, then four giant peas.
  figures: {cost: 400, health: 300, recharge: 5, every: 1.5, damage: 20}
  aliases: [gatling pea]
  acts: [{shoot: {count: 4}}]
  food: [{barrage: {lasts: 5, volleys: [{count: 3}], finale: [{shot: giant-pea, times: 20, count: 4}]}}]
  upgrades:
    - {text: deals 10 more damage, add: {damage: 10}}
    - {text: 5% chance to feed itself, add: {self_feed: 5}}
    - {text: costs 50 less sun, add: {cost: -50}}

- name: Sea-shroom
  label: Se
  family: shooters
  tags: [shroom, water]
  about: A free, short-range shooter for water. It soon wilts.
  about_food: Rapid fire, and every Sea-shroom starts its life anew.
  figures: {cost: 0, health: 300, recharge: 15, every: 1.5, damage: 20, range: 3, life: 60}
  footing: water
  acts: [{shoot: {shot: spore}}]
  food: [renew, {barrage: {lasts: 3, volleys: [{shot: spore}]}}]
  upgrades:
    - {text: reaches 1 tile farther, add: {range: 1}}
    - {text: deals 5 more damage, add: {damage: 5}}
    - {text: lives 10s longer, add: {life: 10}}

- name: Puff-shroom
  label: Pf
  family: shooters
  tags: [shroom]
  about: A free, short-range shooter. It soon wilts.
  about_food: Rapid fire, and every Puff-shroom starts its life anew.
  figures: {cost: 0, health: 300, recharge: 5, every: 1.5, damage: 20, range: 3, life: 60}
  acts: [{shoot: {shot: spore}}]
  food: [renew, {barrage: {lasts: 3, volleys: [{shot: spore}]}}]
  upgrades:
    - {text: lives 10s longer, add: {life: 10}}
    - {text: deals 10 more damage, add: {damage: 10}}
    - {text: reaches 1 tile farther, add: {range: 1}}

# Strike-through
- name: Cactus
  label: Ca
  family: strike-through
  about: Each spine passes through several zombies.
  about_food: Strong electric spines that pierce everything.
  figures: {cost: 175, health: 300, recharge: 5, every: 1.5, damage: 30, pierce: 2}
  acts: [{shoot: {shot: spine}}]
  food: [{barrage: {lasts: 2, volleys: [{shot: electric-spine, times: 2, pierce: 999}]}}]
  upgrades:
    - {text: pierces 1 more zombie, add: {pierce: 1}}
    - {text: deals 10 more damage, add: {damage: 10}}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Fume-shroom
  label: Fu
  family: strike-through
  tags: [shroom]
  about: Its fumes hurt every zombie in range.
  about_food: A cloud that blows zombies back.
  figures: {cost: 125, health: 300, recharge: 5, every: 1.5, damage: 20, range: 4}
  acts: [{strike: {area: ahead, look: fumes}}]
  food: [{strike: {area: ahead, harm: {push: 2}, times: 15, look: fumes}}]
  upgrades:
    - {text: reaches 1 tile farther, add: {range: 1}}
    - {text: deals 10 more damage, add: {damage: 10}}
    - {text: costs 25 less sun, add: {cost: -25}}

# Homing
- name: Caulipower
  label: Cp
  family: homing
  tags: [magic, charge]
  about: Hypnotises a random zombie, wherever it is.
  about_food: Hypnotises three zombies.
  figures: {cost: 250, health: 300, recharge: 15, every: 12, delay: 12, targets: 1}
  acts: [{strike: {area: lawn, pick: random, harm: hypnotise, look: charm}}]
  food: [{strike: {area: lawn, pick: random, harm: hypnotise, look: charm, count: 3}}]
  upgrades:
    - {text: recharges 2s sooner, add: {recharge: -2}}
    - {text: has 150 more health, add: {health: 150}}
    - {text: costs 50 less sun, add: {cost: -50}}

- name: Electric Blueberry
  label: EB
  family: homing
  tags: [charge]
  about: Calls lightning down on a random zombie.
  about_food: Destroys three random zombies.
  figures: {cost: 150, health: 300, recharge: 15, every: 12, delay: 12, damage: 5000, targets: 1}
  aliases: [blueberry]
  acts: [{strike: {area: lawn, pick: random, look: lightning}}]
  food: [{strike: {area: lawn, pick: random, count: 3, harm: kill, look: lightning}}]
  upgrades:
    - {text: recharges 2s sooner, add: {recharge: -2}}
    - {text: picks the strongest foe, perk: picky}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Magnet-shroom
  label: Ma
  family: homing
  tags: [shroom, magic]
  about: Pulls a bucket or a crown off a zombie in range.
  about_food: Disarms five zombies at once.
  figures: {cost: 100, health: 300, recharge: 15, every: 10, range: 3, targets: 1}
  aliases: [magnet]
  acts: [{strike: {area: in-range, pick: nearest, harm: disarm, look: magnet}}]
  food: [{strike: {area: in-range, pick: nearest, harm: disarm, look: magnet, count: 5}}]
  upgrades:
    - {text: reaches 1 tile farther, add: {range: 1}}
    - {text: recharges 5s sooner, add: {recharge: -5}}
    - {text: has 200 more health, add: {health: 200}}

- name: Cat-tail
  label: Ct
  family: homing
  about: Its spikes chase the nearest zombie in any lane.
  about_food: Rapid homing fire.
  figures: {cost: 175, health: 300, recharge: 20, every: 1.5, damage: 15}
  acts: [{shoot: {shot: spike, flight: homing}}]
  food: [{barrage: {lasts: 3, volleys: [{shot: spike, flight: homing, count: 2}]}}]
  upgrades:
    - {text: deals 10 more damage, add: {damage: 10}}
    - {text: has 200 more health, add: {health: 200}}
    - {text: costs 25 less sun, add: {cost: -25}}

# Lobbers
- name: Cabbage-pult
  label: Cb
  family: lobbers
  about: Lobs cabbages over graves and ice.
  about_food: Heavy cabbages on five random zombies.
  figures: {cost: 100, health: 300, recharge: 5, every: 2.9, damage: 40}
  starter: true
  aliases: [cabbage]
  acts: [{lob: {shot: cabbage}}]
  food: [{lob: {shot: cabbage, times: 5, random: 5}}]
  upgrades:
    - {text: deals 10 more damage, add: {damage: 10}}
    - {text: attacks 15% faster, speed: 15}
    - {text: has 150 more health, add: {health: 150}}

- name: Kernel-pult
  label: Ke
  family: lobbers
  about: Lobs kernels, and now and then butter that stuns.
  about_food: Butters every zombie.
  figures: {cost: 100, health: 300, recharge: 5, every: 2.9, damage: 20, chance: 25, lasts: 4}
  aliases: [kernel]
  acts: [{lob: {shot: kernel, lucky: butter}}]
  food: [{lob: {shot: butter, times: 2, stuns: true, random: 9999}}]
  upgrades:
    - {text: 5% more chance of butter, add: {chance: 5}}
    - {text: deals 10 more damage, add: {damage: 10}}
    - {text: has 150 more health, add: {health: 150}}

- name: Melon-pult
  label: Me
  family: lobbers
  tags: [aoe]
  about: Lobs melons that also hurt the zombies around.
  about_food: Giant melons on four random zombies.
  figures: {cost: 325, health: 300, recharge: 5, every: 2.9, damage: 80, splash: 26}
  aliases: [melon]
  acts: [{lob: {shot: melon}}]
  food: [{lob: {shot: giant-melon, times: 4, random: 4}}]
  upgrades:
    - {text: costs 25 less sun, add: {cost: -25}}
    - {text: 15 more splash damage, add: {splash: 15}}
    - {text: deals 30 more damage, add: {damage: 30}}

- name: Winter Melon
  label: WM
  family: lobbers
  tags: [ice, aoe]
  about: Lobs icy melons that chill a whole group.
  about_food: Heavy ice melons on four random zombies.
  figures: {cost: 500, health: 300, recharge: 5, every: 2.9, damage: 80, splash: 26, lasts: 10}
  acts: [{lob: {shot: winter-melon, element: ice}}]
  food: [{lob: {shot: winter-melon, element: ice, times: 4, random: 4}}]
  upgrades:
    - {text: costs 50 less sun, add: {cost: -50}}
    - {text: 15 more splash damage, add: {splash: 15}}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Pepper-pult
  label: Pp
  family: lobbers
  tags: [fire, aoe]
  about: Lobs burning peppers, and thaws its neighbours.
  about_food: Big peppers on three random zombies.
  figures: {cost: 200, health: 300, recharge: 5, every: 2.9, damage: 50, splash: 16}
  aliases: [pepper]
  acts: [{lob: {shot: pepper, element: fire}}]
  food: [{lob: {shot: big-pepper, element: fire, times: 6, random: 3}}]
  upgrades:
    - {text: deals 15 more damage, add: {damage: 15}}
    - {text: thaws 1 tile farther, add: {warmth: 1}}
    - {text: costs 25 less sun, add: {cost: -25}}

# Explosives
- name: Potato Mine
  label: Po
  family: explosives
  tags: [trap, charge]
  about: Takes a while to arm, then blows up what steps on it.
  about_food: Arms now, and throws out two armed copies.
  figures: {cost: 25, health: 300, recharge: 25, delay: 15, uses: 1, damage: 1800}
  starter: true
  aliases: [mine]
  acts: [{strike: {area: touch, look: blast}}]
  food: [arm, {copies: 2}]
  upgrades:
    - {text: arms 3s sooner, add: {delay: -3}}
    - {text: recharges 5s sooner, add: {recharge: -5}}
    - {text: deals 600 more damage, add: {damage: 600}}

- name: Primal Potato Mine
  label: PM
  family: explosives
  tags: [trap, charge]
  about: Arms quickly, and blows up the tiles around too.
  about_food: Arms now, and throws out two armed copies.
  figures: {cost: 50, health: 300, recharge: 5, delay: 5, uses: 1, damage: 2400}
  senses: touch
  acts: [{strike: {area: {around: 1}, look: blast}}]
  food: [arm, {copies: 2}]
  upgrades:
    - {text: arms 1s sooner, add: {delay: -1}}
    - {text: recharges 3s sooner, add: {recharge: -3}}
    - {text: deals 400 more damage, add: {damage: 400}}

- name: Cherry Bomb
  label: CB
  family: explosives
  about: Blows up its tile and the eight around it.
  figures: {cost: 150, recharge: 35, uses: 1, damage: 1800}
  starter: true
  aliases: [cherry]
  acts: [{strike: {area: {around: 1}, look: blast}}]
  upgrades:
    - {text: recharges 5s sooner, add: {recharge: -5}}
    - {text: deals 600 more damage, add: {damage: 600}}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Squash
  label: Sq
  family: explosives
  tags: [trap]
  about: Crushes the first zombie to come beside it.
  about_food: Crushes two random zombies, and comes back.
  figures: {cost: 50, health: 300, recharge: 20, every: 1, uses: 1, damage: 1800, range: 1, targets: 1}
  acts: [{strike: {area: beside, pick: nearest, look: punch}}]
  food: [{strike: {area: lawn, pick: random, count: 2, look: punch}}]
  upgrades:
    - {text: recharges 3s sooner, add: {recharge: -3}}
    - {text: deals 600 more damage, add: {damage: 600}}
    - {text: crushes twice, add: {uses: 1}}

- name: Grapeshot
  label: Gr
  family: explosives
  about: Explodes, and its grapes bounce about for 5 seconds.
  figures: {cost: 150, recharge: 35, uses: 1, damage: 1800, pierce: 2, range: 25}
  acts:
    - {strike: {area: {around: 1}, look: blast}}
    - {shoot: {shot: grape, damage: 100, flight: bouncing, aims: [up-forward, down-forward, up-back, down-back, star-up, star-down]}}
  upgrades:
    - {text: deals 600 more damage, add: {damage: 600}}
    - {text: grapes bounce once more, add: {pierce: 1}}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Jalapeno
  label: Ja
  family: explosives
  tags: [fire]
  about: Burns its whole lane, and melts the ice there.
  figures: {cost: 125, recharge: 35, uses: 1, damage: 1800}
  aliases: [jalapeño]
  acts: [{strike: {area: lane, element: fire, look: flames}}]
  upgrades:
    - {text: recharges 5s sooner, add: {recharge: -5}}
    - {text: deals 600 more damage, add: {damage: 600}}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Doom-shroom
  label: Dm
  family: explosives
  tags: [shroom]
  about: Blows up the whole lawn, and leaves a crater.
  figures: {cost: 125, recharge: 15, uses: 1, damage: 1800}
  acts: [{strike: {area: lawn, look: blast}}, crater]
  upgrades:
    - {text: recharges 5s sooner, add: {recharge: -5}}
    - {text: deals 800 more damage, add: {damage: 800}}
    - {text: costs 50 less sun, add: {cost: -50}}

- name: Tangle Kelp
  label: TK
  family: explosives
  tags: [trap, water]
  about: Drowns the first zombie to reach it. Water only.
  about_food: Drowns three zombies anywhere in the water.
  figures: {cost: 25, health: 300, recharge: 15, uses: 1, targets: 1}
  footing: water
  senses: touch
  acts: [{strike: {area: {around: 1}, pick: nearest, harm: kill, look: splash}}]
  food: [{strike: {area: water, pick: random, count: 3, harm: kill, look: splash}}]
  upgrades:
    - {text: recharges 5s sooner, add: {recharge: -5}}
    - {text: drowns 1 more zombie, add: {targets: 1}}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Iceberg Lettuce
  label: IL
  family: explosives
  tags: [trap, ice]
  about: Freezes the first zombie to step on it.
  about_food: Freezes every zombie.
  figures: {cost: 0, health: 300, recharge: 20, uses: 1, targets: 1, lasts: 10}
  aliases: [iceberg]
  acts: [{strike: {area: touch, pick: nearest, harm: freeze, look: frost}}]
  food: [{strike: {area: lawn, harm: freeze, look: frost}}]
  upgrades:
    - {text: recharges 2s sooner, add: {recharge: -2}}
    - {text: freezes for 2s longer, add: {lasts: 2}}
    - {text: freezes for 2s longer, add: {lasts: 2}}

- name: Ice-shroom
  label: Is
  family: explosives
  tags: [shroom, ice]
  about: Freezes every zombie.
  figures: {cost: 75, recharge: 50, uses: 1, lasts: 10}
  acts: [{strike: {area: lawn, harm: freeze, look: frost}}]
  upgrades:
    - {text: freezes for 2s longer, add: {lasts: 2}}
    - {text: recharges 5s sooner, add: {recharge: -5}}
    - {text: also deals 50 damage, add: {damage: 50}}

- name: Hot Potato
  label: HP
  family: explosives
  tags: [fire]
  about: Goes on ice only, and melts it.
  figures: {cost: 0, recharge: 5, uses: 1}
  footing: ice
  acts: [melt]
  upgrades:
    - {text: recharges 2s sooner, add: {recharge: -2}}
    - {text: melts the ice around too, add: {range: 1}}
    - {text: explodes when done, acts: [{strike: {area: {around: 1}, damage: 600, look: blast}}]}

- name: Grave Buster
  label: Gv
  family: explosives
  about: Goes on a grave only, and eats it.
  figures: {cost: 0, recharge: 10, uses: 1, delay: 4}
  footing: grave
  acts: [unearth]
  upgrades:
    - {text: eats a grave 1s sooner, add: {delay: -1}}
    - {text: recharges 2s sooner, add: {recharge: -2}}
    - {text: explodes when done, acts: [{strike: {area: {around: 1}, damage: 600, look: blast}}]}

# Melee
- name: Bonk Choy
  label: Bo
  family: melee
  about: Punches fast, one tile ahead or behind.
  about_food: A flurry over the tiles around.
  figures: {cost: 150, health: 300, recharge: 5, every: 0.25, damage: 15, range: 1, targets: 1}
  acts: [{strike: {area: beside, pick: nearest, look: punch}}]
  food: [{strike: {area: {around: 1}, times: 60, look: punch}}]
  upgrades:
    - {text: deals 5 more damage, add: {damage: 5}}
    - {text: attacks 10% faster, speed: 10}
    - {text: has 200 more health, add: {health: 200}}

- name: Phat Beet
  label: PB
  family: melee
  tags: [aoe]
  about: Thumps every zombie on the tiles around.
  about_food: One huge thump, two tiles out.
  figures: {cost: 150, health: 300, recharge: 5, every: 2, damage: 15}
  acts: [{strike: {area: {around: 1}, look: wave}}]
  food: [{strike: {area: {around: 2}, times: 30, look: wave}}]
  upgrades:
    - {text: deals 10 more damage, add: {damage: 10}}
    - {text: attacks 10% faster, speed: 10}
    - {text: has 200 more health, add: {health: 200}}

- name: Chomper
  label: Ch
  family: melee
  about: Swallows a zombie whole, then takes a long time to digest it.
  about_food: Swallows three zombies from anywhere in its lane.
  figures: {cost: 150, health: 300, recharge: 5, every: 40, range: 1, targets: 1}
  acts: [{strike: {area: ahead, pick: nearest, harm: kill, look: punch}}]
  food: [{strike: {area: lane, pick: nearest, count: 3, harm: kill, look: punch}}]
  upgrades:
    - {text: digests 2s sooner, add: {every: -2}}
    - {text: has 200 more health, add: {health: 200}}
    - {text: digests 3s sooner, add: {every: -3}}

- name: Wasabi Whip
  label: WW
  family: melee
  tags: [fire]
  about: Lashes ahead or behind, and thaws its neighbours.
  about_food: Spins over the tiles around.
  figures: {cost: 150, health: 300, recharge: 5, every: 2, damage: 40, range: 1, targets: 1}
  aliases: [wasabi]
  acts: [{strike: {area: beside, pick: nearest, element: fire, look: punch}}]
  food: [{strike: {area: {around: 1}, times: 20, element: fire, look: wave}}]
  upgrades:
    - {text: deals 10 more damage, add: {damage: 10}}
    - {text: reaches 1 tile farther, add: {range: 1}}
    - {text: has 200 more health, add: {health: 200}}

- name: Kiwibeast
  label: Kw
  family: melee
  tags: [aoe, ramp-up]
  about: Its shock wave grows stronger as it ages.
  about_food: A ground slam, two tiles out.
  figures: {cost: 175, health: 300, recharge: 5, every: 2, damage: 15, step: 15}
  aliases: [kiwi]
  stages: [24, 72]
  acts: [{strike: {area: {around: 1}, look: wave}}]
  food: [{strike: {area: {around: 2}, damage: 450, look: wave}}]
  upgrades:
    - {text: has 200 more health, add: {health: 200}}
    - {text: deals 15 more damage, add: {damage: 15}}
    - {text: grows one size bigger, stage: 120}

# Wall-nuts
- name: Wall-nut
  label: Wn
  family: wall-nuts
  about: Holds zombies up while your other plants work.
  about_food: Gains 4000 points of lasting armour.
  figures: {cost: 50, health: 4000, recharge: 20}
  starter: true
  aliases: [nut]
  food: [{armor: 4000}]
  upgrades:
    - {text: has 1000 more health, add: {health: 1000}}
    - {text: recharges 5s sooner, add: {recharge: -5}}
    - {text: has 1500 more health, add: {health: 1500}}

- name: Tall-nut
  label: Tn
  family: wall-nuts
  about: A wall that nothing flies over.
  about_food: Gains 8000 points of lasting armour.
  figures: {cost: 125, health: 8000, recharge: 20}
  perks: [tall]
  food: [{armor: 8000}]
  upgrades:
    - {text: has 2000 more health, add: {health: 2000}}
    - {text: recharges 5s sooner, add: {recharge: -5}}
    - {text: has 3000 more health, add: {health: 3000}}

- name: Endurian
  label: En
  family: wall-nuts
  about: A wall whose spikes hurt its attacker.
  about_food: Gains armour, and deals twice the damage.
  figures: {cost: 100, health: 3000, recharge: 15, damage: 20}
  bitten: [{strike: {area: biter, look: punch}}]
  bitten_fed: [{strike: {area: biter, times: 2, look: punch}}]
  food: [{armor: 3000}, empower]
  upgrades:
    - {text: deals 5 more damage, add: {damage: 5}}
    - {text: has 1000 more health, add: {health: 1000}}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Garlic
  label: Ga
  family: wall-nuts
  tags: [move-zombies]
  about: One bite sends a zombie to a lane beside.
  about_food: Sends every zombie in its lane to another.
  figures: {cost: 50, health: 300, recharge: 20}
  bitten: [{strike: {area: biter, harm: divert, look: fumes}}]
  food: [{strike: {area: lane, harm: divert, look: fumes}}]
  upgrades:
    - {text: has 150 more health, add: {health: 150}}
    - {text: recharges 3s sooner, add: {recharge: -3}}
    - {text: has 250 more health, add: {health: 250}}

- name: Sweet Potato
  label: Sw
  family: wall-nuts
  tags: [move-zombies]
  about: Draws nearby zombies from the lanes beside into its own.
  about_food: Draws in zombies from all around, and heals fully.
  figures: {cost: 150, health: 3000, recharge: 20, every: 0.5}
  acts: [{strike: {area: {around: 1}, harm: attract, look: charm}}]
  food: [heal, {strike: {area: {around: 4}, harm: attract, look: charm}}]
  upgrades:
    - {text: has 1000 more health, add: {health: 1000}}
    - {text: recharges 5s sooner, add: {recharge: -5}}
    - {text: has 1500 more health, add: {health: 1500}}

- name: Explode-o-nut
  label: Xn
  family: wall-nuts
  tags: [explosive]
  about: A wall that explodes when it dies.
  about_food: Gains armour, which also explodes when it breaks.
  figures: {cost: 50, health: 4000, recharge: 20, damage: 1800}
  died: [{strike: {area: {around: 1}, look: blast}}]
  food: [{armor: 4000}]
  upgrades:
    - {text: has 1000 more health, add: {health: 1000}}
    - {text: deals 200 more damage, add: {damage: 200}}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Pumpkin
  label: Pk
  family: wall-nuts
  tags: [stack]
  about: A shell around another plant.
  about_food: Gains 4000 points of lasting armour.
  figures: {cost: 150, health: 4000, recharge: 20}
  layer: shell
  food: [{armor: 4000}]
  upgrades:
    - {text: has 1000 more health, add: {health: 1000}}
    - {text: recharges 5s sooner, add: {recharge: -5}}
    - {text: has 1500 more health, add: {health: 1500}}

- name: Sun Bean
  label: SB
  family: wall-nuts
  tags: [sun]
  about: Pays sun for each bite it takes.
  about_food: Gains 3000 points of lasting armour.
  figures: {cost: 50, health: 1000, recharge: 20, sun: 5}
  bitten: [earn]
  food: [{armor: 3000}]
  upgrades:
    - {text: gives 5 more sun, add: {sun: 5}}
    - {text: has 150 more health, add: {health: 150}}
    - {text: costs 25 less sun, add: {cost: -25}}

# Modifiers
- name: Torchwood
  label: Tw
  family: modifiers
  tags: [fire]
  about: Peas that pass through it burn, for double damage.
  about_food: "A blue flame: triple damage."
  figures: {cost: 175, health: 300, recharge: 5}
  perks: [torch]
  food: [empower]
  upgrades:
    - {text: has 300 more health, add: {health: 300}}
    - {text: explodes when it dies, died: [{strike: {area: {around: 1}, damage: 600, element: fire, look: blast}}]}
    - {text: costs 25 less sun, add: {cost: -25}}

- name: Hypno-shroom
  label: Hy
  family: modifiers
  tags: [shroom, magic]
  about: Its eater turns round and fights for you.
  about_food: Its eater becomes a Gargantuar on your side.
  figures: {cost: 125, health: 300, recharge: 20}
  aliases: [hypno]
  bitten: [{strike: {area: biter, harm: hypnotise, look: charm}}, wilt]
  bitten_fed: [{strike: {area: biter, harm: {enlist: Gargantuar}, look: charm}}, wilt]
  food: [empower]
  upgrades:
    - {text: costs 25 less sun, add: {cost: -25}}
    - {text: ally has 50% more health, perk: tough-ally}
    - {text: ally bites 50% harder, perk: strong-ally}

- name: Imitater
  label: It
  family: modifiers
  about: A second packet of another plant, at its cost and recharge.
  about_food: Does what it does for the copied plant.
  figures: {cost: 0, recharge: 0}
  aliases: [imitator]
  perks: [imitates]
  upgrades:
    - {text: recharges 2s sooner, add: {recharge: -2}}
    - {text: costs 25 less sun, add: {cost: -25}}
    - {text: is fed when planted, perk: fed-on-planting}

- name: Lily Pad
  label: LP
  family: modifiers
  tags: [water, stack]
  about: Lets a land plant stand on water.
  about_food: Copies itself onto free water.
  figures: {cost: 25, health: 300, recharge: 5}
  layer: pad
  footing: water
  food: [{copies: 4}]
  upgrades:
    - {text: costs 25 less sun, add: {cost: -25}}
    - {text: has 200 more health, add: {health: 200}}
    - {text: recharges 2s sooner, add: {recharge: -2}}

# Mints
- name: Enlighten-mint
  label: m1
  family: mints
  about: Gives plant food to every sun producer, and to any planted while it lasts.
  figures: {cost: 0, recharge: 85, life: 5}
  rallies: sun producers
  upgrades:
    - {text: lasts 1s longer, add: {life: 1}}
    - {text: recharges 5s sooner, add: {recharge: -5}}
    - {text: recharges its family, perk: resets-family}

- name: Appease-mint
  label: m2
  family: mints
  about: Gives plant food to every shooter, and to any planted while it lasts.
  figures: {cost: 0, recharge: 85, life: 5}
  rallies: shooters
  upgrades:
    - {text: lasts 1s longer, add: {life: 1}}
    - {text: recharges 5s sooner, add: {recharge: -5}}
    - {text: recharges its family, perk: resets-family}

- name: Arma-mint
  label: m3
  family: mints
  about: Gives plant food to every lobber, and to any planted while it lasts.
  figures: {cost: 0, recharge: 85, life: 5}
  rallies: lobbers
  upgrades:
    - {text: lasts 1s longer, add: {life: 1}}
    - {text: recharges 5s sooner, add: {recharge: -5}}
    - {text: recharges its family, perk: resets-family}

- name: Bombard-mint
  label: m4
  family: mints
  about: Gives plant food to every explosive, and to any planted while it lasts.
  figures: {cost: 0, recharge: 85, life: 5}
  rallies: explosives
  upgrades:
    - {text: lasts 1s longer, add: {life: 1}}
    - {text: recharges 5s sooner, add: {recharge: -5}}
    - {text: recharges its family, perk: resets-family}

- name: Enforce-mint
  label: m5
  family: mints
  about: Gives plant food to every melee plant, and to any planted while it lasts.
  figures: {cost: 0, recharge: 85, life: 5}
  rallies: melee
  upgrades:
    - {text: lasts 1s longer, add: {life: 1}}
    - {text: recharges 5s sooner, add: {recharge: -5}}
    - {text: recharges its family, perk: resets-family}

- name: Reinforce-mint
  label: m6
  family: mints
  about: Gives plant food to every plant of the wall-nut family, and to any planted while it lasts.
  figures: {cost: 0, recharge: 85, life: 5}
  rallies: wall-nuts
  upgrades:
    - {text: lasts 1s longer, add: {life: 1}}
    - {text: recharges 5s sooner, add: {recharge: -5}}
    - {text: recharges its family, perk: resets-family}

- name: Enchant-mint
  label: m7
  family: mints
  about: Gives plant food to every modifier, and to any planted while it lasts.
  figures: {cost: 0, recharge: 85, life: 5}
  rallies: modifiers
  upgrades:
    - {text: lasts 1s longer, add: {life: 1}}
    - {text: recharges 5s sooner, add: {recharge: -5}}
    - {text: recharges its family, perk: resets-family}

- name: Pierce-mint
  label: m8
  family: mints
  about: Gives plant food to every strike-through plant, and to any planted while it lasts.
  figures: {cost: 0, recharge: 85, life: 5}
  rallies: strike-through
  upgrades:
    - {text: lasts 1s longer, add: {life: 1}}
    - {text: recharges 5s sooner, add: {recharge: -5}}
    - {text: recharges its family, perk: resets-family}

- name: catTail-mint
  label: m9
  family: mints
  about: Gives plant food to every homing plant, and to any planted while it lasts.
  figures: {cost: 0, recharge: 85, life: 5}
  rallies: homing
  upgrades:
    - {text: lasts 1s longer, add: {life: 1}}
    - {text: recharges 5s sooner, add: {recharge: -5}}
    - {text: recharges its family, perk: resets-family}

# Wall-nut Bowling
- name: Bowling Wall-nut
  label: Bw
  family: wall-nuts
  about: Bounces from zombie to zombie.
  figures: {cost: 0, recharge: 0, uses: 1, damage: 190}
  minigame: true
  aliases: [bowling nut]
  stands_for: Wall-nut
  acts: [{shoot: {shot: itself, flight: ricochet, pierce: 999}}]

- name: Explode-o-nut
  label: Bx
  family: wall-nuts
  tags: [explosive]
  about: Rolls straight, and explodes at the first zombie.
  figures: {cost: 0, recharge: 0, uses: 1, damage: 1800}
  id: bowling-explode-o-nut
  minigame: true
  stands_for: Explode-o-nut
  acts: [{shoot: {shot: itself, flight: rolling, explodes: true}}]

- name: Giant Wall-nut
  label: Bg
  family: wall-nuts
  about: Crushes every zombie in its lane.
  figures: {cost: 0, recharge: 0, uses: 1, damage: 100000}
  minigame: true
  aliases: [giant nut]
  acts: [{shoot: {shot: itself, flight: rolling, pierce: 999}}]
