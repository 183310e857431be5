//! One plant or machine on the lawn.

use serde::{Deserialize, Serialize};

use super::clocks::Doze;
use super::{Cause, Point, Uid, companions, is_default};
use crate::content::{
    CasingId, Class, Cues, Dist, FamilyId, Kind, Pos, Rule, Side, Stats, StatusId, Stretch, Time, Trait,
    When, at_difficulty, percent_of,
};

/// A machine's speed on tarmac, in percent.
pub const TARMAC_SPEED: i32 = 140;
/// The percent of damage that it takes there. Speed alone is too little to make ground worth a fight.
const TARMAC_HARM: i32 = 75;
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

/// Where a foe must be, for a unit that is ready to find one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Watch {
    /// On each side of its own.
    pub rows: u8,
    /// From where it stands.
    pub stretch: Stretch,
    /// Whether an obstacle would do.
    pub takes_obstacles: bool,
}

/// The fields that turns, steps and blows read come first, to share a few lines of the processor's cache. It fills five.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[repr(C, align(64))]
pub(super) struct Unit {
    #[serde(skip)]
    pub doze: Doze,
    /// Runs at its pace, and only on the lawn. Its bites and its timed rules go by this.
    pub clock: Time,
    /// How far that ran in the last tick.
    #[serde(skip)]
    pub beat: Time,
    /// Until it is ready.
    pub wait: Time,
    /// How far its clock runs in a tick, if it runs.
    #[serde(skip)]
    pub tempo: Time,
    pub x: Dist,
    pub row: i32,
    /// How far its lane moves it in each tick, until its next step.
    #[serde(skip)]
    pub drift: Dist,
    pub uid: Uid,
    pub health: i32,
    /// The place of the next machine to its left, or else its own.
    #[serde(skip)]
    pub leader: u16,
    /// Its kind's, which every search asks for.
    #[serde(skip)]
    class: Class,
    #[serde(skip, default = "side_until_known")]
    side: Side,
    #[serde(skip)]
    pub is_plant: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub encased: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub biting: bool,
    /// It has made a sun that is not yet gathered.
    #[serde(default, skip_serializing_if = "is_default")]
    pub holds_sun: bool,
    /// It has something to do when it is ready.
    #[serde(skip)]
    can_act: bool,
    pub level: u8,
    /// It is on the list of those to alert.
    #[serde(skip)]
    pub is_watching: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub shaded: bool,
    #[serde(skip)]
    pub stats: Stats,
    #[serde(skip)]
    pub fate: Option<Fate>,
    pub kind: Kind,
    /// The percent of damage that it takes: on most ground, and on fast.
    #[serde(skip)]
    pub harms: [i32; 2],
    /// The least and the most health under which one of its rules is set off.
    #[serde(skip)]
    pub thresholds: (i32, i32),
    #[serde(default, skip_serializing_if = "is_default")]
    pub casings: Vec<Worn>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub statuses: Vec<Held>,
    /// Its own, unless it is unplugged, and its gift's. Slices would take twice the room.
    #[serde(skip, default = "no_rules")]
    pub rules: [&'static Vec<Rule>; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    pub struck: Option<Time>,
    /// None of its timed rules falls due before its clock gets to this.
    #[serde(skip)]
    pub alarm: Time,
    #[serde(skip)]
    pub cues: Cues,
    #[serde(default, skip_serializing_if = "is_default")]
    pub used: i32,
    /// What its statuses have rules for.
    #[serde(skip)]
    pub held_cues: Cues,
    /// Kept while it is ready and finds nothing, since that is quicker to ask than its rules.
    #[serde(skip)]
    pub watch: Option<Watch>,
    /// How far it walked in the last tick.
    #[serde(skip)]
    pub stride: Dist,
    #[serde(default, skip_serializing_if = "is_default")]
    pub acted: Option<Time>,
    /// How far it walks in a tick: on most ground, and on fast.
    #[serde(skip)]
    pub strides: [Dist; 2],
    /// A part's boss, and its columns and rows from that.
    #[serde(default, skip_serializing_if = "is_default")]
    pub body: Option<(Uid, (i8, i8))>,
    pub born: Time,
    #[serde(default, skip_serializing_if = "is_default")]
    pub gift: Option<FamilyId>,
    /// The wave that it came with, or 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wave: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub guarded: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub glowing: bool,
}

fn side_until_known() -> Side {
    Side::Machines
}

static NO_RULES: Vec<Rule> = Vec::new();

fn no_rules() -> [&'static Vec<Rule>; 2] {
    [&NO_RULES; 2]
}

impl Unit {
    /// It has no figures until it sets out, which is done where it is kept because it is slow to move.
    #[inline(always)]
    pub fn new(uid: Uid, kind: Kind, level: u8, at: Point, now: Time, difficulty: u8) -> Self {
        let worn = |&(casing, health): &(CasingId, u16)| {
            let scaled =
                if kind.plant().is_some() { health.into() } else { at_difficulty(health.into(), difficulty) };
            Worn { casing, health: scaled.max(1), most: scaled.max(1) }
        };
        Self {
            uid,
            kind,
            level,
            x: at.x,
            row: at.y.tile(),
            health: 0,
            born: now,
            clock: Time::ZERO,
            wait: Time::ZERO,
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
            watch: None,
            is_watching: false,
            drift: Dist::ZERO,
            leader: 0,
            fate: None,
            stats: Stats::default(),
            cues: Cues::default(),
            is_plant: false,
            can_act: false,
            tempo: Time::ZERO,
            strides: Default::default(),
            harms: Default::default(),
            thresholds: (0, 0),
            alarm: Time::ZERO,
            rules: no_rules(),
            held_cues: Cues::default(),
            class: Class::default(),
            side: side_until_known(),
        }
    }

    pub fn set_out(&mut self, difficulty: u8) {
        self.work_out(difficulty);
        (self.health, self.wait) = (self.stats.health, self.stats.delay);
    }

    /// Brings its figures up to date with its gift, shade, casings and statuses.
    pub fn work_out(&mut self, difficulty: u8) {
        let def = self.kind.def();
        let (gift, own) = (self.gift.map(|family| family.def().gift.def()), def.rank(self.level));
        let mut traits = own.traits;
        if self.statuses.iter().any(|held| held.status.def().makes.traits.has(Trait::LovesShade)) {
            traits = traits.with(Trait::LovesShade.into());
        }
        self.stats = def.stats(self.level, difficulty, []);
        companions::place(&mut self.stats, traits, self.gift, self.shaded);
        self.casings.iter().for_each(|worn| self.stats.influence(&worn.casing.def().makes, 1));
        self.statuses.iter().for_each(|held| self.stats.influence(&held.status.def().makes, held.stacks));
        self.rules = [
            if self.is(Trait::Unplugged) { &NO_RULES } else { &own.rules },
            gift.map_or(&NO_RULES, |it| &it.rules),
        ];
        let held_cues = self.statuses.iter().map(|held| Cues::of(&held.status.def().rules));
        self.held_cues = held_cues.fold(Cues::default(), Cues::with);
        self.cues = own.cues.with(Cues::of(self.rules[1])).with(self.held_cues);
        (self.can_act, self.watch) = (self.cues.has(When::Ready) && !self.is(Trait::Blind), None);
        self.thresholds = if self.cues.has(When::Below(0)) { self.find_thresholds() } else { (0, 0) };
        self.alarm = if self.cues.has(When::Age(Time::ZERO)) { Time::ZERO } else { Time::NEVER };
        (self.is_plant, self.class) = (def.side() == Side::Plants, def.class);
        self.side = if self.is_plant || self.is(Trait::Turned) { Side::Plants } else { Side::Machines };
        self.tempo = Time(percent_of(Time::TICK.0, self.stats.pace)).min(LONGEST_BEAT);
        if self.is_plant {
            self.harms = [self.stats.harm; 2];
            return;
        }
        let stride = |percent| Dist(percent_of(self.stats.speed.0, percent)) / Time::TICKS_A_SECOND;
        self.strides =
            [100, TARMAC_SPEED].map(|percent| stride(percent).min(LONGEST_STRIDE) * self.side.facing());
        // A boss and its parts stand on no ground of ours.
        let is_grounded = self.class <= Class::SideGame && !self.is(Trait::Flying);
        self.harms =
            [self.stats.harm, percent_of(self.stats.harm, if is_grounded { TARMAC_HARM } else { 100 })];
    }

    #[cold]
    fn find_thresholds(&self) -> (i32, i32) {
        let rules = self
            .rules
            .into_iter()
            .flatten()
            .chain(self.statuses.iter().flat_map(|held| &held.status.def().rules));
        let percents =
            rules.filter_map(|rule| if let When::Below(percent) = rule.when { Some(percent) } else { None });
        let healths = percents.map(|percent| percent_of(self.stats.health, percent.into()));
        healths.fold((i32::MAX, 0), |(least, most), health| (least.min(health), most.max(health + 1)))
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

    pub fn is_stopped(&self) -> bool {
        self.encased || self.is(Trait::Halted)
    }

    /// Whether its wait is over, and it has something to do then.
    pub fn is_ready(&self) -> bool {
        !self.wait.is_running() & self.can_act & !self.holds_sun
    }

    pub fn point(&self) -> Point {
        Point { x: self.x, y: Dist::tiles(self.row) }
    }

    /// Its point in whichever of its rows is the nearer to some height.
    pub fn point_nearest(&self, y: Dist) -> Point {
        Point { x: self.x, y: y.clamp(Dist::tiles(self.row), Dist::tiles(self.last_row())) }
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
    pub fn cause(&self) -> Cause {
        let plant = self.kind.plant().map(|plant| Cause::Plant { plant, blow: Uid(0) });
        plant.or(self.kind.machine().map(Cause::Machine)).unwrap_or(Cause::Other)
    }
}
