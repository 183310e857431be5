//! A player who gives orders at random: most of them likely, and some absurd.

use lastlawn::battle::{Battle, Cheat, Order, SunKind};
use lastlawn::content::{Dice, Dist, MachineId, Named, Pos, Side};

/// An order for a battle. `machines` are those that a cheat may send; with none, it never cheats.
pub fn random_order(dice: &mut Dice, battle: &Battle, machines: &[MachineId]) -> (Side, Order) {
    let view = battle.view();
    let at = Pos::new(dice.between(0, view.level.columns + 1), dice.between(0, view.level.rows + 1));
    let planted: Vec<Pos> = view.plants().map(|plant| plant.tile()).collect();
    let planted = dice.pick(&planted).unwrap_or(at);
    let cheats = !machines.is_empty();
    let order = match dice.below(24) {
        0..=7 => dice.pick(&view.cards).map(|card| Order::Plant { plant: card.plant, at }),
        8 => dice.percent(30).then_some(Order::Pluck(planted)),
        9 => Some(Order::Feed(planted)),
        10 => dice.pick(&view.suns).map(|sun| Order::CollectSun(sun.at)),
        11 => dice.percent(20).then_some(Order::StartWaves),
        12 => Some(Order::OpenParcel(at)),
        13 => dice.pick(&view.dropped).map(|packet| Order::CollectSeed(packet.at)),
        14 => dice.pick(&view.offers).map(|offer| Order::PlaceMachine { machine: offer.machine, at }),
        15 => Some(
            dice.pick(&battle.open_swaps()).map_or(Order::Swap(at, planted), |it| Order::Swap(it.0, it.1)),
        ),
        16 => dice.pick(&view.upgrades).map(|upgrade| Order::Upgrade(upgrade.0)),
        17 if cheats => Some(Order::Cheat(Cheat::AddSun(dice.between(-10, 1000)))),
        18 if cheats => {
            let kind = dice.pick(&SunKind::all().collect::<Vec<_>>()).unwrap();
            dice.pick(&[
                Cheat::AddCompost,
                Cheat::RemoveCooldown,
                Cheat::Pave(at),
                Cheat::DropSun { kind, at },
            ])
            .map(Order::Cheat)
        }
        19 => dice.pick(machines).map(|machine| {
            Order::Cheat(Cheat::SpawnMachine { machine, x: Dist::tiles(at.x.max(4)), row: at.y })
        }),
        _ => None,
    };
    let order = order.unwrap_or(Order::CollectAllSun);
    let side = if matches!(order, Order::PlaceMachine { .. }) { Side::Machines } else { Side::Plants };
    (if dice.percent(2) { side.other() } else { side }, order)
}
