# The travel log's quests, apart from the story's. The tasks are in src/player/tasks.rs.
# `n` lists the values of a quest's number: a daily quest draws one each day, any other is offered once for each.
# A reward is `base`, plus `percent_of_n` percent of n. Saves know a quest by its `id`.

- {id: egypt-hunter, page: main, priority: high, text: "Kill {n} zombies in Ancient Egypt", task: {chapter-kills: egypt}, n: [50], reward: {prize: packets, base: 10}}
- {id: frostbite-hunter, page: main, priority: high, text: "Kill {n} zombies in Frostbite Caves", task: {chapter-kills: frostbite}, n: [50], reward: {prize: packets, base: 10}}
- {id: beach-hunter, page: main, priority: high, text: "Kill {n} zombies on Big Wave Beach", task: {chapter-kills: beach}, n: [50], reward: {prize: packets, base: 10}}
- {id: dark-ages-hunter, page: main, priority: high, text: "Kill {n} zombies in the Dark Ages", task: {chapter-kills: dark-ages}, n: [50], reward: {prize: packets, base: 10}}
- {id: few-losses, page: main, priority: high, text: "Win losing at most {n} plants", task: few-losses, n: [5, 4, 3, 2, 1, 0], reward: {prize: packets, base: 20, percent_of_n: -100}}
- {id: fast-start, page: main, priority: medium, text: "Kill {n} zombies within 30 s of the first wave", task: fast-kills, n: [10], reward: {prize: coins, base: 500}}

- {id: no-sun-left, page: epic, priority: critical, text: Finish a level with exactly 0 sun, task: no-sun-left, reward: {prize: gems, base: 200}}
- {id: mushrooms-by-day, page: epic, priority: high, text: Finish a day level with mushrooms only, task: mushrooms-by-day, reward: {prize: gems, base: 20}}
- {id: mower-kills, page: epic, priority: medium, text: "Kill {n} zombies with mowers", task: mower-kills, n: [10, 20, 30, 40, 50], reward: {prize: gems, percent_of_n: 100}}

- {id: one-plant, page: daily, priority: high, text: "Kill {n} zombies with {plant} only", task: plant-kills, n: [10], draws: killer, reward: {prize: plant, base: 1}}
- {id: cactus, page: daily, priority: high, text: "Kill {n} zombies with {plant} only", task: plant-kills, n: [10], draws: {plant: Cactus}, reward: {prize: gems, base: 20}}
- {id: symmetric, page: daily, priority: high, text: End a level with the lawn mirrored about its middle row, task: symmetric, reward: {prize: coins, base: 500}}
- {id: without-family, page: daily, priority: high, text: "Win using no {family}", task: without-family, draws: family, reward: {prize: gems, base: 100}}
- {id: three-producers, page: daily, priority: high, text: "Win with only {n} sun producers", task: producers, n: [3], reward: {prize: gems, base: 10}}
- {id: empty-column, page: daily, priority: high, text: "Win without planting in column {n}", task: empty-column, n: [1, 2, 3, 4, 5, 6, 7, 8, 9], reward: {prize: gems, base: 10}}
- {id: empty-row, page: daily, priority: high, text: "Win without planting in row {n}", task: empty-row, n: [1, 2, 3, 4, 5], reward: {prize: gems, base: 20}}
- {id: empty-cross, page: daily, priority: high, text: "Win without planting in row {n} or column {n}", task: empty-cross, n: [1, 2, 3, 4, 5], reward: {prize: gems, base: 25}}
- {id: collect-sun, page: daily, priority: medium, text: "Collect {n} sun today", task: collect-sun, n: [3000, 4000, 5000], reward: {prize: coins, percent_of_n: 1}}
- {id: family-kills, page: daily, priority: medium, text: "Make all of a level's kills with {family}", task: family-kills, draws: killer-family, reward: {prize: coins, base: 1000}}
- {id: streak, page: daily, priority: medium, text: "Win {n} levels in a row at difficulty 5", task: hard-streak, n: [5], reward: {prize: coins, base: 5000}}
- {id: last-ditch, page: daily, priority: medium, text: "Kill {n} zombies in column 1 of a row with no mower", task: last-ditch-kills, n: [10], reward: {prize: coins, base: 300}}
- {id: asymmetric, page: daily, priority: medium, text: Win with no plant mirrored about the middle row, task: asymmetric, reward: {prize: coins, base: 800}}
- {id: explosives, page: daily, priority: low, text: "Use {n} explosive plants in one level", task: explosives, n: [3], reward: {prize: coins, base: 100}}
