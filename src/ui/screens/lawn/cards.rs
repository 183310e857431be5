//! What the labels in the tray offer: seed packets, machines for sale, or upgrades.

use crate::app::Play;
use crate::battle::{Cheat, Order};
use crate::content::{Class, Dist, Kind, MachineId, Named, PlantId, Pos, Side, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goods {
    /// A plant, and its level.
    Seed(PlantId, u8),
    Machine(MachineId),
    /// A machine for nothing, in the sandbox.
    Specimen(MachineId),
    Upgrade {
        from: PlantId,
        to: PlantId,
    },
}

impl Goods {
    pub fn kind(self) -> Kind {
        match self {
            Self::Seed(plant, _) | Self::Upgrade { to: plant, .. } => plant.kind(),
            Self::Machine(machine) | Self::Specimen(machine) => machine.kind(),
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Upgrade { from, to } => format!("{from} → {to}"),
            _ => self.kind().name().into(),
        }
    }

    /// The order that puts it on a tile.
    pub fn order(self, at: Pos) -> Order {
        match self {
            Self::Seed(plant, _) => Order::Plant { plant, at },
            Self::Machine(machine) => Order::PlaceMachine { machine, at },
            Self::Specimen(machine) => {
                Order::Cheat(Cheat::SpawnMachine { machine, x: Dist::tiles(at.x), row: at.y })
            }
            Self::Upgrade { from, .. } => Order::Upgrade(from),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Card {
    pub goods: Goods,
    pub cost: Option<i32>,
    /// Until it has recharged, and how long that takes.
    pub wait: Time,
    pub recharge: Time,
    pub is_boosted: bool,
    pub is_ready: bool,
}

impl Card {
    fn free(goods: Goods) -> Self {
        Self { goods, cost: None, wait: Time::ZERO, recharge: Time::ZERO, is_boosted: false, is_ready: true }
    }
}

/// As any plan would leave them.
pub fn cards(play: &Play) -> Vec<Card> {
    let view = play.foreseen();
    if play.side == Side::Machines {
        let offers = view.offers.iter().map(|offer| Card {
            cost: Some(offer.cost),
            wait: offer.wait,
            recharge: offer.recharge,
            is_ready: offer.usable.is_ok(),
            ..Card::free(Goods::Machine(offer.machine))
        });
        return offers.collect();
    }
    let packets = view.cards.iter().map(|packet| Card {
        goods: Goods::Seed(packet.plant, packet.level),
        cost: (!packet.one_use).then_some(packet.cost),
        wait: packet.wait,
        recharge: packet.recharge,
        is_boosted: packet.boosted,
        is_ready: packet.usable.is_ok(),
    });
    let upgrades = view.upgrades.iter().map(|&(from, to, cost)| Card {
        cost: Some(cost),
        is_ready: play.check(Order::Upgrade(from)).is_ok(),
        ..Card::free(Goods::Upgrade { from, to })
    });
    packets.chain(upgrades).collect()
}

/// Every machine that the sandbox can call up.
pub fn specimens() -> Vec<Card> {
    let machines = MachineId::all().filter(|machine| machine.def().class <= Class::Boss);
    machines.map(|machine| Card::free(Goods::Specimen(machine))).collect()
}
