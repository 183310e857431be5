//! From an order back to a line.

use crate::battle::{Cheat, Order};

/// The command that gives an order.
pub fn spell(order: Order) -> String {
    match order {
        Order::Plant { plant, at } => format!("plant plant -t {plant} -l {at}"),
        Order::Pluck(at) => format!("pluck plant -l {at}"),
        Order::Feed(at) => format!("feed plant -l {at}"),
        Order::CollectSun(at) => format!("collect sun -l {at}"),
        Order::CollectAllSun => "collect sun".into(),
        Order::StartWaves => "start zombie waves".into(),
        Order::GiveUp => "give up".into(),
        Order::OpenParcel(at) => format!("open parcel -l {at}"),
        Order::CollectSeed(at) => format!("collect seed -l {at}"),
        Order::PlaceMachine { machine, at } => format!("place zombie -t {machine} -l {at}"),
        Order::Swap(one, other) => format!("swap -l {one} {other}"),
        Order::Upgrade(plant) => format!("upgrade -t {plant}"),
        Order::PassSun(sun) => format!("pass sun -n {sun}"),
        Order::Cheat(Cheat::AddSun(count)) => format!("cheat add -n {count} suns"),
        Order::Cheat(Cheat::RemoveCooldown) => "cheat remove-cooldown".into(),
        Order::Cheat(Cheat::AddCompost) => "cheat add-plant-food".into(),
        Order::Cheat(Cheat::DropSun { kind, at }) => format!("cheat drop-sun -t {kind} -l {at}"),
        Order::Cheat(Cheat::SpawnMachine { machine, x, row }) => {
            format!("cheat spawn-zombie -t {machine} -l ({}, {row})", f64::from(x))
        }
        Order::Cheat(Cheat::Pave(at)) => format!("cheat pave -l {at}"),
        Order::Cheat(Cheat::Nuke) => "release the nuke".into(),
    }
}
