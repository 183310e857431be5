//! Checks an order, and hands it to the part that carries it out.

use super::field::Field;
use super::sun::MOST_SUNS;
use super::{
    Battle, Cause, Chair, Cheat, Ending, Event, MAX_COMPOST, MAX_SUN, Notice, Order, Point, Refusal, Tile,
};
use super::{harm, rules, sun, swaps};
use crate::content::{Class, Dist, PlantId, Pos, Side, When};

fn ensure(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

fn plant_at(field: &Field, at: Pos) -> Result<(usize, PlantId), Refusal> {
    field.on_lawn(at)?;
    field
        .units
        .plant_at(at)
        .and_then(|index| Some((index, field.units[index].kind.plant()?)))
        .ok_or(Refusal::NoPlant(at))
}

fn has_room(field: &Field) -> Result<(), Refusal> {
    ensure(field.units.has_room(), Refusal::Crowded("zombies"))
}

impl Battle {
    pub fn check_tile(&self, at: Pos) -> Result<(), Refusal> {
        self.field.on_lawn(at).map(drop)
    }

    /// Whether an order would be obeyed now.
    pub fn check(&self, chair: impl Into<Chair>, order: Order) -> Result<(), Refusal> {
        let chair = chair.into();
        self.check_giver(chair, order)?;
        self.check_terms(chair, order)
    }

    fn check_giver(&self, chair: Chair, order: Order) -> Result<(), Refusal> {
        let (field, side) = (&self.field, chair.side());
        ensure(self.is_for_two() || chair != Chair::Partner, Refusal::NoPartner)?;
        ensure(self.outcome().is_none(), Refusal::Over)?;
        let owner = match order {
            Order::GiveUp | Order::Cheat(_) => side,
            Order::PlaceMachine { machine, .. } if field.level.horde.is_none() => {
                return Err(Refusal::NotForSale(machine));
            }
            Order::PlaceMachine { .. } => Side::Machines,
            _ => Side::Plants,
        };
        ensure(side == owner, Refusal::WrongSide(owner))
    }

    fn check_terms(&self, chair: Chair, order: Order) -> Result<(), Refusal> {
        let (field, seat) = (&self.field, self.seat(chair));
        match order {
            Order::Plant { plant, at } => seat.check_planting(field, plant, at).map(drop),
            Order::Pluck(at) => {
                let (index, _) = plant_at(field, at)?;
                ensure(!field.units[index].guarded && field.level.swaps.is_none(), Refusal::Rooted)
            }
            Order::Feed(at) => {
                let (index, plant) = plant_at(field, at)?;
                ensure(seat.compost() > 0, Refusal::NoCompost)?;
                ensure(plant.def().compost.is_some(), Refusal::TakesNoCompost(plant))?;
                ensure(!field.units[index].encased, Refusal::Helpless(plant))
            }
            Order::CollectSun(at) => {
                field.on_lawn(at)?;
                ensure(self.suns().iter().any(|sun| sun.at == at), Refusal::NoSunAt(at))
            }
            Order::CollectAllSun => ensure(self.suns().iter().any(|sun| !sun.is_live()), Refusal::NoSun),
            Order::StartWaves => ensure(self.waves.can_call(field), Refusal::NoWavesWaiting),
            Order::GiveUp => Ok(()),
            Order::OpenParcel(at) => ensure(field.on_lawn(at)?.parcel.is_some(), Refusal::NoParcel(at)),
            Order::CollectSeed(at) => {
                field.on_lawn(at).and(self.parcels.packet_at(at)).and(seat.has_room_in_hand())
            }
            Order::PlaceMachine { machine, at } => {
                self.horde.check_placing(field, machine, at).and(has_room(field))
            }
            Order::Swap(first, second) => swaps::check(field, first, second),
            Order::Upgrade(plant) => self.swaps.check_upgrade(field, plant, seat.sun()).map(drop),
            Order::PassSun(amount) => {
                ensure(self.is_for_two(), Refusal::NoPartner)?;
                ensure((1..=MAX_SUN).contains(&amount), Refusal::SunRange(MAX_SUN))?;
                ensure(amount <= seat.sun(), Refusal::SunShort(seat.sun()))
            }
            Order::Cheat(cheat) => self.check_cheat(cheat),
        }
    }

    pub fn apply(&mut self, chair: impl Into<Chair>, order: Order) -> Result<(), Refusal> {
        let chair = chair.into();
        self.check_giver(chair, order)?;
        // A planting is checked below, which also finds its packet.
        if !matches!(order, Order::Plant { .. }) {
            self.check_terms(chair, order)?;
        }
        let (side, field) = (chair.side(), &mut self.field);
        let seat = self.partner.as_mut().filter(|_| chair == Chair::Partner).unwrap_or(&mut self.seat);
        match order {
            Order::Plant { plant, at } => {
                let checked = seat.check_planting(field, plant, at)?;
                seat.plant(field, checked, at, !self.waves.awaits_call());
            }
            Order::Pluck(at) => {
                let (index, plant) = plant_at(field, at)?;
                field.emit(Event::Plucked { plant, at });
                seat.earn(super::seat::refund(field, &field.units[index]));
                harm::remove(field, index);
                field.cue(index, When::Dug, None, 0);
            }
            Order::Feed(at) => {
                let (index, plant) = plant_at(field, at)?;
                seat.spend_compost();
                field.emit(Event::Fed { plant, at });
                rules::feed(field, index);
            }
            Order::CollectSun(at) => {
                let gathered = sun::collect(field, |sun| sun.at == at);
                self.earn(gathered);
            }
            Order::CollectAllSun => {
                let gathered = sun::collect(field, |sun| !sun.is_live());
                self.earn(gathered);
            }
            Order::StartWaves => {
                let bonus = self.waves.call(field);
                self.earn(bonus);
            }
            Order::PassSun(sun) => {
                seat.earn(-sun);
                field.announce(Notice::SunPassed { sun });
                let mate = self.partner.as_mut().filter(|_| chair != Chair::Partner);
                mate.unwrap_or(&mut self.seat).earn(sun);
            }
            Order::GiveUp => self.referee.end(side.other(), Ending::GaveUp),
            Order::OpenParcel(at) => self.parcels.open(field, at),
            Order::CollectSeed(at) => {
                seat.hold(self.parcels.packet_at(at)?);
                self.parcels.pick_up(at);
            }
            Order::PlaceMachine { machine, at } => {
                let offer = self.horde.check_placing(field, machine, at)?;
                self.horde.place(field, offer, at);
            }
            Order::Swap(first, second) => {
                let (lines, sun) = self.swaps.swap(field, first, second);
                self.referee.lines += lines;
                seat.earn(sun);
            }
            Order::Upgrade(plant) => {
                let (to, price) = self.swaps.check_upgrade(field, plant, seat.sun())?;
                seat.earn(-price);
                self.swaps.upgrade(field, plant, to);
            }
            Order::Cheat(cheat) => self.cheat(side, cheat),
        }
        self.settle();
        Ok(())
    }

    fn check_cheat(&self, cheat: Cheat) -> Result<(), Refusal> {
        let field = &self.field;
        match cheat {
            Cheat::AddSun(amount) => ensure((1..=MAX_SUN).contains(&amount), Refusal::SunRange(MAX_SUN)),
            Cheat::AddCompost => ensure(self.seat.compost() < MAX_COMPOST, Refusal::CompostFull(MAX_COMPOST)),
            Cheat::DropSun { at, .. } => {
                field.on_lawn(at).and(ensure(self.suns().len() < MOST_SUNS, Refusal::Crowded("suns")))
            }
            Cheat::SpawnMachine { machine, x, row } => {
                field.on_lawn(Pos::new(x.tile(), row))?;
                let fits =
                    || field.level.rows >= 2 && field.units.hostile().all(|unit| unit.class() != Class::Boss);
                ensure(machine.def().class != Class::Boss || fits(), Refusal::NoRoomForBoss)?;
                has_room(field)
            }
            Cheat::Pave(at) => ensure(Tile::is_land(field.on_lawn(at)?), Refusal::NoLand(at)),
            Cheat::RemoveCooldown | Cheat::Nuke => Ok(()),
        }
    }

    fn cheat(&mut self, side: Side, cheat: Cheat) {
        self.cheated = true;
        let field = &mut self.field;
        match cheat {
            Cheat::AddSun(amount) => field.owed.push(super::field::Owed::Sun(side, amount)),
            Cheat::RemoveCooldown => {
                self.seat.end_recharging();
                self.horde.end_recharging();
            }
            Cheat::AddCompost => self.seat.add_compost(),
            Cheat::DropSun { kind, at } => sun::let_fall(field, kind, at),
            Cheat::SpawnMachine { machine, x, row } => {
                _ = field.send(machine, Point { x, y: Dist::tiles(row) })
            }
            Cheat::Pave(at) => super::ground::work(field, at, crate::content::Work::Pave, Cause::Cheat),
            Cheat::Nuke => harm::destroy_machines(field, Cause::Cheat, |_| true),
        }
    }
}
