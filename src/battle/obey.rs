//! Checks an order, and carries it out.

use super::sun::MAX_SUN;
use super::{Battle, Cause, Cheat, Ending, Event, MAX_FOOD, Order, Plant, Point, Refusal, Side};
use crate::content::{Class, Dist, Pos};

/// More than this many of either, and a cheat or a purchase is refused.
const MAX_ZOMBIES: usize = 1000;
const MAX_SUNS: usize = 500;

fn ensure(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

impl Battle {
    /// Whether an order would be obeyed now.
    pub fn check(&self, side: Side, order: Order) -> Result<(), Refusal> {
        ensure(self.outcome.is_none(), Refusal::Over)?;
        let owner = match order {
            Order::GiveUp | Order::Cheat(_) => side,
            Order::PlaceZombie { zombie, .. } if self.level.horde.is_none() => {
                return Err(Refusal::NotForSale(zombie));
            }
            Order::PlaceZombie { .. } => Side::Zombies,
            _ => Side::Plants,
        };
        ensure(side == owner, Refusal::WrongSide(owner))?;
        match order {
            Order::Plant { seed, at } => self.check_planting(seed, at).map(drop),
            Order::Pluck(at) => self.pluckable(at).map(drop),
            Order::Feed(at) => self.feedable(at).map(drop),
            Order::CollectSun(at) => {
                self.on_lawn(at)?;
                ensure(self.suns.iter().any(|sun| sun.at == at), Refusal::NoSunAt(at))
            }
            Order::CollectAllSun => ensure(self.suns.iter().any(|sun| !sun.is_live()), Refusal::NoSun),
            Order::StartWaves => ensure(self.can_call_waves(), Refusal::NoWavesWaiting),
            Order::GiveUp => Ok(()),
            Order::BreakVase(at) => ensure(self.on_lawn(at)?.vase.is_some(), Refusal::NoVase(at)),
            Order::CollectSeed(at) => self.check_pick_up(at),
            Order::PlaceZombie { zombie, at } => {
                self.check_placing(zombie, at).and(self.has_room_for_zombie())
            }
            Order::Swap(first, second) => self.check_swap(first, second),
            Order::Upgrade(plant) => self.check_upgrade(plant).map(drop),
            Order::Cheat(cheat) => self.check_cheat(cheat),
        }
    }

    pub fn apply(&mut self, side: Side, order: Order) -> Result<(), Refusal> {
        self.check(side, order)?;
        self.index_lanes();
        match order {
            Order::Plant { seed, at } => self.plant_packet(self.check_planting(seed, at)?, at),
            Order::Pluck(at) => {
                let plant = self.pluckable(at)?;
                self.uproot(&plant, Event::Plucked { plant: plant.kind, at });
            }
            Order::Feed(at) => {
                let plant = self.feedable(at)?;
                self.food -= 1;
                self.feed(&plant);
            }
            Order::CollectSun(at) => self.collect(|sun| sun.at == at),
            Order::CollectAllSun => self.collect(|sun| !sun.is_live()),
            Order::StartWaves => self.start_wave(),
            Order::GiveUp => self.end(side.other(), Ending::GaveUp),
            Order::BreakVase(at) => self.break_vase(at),
            Order::CollectSeed(at) => self.pick_up(at),
            Order::PlaceZombie { zombie, at } => self.place_zombie(zombie, at),
            Order::Swap(first, second) => self.swap(first, second),
            Order::Upgrade(plant) => self.upgrade(plant, self.check_upgrade(plant)?),
            Order::Cheat(cheat) => self.cheat(side, cheat),
        }
        self.settle();
        Ok(())
    }

    fn pluckable(&self, at: Pos) -> Result<Plant, Refusal> {
        let plant = self.on_lawn(at)?.plants().next().ok_or(Refusal::NoPlant(at))?;
        ensure(!plant.guarded && self.level.swaps.is_none(), Refusal::Rooted).map(|()| *plant)
    }

    /// Plant food goes to the plant inside a shell, or to the shell if only that can use it.
    fn feedable(&self, at: Pos) -> Result<Plant, Refusal> {
        let tile = self.on_lawn(at)?;
        let [shell, main, pad] = &tile.stack;
        let main = main.filter(|plant| plant.kind.def().takes_food() || shell.is_none());
        let plant = main.or(*shell).or(*pad).ok_or(Refusal::NoPlant(at))?;
        ensure(self.food > 0, Refusal::NoFood)?;
        ensure(plant.kind.def().takes_food(), Refusal::TakesNoFood(plant.kind))?;
        ensure(!tile.is_held(), Refusal::Helpless(plant.kind)).map(|()| plant)
    }

    fn has_room_for_zombie(&self) -> Result<(), Refusal> {
        ensure(self.zombies.len() < MAX_ZOMBIES, Refusal::Crowded("zombies"))
    }

    fn check_cheat(&self, cheat: Cheat) -> Result<(), Refusal> {
        match cheat {
            Cheat::AddSun(amount) => ensure((1..=MAX_SUN).contains(&amount), Refusal::SunRange(MAX_SUN)),
            Cheat::AddPlantFood => ensure(self.food < MAX_FOOD, Refusal::FoodFull(MAX_FOOD)),
            Cheat::DropSun { at, .. } => {
                self.on_lawn(at).and(ensure(self.suns.len() < MAX_SUNS, Refusal::Crowded("suns")))
            }
            Cheat::SpawnZombie { zombie, x, row } => {
                self.on_lawn(Pos::new(x.tile(), row))?;
                let fits = self.boss.is_none() && self.level.rows >= 2;
                ensure(fits || zombie.def().class != Class::Boss, Refusal::NoRoomForBoss)?;
                self.has_room_for_zombie()
            }
            Cheat::RemoveCooldown | Cheat::Nuke => Ok(()),
        }
    }

    fn cheat(&mut self, side: Side, cheat: Cheat) {
        self.cheated = true;
        match cheat {
            Cheat::AddSun(amount) => self.pay(side, amount),
            Cheat::RemoveCooldown => {
                self.no_cooldown = true;
                self.recharge_now(|_| true);
            }
            Cheat::AddPlantFood => self.food += 1,
            Cheat::DropSun { kind, at } => self.drop_sun(kind, at),
            Cheat::SpawnZombie { zombie, x, row } => {
                self.spawn(zombie, Point { x, y: Dist::tiles(row) });
            }
            Cheat::Nuke => self.kill_all(Cause::Cheat, |_| true),
        }
    }
}
