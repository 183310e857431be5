//! Looking at plants and zombies, buying and upgrading.

use crate::driver::World;

const UPGRADE: &str = "menu collection upgrade-plant -p Peashooter";

#[test]
fn a_plant_is_described_whether_or_not_it_is_owned() {
    let world = World::new();
    let mut game = world.guest();
    assert_eq!(game.run("menu collection show-plants").len(), 6);
    assert_eq!(game.run("menu collection show-all-plants").len(), 69);
    for fact in ["cost: 325 sun", "damage: 80", "interval: 2.9s", "level: not owned; it costs 2000 coins"] {
        game.says_among("menu collection show-plant -p melon pult", &format!("\t{fact}"));
    }
}

#[test]
fn a_zombie_is_an_empty_frame_until_it_is_met_outside_the_sandbox() {
    let world = World::new();
    let mut game = world.guest();
    let (meet, show) =
        ("cheat spawn-zombie -t Knight -l 9,1; give up", "menu collection show-zombie -z knight");
    game.run(&format!("menu enter game; menu enter sandbox; {meet}"));
    game.says("menu collection show-zombies", &["You have met no zombies yet."]);
    game.refuses(show, "you have not met the Knight zombie yet.");
    game.enter("egypt", "Peashooter");
    game.run(meet);
    game.says("menu collection show-zombies", &["Knight"]);
    game.says_among(show, "\tarmor: crown 1600, shoulderArmor 1600");
    let all = game.run("menu collection show-all-zombies");
    assert_eq!((all.len(), all.iter().filter(|line| line.ends_with(": not met yet")).count()), (28, 27));
}

#[test]
fn a_plant_costs_2000_coins_and_is_bought_once() {
    let world = World::new();
    let (mut game, buy) =
        (world.guest().after("menu cheat add 1999 coin"), "menu collection purchase-plant -p");
    game.refuses(&format!("{buy} Cactus"), "not enough coins: that costs 2000 and you have 1999.");
    game.run("menu cheat add 2001 coins");
    game.says(
        &format!("{buy} Cactus; menu coin-wallet"),
        &["You bought Cactus for 2000 coins.", "Coins: 2000"],
    );
    game.refuses(&format!("{buy} Cactus"), "you already own Cactus.");
    game.refuses(&format!("{buy} Giant Wall-nut"), "Giant Wall-nut is found only in a mini-game.");
    game.says_among("menu collection show-plants", "Cactus: level 1, 0 packets");
}

#[test]
fn each_upgrade_takes_more_packets_and_coins_and_shows_on_the_lawn() {
    let world = World::new();
    let mut game = world.guest().after("menu cheat add 45 gem; menu greenhouse; enter shop");
    game.refuses("menu collection upgrade-plant -p Cactus", "Cactus is locked: you do not own it yet.");
    game.run("menu cheat add 500 coin");
    game.refuses(UPGRADE, "not enough seed packets: Peashooter needs 10 and you have 0.");
    game.run("shop buy -i chosen-seeds -n 9 -t Peashooter");
    for (coins, packets_left) in [(1500, 80), (4000, 55)] {
        game.run(UPGRADE);
        assert_eq!(game.packets("Peashooter"), packets_left);
        game.refuses(UPGRADE, &format!("not enough coins: that costs {coins} and you have 0."));
        game.run(&format!("menu cheat add {coins} coin"));
    }
    game.run(UPGRADE);
    assert_eq!((game.wallet(), game.packets("Peashooter")), ((0, 0), 5));
    game.refuses(UPGRADE, "Peashooter is already at its highest level.");

    game.run("menu exit; menu exit; menu enter sandbox; plant plant -t Peashooter -l 1,1");
    game.says("show sun amount", &["Sun: 75"]);
    game.says_among("show tile status -l 1,1", "\thealth: 450");
    game.says_among("show tile status -l 1,1", "\tdamage: 30");
}
