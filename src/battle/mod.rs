//! The lawn. Orders and ticks go in, and events and a [`View`] come out. It uses `content`.
//!
//! It reads no clock, file or terminal, and keeps only integers: a seed and a list of orders give the same game
//! everywhere. A battle is a few parts that each own their state; the rest of the files are functions over the parts
//! that they import.
//!
//! A tick's code is larger than a processor's fastest cache. So `#[cold]` here marks what most blows, steps and turns do
//! not need, however often a game does, and keeps it out of their way.

mod biting;
mod board;
mod carried;
mod chair;
mod clocks;
mod companions;
mod event;
mod field;
mod ground;
mod harm;
mod hazards;
mod horde;
mod obey;
mod order;
mod parcels;
mod plot;
mod reach;
mod referee;
mod roll;
mod rules;
mod seat;
mod setup;
mod shots;
mod sun;
mod swaps;
mod tally;
mod tile_set;
mod unit;
mod units;
mod view;
mod walking;
mod waves;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub use board::{Cover, Feature, Find, Obstacle, ObstacleKind, ParcelMark, Tile};
pub use carried::{Carried, CarriedMachine, CarriedPlant};
pub use chair::Chair;
pub use companions::{placed_stats, prospect};
pub use event::*;
pub use ground::TAR_STAYS_WET;
pub use horde::Offer;
pub use order::*;
pub use parcels::{Contents, Dropped};
pub use plot::Plot;
pub use reach::Reach;
pub use referee::{Leaves, Progress};
pub use roll::Roll;
pub use rules::{can_get_at, reaches};
pub use seat::{Card, MAX_COMPOST, MAX_SUN, PAIR_SLOTS};
pub use setup::{Kit, Setup};
pub use sun::Sun;
pub use tally::{Deed, Loss, Tally};
pub use unit::{Held, TARMAC_SPEED, Worn};
pub use view::{ShotView, UnitView, View};
pub use waves::Coming;

use crate::content::{Dice, Level, PlantId, Pos, Side, Time};
use field::{Field, Owed};
use horde::Horde;
use parcels::Parcels;
use referee::Referee;
use seat::Seat;
use swaps::Swaps;
use unit::Fate;
use waves::Waves;

/// The chances, in percent, that a kill drops loot; and the weights of each kind.
const LOOT_CHANCE: i32 = 10;
const LOOT: [(Loot, usize); 3] = [(Loot::Coins, 70), (Loot::Gem, 20), (Loot::Pot, 10)];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Battle {
    field: Field,
    seat: Seat,
    /// The second seat, when two play the plants.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    partner: Option<Seat>,
    horde: Horde,
    waves: Waves,
    parcels: Parcels,
    swaps: Swaps,
    referee: Referee,
    drops_loot: bool,
    cheated: bool,
}

impl Battle {
    pub fn new(setup: &Setup) -> Self {
        let mut field = Field::new(setup);
        let (seat, waves) = (Seat::new(setup, &mut field), Waves::new(setup));
        let partner = setup
            .partner
            .clone()
            .map(|Kit { chosen, owned }| Seat::new(&Setup { chosen, owned, ..setup.clone() }, &mut field));
        let (parcels, horde, swaps) =
            (Parcels::lay(&mut field), Horde::lay(&mut field), Swaps::lay(&mut field));
        let referee = Referee::default();
        let mut battle = Self {
            field,
            seat,
            partner,
            horde,
            waves,
            parcels,
            swaps,
            referee,
            drops_loot: setup.loot,
            cheated: false,
        };
        battle.clear_up();
        battle.field.rest();
        battle
    }

    /// Moves the game on by a tenth of a second. A finished battle stands still.
    pub fn tick(&mut self) {
        if self.outcome().is_some() {
            return;
        }
        let field = &mut self.field;
        field.now += Time::TICK;
        self.seat.tick(field);
        self.partner.iter_mut().for_each(|seat| seat.tick(field));
        self.horde.tick(field);
        self.parcels.tick(field);
        sun::tick(field);
        self.waves.tick(field);
        rules::tick(field);
        shots::tick(field);
        let has_intruder = walking::tick(field);
        ground::tick(field);
        if has_intruder {
            self.referee.deal_with_intruders(field);
        }
        self.settle();
    }

    /// Sees what has just happened through, and whether it ends the level.
    fn settle(&mut self) {
        self.clear_up();
        if self.swaps.keep_a_move_open(&mut self.field) {
            self.clear_up();
            self.swaps.rest();
        }
        self.referee.judge(&mut self.field, &self.waves, &self.horde);
        if self.field.has_loose_ends() {
            self.clear_up();
        }
        self.referee.announce(&mut self.field);
        self.field.rest();
    }

    #[inline(always)]
    fn clear_up(&mut self) {
        // What falls can fell more, as when a paver's last tile takes a plant with it.
        while self.field.has_loose_ends() {
            rules::react(&mut self.field);
            if self.field.has_loose_ends() {
                self.sweep();
            }
        }
        swaps::bind_to_ground(&mut self.field);
        companions::refresh(&mut self.field);
    }

    #[cold]
    fn sweep(&mut self) {
        self.field.units.sweep().into_iter().for_each(|index| self.account_for(index));
        if !self.field.owed.is_empty() {
            std::mem::take(&mut self.field.owed).into_iter().for_each(|owed| self.pay(owed));
        }
        self.waves.note_cleared(&mut self.field);
    }

    fn account_for(&mut self, index: usize) {
        self.referee.count(&self.field.units[index]);
        self.field.tally.note_fall(&self.field.units[index]);
        self.swaps.note_fallen(&mut self.field, index);
        ground::mark_fall(&mut self.field, index);
        let unit = &self.field.units[index];
        if unit.is_hostile() && matches!(unit.fate, Some(Fate::Destroyed(_))) {
            let (at, glows) = (self.field.nearest_tile(unit.point()), unit.glowing);
            self.earn(self.field.level.added(|bends| bends.bounty));
            if glows {
                self.gain_compost(at, CompostSource::Glow);
            }
            // Drawn even where there is no loot, so that having it changes nothing else.
            let dice = &mut self.field.dice;
            let loot = dice.percent(LOOT_CHANCE).then(|| dice.weighted(&LOOT, |it| it.1)).flatten();
            let dropped = loot.filter(|_| self.drops_loot).map(|(loot, _)| Event::LootDropped { at, loot });
            self.field.events.extend(dropped);
        }
    }

    /// Each of a pair gets all of what the lawn yields, so that neither gains by getting there first.
    fn earn(&mut self, sun: i32) {
        self.seat.earn(sun);
        self.partner.iter_mut().for_each(|seat| seat.earn(sun));
    }

    fn gain_compost(&mut self, at: Pos, source: CompostSource) {
        self.seat.gain_compost(&mut self.field, at, source);
        self.partner.iter_mut().for_each(Seat::add_compost);
    }

    fn seat(&self, chair: Chair) -> &Seat {
        self.partner.as_ref().filter(|_| chair == Chair::Partner).unwrap_or(&self.seat)
    }

    pub fn is_for_two(&self) -> bool {
        self.partner.is_some()
    }

    fn pay(&mut self, owed: Owed) {
        match owed {
            Owed::Sun(Side::Plants, amount) => self.earn(amount),
            Owed::Sun(Side::Machines, amount) => self.horde.earn(amount),
            Owed::Compost(at, source) => self.gain_compost(at, source),
            Owed::Packet(plant, at) => self.seat.take_packet(&mut self.field, plant, at),
            Owed::Wave => self.waves.hurry(self.field.now),
        }
    }

    /// The events since the last call, oldest first.
    pub fn take_events(&mut self) -> std::vec::Drain<'_, Event> {
        self.field.events.drain(..)
    }

    /// What can be seen now.
    pub fn view(&self) -> View {
        self.view_for(Chair::Plants)
    }

    /// The same, with the sun, compost and packets of one of a pair.
    pub fn view_for(&self, chair: Chair) -> View {
        View::of(self, self.seat(chair))
    }

    /// A copy for looking ahead, in which all that cannot be seen is drawn afresh.
    pub fn imagined(&self, seed: u64) -> Self {
        let mut copy = self.clone();
        copy.field.dice = Dice::new(seed, 1);
        copy.field.events.clear();
        copy.field.tally = Tally::default();
        copy.waves.redraw_with(Dice::new(seed, 2));
        copy.parcels.shuffle_unmarked(&mut copy.field);
        copy
    }

    pub fn level(&self) -> &Level {
        &self.field.level
    }

    pub fn difficulty(&self) -> u8 {
        self.field.difficulty
    }

    pub fn now(&self) -> Time {
        self.field.now
    }

    pub fn sun(&self, chair: impl Into<Chair>) -> i32 {
        match chair.into() {
            Chair::Machines => self.horde.sun(),
            chair => self.seat(chair).sun(),
        }
    }

    pub fn suns(&self) -> &[Sun] {
        self.field.suns.all()
    }

    pub fn cheated(&self) -> bool {
        self.cheated
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.referee.outcome()
    }

    pub fn take_boost_back(&mut self, plant: PlantId) {
        self.seat.take_boost_back(plant);
    }

    /// Every swap that makes a line, with the number of plants that it lines up.
    pub fn open_swaps(&self) -> Vec<(Pos, Pos, usize)> {
        swaps::open(&self.field)
    }
}

impl Serialize for Battle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// A stored battle is taken only if the rules can run it, and what was derived is worked out again.
impl<'de> Deserialize<'de> for Battle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut battle = Self::deserialize(deserializer)?;
        let field = &battle.field;
        if !(field.is_sound()
            && battle.partner.iter().chain([&battle.seat]).all(Seat::is_sound)
            && battle.waves.is_sound(field))
        {
            return Err(de::Error::custom("the level in play holds an impossible value"));
        }
        let strength = field.strength();
        battle.field.shots.iter_mut().for_each(|shot| shot.steer(shot.step));
        battle.field.board.survey(&battle.field.level);
        battle.field.units.rebuild(&battle.field.level, strength);
        Ok(battle)
    }
}

/// Keeps what was never set out of a stored battle.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
