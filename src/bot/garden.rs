//! Builds the lawn up while nothing presses.

use super::forecast::Lane;
use super::layout::{BEDS, first_post, front, is_dry};
use super::role::{Fire, Role};
use super::{Plan, is_allowed, rescue, vases};
use crate::battle::{Battle, MAX_FOOD, Order, Packet, Side, Zombie};
use crate::content::{Element, Footing, Goal, Pos};

/// Sun a minute that is enough.
const ENOUGH_INCOME: i32 = 1250;
/// A lane gets a wall once it has this much damage a second.
const WORTH_A_WALL: i32 = 25;
/// Sun kept back for bombs once every lane is armed, and from a purse that is never refilled.
const RESERVE: i32 = 150;
const LAST_RESERVE: i32 = 700;
/// While a producer is wanted, only sun past its price and this much more goes on anything else.
const SPARE_CHANGE: i32 = 100;
/// With more one-use packets than these in hand, it lays spare ones down, and then makes room for them.
const FULL_HAND: usize = 4;
const JAMMED_HAND: usize = 6;

pub fn order(battle: &Battle) -> Option<Order> {
    let lanes = Lane::all(battle);
    let garden = Garden { battle, lanes: &lanes };
    let plan = rescue::plan(battle, &lanes);
    if let Some(Plan::Give(order)) = plan {
        return Some(order);
    }
    let built = || if plan.is_none() { garden.build() } else { None };
    garden.tend().or_else(|| match battle.level().win {
        Goal::Vases => {
            vases::order(battle, &lanes).or_else(|| garden.arm().filter(|_| vases::is_hand_full(battle)))
        }
        _ => built().or(battle.awaits_call().then_some(Order::StartWaves)),
    })
}

struct Garden<'a> {
    battle: &'a Battle,
    lanes: &'a [Lane],
}

impl Garden<'_> {
    fn packets(&self) -> impl Iterator<Item = (&Packet, Role)> {
        self.battle.packets().iter().map(|packet| (packet, Role::of(packet.seed.plant)))
    }

    /// Whether a plant would stand here, with no zombie already upon it or past it.
    fn is_open(&self, packet: &Packet, at: Pos) -> bool {
        let is_overrun = |zombie: &Zombie| zombie.row == at.y && zombie.x.tile() <= at.x + 1;
        is_dry(self.battle, at)
            && self.battle.room_for(packet.seed.plant, at).is_ok()
            && !self.battle.zombies().iter().any(|zombie| !zombie.encased && is_overrun(zombie))
    }

    fn plant(&self, packet: &Packet, at: Pos, reserve: i32) -> Option<Order> {
        let order = Order::Plant { seed: packet.seed, at };
        let can_pay = packet.cost == 0 || packet.cost + reserve <= self.battle.sun(Side::Plants);
        (can_pay && is_allowed(self.battle, order)).then_some(order)
    }

    /// What costs nothing: windfalls, clearing graves and ice, and plant food that would go to waste.
    fn tend(&self) -> Option<Order> {
        let battle = self.battle;
        let mut chores = self.packets().filter(|(_, role)| matches!(role, Role::Windfall | Role::Clearer));
        let mut tiles: Vec<Pos> = battle.level().tiles().collect();
        tiles.sort_by_key(|at| at.x);
        let is_worth_it = |packet: &Packet, at: Pos| {
            packet.seed.plant.def().footing != Footing::Ice
                || battle.tile(at).is_some_and(|tile| tile.is_planted())
        };
        let chore = chores.find_map(|(packet, _)| {
            tiles.iter().filter(|&&at| is_worth_it(packet, at)).find_map(|&at| self.plant(packet, at, 0))
        });
        let is_spare = battle.food() == MAX_FOOD || self.income() < ENOUGH_INCOME || self.is_sun_the_goal();
        let producers =
            battle.plants().filter(|plant| is_spare && matches!(Role::of(plant.kind), Role::Producer(_)));
        chore
            .or_else(|| producers.map(|plant| Order::Feed(plant.at)).find(|&order| is_allowed(battle, order)))
    }

    fn is_sun_the_goal(&self) -> bool {
        matches!(self.battle.level().win, Goal::Sun(_))
    }

    fn income(&self) -> i32 {
        let income = |role| if let Role::Producer(sun) = role { sun } else { 0 };
        self.battle.plants().map(|plant| income(Role::of(plant.kind))).sum()
    }

    fn reserve(&self) -> i32 {
        if self.battle.awaits_call() {
            LAST_RESERVE
        } else if self.lanes.iter().all(|lane| lane.firepower() >= WORTH_A_WALL) {
            RESERVE
        } else {
            0
        }
    }

    fn build(&self) -> Option<Order> {
        match self.sow() {
            Some(Plan::Give(order)) => Some(order),
            Some(Plan::Save) => None,
            None => {
                self.wall().or_else(|| self.arm()).or_else(|| self.lay_spare()).or_else(|| self.make_room())
            }
        }
    }

    /// Producers come first, until there are enough.
    fn sow(&self) -> Option<Plan> {
        let level = self.battle.level();
        let (packet, _) = self.packets().find(|(_, role)| matches!(role, Role::Producer(_)))?;
        let beds = if self.is_sun_the_goal() { 2 * BEDS } else { BEDS };
        if self.income() >= ENOUGH_INCOME * beds / BEDS {
            return None;
        }
        let open = level.tiles().filter(|&at| at.x <= beds && self.is_open(packet, at));
        let at = open.min_by_key(|at| (at.x, -self.lanes[at.y as usize - 1].firepower()))?;
        let is_short = self.battle.sun(Side::Plants) < packet.cost + SPARE_CHANGE;
        self.plant(packet, at, 0).map(Plan::Give).or(is_short.then_some(Plan::Save))
    }

    fn wall(&self) -> Option<Order> {
        let (battle, front) = (self.battle, front(self.battle));
        let is_walled =
            |row| battle.plants().any(|plant| plant.at.y == row && Role::of(plant.kind) == Role::Wall);
        let mut bare =
            self.lanes.iter().filter(|lane| lane.firepower() >= WORTH_A_WALL && !is_walled(lane.row));
        let (wall, _) = self.packets().find(|(_, role)| *role == Role::Wall)?;
        let pad = self.packets().find(|(_, role)| *role == Role::Pad).map(|(pad, _)| pad);
        bare.find_map(|lane| {
            let at = Pos::new(front, lane.row);
            let spot = [at, Pos::new(front - 1, lane.row)].into_iter().find(|&at| self.is_open(wall, at));
            pad.and_then(|pad| self.plant(pad, at, 0)).or_else(|| self.plant(wall, spot?, self.reserve() / 2))
        })
    }

    /// What one more attacker adds to a lane. Chills do not add up, and fire undoes them.
    fn gain(&self, lane: &Lane, fire: Fire) -> i32 {
        let has = |element| lane.fires().any(|other| other.element == element);
        let is_wasted = match fire.element {
            Element::Ice => has(Element::Ice) || has(Element::Fire),
            Element::Fire => has(Element::Ice),
            _ => false,
        };
        if is_wasted { Fire { element: Element::Plain, ..fire } } else { fire }.strength(self.battle.level())
    }

    /// Where an attacker goes in a row: as far back as its reach allows.
    fn post(&self, packet: &Packet, fire: Fire, row: i32) -> Option<Pos> {
        let front = front(self.battle);
        let best = (front - fire.ahead).max(first_post(self.battle));
        let last = if packet.one_use { front } else { front - 1 };
        let open = (best..=last).map(|x| Pos::new(x, row)).filter(|&at| self.is_open(packet, at));
        open.min_by_key(|at| at.x)
    }

    /// Gives the weakest lane with room the best attacker for it, saving up for that if need be.
    fn arm(&self) -> Option<Order> {
        let mut lanes: Vec<&Lane> = self.lanes.iter().collect();
        let middle = (self.battle.level().rows + 1) / 2;
        lanes.sort_by_key(|lane| (lane.firepower(), !lane.is_invaded(), (lane.row - middle).abs()));
        let choose = |lane: &&Lane| {
            // The fuller the lane and the purse, the more a tile is worth beside the price.
            let tile = 50 + 5 * lane.firepower() + self.battle.sun(Side::Plants).min(600) / 2;
            let ready = self.packets().filter(|(packet, _)| !self.battle.wait_for(packet).is_running());
            let options = ready.filter_map(|(packet, role)| {
                let at = self.post(packet, role.fire()?, lane.row)?;
                Some((self.gain(lane, role.fire()?) * 1000 / (packet.cost + tile), packet, at))
            });
            options.max_by_key(|option| option.0)
        };
        let (_, packet, at) = lanes.iter().find_map(choose)?;
        self.plant(packet, at, self.reserve())
    }

    /// The one-use packets, if there are more than `most` of them. A belt stops while the hand is full.
    fn spares(&self, most: usize) -> impl Iterator<Item = (&Packet, Role)> {
        self.packets().filter(move |(packet, _)| packet.one_use && self.battle.packets().len() > most)
    }

    /// Spare walls and traps go down in front.
    fn lay_spare(&self) -> Option<Order> {
        let (battle, front) = (self.battle, front(self.battle));
        let mut blockers =
            self.spares(FULL_HAND).filter(|(_, role)| matches!(role, Role::Wall | Role::Trap(_)));
        blockers.find_map(|(packet, _)| {
            let fits = |at: &Pos| at.x >= front - 1 && battle.room_for(packet.seed.plant, *at).is_ok();
            let at =
                battle.level().tiles().filter(fits).min_by_key(|&at| (!self.is_open(packet, at), at.x))?;
            self.plant(packet, at, 0)
        })
    }

    /// The weakest attacker in a quiet lane makes way for one in hand.
    fn make_room(&self) -> Option<Order> {
        let strength = |role: Role| role.fire().map(|fire| fire.strength(self.battle.level()));
        let best = self.spares(JAMMED_HAND).filter_map(|(_, role)| strength(role)).max()?;
        let idle = self.battle.plants().filter(|plant| !self.lanes[plant.at.y as usize - 1].is_invaded());
        let (weakest, at) =
            idle.filter_map(|plant| Some((strength(Role::of(plant.kind))?, plant.at))).min()?;
        (weakest <= best).then_some(Order::Pluck(at))
    }
}
