//! The shop's goods, its refusals, and the daily offer.

use crate::driver::{Game, World};

const DAILY: &str = "shop buy -i daily -n 1";
const ONCE_A_DAY: &str = "the daily offer can be bought only once a day.";

fn in_shop(game: Game) -> Game {
    game.after("menu greenhouse; enter shop")
}

fn rich(game: Game) -> Game {
    in_shop(game).after("menu cheat add 100000 coin; menu cheat add 100 gem")
}

fn all_packets(game: &Game) -> u32 {
    let plants = &game.player().plants;
    plants.owned().map(|plant| plants.packets(plant)).sum()
}

#[test]
fn each_good_costs_its_price_and_one_short_is_refused_whole() {
    for (order, price, currency, packets) in [
        ("pot -n 2", 4000, "coins", 0),
        ("plant-food -n 2", 6, "gems", 0),
        ("random-seeds -n 3", 3000, "coins", 15),
        ("chosen-seeds -n 2 -t box", 10, "gems", 20),
        ("daily -n 1", 1600, "coins", 10),
    ] {
        let (world, buy) = (World::new(), format!("shop buy -i {order}"));
        let mut game = in_shop(world.guest()).after(&format!("menu cheat add {} {currency}", price - 1));
        game.refuses(&buy, &format!("not enough {currency}: that costs {price} and you have {}.", price - 1));
        game.run(&format!("menu cheat add 1 {currency}; {buy}"));
        assert_eq!((game.wallet(), all_packets(&game)), ((0, 0), packets), "{order}");
    }
}

#[test]
fn the_list_has_every_price_and_five_gems_buy_500_coins() {
    let world = World::new();
    let mut game = in_shop(world.guest()).after("menu cheat add 11 gem");
    let list = game.run("shop list");
    let prices: Vec<&str> = list.iter().map(|line| line.split(';').next().unwrap()).collect();
    let goods = "pot: 2000 coins, plant-food: 3 gems, random-seeds: 1000 coins, chosen-seeds: 5 gems";
    assert_eq!(prices.join(", "), format!("{goods}, coins: 5 gems, daily: 1600 coins"));
    game.says("shop buy -i coins -n 2", &["Bought 1000 coins."]);
    assert_eq!(game.wallet(), (1000, 1));
}

#[test]
fn a_wrong_count_item_or_plant_is_refused() {
    let world = World::new();
    let mut game = rich(world.guest());
    for count in ["0", "-1", "100000000000000000000", "1.5", "two"] {
        game.refuses(
            &format!("shop buy -i pot -n {count}"),
            "the count must be a whole number from 1 to 10000.",
        );
        let reason = "the amount must be a whole number from 1 to 1000000000.";
        game.refuses(&format!("menu cheat add {count} coin"), reason);
    }
    game.refuses("shop buy -i pott -n 1", "there is no item called \"pott\". Did you mean pot?");
    game.refuses("shop buy -i chosen-seeds -n 1", "name the plant with -t.");
    game.refuses("shop buy -i chosen-seeds -n 1 -t Thistle", "Thistle is locked: you do not own it yet.");
    game.refuses("shop buy -i random-seeds -n 1 -t Daisy", "only chosen-seeds takes a plant.");
}

#[test]
fn a_purchase_that_would_pass_a_cap_is_refused_whole() {
    let world = World::new();
    let mut game = rich(world.guest());
    game.refuses("shop buy -i pot -n 16", "the greenhouse has room for only 15 more pots.");
    game.says_among("shop buy -i pot -n 14; menu exit; show greenhouse; enter shop", "(4, 4): empty");
    game.run("shop buy -i pot -n 1; shop buy -i plant-food -n 2");
    game.refuses("shop buy -i pot -n 1", "the greenhouse has room for only 0 more pots.");
    game.refuses("shop buy -i plant-food -n 2", "you can hold only 1 more plant food.");
    game.refuses("shop buy -i daily -n 2", ONCE_A_DAY);
    game.run("menu cheat add 1000000000 coin; menu cheat add 999929501 coin");
    for line in ["shop buy -i coins -n 1", "menu cheat add 500 coin"] {
        game.refuses(line, "your wallet cannot hold more than 2000000000 of those.");
    }
}

#[test]
fn bought_plant_food_is_there_in_the_next_level_alone() {
    let world = World::new();
    rich(world.player("dale")).after("shop buy -i plant-food -n 2").close();
    let mut game = world.player("dale");
    game.says_among("menu enter game; menu enter sandbox; show map; menu exit", "Plant food: 0");
    for food in ["Plant food: 2", "Plant food: 0"] {
        game.enter("allotments", "Bittercress");
        game.says_among("show map; give up", food);
    }
}

#[test]
fn the_daily_offer_is_saved_and_changes_at_midnight() {
    let mut world = World::new();
    let mut game = rich(world.player("dale"));
    let offer = game.run("shop daily").remove(0);
    let plant =
        offer.strip_prefix("Daily offer for 2030-05-01: 10 ").unwrap().split(" packets").next().unwrap();
    game.says(DAILY, &[&format!("Bought 10 {plant} packets.")]);
    game.close();
    world.seed += 1;
    world.set_clock("2030-05-01T23:59:59Z");
    let mut game = in_shop(world.player("dale"));
    game.says("shop daily", &[&offer.replace("20% off 2000", "already bought")]);
    game.refuses(DAILY, ONCE_A_DAY);
    world.set_clock("2030-05-02T00:00:00Z");
    assert!(game.run("shop daily")[0].starts_with("Daily offer for 2030-05-02: "));
    game.run(DAILY);
}

#[test]
fn neither_a_clock_set_back_nor_a_new_time_zone_brings_a_day_twice() {
    let world = World::new();
    world.set_clock("2030-05-02T00:30:00+03:30");
    rich(world.player("dale")).run(DAILY);
    for time in ["2030-05-01T21:00:00Z", "2030-04-20T12:00:00Z", "2030-05-02T23:59:00-08:00"] {
        world.set_clock(time);
        in_shop(world.player("dale")).refuses(DAILY, ONCE_A_DAY);
    }
    world.set_clock("2030-05-03T00:00:00+14:00");
    in_shop(world.player("dale")).run(DAILY);
}
