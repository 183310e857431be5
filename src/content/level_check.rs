//! Reads a level that a player wrote, and refuses one that could not be played.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::yaml::{self, Mistake};
use super::{
    Class, Goal, House, LEVEL_FORMAT, Level, MAX_COLUMNS, MAX_ROWS, MAX_TOOLS, MAX_TOUGHER, MAX_WAVE_BUDGET,
    MachineId, Pack, Pos, Seeds, Terrain, Time, names,
};

const MAX_SUN: i32 = 100_000;
const MAX_LIST: usize = 100;
const HOUR: Time = Time::secs(3600);

/// The key at fault, and what is wrong with it.
pub type Flaw = (&'static str, String);
type Checked = Result<(), Flaw>;

fn ensure(holds: bool, key: &'static str, problem: impl Display) -> Checked {
    if holds { Ok(()) } else { Err((key, problem.to_string())) }
}

fn within<T: PartialOrd + Display>(key: &'static str, value: T, range: RangeInclusive<T>) -> Checked {
    ensure(
        range.contains(&value),
        key,
        format_args!("must be from {} to {}, not {value}.", range.start(), range.end()),
    )
}

fn listed(key: &'static str, length: usize, least: usize) -> Checked {
    ensure(
        (least..=MAX_LIST).contains(&length),
        key,
        format_args!("must list from {least} to {MAX_LIST} entries."),
    )
}

pub(super) fn walkers(key: &'static str, mut machines: impl Iterator<Item = MachineId>) -> Checked {
    machines.try_for_each(|machine| {
        ensure(machine.can_be_sent(), key, format_args!("{machine} cannot be used here."))
    })
}

impl MachineId {
    /// Whether a wave can bring it.
    pub fn can_be_sent(self) -> bool {
        self.def().at(1).cost > 0 && matches!(self.def().class, Class::Common | Class::SideGame)
    }
}

impl Level {
    pub fn from_file(bytes: &[u8]) -> Result<Self, Mistake> {
        Self::from_text(&yaml::edited_text(bytes)?)
    }

    pub(super) fn from_text(text: &str) -> Result<Self, Mistake> {
        Self::read(text, Self::check)
    }

    /// For the editor, which takes a level with flaws so that they can be mended.
    pub fn from_unfinished_file(bytes: &[u8]) -> Result<Self, Mistake> {
        Self::read(&yaml::edited_text(bytes)?, Self::check_frame)
    }

    fn read(text: &str, check: fn(&Self) -> Checked) -> Result<Self, Mistake> {
        let former = Pack::current().former();
        let (level, text): (Self, _) = yaml::parse_renaming(text, |key| former.keys_for(key))?;
        level.passing(&text, check)
    }

    pub(super) fn passing(self, text: &str, check: fn(&Self) -> Checked) -> Result<Self, Mistake> {
        check(&self).map_err(|(key, problem)| Mistake::at_key(text, key, &problem))?;
        Ok(self)
    }

    /// Whether the rules can run this level: a stored one is asked too, in case its file was changed.
    pub fn is_sound(&self) -> bool {
        self.check().is_ok() || *self == Self::sandbox(self.place)
    }

    pub(super) fn check(&self) -> Checked {
        self.flaws().into_iter().next().map_or(Ok(()), Err)
    }

    /// The first flaw in each part of the level.
    pub fn flaws(&self) -> Vec<Flaw> {
        let parts = [
            Self::check_lawn,
            Self::check_seeds,
            Self::check_waves,
            Self::check_ground,
            Self::check_board,
            Self::check_minigames,
            Self::check_ending,
        ];
        match self.check_frame() {
            Ok(()) => parts.into_iter().filter_map(|check| check(self).err()).collect(),
            Err(flaw) => vec![flaw],
        }
    }

    /// The texts, and the figures that the rest is worked out from. Even an unfinished level has these right.
    pub fn check_frame(&self) -> Checked {
        ensure(self.format <= LEVEL_FORMAT, "format", "this level needs a later version of the game.")?;
        for (key, text, most) in
            [("name", &self.name, 40), ("idea", &self.idea, 80), ("about", &self.about, 400)]
        {
            ensure(text.chars().count() <= most, key, format_args!("is longer than {most} characters."))?;
            ensure(!text.contains(|c| c != '\n' && names::is_unsafe(c)), key, "holds a control character.")?;
        }
        ensure(!self.name.trim().is_empty(), "name", "cannot be empty.")?;
        within("columns", self.columns, 5..=MAX_COLUMNS)?;
        within("rows", self.rows, 1..=MAX_ROWS)?;
        within("tarmac", self.tarmac, 0..=self.columns)?;
        let Some(waves) = &self.waves else { return Ok(()) };
        within("waves.count", waves.count, 1..=100)?;
        within("waves.budget", i64::from(waves.budget), 1..=MAX_WAVE_BUDGET)?;
        within("waves.growth", waves.growth, 0..=200)?;
        within("waves.flag", waves.flag, 100..=1000)
    }

    fn check_lawn(&self) -> Checked {
        within("sun", self.sun, 0..=MAX_SUN)?;
        within("tougher", self.tougher.unwrap_or(0), -2..=MAX_TOUGHER)?;
        within("tools", self.tools.len(), 0..=MAX_TOOLS)?;
        within("red_line", self.red_line.unwrap_or(1), 1..=self.columns - 1)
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
                listed("seeds.choice.pool", choice.pool.len(), 0)
            }
            Seeds::Belt(belt) => {
                listed("seeds.belt.pool", belt.pool.len(), 1)?;
                within("seeds.belt.every", belt.every, Time::secs(1)..=HOUR)
            }
            Seeds::Given(plants) => listed("seeds.given", plants.len(), 1),
            Seeds::All | Seeds::None => Ok(()),
        }
    }

    fn check_waves(&self) -> Checked {
        let Some(waves) = &self.waves else { return Ok(()) };
        within("waves.first", waves.first, Time::ZERO..=HOUR)?;
        within("waves.patience", waves.patience.unwrap_or(HOUR), Time::secs(3)..=HOUR)?;
        let too_large =
            format!("the last wave's budget would pass {MAX_WAVE_BUDGET}; lower count, budget or growth.");
        ensure(waves.budget_of(waves.count) <= MAX_WAVE_BUDGET, "waves.count", &too_large)?;
        listed("waves.roster", waves.roster.len(), 1)?;
        listed("waves.late", waves.late.len(), 0)?;
        listed("waves.rows", waves.rows.len(), 0)?;
        waves.rows.iter().try_for_each(|&row| within("waves.rows", row, 1..=self.rows))?;
        for (&number, sent) in &waves.set {
            within("waves.set", number, 1..=waves.count)?;
            listed("waves.set", sent.len(), 1)?;
            walkers("waves.set", sent.iter().map(|it| it.send))?;
            for part in sent {
                within("waves.set.row", part.row.unwrap_or(1), 1..=self.rows)?;
                within("waves.set.after", part.after, Time::ZERO..=Time::secs(60))?;
                within("waves.set.times", part.times.unwrap_or(1), 1..=20)?;
            }
        }
        walkers("waves.roster", waves.roster.iter().copied())?;
        walkers("waves.late", waves.late.iter().copied())
    }

    fn on_board(&self, key: &'static str, mut places: impl ExactSizeIterator<Item = Pos>) -> Checked {
        listed(key, places.len(), 0)?;
        let Self { columns, rows, .. } = self;
        places.try_for_each(|at| {
            ensure(self.holds(at), key, format_args!("{at} is off the {columns} by {rows} board."))
        })
    }

    fn check_board(&self) -> Checked {
        let board = &self.board;
        let things: [(&'static str, Vec<Pos>); 6] = [
            ("board.bollards", board.bollards.clone()),
            ("board.rollers", board.rollers.iter().map(|roller| roller.1).collect()),
            ("board.frozen", board.frozen.iter().map(|machine| machine.1).collect()),
            ("board.machines", board.machines.iter().map(|machine| machine.1).collect()),
            ("board.plants", board.plants.iter().map(|plant| plant.1).collect()),
            ("board.guarded", board.guarded.iter().map(|plant| plant.1).collect()),
        ];
        let mut taken = std::collections::BTreeSet::new();
        for (key, places) in things {
            self.on_board(key, places.iter().copied())?;
            places
                .iter()
                .try_for_each(|&at| ensure(taken.insert(at), key, format_args!("{at} is used twice.")))?;
        }
        walkers("board.frozen", board.frozen.iter().map(|machine| machine.0))?;
        let standing = board.machines.iter().map(|machine| machine.0);
        walkers("board.machines", standing.filter(|machine| machine.def().class != Class::Fixture))
    }

    pub(super) fn check_ground(&self) -> Checked {
        within("green", self.green, 0..=100)?;
        if !self.ground.is_empty() {
            ensure(self.tarmac == 0, "ground", "cannot go with `tarmac`: draw the tarmac with =.")?;
            let is_whole = self.ground.len() == self.rows as usize
                && self.ground.iter().all(|row| row.chars().count() == self.columns as usize);
            ensure(
                is_whole,
                "ground",
                format_args!("must have {} rows of {} marks.", self.rows, self.columns),
            )?;
            let is_marked =
                self.ground.iter().flat_map(|row| row.chars()).all(|mark| Terrain::of_mark(mark).is_some());
            ensure(
                is_marked,
                "ground",
                "takes . for green, = tarmac, / cracked tarmac, ~ water and O a gap.",
            )?;
        }
        let hazards = &self.hazards;
        within("hazards.lorry", hazards.lorry, 0..=100)?;
        within("hazards.chill", hazards.chill, 0..=100)?;
        within("hazards.gusts", hazards.gusts, 0..=100)?;
        within("hazards.manholes", hazards.manholes, 0..=10)?;
        self.on_board("hazards.marked", hazards.marked.iter().copied())?;
        hazards.tide.iter().try_for_each(|tide| {
            within("hazards.tide.line", tide.line, 2..=self.columns - 1)?;
            self.on_board("hazards.tide.drains", tide.drains.iter().copied())
        })
    }

    fn check_minigames(&self) -> Checked {
        if let Some(parcels) = &self.parcels {
            within("parcels.columns", parcels.columns, 1..=self.columns - 1)?;
            let counts = parcels.plants.iter().map(|p| p.1).chain(parcels.machines.iter().map(|z| z.1));
            let room = (parcels.columns * self.rows) as usize;
            let fits = counts.fold(0, usize::saturating_add) <= room;
            ensure(fits, "parcels", format_args!("there are only {room} parcels to fill."))?;
            walkers("parcels.machines", parcels.machines.iter().map(|machine| machine.0))?;
        }
        if let Some(horde) = &self.horde {
            ensure(self.red_line.is_some(), "horde", "needs a red_line.")?;
            within("horde.beds", horde.beds.unwrap_or(1), 1..=self.red_line.unwrap_or(1))?;
            within("horde.sun", horde.sun, 0..=MAX_SUN)?;
            within("horde.machines", horde.machines.len(), 1..=8)?;
            walkers("horde.machines", horde.machines.iter().map(|machine| machine.0))?;
            horde.machines.iter().try_for_each(|machine| within("horde.machines", machine.1, 1..=MAX_SUN))?;
            let stands = horde.producer.is_none_or(|machine| machine.def().class == Class::SideGame);
            ensure(stands, "horde.producer", "must be a side-game machine, such as Solar Lamp.")?;
            within("horde.income", horde.income.0, 0..=1000)?;
            within("horde.income", horde.income.1, 0..=1000)?;
        }
        if let Some(swaps) = &self.swaps {
            let kinds: std::collections::BTreeSet<_> = swaps.kinds.iter().collect();
            let differ = kinds.len() == swaps.kinds.len() && (4..=8).contains(&kinds.len());
            ensure(differ, "swaps.kinds", "must list from 4 to 8 different plants.")?;
            ensure(self.rows >= 3, "rows", "swaps need at least 3 rows.")?;
            ensure(self.seeds == Seeds::None, "swaps", "need `seeds: none`.")?;
            within("swaps.upgrades", swaps.upgrades.len(), 0..=8)?;
            let mut seen = kinds;
            swaps.upgrades.iter().try_for_each(|(_, to, price)| {
                ensure(seen.insert(to), "swaps.upgrades", format_args!("{to} is already in use."))?;
                within("swaps.upgrades", *price, 1..=MAX_SUN)
            })?;
        }
        Ok(())
    }

    fn check_ending(&self) -> Checked {
        if let Some(boss) = self.boss {
            ensure(boss.def().class == Class::Boss, "boss", format_args!("{boss} is not a boss."))?;
            ensure(self.rows >= 2, "rows", "a boss needs at least 2 rows.")?;
            ensure(self.win == Goal::Boss, "boss", "needs `win: boss`.")?;
        }
        within("lose.dead_line", self.lose.dead_line.unwrap_or(1), 1..=self.columns - 1)?;
        within("lose.plants", self.lose.plants.unwrap_or(1), 1..=1000)?;
        within("lose.time", self.lose.time.unwrap_or(HOUR), Time::secs(1)..=HOUR)?;
        let sockets = self.house == House::Sockets;
        ensure(
            sockets == (self.win == Goal::Sockets),
            "win",
            "`house: sockets` and `win: sockets` go together.",
        )?;
        let needs = |present: bool, section| {
            ensure(present, "win", format_args!("this goal needs a `{section}` section."))
        };
        match self.win {
            Goal::Waves => needs(self.waves.is_some(), "waves"),
            Goal::Boss => needs(self.boss.is_some(), "boss"),
            Goal::Kills(count) => {
                within("win.kills", count, 1..=10_000).and(needs(self.waves.is_some(), "waves"))
            }
            Goal::Sun(sun) => within("win.sun", sun, 1..=MAX_SUN),
            Goal::Parcels => needs(self.parcels.is_some(), "parcels"),
            Goal::Sockets => needs(self.horde.is_some(), "horde"),
            Goal::Lines(count) => {
                within("win.lines", count, 1..=10_000).and(needs(self.swaps.is_some(), "swaps"))
            }
            Goal::Survive(time) => within("win.survive", time, Time::secs(1)..=HOUR),
            Goal::Never => ensure(false, "win", "only the sandbox has no goal."),
        }
    }
}
