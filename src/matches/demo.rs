//! A plant's scene being played: a real battle, with its few orders given on time.

use crate::battle::{Battle, Cheat, Event, Order, Refusal, Setup, View};
use crate::content::{Deed, Dist, PlantId, Side, Time};

/// What a scene has brought in, which the lawn alone does not show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Takings {
    /// Sun gathered or drained, and sun that planting cost less than the packet says.
    pub sun: i32,
    pub saved: i32,
    pub compost: u8,
}

pub struct Demo {
    plant: PlantId,
    battle: Battle,
    /// Still to be done, the latest first.
    deeds: Vec<(Time, Deed)>,
    /// Since when some sun has been lying.
    lying: Option<Time>,
    /// What the purse would hold if nothing had come in.
    purse: i32,
    saved: i32,
    /// The deeds that the rules did not allow.
    pub refused: Vec<Refusal>,
}

impl Demo {
    pub fn new(plant: PlantId) -> Self {
        let scene = &plant.def().scene;
        let mut battle = Battle::new(&Setup::new(scene.level(plant), 1));
        let refused = Vec::from_iter(battle.apply(Side::Plants, Order::Cheat(Cheat::RemoveCooldown)).err());
        let (deeds, purse) = (scene.deeds(plant).into_iter().rev().collect(), battle.sun(Side::Plants));
        Self { plant, battle, deeds, lying: None, purse, saved: 0, refused }
    }

    pub fn plant(&self) -> PlantId {
        self.plant
    }

    pub fn is_over(&self) -> bool {
        self.battle.now() >= self.plant.def().scene.lasts || self.battle.outcome().is_some()
    }

    pub fn view(&self) -> View {
        self.battle.view()
    }

    pub fn takings(&self) -> Takings {
        Takings {
            sun: self.battle.sun(Side::Plants) - self.purse,
            saved: self.saved,
            compost: self.view().compost,
        }
    }

    /// Moves on by a tenth of a second, and gives what happened.
    pub fn tick(&mut self) -> Vec<Event> {
        self.battle.tick();
        let now = self.battle.now();
        while let Some((_, deed)) = self.deeds.pop_if(|deed| deed.0 <= now) {
            self.carry_out(deed);
        }
        self.lying = (!self.battle.suns().is_empty()).then(|| self.lying.unwrap_or(now));
        if self.lying.take_if(|since| now - *since >= self.plant.def().scene.gather).is_some() {
            self.battle.apply(Side::Plants, Order::CollectAllSun).ok();
        }
        self.battle.take_events().collect()
    }

    fn carry_out(&mut self, deed: Deed) {
        let order = match deed {
            Deed::Plant(plant, at) => Order::Plant { plant, at },
            Deed::Send(machine, at) => {
                Order::Cheat(Cheat::SpawnMachine { machine, x: Dist::tiles(at.x), row: at.y })
            }
            Deed::Dig(at) => Order::Pluck(at),
        };
        let before = self.battle.sun(Side::Plants);
        match (self.battle.apply(Side::Plants, order), deed) {
            (Err(refusal), _) => self.refused.push(refusal),
            (Ok(()), Deed::Plant(plant, _)) => {
                let paid = before - self.battle.sun(Side::Plants);
                self.purse -= paid;
                self.saved += plant.def().at(1).cost - paid;
            }
            (Ok(()), _) => {}
        }
    }
}
