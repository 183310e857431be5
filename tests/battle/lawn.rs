//! A battle of the test cast, with short ways to set it up and to look at it.

use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use lastlawn::battle::{Battle, Cheat, Ending, Event, Notice, Order, Refusal, Setup, Tile, UnitView, View};
use lastlawn::content::{Dist, Goal, Level, Named, Pack, PlantId, Pos, Seeds, Side};

pub static CAST: LazyLock<&Pack> = LazyLock::new(|| cast_with(&[]));

/// A file of a pack: its path without `.yaml`, and its text.
pub type File = (String, String);

fn cast_with(more: &[File]) -> &'static Pack {
    let entries = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/battle/cast");
    let cast = entries(&root).flat_map(|folder| entries(&folder)).map(|path| {
        let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        (name, fs::read(&path).unwrap())
    });
    let more = more.iter().map(|(path, text)| (format!("{path}.yaml"), text.clone().into_bytes()));
    Pack::load(cast.chain(more).collect()).unwrap_or_else(|fault| panic!("{fault}"))
}

pub fn file(path: &str, text: &str) -> File {
    (path.into(), text.into())
}

fn made_up(path: &str, head: &str, figures: &str, body: &str) -> File {
    let figures = if body.contains("figures:") { "" } else { figures };
    file(path, &format!("{head}\nlabel: new\nclass: side-game\nabout: For one test.\n{figures}\n{body}"))
}

/// The plant `probe`, for one test. Unless it says otherwise, it is ready at once and then not for 100 s.
pub fn probe(body: &str) -> File {
    let figures = "figures: {health: 1000, damage: 10, sun: 40, count: 2, every: 100, reach: 2}";
    made_up("plants/probe", "name: Probe\nsprite: daisy\nfamily: greys", figures, body)
}

/// The same for the machine `rig`, which stands still.
pub fn rig(body: &str) -> File {
    let figures = "figures: {cost: 100, health: 1000, damage: 10, bite: 100, every: 100, reach: 2}";
    made_up("machines/rig", "name: Rig\nsprite: toaster", figures, body)
}

pub fn at(x: i32, y: i32) -> Pos {
    Pos::new(x, y)
}

pub fn tiles(tiles: f64) -> Dist {
    Dist::try_from(tiles).unwrap()
}

/// One of the cast, by its key.
pub fn id<T: Named>(key: &str) -> T {
    CAST.within(|| T::parse(key).unwrap())
}

pub fn level(text: &str) -> Level {
    CAST.within(|| Level::from_file(text.as_bytes()).unwrap_or_else(|mistake| panic!("{mistake}")))
}

#[derive(Clone)]
pub struct Lawn {
    pack: &'static Pack,
    pub battle: Battle,
    /// Since the start, or since they were last cleared.
    pub events: Vec<Event>,
}

impl Lawn {
    pub fn new(text: &str) -> Self {
        Self::seeded(text, 1)
    }

    pub fn seeded(text: &str, seed: u64) -> Self {
        Self::set_up(text, |setup| setup.seed = seed)
    }

    /// A level as written. Where it has a seed choice, every plant of the cast is chosen.
    pub fn set_up(text: &str, change: impl FnOnce(&mut Setup)) -> Self {
        Self::of(*CAST, text, change)
    }

    fn of(pack: &'static Pack, text: &str, change: impl FnOnce(&mut Setup)) -> Self {
        let battle = pack.within(|| {
            let level = Level::from_file(text.as_bytes()).unwrap_or_else(|mistake| panic!("{mistake}"));
            let mut setup = Setup::new(level, 1);
            setup.chosen = PlantId::all().filter(|plant| plant.family().def().order > 100).collect();
            change(&mut setup);
            Battle::new(&setup)
        });
        Self { pack, battle, events: Vec::new() }
    }

    /// A lawn with no goal, no sky sun and no recharge, with 10,000 sun and any other keys of a level.
    pub fn open(keys: &str) -> Self {
        Self::with(&[], keys)
    }

    /// The same, with more files in the pack.
    pub fn with(files: &[File], keys: &str) -> Self {
        let pack = if files.is_empty() { *CAST } else { cast_with(files) };
        let text = format!("sun: 10000\nsky_sun: false\nwin: {{survive: 1}}\n{keys}");
        let mut lawn = Self::of(pack, &text, |setup| {
            let level = Arc::make_mut(&mut setup.level);
            (level.win, level.seeds) = (Goal::Never, Seeds::Given(setup.chosen.clone()));
        });
        lawn.cheat(Cheat::RemoveCooldown);
        lawn
    }

    /// An open lawn on which `probe` has these rules.
    pub fn probing(rules: &str) -> Self {
        Self::with(&[probe(&format!("rules: [{rules}]"))], "")
    }

    pub fn id<T: Named>(&self, key: &str) -> T {
        self.pack.within(|| T::parse(key).unwrap())
    }

    /// As the side that a lone player has.
    pub fn try_order(&mut self, order: Order) -> Result<(), Refusal> {
        let side = self.battle.level().solo_side();
        let result = self.pack.within(|| self.battle.apply(side, order));
        self.events.extend(self.battle.take_events());
        result
    }

    #[track_caller]
    pub fn order(&mut self, order: Order) -> &mut Self {
        assert_eq!(self.try_order(order), Ok(()), "{order:?}");
        self
    }

    #[track_caller]
    pub fn cheat(&mut self, cheat: Cheat) -> &mut Self {
        self.order(Order::Cheat(cheat))
    }

    pub fn try_plant(&mut self, key: &str, x: i32, y: i32) -> Result<(), Refusal> {
        self.try_order(Order::Plant { plant: self.id(key), at: at(x, y) })
    }

    #[track_caller]
    pub fn plant(&mut self, key: &str, x: i32, y: i32) -> &mut Self {
        self.order(Order::Plant { plant: self.id(key), at: at(x, y) })
    }

    #[track_caller]
    pub fn send(&mut self, key: &str, x: f64, row: i32) -> &mut Self {
        self.cheat(Cheat::SpawnMachine { machine: self.id(key), x: tiles(x), row })
    }

    pub fn tick(&mut self) -> &mut Self {
        self.pack.within(|| self.battle.tick());
        self.events.extend(self.battle.take_events());
        self
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        (0..(seconds * 10.0).round() as u32).fold(self, |lawn, _| lawn.tick())
    }

    /// Gives the seconds that it took.
    #[track_caller]
    pub fn until(&mut self, is_so: impl Fn(&Self) -> bool) -> f64 {
        let ticks = (0..6000).find(|&ticks| is_so(if ticks > 0 { self.tick() } else { self }));
        f64::from(ticks.expect("it did not happen in ten minutes")) / 10.0
    }

    /// Clears the lawn of machines and of events, and waits for a wave.
    pub fn next_wave(&mut self) -> &mut Self {
        let wave = self.view().wave;
        self.cheat(Cheat::Nuke).events.clear();
        self.until(|lawn| lawn.view().wave > wave);
        self
    }

    /// The key and the row of each machine that came with a wave.
    pub fn arrivals(&self) -> Vec<(&'static str, i32)> {
        let arrival = |event: &Event| match *event {
            Event::MachineSpawned { machine, lane, .. } => Some((machine.key(), lane)),
            _ => None,
        };
        self.events.iter().filter_map(arrival).collect()
    }

    pub fn notices(&self) -> impl Iterator<Item = Notice> {
        self.events.iter().filter_map(|event| if let Event::Notice(it) = *event { Some(it) } else { None })
    }

    pub fn view(&self) -> View {
        self.battle.view()
    }

    pub fn sun(&self) -> i32 {
        self.battle.sun(Side::Plants)
    }

    /// Oldest first.
    pub fn all(&self, key: &str) -> Vec<UnitView> {
        self.view().units.into_iter().filter(|unit| unit.kind.key() == key).collect()
    }

    pub fn has(&self, key: &str) -> bool {
        !self.all(key).is_empty()
    }

    #[track_caller]
    pub fn the(&self, key: &str) -> UnitView {
        self.all(key).into_iter().next().expect("there is no such unit")
    }

    /// The health that each has lost, oldest first.
    pub fn wounds(&self, key: &str) -> Vec<i32> {
        self.all(key).iter().map(|unit| unit.stats.health - unit.health).collect()
    }

    /// The statuses of the oldest.
    pub fn statuses(&self, key: &str) -> Vec<&'static str> {
        self.the(key).statuses.iter().map(|held| held.status.key()).collect()
    }

    pub fn tile(&self, x: i32, y: i32) -> Tile {
        *self.view().tile(at(x, y)).unwrap()
    }

    pub fn cover(&self, x: i32, y: i32) -> &'static str {
        self.tile(x, y).cover.name()
    }

    /// The health of a tile's obstacle.
    pub fn obstacle(&self, x: i32, y: i32) -> Option<i32> {
        self.tile(x, y).obstacle.map(|obstacle| obstacle.health)
    }

    pub fn ending(&self) -> Option<(Side, Ending)> {
        self.battle.outcome().map(|outcome| (outcome.winner, outcome.ending))
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }
}

pub const WON: Option<(Side, Ending)> = Some((Side::Plants, Ending::Goal));

pub fn lost(ending: Ending) -> Option<(Side, Ending)> {
    Some((Side::Machines, ending))
}
