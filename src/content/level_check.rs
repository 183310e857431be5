//! Reads a level that a player wrote, and refuses one that could not be played.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::yaml::{self, Mistake};
use super::{
    Class, Goal, House, LEVEL_FORMAT, Level, MAX_COLUMNS, MAX_ROWS, PlantId, Pos, Seeds, Time, ZombieId,
    names,
};

const MAX_WAVE_BUDGET: i64 = 100_000;
const MAX_SUN: i32 = 100_000;
const MAX_LIST: usize = 100;
const HOUR: Time = Time::secs(3600);

/// The key at fault, and what is wrong with it.
type Checked = Result<(), (&'static str, String)>;

fn ensure(holds: bool, key: &'static str, problem: &str) -> Checked {
    if holds { Ok(()) } else { Err((key, problem.into())) }
}

fn within<T: PartialOrd + Display>(key: &'static str, value: T, range: RangeInclusive<T>) -> Checked {
    ensure(
        range.contains(&value),
        key,
        &format!("must be from {} to {}, not {value}.", range.start(), range.end()),
    )
}

fn listed(key: &'static str, length: usize, least: usize) -> Checked {
    ensure(
        (least..=MAX_LIST).contains(&length),
        key,
        &format!("must list from {least} to {MAX_LIST} entries."),
    )
}

fn walkers(key: &'static str, mut zombies: impl Iterator<Item = ZombieId>) -> Checked {
    zombies
        .try_for_each(|zombie| ensure(zombie.def().cost > 0, key, &format!("{zombie} cannot be used here.")))
}

fn plantable(key: &'static str, mut plants: impl Iterator<Item = PlantId>) -> Checked {
    plants.try_for_each(|plant| {
        ensure(!plant.def().imitates(), key, &format!("{plant} needs a plant to copy."))
    })
}

fn lasting(key: &'static str, mut plants: impl Iterator<Item = PlantId>) -> Checked {
    plants.try_for_each(|plant| {
        ensure(plant.def().at(1).figures.health > 0, key, &format!("{plant} does not stay on the lawn."))
    })
}

impl Level {
    pub fn from_file(bytes: &[u8]) -> Result<Self, Mistake> {
        let text = yaml::edited_text(bytes)?;
        let level: Self = yaml::parse(&text)?;
        level.check().map_err(|(key, problem)| Mistake::at_key(&text, key, &problem))?;
        Ok(level)
    }

    /// Whether the rules can run this level: a stored one is asked too, in case its file was changed.
    pub fn is_sound(&self) -> bool {
        self.check().is_ok() || *self == Self::sandbox(self.chapter)
    }

    fn check(&self) -> Checked {
        ensure(self.format <= LEVEL_FORMAT, "format", "this level needs a later version of the game.")?;
        for (key, text, most) in [("name", &self.name, 40), ("about", &self.about, 400)] {
            ensure(text.chars().count() <= most, key, &format!("is longer than {most} characters."))?;
            ensure(!text.contains(|c| c != '\n' && names::is_unsafe(c)), key, "holds a control character.")?;
        }
        ensure(!self.name.trim().is_empty(), "name", "cannot be empty.")?;
        within("columns", self.columns, 5..=MAX_COLUMNS)?;
        within("rows", self.rows, 1..=MAX_ROWS)?;
        within("sun", self.sun, 0..=MAX_SUN)?;
        within("red_line", self.red_line.unwrap_or(1), 1..=self.columns - 1)?;
        self.check_seeds()?;
        self.check_waves()?;
        self.check_board()?;
        self.check_minigames()?;
        self.check_ending()
    }

    fn check_seeds(&self) -> Checked {
        match &self.seeds {
            Seeds::Choice(choice) => {
                within("seeds.choice.slots", choice.slots, 1..=8)?;
                ensure(
                    choice.fixed.len() <= choice.slots,
                    "seeds.choice.fixed",
                    "has more plants than slots.",
                )?;
                plantable("seeds.choice.fixed", choice.fixed.iter().copied())?;
                listed("seeds.choice.pool", choice.pool.len(), 0)
            }
            Seeds::Belt(belt) => {
                listed("seeds.belt.pool", belt.pool.len(), 1)?;
                plantable("seeds.belt.pool", belt.pool.iter().copied())?;
                within("seeds.belt.every", belt.every, Time::secs(1)..=HOUR)
            }
            Seeds::Given(plants) => {
                listed("seeds.given", plants.len(), 1)?;
                plantable("seeds.given", plants.iter().copied())
            }
            Seeds::All | Seeds::None => Ok(()),
        }
    }

    fn check_waves(&self) -> Checked {
        let Some(waves) = &self.waves else { return Ok(()) };
        within("waves.count", waves.count, 1..=100)?;
        within("waves.budget", i64::from(waves.budget), 1..=MAX_WAVE_BUDGET)?;
        within("waves.growth", waves.growth, 0..=200)?;
        within("waves.flag", waves.flag, 100..=1000)?;
        within("waves.first", waves.first, Time::ZERO..=HOUR)?;
        within("waves.patience", waves.patience.unwrap_or(HOUR), Time::secs(3)..=HOUR)?;
        let too_large =
            format!("the last wave's budget would pass {MAX_WAVE_BUDGET}; lower count, budget or growth.");
        ensure(waves.budget_of(waves.count) <= MAX_WAVE_BUDGET, "waves.count", &too_large)?;
        listed("waves.roster", waves.roster.len(), 1)?;
        listed("waves.late", waves.late.len(), 0)?;
        walkers("waves.roster", waves.roster.iter().copied())?;
        walkers("waves.late", waves.late.iter().copied())
    }

    fn on_board(&self, key: &'static str, mut places: impl ExactSizeIterator<Item = Pos>) -> Checked {
        listed(key, places.len(), 0)?;
        let size = format!("{} by {}", self.columns, self.rows);
        places.try_for_each(|at| ensure(self.holds(at), key, &format!("{at} is off the {size} board.")))
    }

    fn check_board(&self) -> Checked {
        let (board, hazards) = (&self.board, &self.hazards);
        let things: [(&'static str, Vec<Pos>); 5] = [
            ("board.graves", board.graves.clone()),
            ("board.sliders", board.sliders.iter().map(|slider| slider.1).collect()),
            ("board.frozen", board.frozen.iter().map(|zombie| zombie.1).collect()),
            ("board.plants", board.plants.iter().map(|plant| plant.1).collect()),
            ("board.guarded", board.guarded.iter().map(|plant| plant.1).collect()),
        ];
        let mut taken = std::collections::BTreeSet::new();
        for (key, places) in things {
            self.on_board(key, places.iter().copied())?;
            places
                .iter()
                .try_for_each(|&at| ensure(taken.insert(at), key, &format!("{at} is used twice.")))?;
        }
        walkers("board.frozen", board.frozen.iter().map(|zombie| zombie.0))?;
        lasting("board.plants", board.plants.iter().map(|plant| plant.0))?;
        lasting("board.guarded", board.guarded.iter().map(|plant| plant.0))?;
        within("hazards.sandstorm", hazards.sandstorm, 0..=100)?;
        within("hazards.wind", hazards.wind, 0..=100)?;
        within("hazards.graves", hazards.graves, 0..=10)?;
        self.on_board("hazards.necromancy", hazards.necromancy.iter().copied())?;
        hazards.tide.iter().try_for_each(|tide| {
            within("hazards.tide.line", tide.line, 2..=self.columns - 1)?;
            self.on_board("hazards.tide.low", tide.low.iter().copied())
        })
    }

    fn check_minigames(&self) -> Checked {
        if let Some(vases) = &self.vases {
            within("vases.columns", vases.columns, 1..=self.columns - 1)?;
            let counts = vases.plants.iter().map(|p| p.1).chain(vases.zombies.iter().map(|z| z.1));
            let room = (vases.columns * self.rows) as usize;
            let fits = counts.fold(0, usize::saturating_add) <= room;
            ensure(fits, "vases", &format!("there are only {room} vases to fill."))?;
            plantable("vases.plants", vases.plants.iter().map(|plant| plant.0))?;
            walkers("vases.zombies", vases.zombies.iter().map(|zombie| zombie.0))?;
        }
        if let Some(horde) = &self.horde {
            ensure(self.red_line.is_some(), "horde", "needs a red_line.")?;
            within("horde.sun", horde.sun, 0..=MAX_SUN)?;
            within("horde.zombies", horde.zombies.len(), 1..=8)?;
            walkers("horde.zombies", horde.zombies.iter().map(|zombie| zombie.0))?;
            horde.zombies.iter().try_for_each(|zombie| within("horde.zombies", zombie.1, 1..=MAX_SUN))?;
            let stands = horde.producer.is_none_or(|zombie| zombie.def().class == Class::Minigame);
            ensure(stands, "horde.producer", "must be a mini-game zombie, such as Sun Zombie.")?;
            within("horde.income", horde.income.0, 0..=1000)?;
            within("horde.income", horde.income.1, 0..=1000)?;
            lasting("horde.garden", horde.garden.iter().copied())?;
        }
        if let Some(swaps) = &self.swaps {
            let kinds: std::collections::BTreeSet<_> = swaps.kinds.iter().collect();
            let differ = kinds.len() == swaps.kinds.len() && (4..=8).contains(&kinds.len());
            ensure(differ, "swaps.kinds", "must list from 4 to 8 different plants.")?;
            ensure(self.rows >= 3, "rows", "swaps need at least 3 rows.")?;
            ensure(self.seeds == Seeds::None, "swaps", "need `seeds: none`.")?;
            lasting("swaps.kinds", swaps.kinds.iter().copied())?;
            within("swaps.upgrades", swaps.upgrades.len(), 0..=8)?;
            lasting("swaps.upgrades", swaps.upgrades.iter().map(|upgrade| upgrade.1))?;
            let mut seen = kinds;
            swaps.upgrades.iter().try_for_each(|(_, to, price)| {
                ensure(seen.insert(to), "swaps.upgrades", &format!("{to} is already in use."))?;
                within("swaps.upgrades", *price, 1..=MAX_SUN)
            })?;
        }
        Ok(())
    }

    fn check_ending(&self) -> Checked {
        if let Some(boss) = self.boss {
            ensure(boss.def().class == Class::Boss, "boss", &format!("{boss} is not a boss."))?;
            ensure(self.rows >= 2, "rows", "a boss needs at least 2 rows.")?;
            ensure(self.win == Goal::Boss, "boss", "needs `win: boss`.")?;
        }
        within("lose.dead_line", self.lose.dead_line.unwrap_or(1), 1..=self.columns - 1)?;
        within("lose.plants", self.lose.plants.unwrap_or(1), 1..=1000)?;
        within("lose.time", self.lose.time.unwrap_or(HOUR), Time::secs(1)..=HOUR)?;
        let brains = self.house == House::Brains;
        ensure(
            brains == (self.win == Goal::Brains),
            "win",
            "`house: brains` and `win: brains` go together.",
        )?;
        let needs = |present: bool, section| {
            ensure(present, "win", &format!("this goal needs a `{section}` section."))
        };
        match self.win {
            Goal::Waves => needs(self.waves.is_some(), "waves"),
            Goal::Boss => needs(self.boss.is_some(), "boss"),
            Goal::Kills(count) => {
                within("win.kills", count, 1..=10_000).and(needs(self.waves.is_some(), "waves"))
            }
            Goal::Sun(sun) => within("win.sun", sun, 1..=MAX_SUN),
            Goal::Vases => needs(self.vases.is_some(), "vases"),
            Goal::Brains => needs(self.horde.is_some(), "horde"),
            Goal::Lines(count) => {
                within("win.lines", count, 1..=10_000).and(needs(self.swaps.is_some(), "swaps"))
            }
            Goal::Survive(time) => within("win.survive", time, Time::secs(1)..=HOUR),
            Goal::Never => ensure(false, "win", "only the sandbox has no goal."),
        }
    }
}
