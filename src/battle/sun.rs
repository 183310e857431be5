//! Sun on the lawn: from the sky, and from plants.

use serde::{Deserialize, Serialize};

use super::field::{Field, Owed};
use super::harm::{self, Blow};
use super::rules::Actor;
use super::unit::Unit;
use super::{Cause, Deed, Event, Notice, SunKind, Uid};
use crate::content::{Pos, Side, Time, Trait, When, at_difficulty, percent_of};

const SKY: [(SunKind, usize); 3] = [(SunKind::Normal, 80), (SunKind::Special, 15), (SunKind::Radioactive, 5)];
const NORMAL_SUN: i32 = 25;
const SPECIAL_SUN: i32 = 100;
/// What a radioactive sun deals, and within how many tiles: to machines, and to plants.
const FALLOUT: [(i32, i32); 2] = [(150, 2), (80, 1)];
/// Beyond this many on the lawn, a new sun joins the oldest.
pub(super) const MOST_SUNS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sun {
    pub uid: Uid,
    pub kind: SunKind,
    pub at: Pos,
    pub amount: i32,
    /// Until it lands.
    pub falling: Time,
    /// The plant that is waiting for it to be gathered.
    pub maker: Option<Uid>,
    /// It will be worth more if it is left.
    pub growing: bool,
}

impl Sun {
    pub const FALL: Time = Time::secs(5);

    /// Whether collecting it now would set it off.
    pub fn is_live(&self) -> bool {
        self.kind == SunKind::Radioactive
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Suns {
    lying: Vec<Sun>,
    pub next_from_sky: Time,
    /// By plants, in all.
    pub made: i32,
}

/// The wait for the next sun from the sky: `max(6 + 0.05t, 12)` seconds, and longer in a harder game.
fn sky_wait(now: Time, difficulty: u8) -> Time {
    Time(at_difficulty((Time::secs(6) + now / 20).max(Time::secs(12)).0, difficulty))
}

impl Suns {
    pub fn new(difficulty: u8) -> Self {
        Self { lying: Vec::new(), next_from_sky: sky_wait(Time::ZERO, difficulty), made: 0 }
    }

    pub fn all(&self) -> &[Sun] {
        &self.lying
    }

    /// A fallen plant's sun stays where it is, unless the plant was banking it.
    pub fn let_go(&mut self, plant: &Unit) {
        if plant.holds_sun && plant.is(Trait::Banks) {
            self.lying.retain(|sun| sun.maker != Some(plant.uid));
        }
    }
}

pub(super) fn tick(field: &mut Field) {
    for sun in &mut field.suns.lying {
        if sun.falling.is_running() && sun.falling.count_down() {
            if sun.is_live() {
                sun.kind = SunKind::Normal;
            }
            field.events.push(Event::SunLanded { at: sun.at });
        }
    }
    if field.now >= field.suns.next_from_sky && field.level.has_sky_sun() {
        let (usual, rate) = (sky_wait(field.now, field.difficulty), field.level.bent(100, |bends| bends.sky));
        field.suns.next_from_sky = field.now + Time(percent_of(usual.0, 100 * 100 / rate));
        let kind = field.dice.weighted(&SKY, |(_, weight)| weight).map_or(SunKind::Normal, |(kind, _)| kind);
        let green = field.board.find(|_, tile| tile.is_green());
        field.dice.pick(&green).into_iter().for_each(|at| let_fall(field, kind, at));
    }
}

fn add(field: &mut Field, sun: Sun) {
    let lying = &mut field.suns.lying;
    if lying.len() < MOST_SUNS || sun.maker.is_some() {
        lying.push(sun);
    } else {
        lying[0].amount = lying[0].amount.saturating_add(sun.amount);
    }
}

pub(super) fn let_fall(field: &mut Field, kind: SunKind, at: Pos) {
    let amount = if kind == SunKind::Special { SPECIAL_SUN } else { NORMAL_SUN };
    let uid = field.uid();
    add(field, Sun { uid, kind, at, amount, falling: Sun::FALL, maker: None, growing: false });
    field.emit(Event::SunDropping { kind, at });
}

/// Leaves a sun on the ground.
pub(super) fn leave(field: &mut Field, at: Pos, amount: i32, maker: Option<usize>) {
    // A sun that holds its maker back joins no other, so it needs a limit of its own.
    let maker = maker.filter(|_| field.suns.lying.len() < 2 * MOST_SUNS);
    let (uid, maker) = (field.uid(), maker.map(|index| &mut field.units[index]));
    let growing = maker.as_ref().is_some_and(|maker| maker.is(Trait::Banks));
    let maker = maker.map(|maker| {
        maker.holds_sun = true;
        maker.uid
    });
    add(field, Sun { uid, kind: SunKind::Normal, at, amount, falling: Time::ZERO, maker, growing });
}

/// A plant's sun lies on the lawn, and a machine's goes straight to its purse.
pub(super) fn produce(field: &mut Field, actor: &Actor, at: Pos, amount: i32, is_held: bool) {
    let Cause::Plant { plant, .. } = actor.cause else {
        return field.owed.push(Owed::Sun(Side::Machines, amount));
    };
    let maker =
        actor.unit.filter(|&unit| is_held && field.units[unit].is_plant && !field.units[unit].holds_sun);
    leave(field, at, amount, maker);
    field.suns.made = field.suns.made.saturating_add(amount);
    field.tally.add(plant, Deed::SunMade, amount);
    field.emit(Event::SunProduced { plant, at, amount });
}

pub(super) fn add_interest(field: &mut Field, maker: usize, interest: i32, most: i32) {
    let (cause, maker) = (field.units[maker].cause(), Some(field.units[maker].uid));
    for sun in field.suns.lying.iter_mut().filter(|sun| sun.maker == maker && sun.growing) {
        let gain = interest.min(most - sun.amount).max(0);
        (sun.amount, field.suns.made) = (sun.amount + gain, field.suns.made.saturating_add(gain));
        sun.growing = sun.amount < most;
        field.tally.credit(cause, Deed::SunMade, gain);
    }
}

/// Takes suns off the lawn, and gives what they are worth.
pub(super) fn collect(field: &mut Field, wanted: impl Fn(&Sun) -> bool) -> i32 {
    let taken: Vec<Sun> = field.suns.lying.extract_if(.., |sun| wanted(sun)).collect();
    let mut worth: i32 = 0;
    for sun in taken {
        if sun.is_live() {
            set_off(field, sun.at);
            continue;
        }
        worth = worth.saturating_add(sun.amount);
        field.emit(Event::SunCollected { at: sun.at, amount: sun.amount });
        field.cue_all(When::SunGathered, None);
        if let Some(maker) = sun.maker.and_then(|uid| field.units.by_uid(uid)) {
            field.units[maker].holds_sun = false;
        }
    }
    worth
}

fn set_off(field: &mut Field, at: Pos) {
    field.announce(Notice::SunExploded { at });
    for index in field.units.places() {
        let unit = &field.units[index];
        let (damage, within) = FALLOUT[usize::from(unit.is_plant)];
        if unit.tile().steps_to(at) <= within {
            harm::strike(field, index, Blow::plain(damage, Cause::Other));
        }
    }
}
