//! What a rule does to a target.

use super::{Actor, Target, run};
use crate::battle::field::{Field, Owed};
use crate::battle::harm::{self, Force};
use crate::battle::{CompostSource, Deed, Held, Notice, Point, Worn, ground, hazards, shots, sun};
use crate::content::{Amount, CasingId, Class, Dist, Effect, Pos, Side, Spawn, StatusId, Time, Trait};

/// A casing can be padded up to this many times what is added at once.
const MOST_PADDING: i32 = 3;
/// An effect counts as one more step of the rules for each this many units.
const CROWD_A_STEP: usize = 64;

#[inline(always)]
pub(in super::super) fn apply(field: &mut Field, actor: &Actor, what: &[Effect], target: Target) {
    for effect in what {
        // Moving or destroying a unit takes longer in a crowd.
        if !field.exert(1 + field.units.len() / CROWD_A_STEP) {
            return;
        }
        match *effect {
            Effect::Hurt(amount) => hurt(field, actor, target, amount, Force::Plain),
            Effect::Burn(amount) => hurt(field, actor, target, amount, Force::Heat),
            Effect::Shock(amount) => hurt(field, actor, target, amount, Force::Spark),
            Effect::Seep(amount) => hurt(field, actor, target, amount, Force::Seeping),
            Effect::Strip(amount) => hurt(field, actor, target, amount, Force::Stripping),
            Effect::Shoot(shot) => shots::launch(field, actor, shot, target),
            _ => apply_other(field, actor, effect, target),
        }
    }
}

/// All but blows and shots. Kept apart, so that those do not pay for setting these up.
#[cold]
fn apply_other(field: &mut Field, actor: &Actor, effect: &Effect, target: Target) {
    let point = target.point(field);
    let at = |field: &Field| field.nearest_tile(point);
    match *effect {
        Effect::Spray(shot) => shots::spray(field, actor, shot),
        Effect::Sun(amount) => sun::produce(field, actor, at(field), actor.amount(amount), true),
        Effect::DropSun(amount) => sun::produce(field, actor, at(field), actor.amount(amount), false),
        Effect::Pay(amount) => {
            field.owed.push(Owed::Sun(actor.master(), actor.amount(amount)));
            field.tally.credit(actor.cause, Deed::SunMade, actor.amount(amount));
        }
        Effect::Packet(plant) => field.owed.push(Owed::Packet(plant, at(field))),
        Effect::Spawn(spawn) => self::spawn(field, actor, spawn, point),
        Effect::Restore(status) => {
            if let Some(kind) = field.wrecks.pop().map(|machine| machine.kind()) {
                self::spawn(field, actor, Spawn { kind, ahead: 0, status: Some(status) }, point);
            }
        }
        Effect::Ground(work) => ground::work(field, point.tile(), work, actor.cause),
        Effect::BlowAway => shots::blow_away(field, actor),
        Effect::CallWave => field.owed.push(Owed::Wave),
        Effect::TurnWind => hazards::turn_wind(field),
        Effect::Then(ref rule) => _ = run(field, &mut { *actor }, rule),
        Effect::Around(ref rule) => {
            run(field, &mut Actor { at: point, other: target.unit(field), ..*actor }, rule);
        }
        Effect::Repeat(times, ref what) => {
            for round in 0..actor.count(times).min(u8::MAX.into()) {
                let stagger = actor.stagger.saturating_add(round as u8);
                apply(field, &Actor { stagger, ..*actor }, what, target);
            }
        }
        Effect::Compost => {
            let at = at(field);
            let giver = actor.unit.map(|unit| CompostSource::Unit(field.units[unit].kind));
            field.owed.extend(giver.map(|source| Owed::Compost(at, source)));
        }
        _ => {
            // A shot that comes down on a tile does nothing to its own side's plant there.
            let is_stray = actor.is_shot && actor.side == Side::Plants && matches!(target, Target::Tile(_));
            if let Some(index) =
                target.unit(field).filter(|&index| field.units[index].is_alive() && !is_stray)
            {
                affect(field, actor, effect, index);
            }
        }
    }
}

/// The effects that need a living unit.
fn affect(field: &mut Field, actor: &Actor, effect: &Effect, index: usize) {
    let unit = &field.units[index];
    // Neither what it does to itself nor a status that it only keeps up is news.
    let is_turn = match *effect {
        Effect::Give(status) => !unit.holds(status),
        Effect::Pad(..) | Effect::Shove(_) | Effect::Sidestep | Effect::Pull => true,
        _ => false,
    };
    if is_turn && actor.unit != Some(index) {
        field.tally.credit(actor.cause, if unit.is_plant { Deed::Helped } else { Deed::Hindered }, 1);
    }
    match *effect {
        Effect::Wreck => {
            let blow = actor.blow(0, Force::Plain, unit.side());
            harm::wreck(field, index, blow);
        }
        Effect::Leave => harm::dismiss(field, index),
        Effect::Heal(amount) => {
            let mended = actor.amount(amount).min(unit.stats.health - unit.health);
            field.units.quietly(index).health += mended;
            field.tally.credit(actor.cause, Deed::Mended, mended);
        }
        Effect::Rouse => field.units[index].wait = Time::ZERO,
        Effect::Interest(most) => sun::add_interest(field, index, actor.power.sun / 4, actor.amount(most)),
        Effect::Pad(casing, amount) => pad(field, index, casing, actor.amount(amount)),
        Effect::Give(status) => give(field, actor, index, status),
        Effect::Cure(status) => take(field, index, status, u8::MAX),
        Effect::Ease(status) => take(field, index, status, 1),
        Effect::Shove(by) => {
            let (x, row) = (unit.x - by * unit.side().facing(), unit.row);
            carry(field, actor, index, x, &[row]);
        }
        Effect::Sidestep => {
            let (x, mut rows) = (unit.x, [unit.row - 1, unit.row + 1]);
            field.dice.shuffle(&mut rows);
            carry(field, actor, index, x, &rows);
        }
        Effect::Pull => {
            let x = unit.x;
            carry(field, actor, index, x, &[actor.at.y.tile()]);
        }
        Effect::Transplant => {
            let free = field.board.find(|at, _| can_stand(field, index, Dist::tiles(at.x), at.y));
            if let Some(to) = field.dice.pick(&free) {
                carry(field, actor, index, Dist::tiles(to.x), &[to.y]);
            }
        }
        _ => {}
    }
}

/// On a tile, damage falls on its obstacle, or else on a foe's plant.
#[inline(never)]
fn hurt(field: &mut Field, actor: &Actor, target: Target, amount: Amount, force: Force) {
    let damage = actor.amount(amount);
    let index = match target {
        Target::Unit(index) => Some(index),
        Target::Tile(at) if field.board.is(at, |tile| tile.obstacle.is_some()) => {
            return harm::strike_tile(field, at, damage, force, actor.cause);
        }
        Target::Tile(at) => field.units.plant_at(at).filter(|_| actor.side == Side::Machines),
    };
    if let Some(index) = index {
        harm::strike(field, index, actor.blow(damage, force, field.units[index].side()));
    }
}

fn pad(field: &mut Field, index: usize, casing: CasingId, amount: i32) {
    if amount <= 0 {
        return;
    }
    field.units.alter(index, |unit| match unit.casings.iter_mut().find(|worn| worn.casing == casing) {
        Some(worn) => {
            worn.health = (worn.health + amount).min(amount * MOST_PADDING).max(worn.health);
            worn.most = worn.most.max(worn.health);
        }
        None => unit.casings.insert(0, Worn { casing, health: amount, most: amount }),
    });
}

pub(in super::super) fn give(field: &mut Field, actor: &Actor, index: usize, status: StatusId) {
    let (def, unit) = (status.def(), &field.units[index]);
    let seizes = [Trait::Halted, Trait::Turned, Trait::Unplugged, Trait::Blind, Trait::Still];
    let is_great = matches!(unit.class(), Class::Boss | Class::Part) && actor.master() == Side::Plants;
    let is_warm = unit.is(Trait::Hot) || unit.is(Trait::Insulated);
    if (is_great && seizes.iter().any(|&it| def.makes.traits.has(it))) || (def.cold && is_warm) {
        return;
    }
    let left = def.lasts.map(|lasts| lasts + actor.power.lingers);
    let (cause, damage, sun) = (actor.cause, actor.power.damage, actor.power.sun);
    let Some(slot) = unit.statuses.iter().position(|held| held.status == status) else {
        let held = Held { status, left, stacks: 1, age: Time::ZERO, cause, damage, sun };
        return field.units.alter(index, |unit| unit.statuses.push(held));
    };
    let held = &mut field.units[index].statuses[slot];
    held.left = held.left.max(left);
    if damage >= held.damage {
        (held.cause, held.damage, held.sun) = (cause, damage, sun);
    }
    if held.stacks < def.stacks.unwrap_or(1) {
        field.units.alter(index, |unit| unit.statuses[slot].stacks += 1);
    }
}

fn take(field: &mut Field, index: usize, status: StatusId, stacks: u8) {
    if let Some(slot) = field.units[index].statuses.iter().position(|held| held.status == status) {
        field.units.alter(index, |unit| match unit.statuses[slot].stacks.saturating_sub(stacks) {
            0 => drop(unit.statuses.remove(slot)),
            left => unit.statuses[slot].stacks = left,
        });
    }
}

fn can_stand(field: &Field, index: usize, x: Dist, row: i32) -> bool {
    let unit = &field.units[index];
    match unit.kind.plant() {
        Some(plant) => field.room_for(plant, unit.level, Pos::new(x.tile(), row)).is_ok(),
        None => row >= 1 && row + unit.kind.def().rows() - 1 <= field.level.rows,
    }
}

/// Moves a unit to the first of some rows in which it can stand. What is heavy moves only by its own will.
fn carry(field: &mut Field, actor: &Actor, index: usize, x: Dist, rows: &[i32]) {
    let unit = &field.units[index];
    let is_fast =
        unit.is(Trait::Heavy) || unit.is(Trait::Anchored) || unit.guarded || unit.class() == Class::Boss;
    if (is_fast && actor.unit != Some(index)) || unit.encased || unit.body.is_some() {
        return;
    }
    // Nothing is carried off either end of the lawn.
    let x = if unit.is_plant {
        Dist::tiles(x.tile())
    } else {
        x.min(unit.x.max(field.edge())).max(unit.x.min(Dist::TILE))
    };
    if let Some(&row) = rows.iter().find(|&&row| can_stand(field, index, x, row)) {
        field.shift(index, x, row);
    }
}

fn spawn(field: &mut Field, actor: &Actor, spawn: Spawn, near: Point) {
    let x = near.x + Dist::tiles(i32::from(spawn.ahead) * actor.side.facing());
    let point = Point { x: x.max(Dist::TILE).min(near.x.max(field.edge())), ..near };
    let at = Point { x, ..near }.tile();
    let level = actor.unit.map_or(1, |unit| field.units[unit].level);
    let index = match (spawn.kind.plant(), spawn.kind.machine()) {
        _ if !field.units.has_room() => return,
        (Some(plant), _) if field.room_for(plant, level, at).is_ok() => field.root(plant, level, at),
        (_, Some(machine)) => {
            field.announce(Notice::MachineRose { machine, at: field.nearest_tile(point) });
            field.send(machine, point)
        }
        _ => return,
    };
    field.units[index].wave = actor.unit.map_or(0, |unit| field.units[unit].wave);
    spawn.status.into_iter().for_each(|status| give(field, actor, index, status));
}
