# All 69 plants and 28 zombies by name, then by alias, stored id and loose spelling; every family; the mini-games' units.
format: 1
name: Every Name
chapter: Ancient Egypt
sun: 5000
seeds:
  choice:
    pool: [
      Sunflower, Twin Sunflower, Sun-shroom, Primal Sunflower, Gold Bloom, Peashooter, Repeater, Threepeater,
      Snow Pea, Rotobaga, Pea Pod, Split Pea, Citron, Bowling Bulb, Fire Peashooter, Starfruit,
      Goo Peashooter, Mega Gatling Pea, Sea-shroom, Puff-shroom, Cactus, Fume-shroom, Caulipower,
      Electric Blueberry, Magnet-shroom, Cat-tail, Cabbage-pult, Kernel-pult, Melon-pult, Winter Melon,
      Pepper-pult, Potato Mine, Primal Potato Mine, Cherry Bomb, Squash, Grapeshot, Jalapeno, Doom-shroom,
      Tangle Kelp, Iceberg Lettuce, Ice-shroom, Hot Potato, Grave Buster, Bonk Choy, Phat Beet, Chomper,
      Wasabi Whip, Kiwibeast, Wall-nut, Tall-nut, Endurian, Garlic, Sweet Potato, Explode-o-nut, Pumpkin,
      Sun Bean, Torchwood, Hypno-shroom, Imitater, Lily Pad, Enlighten-mint, Appease-mint, Arma-mint,
      Bombard-mint, Enforce-mint, Reinforce-mint, Enchant-mint, Pierce-mint, catTail-mint]
    one_of: [
      sun producers, sun, shooters, shooter, strike-through, homing, lobbers, lobber, explosives, explosive,
      melee, wall-nuts, wall-nut, wall, modifiers, modifier, mints, mint]
waves:
  count: 6
  budget: 400
  roster: [
    Basic, ConeHead, BucketHead, Knight, BrickHead, Gargantuar, Imp, All-Star, Arcade, Parasol, Turquoise,
    Prospector, Pianist, Newspaper, Barrel Roller, Ra, Explorer, Tombraiser, Dodo Rider, Hunter, Troglobite,
    Fisherman, Snorkel, Octopus, Jester, Wizard, King, Dragon Imp]
  late: [
    normal, regular, zombie, cone, bucket, blockhead, brick, garg, football, umbrella, turquoise skull, piano,
    dodo, octo, juggler, imp dragon, BASIC, conehead, BucketHead, knight, BRICKHEAD, gargantuar, Imp,
    all star, ARCADE, parasol, Turquoise, prospector, PIANIST, newspaper, BarrelRoller, ra, EXPLORER,
    tombraiser, DodoRider, hunter, TROGLOBITE, fisherman, Snorkel, octopus, JESTER, wizard, King, dragon imp,
    Basic Zombie, ConeHead Zombie, BucketHead Zombie, Knight Zombie, BrickHead Zombie, Gargantuar Zombie,
    Imp Zombie, All-Star Zombie, Arcade Zombie, Parasol Zombie, Turquoise Zombie, Prospector Zombie,
    Pianist Zombie, Newspaper Zombie, Barrel Roller Zombie, Ra Zombie, Explorer Zombie, Tombraiser Zombie,
    Dodo Rider Zombie, Hunter Zombie, Troglobite Zombie, Fisherman Zombie, Snorkel Zombie, Octopus Zombie,
    Jester Zombie, Wizard Zombie, King Zombie, Dragon Imp Zombie, Peashooter Zombie, Wall-nut Zombie,
    Jalapeno Zombie, Squash Zombie, Peashooter, Wall-nut, Jalapeno, Squash]
win: waves
reward:
  plants: [
    pea, fire pea, goo pea, gatling pea, blueberry, magnet, cabbage, kernel, melon, pepper, mine, cherry,
    jalapeño, iceberg, wasabi, kiwi, nut, hypno, imitator, bowling nut, giant nut, sunflower, twin-sunflower,
    sun-shroom, primal-sunflower, gold-bloom, peashooter, repeater, threepeater, snow-pea, rotobaga, pea-pod,
    split-pea, citron, bowling-bulb, fire-peashooter, starfruit, goo-peashooter, mega-gatling-pea, sea-shroom,
    puff-shroom, cactus, fume-shroom, caulipower, electric-blueberry, magnet-shroom, cat-tail, cabbage-pult,
    kernel-pult, melon-pult, winter-melon, pepper-pult, potato-mine, primal-potato-mine, cherry-bomb, squash,
    grapeshot, jalapeno, doom-shroom, tangle-kelp, iceberg-lettuce, ice-shroom, hot-potato, grave-buster,
    bonk-choy, phat-beet, chomper, wasabi-whip, kiwibeast, wall-nut, tall-nut, endurian, garlic, sweet-potato,
    explode-o-nut, pumpkin, sun-bean, torchwood, hypno-shroom, imitater, lily-pad, enlighten-mint,
    appease-mint, arma-mint, bombard-mint, enforce-mint, reinforce-mint, enchant-mint, pierce-mint,
    cattail-mint, bowling-wall-nut, bowling-explode-o-nut, giant-wall-nut, SUNFLOWER, twin_sunflower,
    Sunshroom, primal sunflower, GOLD BLOOM, peashooter, Repeater, threepeater, SNOW PEA, rotobaga, PeaPod,
    split pea, CITRON, bowling_bulb, FirePeashooter, starfruit, GOO PEASHOOTER, mega_gatling_pea, Seashroom,
    puff shroom, CACTUS, fume_shroom, Caulipower, electric blueberry, MAGNET-SHROOM, cat_tail, Cabbagepult,
    kernel pult, MELON-PULT, winter_melon, Pepperpult, potato mine, PRIMAL POTATO MINE, cherry_bomb, Squash,
    grapeshot, JALAPENO, doom_shroom, TangleKelp, iceberg lettuce, ICE-SHROOM, hot_potato, GraveBuster,
    bonk choy, PHAT BEET, chomper, WasabiWhip, kiwibeast, WALL-NUT, tall_nut, Endurian, garlic, SWEET POTATO,
    explode_o_nut, Pumpkin, sun bean, TORCHWOOD, hypno_shroom, Imitater, lily pad, ENLIGHTEN-MINT,
    appease_mint, Armamint, bombard mint, ENFORCE-MINT, reinforce_mint, Enchantmint, pierce mint,
    CATTAIL-MINT, Bowling Wall-nut, Giant Wall-nut]
