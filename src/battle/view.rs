//! What can be seen of a battle at one tick. Screens, reports and the built-in player all go by this.

use std::sync::Arc;

use smallvec::SmallVec;

use super::companions::{self, Prospect};
use super::seat::Seat;
use super::shots::Shot;
use super::unit::Unit;
use super::{
    Battle, Card, Coming, Dropped, Held, Leaves, Offer, Outcome, Point, Progress, Sun, Tally, Tile, Uid, Worn,
};
use crate::content::{
    Class, Dist, FamilyId, Goal, House, Kind, Level, NORMAL_DIFFICULTY, PlantId, Pos, ShotId, Side, Stats,
    Time, Trait,
};

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub level: Arc<Level>,
    pub difficulty: u8,
    pub now: Time,
    /// Row by row.
    pub tiles: Vec<Tile>,
    /// For each row, whether its goose or its socket is still there.
    pub guards: Vec<bool>,
    /// The first column that the tide covers.
    pub shore: Option<i32>,
    /// By how many rows drifting shots are bent, downwards.
    pub wind: i32,
    /// The percent of the land that is green.
    pub green: u8,
    /// Oldest first.
    pub units: Vec<UnitView>,
    pub shots: Vec<ShotView>,
    pub suns: Vec<Sun>,
    pub dropped: Vec<Dropped>,
    /// Opened parcels that have a closed one beside them, and how many of those are ticking.
    pub ticking: Vec<(Pos, u8)>,
    /// How many of all the closed parcels are ticking.
    pub ticking_in_all: usize,
    /// The plants' and the machines'.
    pub purses: [i32; 2],
    pub compost: u8,
    pub cards: Vec<Card>,
    pub belt_wait: Option<Time>,
    pub offers: Vec<Offer>,
    /// For each row, the column nearest the shed in which a bought machine may be placed.
    pub road_ends: Vec<i32>,
    /// A swap to make, for a player who has not found one.
    pub hint: Option<(Pos, Pos)>,
    /// Of a lawn of swaps: from, to, and the price.
    pub upgrades: Vec<(PlantId, PlantId, i32)>,
    /// How many waves have started.
    pub wave: u32,
    pub coming: Vec<Coming>,
    /// The longest that the next wave can still take, if there is a limit.
    pub wave_wait: Option<Time>,
    /// The first wave is waiting for the player.
    pub awaits_call: bool,
    pub can_call: bool,
    pub progress: Option<Progress>,
    pub plants_lost: u32,
    /// What a win would earn as things stand.
    pub leaves: Leaves,
    pub outcome: Option<Outcome>,
    /// Once it is over.
    pub tally: Option<Tally>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct UnitView {
    pub uid: Uid,
    pub kind: Kind,
    pub level: u8,
    /// The side that it fights for.
    pub side: Side,
    pub x: Dist,
    /// Its top row, if it has two.
    pub row: i32,
    /// How far it moved along its row in the last tick.
    pub stride: Dist,
    pub health: i32,
    /// After upgrades, gift, shade and statuses.
    pub stats: Stats,
    pub casings: SmallVec<[Worn; 2]>,
    /// Those that have a description.
    pub statuses: SmallVec<[Held; 1]>,
    pub gift: Option<FamilyId>,
    pub shaded: bool,
    /// What its statuses, its casings or its wait ask for, if anything.
    pub pose: Option<&'static str>,
    /// Until it is ready.
    pub wait: Time,
    pub born: Time,
    /// When it last acted, and was last struck.
    pub acted: Option<Time>,
    pub struck: Option<Time>,
    pub biting: bool,
    pub encased: bool,
    pub glowing: bool,
    pub guarded: bool,
    pub hostile: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShotView {
    pub uid: Uid,
    pub kind: ShotId,
    pub side: Side,
    pub at: Point,
    /// Its move in the last tick.
    pub step: Point,
    /// Where it comes down, if it does, and how far it has flown.
    pub goal: Option<Point>,
    pub flown: Dist,
    /// The percent of damage that it has gained on its way, or lost.
    pub gained: i32,
}

impl UnitView {
    fn of(unit: &Unit, round: i32) -> Self {
        let def = unit.kind.def();
        let held = unit.statuses.iter().rev().find_map(|held| held.status.def().pose.as_ref());
        let own_casings =
            unit.casings.iter().filter(|worn| def.casings.iter().any(|own| own.0 == worn.casing));
        let (wait, statuses) = unit.current(round);
        let waiting = def.waiting.as_ref().filter(|_| wait.is_running());
        Self {
            uid: unit.uid,
            kind: unit.kind,
            level: unit.level,
            side: unit.side(),
            x: unit.x,
            row: unit.row,
            stride: unit.stride,
            health: unit.health,
            stats: unit.stats,
            casings: SmallVec::from_slice(&unit.casings),
            statuses: statuses.filter(|held| held.status.def().about.is_some()).collect(),
            gift: unit.gift,
            shaded: unit.shaded,
            pose: held.or(def.stripped.get(own_casings.count())).or(waiting).map(|pose| &**pose),
            wait: wait.max(Time::ZERO),
            born: unit.born,
            acted: unit.acted,
            struck: unit.struck,
            biting: unit.biting,
            encased: unit.encased,
            glowing: unit.glowing,
            guarded: unit.guarded,
            hostile: unit.is_hostile(),
        }
    }

    pub fn is(&self, wanted: Trait) -> bool {
        self.stats.traits.has(wanted)
    }

    pub fn point(&self) -> Point {
        Point { x: self.x, y: Dist::tiles(self.row) }
    }

    pub fn tile(&self) -> Pos {
        Pos::new(self.x.tile(), self.row)
    }

    /// What its neighbours go by, if it is a plant.
    pub fn as_neighbour(&self) -> Option<companions::Neighbour> {
        Some((self.kind.plant()?, self.stats.traits))
    }

    pub fn covers(&self, at: Pos) -> bool {
        self.x.tile() == at.x && (self.row..self.row + self.kind.def().rows()).contains(&at.y)
    }

    /// Its health, casings included.
    pub fn toughness(&self) -> i32 {
        self.casings.iter().fold(self.health, |sum, worn| sum.saturating_add(worn.health))
    }
}

impl ShotView {
    pub(super) fn of(shot: &Shot) -> Self {
        let Shot { uid, kind, side, at, step, goal, flown, gained, .. } = *shot;
        Self { uid, kind, side, at, step, goal, flown, gained }
    }
}

impl View {
    pub(super) fn of(battle: &Battle, seat: &Seat) -> Self {
        let Battle { field, horde, waves, parcels, swaps, referee, .. } = battle;
        let mut units = Vec::with_capacity(field.units.len());
        units.extend(field.units.living().map(|(_, unit)| UnitView::of(unit, field.units.round())));
        Self {
            level: field.level.clone(),
            difficulty: field.difficulty,
            now: field.now,
            tiles: field.board.tiles().to_vec(),
            guards: field.board.guards.clone(),
            shore: field.board.shore,
            wind: field.board.wind,
            green: field.board.green(),
            units,
            shots: field.shots.iter().filter(|shot| shot.held == 0).map(ShotView::of).collect(),
            suns: field.suns.all().to_vec(),
            dropped: parcels.dropped().to_vec(),
            ticking: parcels.counts(field),
            ticking_in_all: parcels.ticking(),
            purses: [seat.sun(), horde.sun()],
            compost: seat.compost(),
            cards: seat.cards(field),
            belt_wait: seat.belt_wait(field),
            offers: horde.offers(field).collect(),
            road_ends: (1..=field.level.rows).map(|row| super::horde::road_end(field, row)).collect(),
            hint: swaps.hint(field),
            upgrades: swaps.upgrades(field).collect(),
            wave: waves.started(),
            coming: waves.next().to_vec(),
            wave_wait: waves.wait(field.now),
            awaits_call: waves.awaits_call(),
            can_call: waves.can_call(field),
            progress: referee.progress(field, waves),
            plants_lost: referee.plants_lost,
            leaves: Leaves::of(field, waves),
            outcome: referee.outcome(),
            tally: referee.outcome().map(|_| field.tally.clone()),
        }
    }

    /// An empty green lawn, for a replay to fill in.
    pub fn blank(level: Arc<Level>, now: Time) -> Self {
        Self {
            difficulty: NORMAL_DIFFICULTY,
            now,
            tiles: level.tiles().map(|_| Tile::default()).collect(),
            guards: Vec::new(),
            shore: None,
            wind: 0,
            green: 100,
            units: Vec::new(),
            shots: Vec::new(),
            suns: Vec::new(),
            dropped: Vec::new(),
            ticking: Vec::new(),
            ticking_in_all: 0,
            purses: [0; 2],
            compost: 0,
            cards: Vec::new(),
            belt_wait: None,
            offers: Vec::new(),
            road_ends: vec![level.red_line.unwrap_or(0) + 1; level.rows as usize],
            hint: None,
            upgrades: Vec::new(),
            wave: 0,
            coming: Vec::new(),
            wave_wait: None,
            awaits_call: false,
            can_call: false,
            progress: None,
            plants_lost: 0,
            tally: Default::default(),
            leaves: Leaves { green: 0, is_green_enough: false, has_every_goose: false },
            outcome: None,
            level,
        }
    }

    pub fn sun(&self, side: Side) -> i32 {
        self.purses[side as usize]
    }

    pub fn tile(&self, at: Pos) -> Option<&Tile> {
        self.tiles.get(self.level.index_of(at)?)
    }

    pub fn places(&self) -> impl Iterator<Item = (Pos, &Tile)> {
        self.level.tiles().zip(&self.tiles)
    }

    pub fn plants(&self) -> impl Iterator<Item = &UnitView> {
        self.units.iter().filter(|unit| unit.kind.def().side() == Side::Plants)
    }

    /// Fixtures and a boss's parts included.
    pub fn machines(&self) -> impl Iterator<Item = &UnitView> {
        self.units.iter().filter(|unit| unit.kind.def().side() == Side::Machines)
    }

    /// The count that an opened parcel shows.
    pub fn ticking_beside(&self, at: Pos) -> Option<u8> {
        self.ticking.iter().find(|count| count.0 == at).map(|count| count.1)
    }

    /// The closed parcels that a tile's count is about.
    pub fn counted_from(&self, from: Pos) -> impl Iterator<Item = Pos> {
        let has_count = self.ticking_beside(from).is_some();
        let closed = self.places().filter(|(_, tile)| tile.parcel.is_some()).map(|(at, _)| at);
        closed.filter(move |at| has_count && at.steps_to(from) == 1)
    }

    pub fn plant_at(&self, at: Pos) -> Option<&UnitView> {
        self.units.iter().find(|unit| unit.tile() == at && unit.kind.def().side() == Side::Plants)
    }

    pub fn boss(&self) -> Option<&UnitView> {
        self.units.iter().find(|unit| unit.kind.def().class == Class::Boss)
    }

    /// Whether a row's goose, or its socket, is still there.
    pub fn is_guarded(&self, row: i32) -> bool {
        usize::try_from(row - 1).is_ok_and(|row| self.guards.get(row) == Some(&true))
    }

    pub fn has_goose(&self, row: i32) -> bool {
        self.level.house == House::Geese && self.is_guarded(row)
    }

    pub fn geese(&self) -> usize {
        (1..=self.level.rows).filter(|&row| self.has_goose(row)).count()
    }

    pub fn time_left(&self) -> Option<Time> {
        let end = if let Goal::Survive(time) = self.level.win { Some(time) } else { self.level.lose.time };
        end.map(|end| (end - self.now).max(Time::ZERO))
    }

    fn neighbour(&self, at: Pos) -> Option<companions::Neighbour> {
        self.plant_at(at)?.as_neighbour()
    }

    pub fn is_shaded(&self, at: Pos) -> bool {
        companions::is_shaded(&|at| self.neighbour(at), at)
    }

    /// What a plant of some level would get and give, if it were put on a tile.
    pub fn prospect(&self, plant: PlantId, level: u8, at: Pos) -> Prospect {
        companions::prospect(&self.level, |at| self.neighbour(at), plant, level, at)
    }
}
