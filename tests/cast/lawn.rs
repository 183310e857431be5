//! A lawn with no waves, no sky sun and no recharging, on which a scenario is laid out by hand.

use std::collections::{BTreeMap, BTreeSet};

use lastlawn::battle::{Battle, Cheat, Event, Order, Setup, SunKind, Tile, Uid, UnitView, View};
use lastlawn::content::{Dist, Kind, Level, MachineId, Named, PlantId, Pos, Side, Stats, Time};

/// A machine that stands still and does no harm, to be aimed at.
pub const POST: &str = "solar-lamp";
/// A machine that only walks and bites, lasts a good while, and can be shoved.
pub const PLODDER: &str = "box-microwave";
/// The longest that a scenario waits for anything, in seconds.
const PATIENCE: f64 = 300.0;

pub fn named<T: Named>(key: &str) -> T {
    T::parse(key).unwrap_or_else(|_| panic!("the pack has no {key}"))
}

pub fn figures(key: &str) -> Stats {
    named::<Kind>(key).def().at(1)
}

/// A lawn before it is played on.
pub struct Plot {
    level: Level,
    owned: BTreeMap<PlantId, u8>,
}

pub fn plot() -> Plot {
    Plot { level: Level { sun: 100_000, ..Level::sandbox(None) }, owned: BTreeMap::new() }
}

impl Plot {
    pub fn with(mut self, change: impl FnOnce(&mut Level)) -> Self {
        change(&mut self.level);
        self
    }

    /// Every row alike, in the marks of a level's file.
    pub fn ground(self, row: &str) -> Self {
        self.with(|level| level.ground = vec![row.into(); 5])
    }

    pub fn night(self, is_night: bool) -> Self {
        self.with(|level| level.night = is_night)
    }

    pub fn bollard(self, x: i32, y: i32) -> Self {
        self.with(|level| level.board.bollards.push(Pos::new(x, y)))
    }

    pub fn upgraded(mut self, plant: PlantId, level: u8) -> Self {
        self.owned.insert(plant, level);
        self
    }

    pub fn open(self) -> Lawn {
        let mut lawn = self.open_with_recharging();
        lawn.order(Order::Cheat(Cheat::RemoveCooldown));
        lawn
    }

    pub fn open_with_recharging(self) -> Lawn {
        let battle = Battle::new(&Setup { owned: self.owned, ..Setup::new(self.level, 1) });
        let (view, (events, shots, when_new)) = (battle.view(), Default::default());
        let mut lawn = Lawn { battle, view, events, shots, when_new };
        lawn.look();
        lawn
    }
}

pub struct Lawn {
    pub battle: Battle,
    pub view: View,
    /// All so far.
    pub events: Vec<Event>,
    pub shots: BTreeSet<Uid>,
    /// Each unit's toughness when it was first seen.
    when_new: BTreeMap<Uid, i32>,
}

impl Lawn {
    pub fn new() -> Self {
        plot().open()
    }

    fn look(&mut self) {
        self.view = self.battle.view();
        self.events.extend(self.battle.take_events());
        self.shots.extend(self.view.shots.iter().map(|shot| shot.uid));
        for unit in &self.view.units {
            self.when_new.entry(unit.uid).or_insert(unit.toughness());
        }
    }

    #[track_caller]
    pub fn order(&mut self, order: Order) {
        assert_eq!(self.battle.apply(Side::Plants, order), Ok(()), "{order:?}");
        self.look();
    }

    pub fn takes(&self, plant: &str, x: i32, y: i32) -> bool {
        self.battle.check(Side::Plants, Order::Plant { plant: named(plant), at: Pos::new(x, y) }).is_ok()
    }

    #[track_caller]
    pub fn plant(&mut self, plant: &str, x: i32, y: i32) -> Uid {
        self.order(Order::Plant { plant: named(plant), at: Pos::new(x, y) });
        self.newest(plant)
    }

    /// Plants, and gives what that cost.
    pub fn buy(&mut self, plant: &str, x: i32, y: i32) -> i32 {
        let before = self.purse();
        self.plant(plant, x, y);
        before - self.purse()
    }

    #[track_caller]
    pub fn send(&mut self, key: &str, x: impl Into<f64>, row: i32) -> Uid {
        let (machine, x) = (named::<MachineId>(key), Dist::try_from(x.into()).unwrap());
        self.order(Order::Cheat(Cheat::SpawnMachine { machine, x, row }));
        self.newest(key)
    }

    pub fn dig(&mut self, x: i32, y: i32) {
        self.order(Order::Pluck(Pos::new(x, y)));
    }

    pub fn feed(&mut self, x: i32, y: i32) {
        self.order(Order::Cheat(Cheat::AddCompost));
        self.order(Order::Feed(Pos::new(x, y)));
    }

    pub fn drop_and_gather(&mut self, kind: SunKind, x: i32, y: i32) {
        self.order(Order::Cheat(Cheat::DropSun { kind, at: Pos::new(x, y) }));
        self.order(Order::CollectSun(Pos::new(x, y)));
    }

    /// Hurts all around a tile, with a radioactive sun.
    pub fn scorch(&mut self, x: i32, y: i32) {
        self.drop_and_gather(SunKind::Radioactive, x, y);
    }

    pub fn scorch_to_nothing(&mut self, uid: Uid) {
        while !self.is_gone(uid) {
            let at = self.unit(uid).tile();
            self.scorch(at.x, at.y);
        }
    }

    pub fn tick(&mut self) {
        self.battle.tick();
        self.look();
    }

    pub fn wait(&mut self, seconds: impl Into<f64>) {
        (0..ticks(seconds.into())).for_each(|_| self.tick());
    }

    /// Whether something is so at any tick of some seconds. It stops at the first.
    pub fn ever(&mut self, seconds: impl Into<f64>, is_so: impl Fn(&Self) -> bool) -> bool {
        is_so(self)
            || (0..ticks(seconds.into())).any(|_| {
                self.tick();
                is_so(self)
            })
    }

    /// Gives the seconds that it took.
    #[track_caller]
    pub fn until(&mut self, is_so: impl Fn(&Self) -> bool) -> f64 {
        let from = self.view.now;
        assert!(self.ever(PATIENCE, is_so), "it never happened");
        (self.view.now - from).into()
    }

    #[track_caller]
    pub fn until_gone(&mut self, uid: Uid) -> f64 {
        self.until(|lawn| lawn.is_gone(uid))
    }

    #[track_caller]
    pub fn until_it_is(&mut self, uid: Uid, status: &str) -> f64 {
        self.until(|lawn| lawn.has(uid, status))
    }

    /// Waits for a unit to be hurt, and gives by how much.
    #[track_caller]
    pub fn next_hit(&mut self, uid: Uid) -> i32 {
        let before = self.lost(uid);
        self.until(|lawn| lawn.lost(uid) > before);
        self.lost(uid) - before
    }

    /// Waits for a sun, and gathers all that there is.
    #[track_caller]
    pub fn next_sun(&mut self) -> i32 {
        self.until(|lawn| !lawn.view.suns.is_empty());
        self.harvest(0.1)
    }

    /// Gathers each sun as it comes, and gives what the purse has gained.
    pub fn harvest(&mut self, seconds: impl Into<f64>) -> i32 {
        let before = self.purse();
        for _ in 0..ticks(seconds.into()) {
            self.tick();
            if !self.view.suns.is_empty() {
                self.order(Order::CollectAllSun);
            }
        }
        self.purse() - before
    }

    pub fn purse(&self) -> i32 {
        self.view.sun(Side::Plants)
    }

    pub fn find(&self, uid: Uid) -> Option<&UnitView> {
        self.view.units.iter().find(|unit| unit.uid == uid)
    }

    #[track_caller]
    pub fn unit(&self, uid: Uid) -> &UnitView {
        self.find(uid).expect("the unit is gone")
    }

    pub fn is_gone(&self, uid: Uid) -> bool {
        self.find(uid).is_none()
    }

    /// Oldest first.
    pub fn all(&self, key: &str) -> Vec<Uid> {
        self.view.units.iter().filter(|unit| unit.kind.key() == key).map(|unit| unit.uid).collect()
    }

    #[track_caller]
    pub fn newest(&self, key: &str) -> Uid {
        self.all(key).pop().expect("there is none on the lawn")
    }

    /// The health and casing that a unit has lost since it was new.
    pub fn lost(&self, uid: Uid) -> i32 {
        self.when_new[&uid] - self.find(uid).map_or(0, UnitView::toughness)
    }

    pub fn is_hurt(&self, uid: Uid) -> bool {
        self.lost(uid) > 0
    }

    pub fn has(&self, uid: Uid, status: &str) -> bool {
        self.find(uid).is_some_and(|unit| unit.statuses.iter().any(|held| held.status == named(status)))
    }

    #[track_caller]
    pub fn x(&self, uid: Uid) -> f64 {
        self.unit(uid).x.into()
    }

    /// How far a machine walks in the next tick.
    #[track_caller]
    pub fn stride(&mut self, uid: Uid) -> i32 {
        self.tick();
        -self.unit(uid).stride.0
    }

    pub fn tile(&self, x: i32, y: i32) -> &Tile {
        self.view.tile(Pos::new(x, y)).unwrap()
    }

    pub fn count_tiles(&self, wanted: impl Fn(&Tile) -> bool) -> usize {
        self.view.tiles.iter().filter(|tile| wanted(tile)).count()
    }
}

fn ticks(seconds: f64) -> usize {
    (seconds / f64::from(Time::TICK)).round() as usize
}

/// How far a machine walks in a tick, on green and with nothing the matter.
pub fn full_stride(machine: &str) -> i32 {
    figures(machine).speed.0 / 10
}
