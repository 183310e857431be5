//! Who a rule is acting for, and with what strength.

use serde::{Deserialize, Serialize};

use crate::battle::field::Field;
use crate::battle::harm::{Blow, Force};
use crate::battle::{Cause, Held, Point, Uid};
use crate::content::{Amount, Dist, Figure, Side, Time, Traits, percent_of};

/// The figures that rules read. A shot carries its shooter's.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Power {
    pub damage: i32,
    pub sun: i32,
    pub count: i32,
    pub health: i32,
    pub reach: Dist,
    pub lingers: Time,
    pub traits: Traits,
}

#[derive(Clone, Copy, Debug)]
pub struct Actor {
    /// A shot may have outlived its shooter.
    pub unit: Option<usize>,
    pub side: Side,
    pub at: Point,
    pub cause: Cause,
    pub power: Power,
    /// Percent, on every amount but a count.
    pub scale: i32,
    /// The unit that set the rule off, and the damage with which it did.
    pub other: Option<usize>,
    pub dealt: i32,
    pub is_answer: bool,
    pub is_shot: bool,
    /// Ticks for which its shots hold back, so that a volley is a stream.
    pub stagger: u8,
}

impl Actor {
    pub fn new(side: Side, at: Point, cause: Cause, power: Power) -> Self {
        let (unit, other) = (None, None);
        Self {
            unit,
            side,
            at,
            cause,
            power,
            scale: 100,
            other,
            dealt: 0,
            is_answer: false,
            is_shot: false,
            stagger: 0,
        }
    }

    pub(in super::super) fn of(field: &Field, index: usize) -> Self {
        let unit = &field.units[index];
        let stats = &unit.stats;
        let power = Power {
            damage: stats.damage,
            sun: stats.sun,
            count: stats.count,
            health: stats.health,
            reach: stats.reach,
            lingers: stats.lingers,
            traits: stats.traits,
        };
        Self { unit: Some(index), ..Self::new(unit.side(), unit.point(), unit.cause(), power) }
    }

    /// For the rules of a status, which act with its giver's strength and to its giver's credit.
    pub(super) fn under(self, held: &Held) -> Self {
        let power = Power { damage: held.damage, sun: held.sun, ..self.power };
        Self { cause: held.cause, power, scale: 100 * i32::from(held.stacks), ..self }
    }

    /// Starts a new blow, unless this is part of one.
    pub(super) fn start_blow(&mut self, field: &mut Field) {
        if let Cause::Plant { blow: blow @ Uid(0), .. } = &mut self.cause {
            *blow = field.uid();
        }
    }

    pub fn count(&self, amount: Amount) -> i32 {
        let figure = |figure| match figure {
            Figure::Damage => self.power.damage,
            Figure::Sun => self.power.sun,
            Figure::Count => self.power.count,
            Figure::Health => self.power.health,
            Figure::Dealt => self.dealt,
        };
        match amount {
            Amount::Fixed(number) => number,
            Amount::Percent(of, percent) => percent_of(figure(of), percent),
        }
    }

    pub fn amount(&self, amount: Amount) -> i32 {
        percent_of(self.count(amount), self.scale)
    }

    /// The side that it serves: a status's giver's, and not its holder's.
    pub(super) fn master(&self) -> Side {
        if matches!(self.cause, Cause::Plant { .. }) { Side::Plants } else { self.side }
    }

    pub(in super::super) fn blow(&self, damage: i32, force: Force, victim: Side) -> Blow {
        let is_felt = !self.is_answer && victim != self.side;
        Blow { damage, force, cause: self.cause, by: self.unit, is_shot: self.is_shot, is_felt }
    }
}
