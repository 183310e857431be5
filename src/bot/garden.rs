//! The plants' side: weighs every planting and feeding, and says which are the best buys.

use super::effect::secs;
use super::lawn::{Lawn, placed};
use super::outlook::Outlook;
use super::role::{Burst, Placed, Role, Roles};
use super::threat::{FULL_HAND, Threat};
use super::{Habits, Options, games, ground};
use crate::battle::{Card, MAX_COMPOST, Order, UnitView, View, prospect};
use crate::content::{Flight, Pos, Side, Trait};

/// Added to every price, for the order and the tile that a planting uses up.
const BOTHER: f32 = 25.0;
/// What compost, or a one-shot plant that came free, is worth keeping for.
const KEEPSAKE: f32 = 220.0;
/// How many buys an expert chooses among.
const SHORTLIST: usize = 4;

/// Something worth doing: what it gains, in sun, and what it costs.
#[derive(Clone, Copy, Debug)]
struct Buy {
    order: Order,
    gain: f32,
    cost: i32,
}

struct Gardener<'a> {
    view: &'a View,
    /// The plant on each tile, which is asked for too often to be searched for.
    beds: Vec<Option<&'a UnitView>>,
    habits: Habits,
    outlook: Outlook,
    roles: &'a mut Roles,
    lawn: Lawn,
    threat: Threat,
    risk: f32,
    sun: i32,
    income: f32,
    tile_worth: f32,
}

pub fn options(view: &View, habits: Habits, roles: &mut Roles) -> Options {
    let can_act = view.compost > 0 || view.cards.iter().any(|card| card.usable.is_ok());
    if !can_act {
        return vec![games::move_on(view)];
    }
    let mut gardener = Gardener::new(view, habits, roles);
    let mut buys = gardener.feedings();
    buys.extend(gardener.harvest());
    for (slot, card) in view.cards.iter().enumerate() {
        // No sun comes while the waves wait for a call, so nothing can be saved up for.
        let is_in_reach = if view.awaits_call { card.usable.is_ok() } else { !card.wait.is_running() };
        // Of several labels for one plant, planting uses the first free one.
        let same = view.cards.iter().enumerate().filter(|(_, other)| other.plant == card.plant);
        if is_in_reach && same.min_by_key(|(_, other)| !other.one_use).is_some_and(|used| used.0 == slot) {
            buys.extend(gardener.plantings(card));
        }
    }
    buys.sort_by(|a, b| gardener.merit(b).total_cmp(&gardener.merit(a)));
    // It saves up for the best buy, if it cannot pay for that yet.
    let pay = |buy: &Buy| (buy.cost <= gardener.sun).then_some(buy.order);
    let mut options = vec![buys.first().map_or_else(|| games::move_on(view), pay)];
    // There is nothing to look ahead to while the waves wait for a call.
    if habits.looks_ahead && !view.awaits_call {
        options.extend(buys.iter().skip(1).filter_map(pay).take(SHORTLIST - 1).map(Some));
    }
    options
}

/// The sun a second that the lawn makes.
pub fn income(view: &View, roles: &mut Roles) -> f32 {
    view.plants().filter_map(|unit| placed(unit, true)).map(|it| roles.of(&view.level, it).income).sum()
}

impl<'a> Gardener<'a> {
    fn new(view: &'a View, habits: Habits, roles: &'a mut Roles) -> Self {
        let (mut lawn, mut threat) = (Lawn::of(view, habits.minds_companions, roles), Threat::present(view));
        threat.expect(view, roles.setting(&view.level));
        let (risk, sun, income) = (lawn.note_risk(&threat), view.sun(Side::Plants), income(view, roles));
        let tile_worth = if habits.minds_ground { ground::tile_worth(view) } else { 0.0 };
        let beds = view.level.tiles().map(|at| view.plant_at(at)).collect();
        Self {
            view,
            beds,
            habits,
            outlook: Outlook::of(habits, view),
            roles,
            lawn,
            threat,
            risk,
            sun,
            income,
            tile_worth,
        }
    }

    /// Its gain for its price, and less for having to be saved up for. Prices matter less to the rich.
    fn merit(&self, buy: &Buy) -> f32 {
        let short = (buy.cost - self.sun).max(0) as f32;

        let spare = if self.view.awaits_call { 0.0 } else { self.sun as f32 / 6.4 };
        buy.gain / (buy.cost as f32 + BOTHER + spare) / (1.0 + short / (self.income + 2.5) / 25.0)
    }

    fn plant_at(&self, at: Pos) -> Option<&'a UnitView> {
        self.beds[self.view.level.index_of(at)?]
    }

    fn role(&mut self, placed: Placed) -> std::sync::Arc<Role> {
        self.roles.of(&self.view.level, placed)
    }

    fn burst_gain(&self, burst: &Burst, at: Pos) -> f32 {
        if burst.blasts.is_empty() {
            return burst.sun;
        }
        let (left, dealt) = self.threat.after(&burst.blasts, at, self.view.level.columns as f32 + 0.5);
        burst.sun + if dealt > 0.0 { self.risk - self.lawn.risk(&left) + dealt * 0.12 } else { 0.0 }
    }

    fn feedings(&mut self) -> Vec<Buy> {
        let view = self.view;
        let keeps = if view.compost == MAX_COMPOST { KEEPSAKE / 3.0 } else { KEEPSAKE };
        let feedings = view.plants().filter(|unit| view.compost > 0 && !unit.encased).filter_map(|unit| {
            let (role, at) = (self.role(placed(unit, true)?), unit.tile());
            let mut gain = self.burst_gain(&role.fed, at);
            if role.fed.mending > 0.0 && unit.health * 2 < unit.stats.health {
                let mut mended = self.lawn.clone();
                mended.mend(at, role.fed.mending);
                gain += self.risk - mended.changed_risk(&self.threat);
            }
            let is_needed = gain > keeps || (role.fed.sun > 0.0 && self.income < self.outlook.income / 3.0);
            is_needed.then_some(Buy { order: Order::Feed(at), gain, cost: 0 })
        });
        feedings.max_by(|a, b| a.gain.total_cmp(&b.gain)).into_iter().collect()
    }

    /// Digs up a ripe crop, if there is room for its compost.
    fn harvest(&mut self) -> Option<Buy> {
        let view = self.view;
        let mut ripe = view.plants().filter(|unit| view.compost < MAX_COMPOST && !unit.wait.is_running());
        let crop = ripe.find(|unit| placed(unit, false).is_some_and(|it| self.role(it).is_crop))?;
        Some(Buy { order: Order::Pluck(crop.tile()), gain: KEEPSAKE, cost: 0 })
    }

    /// The best place for a card, and for an expert the best in another row too.
    fn plantings(&mut self, card: &Card) -> Vec<Buy> {
        let (view, alone) = (self.view, self.role(Placed::alone(card.plant, card.level)));
        let least = match card.one_use {
            true if alone.is_fleeting() && alone.planted.sun == 0.0 => KEEPSAKE / view.cards.len() as f32,
            true if view.level.parcels.is_some() && view.cards.len() < FULL_HAND => KEEPSAKE / 2.0,
            true if view.cards.len() > 4 => f32::MIN,
            true => 1.0,
            false if alone.is_fleeting() => card.cost as f32 * 1.5,
            false => {
                card.cost as f32
                    * if self.sun >= self.outlook.rich || view.awaits_call {
                        0.03
                    } else {
                        self.outlook.least
                    }
            }
        };
        let mut buys = Vec::new();
        for (at, tile) in view.places().filter(|(at, _)| view.level.red_line.is_none_or(|line| at.x <= line))
        {
            let old = self.plant_at(at);
            if tile.takes(card.plant, alone.stats.traits, at).is_err()
                || old.is_some_and(|it| !self.may_dig(it, &alone))
            {
                continue;
            }
            let gain = self.planting_gain(card, at, old);
            if gain > least {
                let order = old.map_or(Order::Plant { plant: card.plant, at }, |_| Order::Pluck(at));
                buys.push((at, Buy { order, gain, cost: card.cost }));
            }
        }
        let best = |except: Option<Pos>| {
            let rest = buys.iter().filter(|it| except.is_none_or(|at| at.y != it.0.y));
            rest.max_by(|a, b| a.1.gain.total_cmp(&b.1.gain))
        };
        let first = best(None);
        let second = first.filter(|_| self.habits.looks_ahead).and_then(|it| best(Some(it.0)));
        first.into_iter().chain(second).map(|it| it.1).collect()
    }

    /// Whether a plant has done its job, or is worth much less than one that sun can be spared for.
    fn may_dig(&mut self, old: &UnitView, new: &Role) -> bool {
        if old.guarded || old.encased || new.is_fleeting() || old.stats.cost >= new.stats.cost {
            return false;
        }
        let Some(role) = placed(old, false).map(|it| self.role(it)) else { return false };
        let is_idle = role.bands.is_empty() && role.income == 0.0 && !role.is_wall() && role.stats.uses == 0;
        (is_idle || self.sun >= self.outlook.rich) && ground::tiles_won(self.view, &role, old.tile()) == 0.0
    }

    fn planting_gain(&mut self, card: &Card, at: Pos, old: Option<&UnitView>) -> f32 {
        let (view, mut new) = (self.view, Placed::alone(card.plant, card.level));
        let (mut lawn, mut income) = (self.lawn.clone(), self.income);
        let mut gain = 0.0;
        if let Some(role) =
            old.and_then(|old| placed(old, self.habits.minds_companions)).map(|it| self.role(it))
        {
            lawn.lift(at, &role);
            lawn.clear(at);
            (income, gain) = (income - role.income, -BOTHER - role.stats.cost as f32 / 4.0);
        }
        if self.habits.minds_companions && !card.plant.def().is_one_shot() {
            let prospect =
                prospect(&view.level, |at| self.plant_at(at)?.as_neighbour(), card.plant, card.level, at);
            (new.gift, new.shaded) = (prospect.gets, prospect.shaded);
            income +=
                self.change(&mut lawn, Pos::new(at.x + 1, at.y), |it| Placed { gift: prospect.gives, ..it });
            for &beside in &prospect.shades {
                income += self.change(&mut lawn, beside, |it| Placed { shaded: true, ..it });
            }
        }
        let role = self.role(new);
        gain += self.tile_worth * ground::tiles_won(view, &role, at);
        if role.is_crop && view.compost == 0 {
            gain += KEEPSAKE;
        }
        if role.is_fleeting() && role.planted.sun == 0.0 {
            return gain + self.burst_gain(&role.planted, at);
        }
        lawn.put(at, &role, role.stats.health);
        gain += self.risk - lawn.changed_risk(&self.threat);
        gain +=
            self.outlook.income_worth(view, income + role.income + role.planted.sun / self.outlook.payback)
                - self.outlook.income_worth(view, self.income);
        gain - gain.abs() * (1.0 - self.fit(&role, at))
    }

    /// Changes the plant on a tile, if there is one, and gives the change in income.
    fn change(&mut self, lawn: &mut Lawn, at: Pos, change: impl Fn(Placed) -> Placed) -> f32 {
        let Some(unit) = self.plant_at(at).filter(|unit| !unit.encased) else { return 0.0 };
        let Some(was) = placed(unit, true).filter(|&was| change(was) != was) else { return 0.0 };
        let (old, new) = (self.role(was), self.role(change(was)));
        lawn.lift(at, &old);
        lawn.put(at, &new, unit.toughness());
        new.income - old.income
    }

    /// The share of its worth that a plant keeps on a tile, given the layout to come and the hazards.
    fn fit(&self, role: &Role, at: Pos) -> f32 {
        let (view, level) = (self.view, &self.view.level);
        let front = (level.columns - 3).max(level.lose.dead_line.unwrap_or(0) + 3).min(level.columns - 1);
        let is_breaker = role.bands.is_empty() && !role.works.is_empty();
        let astray =
            (at.x as f32 - if is_breaker { 1.0 } else { role.column(front, self.outlook.setback) }).abs();
        let floods = level.hazards.tide.as_ref().is_some_and(|tide| at.x >= tide.line)
            && !role.is(Trait::Aquatic)
            && view.tile(at).is_some_and(|tile| !tile.banked);
        let is_marked = view.shots.iter().any(|shot| {
            shot.kind.def().flight == Flight::Signalled && shot.goal.is_some_and(|goal| goal.tile() == at)
        });
        let is_late = self.threat.walkers.iter().any(|foe| {
            let ready_by = foe.x - foe.speed * secs(role.stats.delay);
            role.stats.uses > 0 && foe.row == at.y && foe.x > at.x as f32 && ready_by < at.x as f32
        });
        let doom = if floods || is_marked || is_late { 0.2 } else { 1.0 };
        doom / (1.0 + astray * if role.income > 0.0 { 0.25 } else { 0.074 })
    }
}
