//! Planting, plucking, compost, upgrades and what kills drop.

use lastlawn::battle::{Cheat, Event, Loot, Order, Refusal};
use lastlawn::content::{Side, Time, Trait};

use crate::lawn::{Lawn, at, id, probe};

const QUIET: &str = "sky_sun: false\nwin: {survive: 3600}";

#[test]
fn planting_costs_sun_and_starts_that_packets_recharge_alone() {
    let mut lawn = Lawn::new(QUIET);
    assert_eq!(lawn.plant("maker", 1, 1).plant("wall", 2, 1).wait(4.9).sun(), 50);
    assert_eq!(lawn.try_plant("maker", 1, 2), Err(Refusal::Recharging { name: "Maker", left: Time(100) }));
    assert_eq!(
        lawn.try_plant("gunner", 1, 2),
        Err(Refusal::TooLittleSun { name: "Gunner", cost: 100, have: 50 })
    );
    assert_eq!(lawn.tick().plant("maker", 1, 2).sun(), 0);
}

#[test]
fn only_a_chosen_packet_can_be_planted_only_on_the_lawn_and_only_by_the_plants() {
    let mut lawn = Lawn::set_up(QUIET, |setup| setup.chosen = vec![id("wall")]);
    assert_eq!(lawn.try_plant("maker", 1, 1), Err(Refusal::NoPacket(id("maker"))));
    for (x, y) in [(0, 1), (10, 1), (1, 0), (1, 6), (i32::MAX, i32::MIN)] {
        assert_eq!(lawn.try_plant("wall", x, y), Err(Refusal::OffLawn { at: at(x, y), columns: 9, rows: 5 }));
    }
    let order = Order::Plant { plant: id("wall"), at: at(9, 5) };
    assert_eq!(lawn.battle.check(Side::Machines, order), Err(Refusal::WrongSide(Side::Plants)));
    assert_eq!(lawn.order(order).sun(), 100);
}

#[test]
fn a_tile_holds_one_plant_and_plucking_refunds_nothing() {
    let mut lawn = Lawn::open("");
    let refusal = lawn.plant("wall", 3, 3).try_plant("maker", 3, 3);
    assert_eq!(refusal, Err(Refusal::Occupied { at: at(3, 3), plant: id("wall") }));
    assert_eq!(lawn.order(Order::Pluck(at(3, 3))).sun(), 9950);
    assert_eq!(lawn.try_order(Order::Pluck(at(3, 3))), Err(Refusal::NoPlant(at(3, 3))));
    assert_eq!(lawn.try_plant("maker", 3, 3), Ok(()));
}

#[test]
fn obstacles_ice_rollers_and_gaps_take_no_plant() {
    let board = "board: {bollards: [[1, 1]], frozen: [[walker, [2, 1]]], rollers: [[up, [3, 1]]]}";
    let mut lawn = Lawn::with(
        &[probe("traits: [grows-on-obstacles]")],
        &format!("rows: 1\nground: [...O.....]\n{board}"),
    );
    for (x, what) in (1..).zip(["bollard", "ice", "roller", "gap"]) {
        assert_eq!(lawn.try_plant("breaker", x, 1), Err(Refusal::Blocked { at: at(x, 1), what }));
    }
    assert_eq!([1, 3, 4].map(|x| lawn.try_plant("probe", x, 1).is_ok()), [true, false, false]);
}

#[test]
fn water_and_tarmac_take_only_plants_that_root_there() {
    let lawn = Lawn::open("rows: 1\nground: [.~=/.....]");
    let takes = |plant| [1, 2, 3, 4].map(|x| lawn.clone().try_plant(plant, x, 1).is_ok());
    assert_eq!(takes("wall"), [true, false, false, false]);
    assert_eq!(takes("wader"), [true, true, false, false]);
    assert_eq!(takes("breaker"), [true, false, true, true]);
}

#[test]
fn planting_at_the_side_of_a_plant_that_cheapens_costs_less() {
    let mut lawn = Lawn::with(&[probe("traits: [cheapens]")], "");
    assert_eq!(lawn.plant("probe", 2, 2).plant("wall", 2, 3).sun(), 10_000 - 10);
    assert_eq!(lawn.plant("wall", 3, 3).sun(), 10_000 - 10 - 50);
}

#[test]
fn feeding_spends_a_compost_unless_the_plant_has_no_power() {
    let mut lawn = Lawn::open("");
    lawn.plant("maker", 1, 1).plant("wall", 2, 1);
    assert_eq!(lawn.try_order(Order::Feed(at(1, 1))), Err(Refusal::NoCompost));
    lawn.cheat(Cheat::AddCompost);
    assert_eq!(lawn.try_order(Order::Feed(at(2, 1))), Err(Refusal::TakesNoCompost(id("wall"))));
    assert_eq!(lawn.view().compost, 1);
    lawn.order(Order::Feed(at(1, 1)));
    assert_eq!((lawn.view().compost, lawn.battle.suns()[0].amount), (0, 100));
}

#[test]
fn a_boosted_plant_is_fed_at_every_planting() {
    let mut lawn = Lawn::set_up(QUIET, |setup| setup.boosts = [id("maker")].into());
    lawn.cheat(Cheat::RemoveCooldown).plant("maker", 1, 1).plant("maker", 1, 2);
    assert_eq!(lawn.order(Order::CollectAllSun).sun(), 150 - 100 + 200);
}

#[test]
fn upgrades_add_figures_traits_and_rules() {
    let planted = |level| {
        let mut lawn = Lawn::set_up(QUIET, |setup| setup.owned = [(id("gunner"), level)].into());
        let gunner = lawn.plant("gunner", 1, 1).the("gunner");
        (lawn.sun(), gunner.stats.damage, gunner.is(Trait::Hardy))
    };
    assert_eq!(
        [1, 2, 3, 4].map(planted),
        [(50, 20, false), (60, 20, false), (60, 25, false), (61, 25, true)]
    );
}

/// The events of 4000 kills, and how many of the machines glowed.
fn massacre(loot: bool) -> (Lawn, usize) {
    let (mut lawn, mut glowed) = (Lawn::set_up(QUIET, |setup| setup.loot = loot), 0);
    for _ in 0..4000 {
        glowed += usize::from(lawn.send("walker", 5.0, 1).the("walker").glowing);
        lawn.cheat(Cheat::Nuke);
    }
    (lawn, glowed)
}

#[test]
fn one_machine_in_twenty_glows_and_gives_compost_of_which_the_player_holds_three() {
    let (lawn, glowed) = massacre(false);
    assert!((160..240).contains(&glowed), "{glowed}");
    assert_eq!(lawn.events.iter().filter(|it| matches!(it, Event::CompostDropped { .. })).count(), glowed);
    assert_eq!(lawn.view().compost, 3);
    assert!(!lawn.events.iter().any(|it| matches!(it, Event::LootDropped { .. })));
}

#[test]
fn one_kill_in_ten_drops_coins_a_gem_or_a_pot_as_70_20_10() {
    let events = massacre(true).0.events;
    for (kind, expected) in [(Loot::Coins, 280), (Loot::Gem, 80), (Loot::Pot, 40)] {
        let count =
            events.iter().filter(|it| matches!(it, Event::LootDropped { loot, .. } if *loot == kind)).count();
        assert!(count.abs_diff(expected) < 15 + expected / 8, "{count} {kind:?}");
    }
}
