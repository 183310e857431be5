//! Looking at plants and machines, buying and upgrading.

use lastlawn::content::{Named, PlantId};

use crate::driver::World;

const UPGRADE: &str = "menu collection upgrade-plant -p Bittercress";

#[test]
fn a_plant_is_described_whether_or_not_it_is_owned() {
    let world = World::new();
    let mut game = world.guest();
    assert_eq!(game.run("menu collection show-plants").len(), 6);
    assert_eq!(game.run("menu collection show-all-plants").len(), 72);
    let stats = PlantId::parse("Sycamore").unwrap().def().at(1);
    for fact in [
        format!("cost: {} sun", stats.cost),
        format!("damage: {}", stats.damage),
        "level: not owned; it costs 2000 coins".into(),
    ] {
        game.says_among("menu collection show-plant -p sycamore", &format!("\t{fact}"));
    }
}

#[test]
fn a_machine_is_an_empty_frame_until_it_is_met_outside_the_sandbox() {
    let world = World::new();
    let mut game = world.guest();
    let (meet, show) =
        ("cheat spawn-zombie -t Microwave -l 9,1; give up", "menu collection show-zombie -z microwave");
    game.run(&format!("menu enter game; menu enter sandbox; {meet}"));
    game.says("menu collection show-zombies", &["You have met no zombies yet."]);
    game.refuses(show, "you have not met the Microwave zombie yet.");
    game.enter("allotments", "Bittercress");
    game.run(meet);
    game.says("menu collection show-zombies", &["Microwave"]);
    game.says_among(show, "\tarmor: door 240");
    let all = game.run("menu collection show-all-zombies");
    assert_eq!((all.len(), all.iter().filter(|line| line.ends_with(": not met yet")).count()), (34, 33));
}

#[test]
fn a_plant_costs_2000_coins_and_is_bought_once() {
    let world = World::new();
    let (mut game, buy) =
        (world.guest().after("menu cheat add 1999 coin"), "menu collection purchase-plant -p");
    game.refuses(&format!("{buy} Thistle"), "not enough coins: that costs 2000 and you have 1999.");
    game.run("menu cheat add 2001 coins");
    game.says(
        &format!("{buy} Thistle; menu coin-wallet"),
        &["You bought Thistle for 2000 coins.", "Coins: 2000"],
    );
    game.refuses(&format!("{buy} Thistle"), "you already own Thistle.");
    game.refuses(&format!("{buy} Prize Marrow"), "Prize Marrow is found only in a mini-game.");
    game.says_among("menu collection show-plants", "Thistle: level 1, 0 packets");
}

#[test]
fn each_upgrade_takes_more_packets_and_coins_and_shows_on_the_lawn() {
    let world = World::new();
    let mut game = world.guest().after("menu cheat add 45 gem; menu greenhouse; enter shop");
    game.refuses("menu collection upgrade-plant -p Thistle", "Thistle is locked: you do not own it yet.");
    game.run("menu cheat add 500 coin");
    game.refuses(UPGRADE, "not enough seed packets: Bittercress needs 10 and you have 0.");
    game.run("shop buy -i chosen-seeds -n 9 -t Bittercress");
    for (coins, packets_left) in [(1500, 80), (4000, 55)] {
        game.run(UPGRADE);
        assert_eq!(game.packets("Bittercress"), packets_left);
        game.refuses(UPGRADE, &format!("not enough coins: that costs {coins} and you have 0."));
        game.run(&format!("menu cheat add {coins} coin"));
    }
    game.run(UPGRADE);
    assert_eq!((game.wallet(), game.packets("Bittercress")), ((0, 0), 5));
    game.refuses(UPGRADE, "Bittercress is already at its highest level.");

    game.run("menu exit; menu exit; menu enter sandbox; plant plant -t Bittercress -l 1,1");
    let [first, last] = [1, 4].map(|level| PlantId::parse("Bittercress").unwrap().def().at(level).damage);
    assert!(last > first);
    game.says_among("show tile status -l 1,1", "\tlevel: 4");
    game.says_among("show tile status -l 1,1", &format!("\tdamage: {last}"));
}
