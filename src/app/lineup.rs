//! Choosing the seeds for a level.

use std::collections::BTreeSet;

use super::{App, Error, Pairing, Play, Reply};
use crate::battle::{PAIR_SLOTS, Refusal};
use crate::command::{Menu, Seeds};
use crate::content::{Choice, Level, LevelId, PlantId};
use crate::matches::Mode;
use crate::player::{Denied, Gain, Player, Price};

pub const BOOST_GEMS: u32 = 2;

/// A level that is about to be played.
#[derive(Clone, Debug)]
pub struct Lineup {
    pub mode: Mode,
    pub level: Level,
    pub chosen: Vec<PlantId>,
    /// Paid for when asked, and paid back if the level is never started.
    pub boosts: BTreeSet<PlantId>,
    pub(super) stake: Option<super::Stake>,
    /// For a level that two will play.
    pub pairing: Option<Pairing>,
    rules: Choice,
}

impl Lineup {
    pub(super) fn new(mode: Mode, level: Level) -> Self {
        let rules = level.choice().cloned().unwrap_or_default();
        let chosen = rules.fixed.clone();
        Self { mode, level, chosen, boosts: BTreeSet::new(), stake: None, pairing: None, rules }
    }

    pub(super) fn paired(self, pairing: Option<Pairing>) -> Self {
        let rules = if pairing.is_some() { self.rules.within(PAIR_SLOTS) } else { self.rules };
        Self { pairing, rules, ..self }
    }

    /// For the same level again.
    pub(super) fn after(play: &Play) -> Self {
        Self::new(play.mode, (*play.view().level).clone()).staking(play.stake).beside(play)
    }

    /// With the built-in player, if it was the partner in another game.
    pub(super) fn beside(self, play: &Play) -> Self {
        self.paired(play.is_for_two().then_some(Pairing::Bot))
    }

    pub(super) fn staking(self, stake: Option<super::Stake>) -> Self {
        Self { stake, ..self }
    }

    /// `None` for the sandbox and for a level from a file, which pay nothing.
    pub fn id(&self) -> Option<LevelId> {
        self.mode.id()
    }

    pub fn slots(&self) -> usize {
        self.rules.slots
    }

    pub fn is_fixed(&self, plant: PlantId) -> bool {
        self.rules.fixed.contains(&plant)
    }

    /// What there is to choose from, in the player's order. A level from a file lends the player every plant.
    pub fn plants(&self, player: &Player) -> Vec<PlantId> {
        let is_offered = |plant: &PlantId| match self.rules.pool.as_slice() {
            [] => self.id().is_none() || player.plants.owns(*plant) || self.rules.fixed.contains(plant),
            pool => pool.contains(plant),
        };
        let mut plants: Vec<PlantId> = PlantId::collection().filter(is_offered).collect();
        player.sort_seeds(&mut plants, |plant| self.level_of(plant, player));
        plants
    }

    pub fn level_of(&self, plant: PlantId, player: &Player) -> u8 {
        player.plants.level(plant).ok().filter(|_| self.rules.pool.is_empty()).unwrap_or(1)
    }

    /// Why the level's own rules keep a plant out.
    pub fn bars(&self, plant: PlantId) -> Option<Error> {
        if self.rules.bars(plant) {
            Some(Error::Barred(plant))
        } else {
            self.rules.rival(plant, &self.chosen).map(|_| Error::OnePerFamily(plant.family()))
        }
    }

    /// The chosen plant that could be put back to let another of its family in.
    pub fn in_way_of(&self, plant: PlantId) -> Option<PlantId> {
        self.rules
            .rival(plant, &self.chosen)
            .filter(|&rival| !self.is_fixed(rival) && !self.rules.bars(plant))
    }

    /// What a tray starts with: the last choice or, the first time, the starters. If the level bars every sun maker among
    /// them, another comes first, and one that the card names before any.
    pub fn usual(&self, player: &Player) -> Vec<PlantId> {
        let mut usual = match player.last_choice.as_slice() {
            [] => player.plants.owned().filter(|plant| plant.def().starter).collect(),
            last => last.to_vec(),
        };
        let makes_sun = |plant: &PlantId| plant.def().makes_sun();
        let will_do = |plant: &PlantId| makes_sun(plant) && self.check(*plant, player).is_ok();
        if usual.iter().any(makes_sun) && !usual.iter().any(will_do) && !self.chosen.iter().any(makes_sun) {
            usual.splice(..0, self.level.advised().into_iter().chain(self.plants(player)).find(will_do));
        }
        usual
    }

    /// Whether a plant can be added.
    pub fn check(&self, plant: PlantId, player: &Player) -> Reply {
        if !self.plants(player).contains(&plant) {
            return Err(if self.rules.pool.is_empty() {
                Denied::NotOwned(plant).into()
            } else {
                Error::Barred(plant)
            });
        }
        self.bars(plant).map_or(Ok(()), Err)?;
        if self.chosen.contains(&plant) {
            Err(Error::AlreadyChosen(plant))
        } else if self.chosen.len() >= self.slots() {
            Err(Error::SlotsFull(self.slots()))
        } else {
            Ok(())
        }
    }

    fn slot_of(&self, plant: PlantId) -> Result<usize, Error> {
        self.chosen.iter().position(|&taken| taken == plant).ok_or(Error::NotChosen(plant))
    }
}

impl App {
    pub fn lineup(&self) -> Option<&Lineup> {
        self.lineup.as_ref()
    }

    /// Closes the seed choice, and pays back the boosts that no level used.
    pub(super) fn drop_lineup(&mut self) {
        let Some(Lineup { boosts, pairing, .. }) = self.lineup.take() else { return };
        if !boosts.is_empty() {
            self.edit().gain(Gain::Gems(BOOST_GEMS * boosts.len() as u32));
        }
        if matches!(pairing, Some(Pairing::Joining(_))) {
            // There is none left if the game has begun.
            self.call_off().ok();
        }
    }

    /// Goes straight to a level from a file, as a guest if no one is logged in.
    pub fn play_file(&mut self, level: Level) {
        if !self.is_in {
            self.come_in();
        }
        self.attempt(|app| app.line_up(Lineup::new(Mode::File, level)));
    }

    /// States the goal, and opens the seed choice if the level has one.
    pub(super) fn line_up(&mut self, lineup: Lineup) -> Reply {
        let level = &lineup.level;
        self.last_level = lineup.id();
        let title = lineup.id().map_or(level.name.clone(), |id| format!("{}: {}", id.title(), level.name));
        let notice = match lineup.id() {
            Some(id @ LevelId::Story(place, 1)) if !self.player.progress.is_won(id) => {
                Some(place.def().opening.to_string())
            }
            _ => None,
        };
        let machines: Vec<String> = level.machines().iter().map(ToString::to_string).collect();
        let coming = (!machines.is_empty()).then(|| format!("Zombies: {}.", machines.join(", ")));
        self.say_all(
            [title]
                .into_iter()
                .chain(notice)
                .chain(level.goals())
                .chain(level.about.lines().map(String::from))
                .chain(coming),
        )?;
        if level.choice().is_none() {
            return self.start(lineup);
        }
        let menu = if lineup.id() == Some(LevelId::Scored) { Menu::Scored } else { Menu::SeedChoice };
        self.drop_lineup();
        self.go([self.trail_outside_levels(), vec![menu]].concat());
        let chosen: Vec<String> = lineup.chosen.iter().map(ToString::to_string).collect();
        self.lineup = Some(lineup);
        self.say_all((!chosen.is_empty()).then(|| format!("Chosen: {}.", chosen.join(", "))))?;
        self.say_menu()
    }

    pub(super) fn seeds(&mut self, command: Seeds) -> Reply {
        let (lineup, player) =
            (self.lineup.as_mut().ok_or(Error::NoLevelTo("choose seeds for"))?, &self.player);
        let line = match command {
            Seeds::ShowAll | Seeds::ShowAvailable => {
                let offered = lineup.plants(player);
                let line = |plant: PlantId| {
                    let state = match lineup.bars(plant) {
                        _ if lineup.chosen.contains(&plant) => Ok(", chosen"),
                        _ if !offered.contains(&plant) => Err(", locked"),
                        barred => barred.map_or(Ok(""), |_| Err(", barred")),
                    };
                    let state = state
                        .or_else(|state| if command == Seeds::ShowAll { Ok(state) } else { Err(()) })
                        .ok()?;
                    Some(format!(
                        "{plant}: {} sun{state}",
                        plant.def().at(lineup.level_of(plant, player)).cost
                    ))
                };
                let mut plants: Vec<PlantId> = PlantId::collection().collect();
                player.sort_seeds(&mut plants, |plant| lineup.level_of(plant, player));
                let lines: Vec<String> = plants.into_iter().filter_map(line).collect();
                return self.say_all(lines);
            }
            Seeds::Add(seed) => {
                lineup.check(seed, player)?;
                lineup.chosen.push(seed);
                format!("Added {seed}.")
            }
            Seeds::Remove(seed) if lineup.is_fixed(seed) => return Err(Error::FixedSeed(seed)),
            Seeds::Remove(seed) => format!("Removed {}.", lineup.chosen.remove(lineup.slot_of(seed)?)),
            Seeds::Boost(seed) => {
                let plant = lineup.chosen[lineup.slot_of(seed)?];
                if lineup.id() == Some(LevelId::Scored) {
                    return Err(Error::NoBoosts);
                } else if lineup.pairing.is_some() {
                    return Err(Error::NoBoostsForTwo);
                } else if plant.def().compost.is_none() {
                    return Err(Refusal::TakesNoCompost(plant).into());
                } else if lineup.boosts.contains(&plant)
                    || (lineup.id().is_some() && player.plants.boosts().contains(&plant))
                {
                    return Err(Error::AlreadyBoosted(plant));
                }
                self.player.wallet.pay(Price::Gems(BOOST_GEMS))?;
                lineup.boosts.insert(plant);
                format!("{plant} is boosted, for {BOOST_GEMS} gems.")
            }
            Seeds::Start if lineup.chosen.is_empty() => return Err(Error::NothingChosen),
            Seeds::Start => {
                // Those in use leave the seed choice; any others are paid back with it.
                let (used, unused) = lineup.boosts.iter().partition(|plant| lineup.chosen.contains(plant));
                lineup.boosts = unused;
                let lineup = Lineup { boosts: used, ..lineup.clone() };
                return self.start(lineup);
            }
        };
        self.say(line)
    }
}
