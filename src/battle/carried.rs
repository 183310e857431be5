//! A battle that other rules began, taken up by these: what was on the lawn is put into a level of today.

use super::field::Field;
use super::parcels::{Contents, Parcels};
use super::referee::Referee;
use super::rules::{self, Actor};
use super::swaps::Swaps;
use super::unit::Fate;
use super::{Battle, Dropped, Feature, ObstacleKind, ParcelMark, Point, Setup, Tile, sun};
use crate::content::{Class, Dist, House, MachineId, Named, PlantId, Pos, StatusId, Time, Trait, percent_of};

/// All that a battle can bring with it. Nothing here need fit the level that it comes into.
#[derive(Clone, Debug, Default)]
pub struct Carried {
    pub now: Time,
    pub sun: i32,
    /// The purse of a player who has the machines.
    pub machine_sun: i32,
    /// How many waves have started.
    pub wave: u32,
    /// For each row, whether its goose or its socket is still there.
    pub guards: Vec<bool>,
    /// The packets that recharge, and how long each has yet to wait.
    pub packets: Vec<(PlantId, Time)>,
    /// One-use packets.
    pub hand: Vec<PlantId>,
    pub kills: u32,
    pub plants_lost: u32,
    pub sun_made: i32,
    pub lines: u32,
    pub plants: Vec<CarriedPlant>,
    pub machines: Vec<CarriedMachine>,
    /// Sun not yet gathered.
    pub suns: Vec<(Pos, i32)>,
    pub parcels: Vec<(Pos, ParcelMark, Contents)>,
    pub dropped: Vec<Dropped>,
    /// Of a lawn of swaps: the kinds that are dealt, and the holes.
    pub kinds: Vec<PlantId>,
    pub holes: Vec<Pos>,
    pub cheated: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct CarriedPlant {
    pub plant: PlantId,
    pub level: u8,
    pub at: Pos,
    /// In percent of its whole.
    pub health: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct CarriedMachine {
    pub machine: MachineId,
    pub x: Dist,
    pub row: i32,
    /// In percent of its whole, with any casings that it still has.
    pub health: u8,
    pub is_stripped: bool,
    pub glowing: bool,
    pub encased: bool,
    /// It fights for the plants.
    pub turned: bool,
}

/// A count that would lose the level at once is brought back to half its limit.
fn short_of<T: PartialOrd + std::ops::Div<Output = T> + From<u8>>(count: T, limit: Option<T>) -> T {
    limit.filter(|limit| count >= *limit).map_or(count, |limit| limit / T::from(2))
}

impl Battle {
    /// The level of `setup`, as far on as `carried` had got. Its ground, fixtures and marked plants are its own.
    pub fn carried(setup: &Setup, carried: &Carried) -> Self {
        let (mut battle, level) = (Self::new(setup), &setup.level);
        let field = &mut battle.field;
        make_way(field, carried);
        let now = short_of(carried.now.0.max(0), level.lose.time.map(|time| time.0));
        field.now = Time(now - now % Time::TICK.0);
        field.suns.next_from_sky += field.now;
        field.suns.made = carried.sun_made.max(0);
        for (guard, &is_left) in field.board.guards.iter_mut().zip(&carried.guards) {
            *guard = is_left && level.house != House::Open;
        }
        if level.parcels.is_some() {
            battle.parcels = Parcels::carried(field, &carried.parcels, &carried.dropped);
        }
        if level.swaps.is_some() && !carried.kinds.is_empty() {
            battle.swaps = Swaps::of(carried.kinds.clone());
            for &at in &carried.holes {
                field.board.change(at, |tile| tile.feature = Some(Feature::Gap));
            }
        }
        // A plant whose tile the lawn no longer has goes back into its packet.
        let (rooted, uprooted): (Vec<&CarriedPlant>, _) =
            carried.plants.iter().partition(|plant| level.holds(plant.at));
        rooted.into_iter().for_each(|plant| replant(field, plant));
        carried.machines.iter().for_each(|machine| stand(field, machine));
        for &(at, amount) in carried.suns.iter().filter(|(at, _)| level.holds(*at)) {
            sun::leave(field, at, amount, None);
        }
        let hand = carried.hand.iter().copied().chain(uprooted.iter().map(|it| it.plant));
        battle.seat.carry_on(setup, field.now, carried, hand);
        battle.horde.earn(carried.machine_sun.saturating_sub(battle.horde.sun()));
        battle.waves.skip_to(field, carried.wave);
        let plants_lost = short_of(carried.plants_lost, level.lose.plants);
        battle.referee = Referee::counting_from(field.now, carried.kills, plants_lost, carried.lines);
        battle.cheated = carried.cheated;
        battle.clear_up();
        battle.field.events.clear();
        battle
    }
}

/// Takes away the units that the level opens with, but for those that it cannot do without.
fn make_way(field: &mut Field, carried: &Carried) {
    let brings_boss = carried.machines.iter().any(|it| it.machine.def().class == Class::Boss);
    let leaving = field.units.find(|unit| match unit.class() {
        Class::Fixture => false,
        Class::Boss | Class::Part => brings_boss,
        Class::Common | Class::SideGame => {
            !unit.guarded || carried.plants.iter().any(|it| it.at == unit.tile())
        }
    });
    for index in leaving {
        if field.units[index].encased {
            field.board.change(field.units[index].tile(), |tile| tile.obstacle = None);
        }
        field.units.fell(index, Fate::Left);
    }
    field.units.sweep();
}

/// Puts a plant on its tile, which is made fit to hold it. It takes over the mark of a plant that stood there.
fn replant(field: &mut Field, &CarriedPlant { plant, level, at, health }: &CarriedPlant) {
    let traits = plant.def().at(level).traits;
    if field.plant_at(at).is_some() {
        return;
    }
    let is_tidal = field.level.hazards.tide.as_ref().is_some_and(|tide| at.x >= tide.line);
    field.board.change(at, |tile| {
        if tile.takes(plant, traits, at).is_err() {
            *tile = Tile::default();
        }
        tile.banked |= is_tidal && !traits.has(Trait::Aquatic);
    });
    let index = field.root(plant, level, at);
    field.units[index].guarded = field.level.board.guarded.iter().any(|marked| marked.1 == at);
    wear(field, index, health);
}

/// Puts a machine where it stood, unless that is past a line which is new to it.
fn stand(field: &mut Field, carried: &CarriedMachine) {
    if !field.units.has_room() {
        return;
    }
    let line = field.line();
    let x = if carried.x > line { carried.x } else { line + Dist::tiles(2) };
    let walks = carried.machine.def().rank(1).walks();
    let farthest = Dist::tiles(field.level.columns + if walks { 5 } else { 0 });
    let at = Point { x: x.min(farthest), y: Dist::tiles(carried.row.clamp(1, field.level.rows)) };
    let index = field.send(carried.machine, at);
    let tile = field.units[index].tile();
    field.units[index].glowing = carried.glowing;
    if carried.encased && field.board.is(tile, Tile::is_clear) && field.plant_at(tile).is_none() {
        field.board.raise(tile, ObstacleKind::Ice);
        field.units[index].encased = true;
    }
    let for_good =
        |status: &StatusId| status.def().lasts.is_none() && status.def().makes.traits.has(Trait::Turned);
    if let Some(turned) = StatusId::all().find(for_good).filter(|_| carried.turned) {
        rules::give(field, &Actor::of(field, index), index, turned);
    }
    if carried.is_stripped {
        field.units.alter(index, |unit| unit.casings.clear());
    }
    wear(field, index, carried.health);
}

/// Leaves a new unit with a percent of its health, the casings going first.
fn wear(field: &mut Field, index: usize, health: u8) {
    field.units.alter(index, |unit| {
        let mut harm = percent_of(unit.toughness(), 100 - i32::from(health.min(100)));
        unit.casings.retain_mut(|worn| {
            let taken = harm.min(worn.health);
            (worn.health, harm) = (worn.health - taken, harm - taken);
            worn.health > 0
        });
        unit.health = (unit.health - harm).max(1);
    });
}
