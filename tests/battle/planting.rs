//! Packets, tiles, stacks, plant food and drops.

use lastlawn::battle::{Cheat, Event, Loot, Order, Refusal, Setup};
use lastlawn::content::{Seed, Time};

use crate::lawn::{Lawn, assert_share, level, plant, planting, seen};

const SEA: &str = "hazards: {tide: {line: 6}}";

#[test]
fn planting_costs_sun_and_starts_that_packets_recharge_alone() {
    let mut lawn = Lawn::new("sun: 300");
    assert_eq!(lawn.order(planting("Peashooter", (1, 1))).order(planting("Wall-nut", (2, 1))).purse(), 150);
    let again = planting("Peashooter", (1, 2));
    assert_eq!(lawn.run(4.9).refusal(again), Refusal::Recharging { name: "Peashooter", left: Time::TICK });
    assert_eq!(lawn.run(0.1).order(again).purse(), 50);
    let refusal = lawn.run(5.0).refusal(planting("Peashooter", (1, 3)));
    assert_eq!(refusal, Refusal::TooLittleSun { name: "Peashooter", cost: 100, have: 50 });
}

#[test]
fn only_a_chosen_packet_can_be_planted_and_only_on_the_lawn() {
    let chosen = vec![plant("Sunflower").into()];
    let mut lawn = Lawn::from(Setup { chosen, ..Setup::new(level("seeds: {choice: {}}"), 1) });
    assert_eq!(lawn.refusal(planting("Wall-nut", (1, 1))), Refusal::NoPacket(Seed::from(plant("Wall-nut"))));
    for at in [(0, 1), (10, 1), (1, 0), (1, 6), (i32::MIN, i32::MAX)] {
        let tile = at.into();
        for order in
            [planting("Sunflower", at), Order::Pluck(tile), Order::Feed(tile), Order::CollectSun(tile)]
        {
            assert_eq!(lawn.refusal(order), Refusal::OffLawn { at: tile, columns: 9, rows: 5 });
        }
    }
}

#[test]
fn graves_ice_sliders_and_craters_take_no_plant() {
    let mut lawn = Lawn::new("board: {graves: [[1, 1]], frozen: [[Imp, [2, 1]]], sliders: [[up, [3, 1]]]}");
    let mut cratered = Lawn::blank();
    let refusal = cratered.plant("Doom-shroom", (4, 1)).refusal(planting("Pumpkin", (4, 1)));
    assert_eq!(refusal, Refusal::Blocked { at: (4, 1).into(), what: "crater" });
    for (at, what) in [((1, 1), "grave"), ((2, 1), "ice"), ((3, 1), "slider")] {
        assert_eq!(lawn.refusal(planting("Sunflower", at)), Refusal::Blocked { at: at.into(), what });
    }
}

#[test]
fn water_takes_water_plants_or_any_plant_on_a_lily_pad() {
    let mut lawn = Lawn::new(SEA);
    for name in ["Peashooter", "Pumpkin", "Cherry Bomb"] {
        assert_eq!(lawn.refusal(planting(name, (8, 1))), Refusal::NeedsPad((8, 1).into()));
    }
    for (name, row) in [("Peashooter", 1), ("Sea-shroom", 2), ("Tangle Kelp", 3)] {
        assert_eq!(
            lawn.plant("Lily Pad", (8, row)).plant(name, (8, row)).stack((8, row)),
            [name, "Lily Pad"]
        );
    }
    let taken = Refusal::Occupied { at: (9, 1).into(), plant: plant("Sea-shroom") };
    assert_eq!(lawn.plant("Sea-shroom", (9, 1)).refusal(planting("Lily Pad", (9, 1))), taken);
    let dry = Refusal::WrongFooting { plant: plant("Lily Pad"), what: "water" };
    assert_eq!(lawn.refusal(planting("Lily Pad", (6, 1))), dry);
}

fn full_stack() -> Lawn {
    let mut lawn = Lawn::new(SEA);
    lawn.plant("Lily Pad", (8, 3)).plant("Pumpkin", (8, 3)).plant("Sunflower", (8, 3));
    lawn
}

#[test]
fn a_tile_holds_one_plant_of_each_layer() {
    for (name, holder) in [("Lily Pad", "Lily Pad"), ("Pumpkin", "Pumpkin"), ("Wall-nut", "Sunflower")] {
        let refusal = full_stack().refusal(planting(name, (8, 3)));
        assert_eq!(refusal, Refusal::Occupied { at: (8, 3).into(), plant: plant(holder) });
    }
}

#[test]
fn zombies_eat_from_the_outside_in() {
    let mut lawn = full_stack();
    lawn.spawn("Basic", 8.4, 3);
    let stacks = [39.9, 0.1, 3.0, 3.0].map(|wait| lawn.run(wait).stack((8, 3)).join(", "));
    assert_eq!(stacks, ["Pumpkin, Sunflower, Lily Pad", "Sunflower, Lily Pad", "Lily Pad", ""]);
}

#[test]
fn plucking_takes_the_outermost_plant_and_refunds_nothing() {
    let mut lawn = full_stack();
    let purse = lawn.purse();
    assert_eq!(
        [0; 3].map(|_| lawn.pluck((8, 3)).stack((8, 3)).join(", ")),
        ["Sunflower, Lily Pad", "Lily Pad", ""]
    );
    assert_eq!(
        (lawn.refusal(Order::Pluck((8, 3).into())), lawn.purse()),
        (Refusal::NoPlant((8, 3).into()), purse)
    );
}

#[test]
fn feeding_needs_plant_food_and_spends_one() {
    let mut lawn = Lawn::blank();
    let feed = Order::Feed((1, 1).into());
    assert_eq!(lawn.plant("Sunflower", (1, 1)).refusal(feed), Refusal::NoFood);
    lawn.cheat(Cheat::AddPlantFood).cheat(Cheat::AddPlantFood).order(feed);
    assert_eq!((lawn.food(), lawn.suns()[0].amount), (1, 150));
}

#[test]
fn a_boosted_plant_is_fed_at_every_planting() {
    let mut lawn = Lawn::from(Setup { boosts: [plant("Wall-nut")].into(), ..Setup::new(level(""), 1) });
    lawn.fill("Wall-nut", [(1, 1), (2, 1)]).plant("Tall-nut", (3, 1));
    assert!(lawn.plants().map(|plant| plant.armor).eq([4000, 4000, 0]));
}

fn after_kills(count: usize, loot: bool) -> Lawn {
    let mut lawn = Lawn::from(Setup { loot, ..Setup::new(level(""), 1) });
    (0..count).fold(&mut lawn, |lawn, _| lawn.spawn("Basic", 5.0, 3).nuke());
    lawn
}

#[test]
fn one_zombie_in_twenty_gives_plant_food_and_the_player_holds_three() {
    let lawn = after_kills(10_000, false);
    let held = seen!(lawn, Event::FoodDropped { held, .. } => held);
    assert_share(held.len(), 10_000, 5.0);
    assert_eq!((&held[..5], lawn.food()), (&[1, 2, 3, 3, 3][..], 3));
}

#[test]
fn only_a_glowing_zombie_gives_plant_food() {
    let mut lawn = Lawn::blank();
    while !lawn.spawn("Basic", 5.0, 3).the("Basic").glowing {
        assert_eq!(lawn.nuke().food(), 0);
    }
    assert_eq!((lawn.food(), lawn.nuke().food()), (0, 1));
}

#[test]
fn one_kill_in_ten_drops_coins_a_gem_or_a_pot_as_70_20_10() {
    let drops = seen!(after_kills(20_000, true), Event::LootDropped { loot, .. } => loot);
    assert_share(drops.len(), 20_000, 10.0);
    for (kind, percent) in [(Loot::Coins, 70.0), (Loot::Gem, 20.0), (Loot::Pot, 10.0)] {
        assert_share(drops.iter().filter(|&&loot| loot == kind).count(), drops.len(), percent);
    }
    assert_eq!(seen!(after_kills(200, false), Event::LootDropped { loot, .. } => loot), []);
}
