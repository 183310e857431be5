//! One plant or machine on the lawn.

use serde::{Deserialize, Serialize};

use super::clocks::Doze;
use super::{Cause, Point, Uid, companions, is_default};
use crate::content::{
    CasingId, Class, Cues, Dist, FamilyId, Kind, Pos, Rule, Side, Stats, StatusId, Time, Trait, When,
    at_difficulty, percent_of,
};

/// A machine's speed on tarmac, in percent.
pub const TARMAC_SPEED: i32 = 140;
/// No stride is long enough to step over a plant.
const LONGEST_STRIDE: Dist = Dist::tenths(4);
const LONGEST_BEAT: Time = Time::secs(5);

/// A casing as a unit wears it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worn {
    pub casing: CasingId,
    pub health: i32,
    pub most: i32,
}

/// A status as a unit holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held {
    pub status: StatusId,
    /// Without this it lasts until it is cured.
    pub left: Option<Time>,
    pub stacks: u8,
    pub(super) age: Time,
    /// Its giver, and that one's figures.
    pub(super) cause: Cause,
    pub(super) damage: i32,
    pub(super) sun: i32,
}

impl Held {
    /// As an onlooker sees it.
    pub fn seen(status: StatusId, stacks: u8) -> Self {
        Self { status, left: None, stacks, age: Time::ZERO, cause: Cause::Other, damage: 0, sun: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Destroyed(Cause),
    /// Used up, dug up or walked off: no kill, and no loss.
    Left,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Unit {
    pub uid: Uid,
    pub kind: Kind,
    pub level: u8,
    pub x: Dist,
    pub row: i32,
    pub health: i32,
    pub born: Time,
    /// Runs at its pace, and only on the lawn. Its bites and its timed rules go by this.
    pub clock: Time,
    /// Until it is ready.
    pub wait: Time,
    #[serde(default, skip_serializing_if = "is_default")]
    pub casings: Vec<Worn>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub statuses: Vec<Held>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub used: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub gift: Option<FamilyId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub shaded: bool,
    /// It has made a sun that is not yet gathered.
    #[serde(default, skip_serializing_if = "is_default")]
    pub holds_sun: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub guarded: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub glowing: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub encased: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub biting: bool,
    /// The wave that it came with, or 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wave: u32,
    /// A part's boss, and its columns and rows from that.
    #[serde(default, skip_serializing_if = "is_default")]
    pub body: Option<(Uid, (i8, i8))>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub acted: Option<Time>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub struck: Option<Time>,
    /// How far it walked, and how far its clock ran, in the last tick.
    #[serde(skip)]
    pub stride: Dist,
    #[serde(skip)]
    pub beat: Time,
    #[serde(skip)]
    pub doze: Doze,
    /// For how many more ticks it only goes on as in the last: by the same stride, or between two bites.
    #[serde(skip)]
    pub coasts: i32,
    #[serde(skip)]
    pub fate: Option<Fate>,
    #[serde(skip)]
    pub stats: Stats,
    #[serde(skip)]
    pub cues: Cues,
    #[serde(skip)]
    pub is_plant: bool,
    /// How far its clock runs in a tick, if it runs.
    #[serde(skip)]
    pub tempo: Time,
    /// How far it walks in a tick: on most ground, and on fast.
    #[serde(skip)]
    pub strides: [Dist; 2],
    /// None of its timed rules falls due before its clock gets to this.
    #[serde(skip)]
    pub alarm: Time,
    /// Its own, unless it is unplugged, and its gift's.
    #[serde(skip)]
    pub rules: [&'static [Rule]; 2],
    /// What its statuses have rules for.
    #[serde(skip)]
    pub held_cues: Cues,
    /// Its kind's, which every search asks for.
    #[serde(skip)]
    class: Class,
    #[serde(skip, default = "side_until_known")]
    side: Side,
}

fn side_until_known() -> Side {
    Side::Machines
}

impl Unit {
    pub fn new(uid: Uid, kind: Kind, level: u8, at: Point, now: Time, difficulty: u8) -> Self {
        let worn = |&(casing, health): &(CasingId, u16)| {
            let scaled =
                if kind.plant().is_some() { health.into() } else { at_difficulty(health.into(), difficulty) };
            Worn { casing, health: scaled.max(1), most: scaled.max(1) }
        };
        let stats = kind.def().stats(level, difficulty, []);
        let mut unit = Self {
            uid,
            kind,
            level,
            x: at.x,
            row: at.y.tile(),
            health: stats.health,
            born: now,
            clock: Time::ZERO,
            wait: stats.delay,
            casings: kind.def().casings.iter().map(worn).collect(),
            statuses: Vec::new(),
            used: 0,
            gift: None,
            shaded: false,
            holds_sun: false,
            guarded: false,
            glowing: false,
            encased: false,
            biting: false,
            wave: 0,
            body: None,
            acted: None,
            struck: None,
            stride: Dist::ZERO,
            beat: Time::ZERO,
            doze: Doze::default(),
            coasts: 0,
            fate: None,
            stats,
            cues: Cues::default(),
            is_plant: false,
            tempo: Time::ZERO,
            strides: Default::default(),
            alarm: Time::ZERO,
            rules: Default::default(),
            held_cues: Cues::default(),
            class: Class::default(),
            side: side_until_known(),
        };
        unit.work_out(difficulty);
        unit
    }

    /// Brings its figures up to date with its gift, shade, casings and statuses.
    pub fn work_out(&mut self, difficulty: u8) {
        let def = self.kind.def();
        let (gift, own) = (self.gift.map(|family| family.def().gift.def()), def.rank(self.level));
        let mut traits = def.at(self.level).traits;
        if self.statuses.iter().any(|held| held.status.def().makes.traits.has(Trait::LovesShade)) {
            traits = traits.with(Trait::LovesShade.into());
        }
        let placed = companions::influences(traits, self.gift, self.shaded);
        let worn = self.casings.iter().map(|worn| (worn.casing.def().makes, 1));
        let held = self.statuses.iter().map(|held| (held.status.def().makes, held.stacks));
        self.stats = def.stats(self.level, difficulty, placed.chain(worn).chain(held));
        self.rules =
            [if self.is(Trait::Unplugged) { &[] } else { &own.rules }, gift.map_or(&[], |it| &it.rules)];
        let held_cues = self.statuses.iter().map(|held| Cues::of(&held.status.def().rules));
        self.held_cues = held_cues.fold(Cues::default(), Cues::with);
        self.cues = own.cues.with(Cues::of(self.rules[1])).with(self.held_cues);
        self.alarm = if self.cues.has(When::Age(Time::ZERO)) { Time::ZERO } else { Time::NEVER };
        (self.is_plant, self.class) = (def.side() == Side::Plants, def.class);
        self.stop_coasting();
        self.side = if self.is_plant || self.is(Trait::Turned) { Side::Plants } else { Side::Machines };
        self.tempo = Time(percent_of(Time::TICK.0, self.stats.pace)).min(LONGEST_BEAT);
        let stride = |percent| Dist(percent_of(self.stats.speed.0, percent)) / Time::TICKS_A_SECOND;
        self.strides =
            [100, TARMAC_SPEED].map(|percent| stride(percent).min(LONGEST_STRIDE) * self.side.facing());
    }

    pub fn is(&self, wanted: Trait) -> bool {
        self.stats.traits.has(wanted)
    }

    /// For a trait that is a power, which a bitten cable ends.
    pub fn can(&self, wanted: Trait) -> bool {
        self.is(wanted) && !self.is(Trait::Unplugged)
    }

    pub fn class(&self) -> Class {
        self.class
    }

    pub fn is_alive(&self) -> bool {
        self.fate.is_none()
    }

    /// The side that it fights for.
    pub fn side(&self) -> Side {
        self.side
    }

    /// Whether it is a machine that must be dealt with: no fixture, and not turned for good.
    pub fn is_hostile(&self) -> bool {
        let is_for_good =
            |held: &Held| held.left.is_none() && held.status.def().makes.traits.has(Trait::Turned);
        let is_turned = self.is(Trait::Turned)
            && (self.kind.def().has(Trait::Turned) || self.statuses.iter().any(is_for_good));
        !self.is_plant && self.class() != Class::Fixture && !is_turned
    }

    /// Whether it has got past the line that the plants hold.
    pub fn is_over(&self, line: Dist) -> bool {
        self.x <= line && self.side == Side::Machines && self.class != Class::Fixture
    }

    /// A plant has no steps to take, so it never stops.
    pub fn stop_coasting(&mut self) {
        self.coasts = if self.is_plant { i32::MAX } else { 0 };
    }

    pub fn is_stopped(&self) -> bool {
        self.encased || self.is(Trait::Halted)
    }

    /// Whether its wait is over, and it has something to do then.
    pub fn is_ready(&self) -> bool {
        !self.wait.is_running() && self.cues.has(When::Ready) && !self.holds_sun && !self.is(Trait::Blind)
    }

    pub fn point(&self) -> Point {
        Point { x: self.x, y: Dist::tiles(self.row) }
    }

    pub fn tile(&self) -> Pos {
        Pos::new(self.x.tile(), self.row)
    }

    pub fn last_row(&self) -> i32 {
        self.row + self.class.rows() - 1
    }

    /// Its health, casings included.
    pub fn toughness(&self) -> i32 {
        self.casings.iter().fold(self.health, |sum, worn| sum.saturating_add(worn.health))
    }

    pub fn holds(&self, status: StatusId) -> bool {
        self.statuses.iter().any(|held| held.status == status)
    }

    /// Who is to be thanked or blamed for what it does.
    pub fn cause(&self, blow: Uid) -> Cause {
        let plant = self.kind.plant().map(|plant| Cause::Plant { plant, blow });
        plant.or(self.kind.machine().map(Cause::Machine)).unwrap_or(Cause::Other)
    }
}
