//! Gifts and shade.

use lastlawn::battle::Order;

use crate::lawn::{Lawn, at, id, probe};

fn gifts(lawn: &Lawn) -> Vec<Option<&'static str>> {
    lawn.view().plants().map(|plant| plant.gift.map(|family| family.key())).collect()
}

#[test]
fn a_plant_gives_its_gift_only_to_the_plant_directly_ahead_if_that_is_of_another_family() {
    let mut lawn = Lawn::open("");
    lawn.plant("red", 2, 2).plant("red", 3, 2).plant("blue", 4, 2).plant("wall", 5, 2);
    lawn.plant("wall", 1, 1).plant("wall", 2, 1).plant("red", 7, 2);
    assert_eq!(gifts(&lawn), [None, None, Some("reds"), Some("blues"), None, None, None]);
}

#[test]
fn a_gift_comes_and_goes_with_its_giver() {
    let mut lawn = Lawn::open("");
    assert_eq!(
        lawn.plant("maker", 2, 1).plant("red", 1, 1).until(|lawn| !lawn.battle.suns().is_empty()),
        1.0
    );
    lawn.order(Order::Pluck(at(1, 1))).order(Order::CollectAllSun);
    assert_eq!(lawn.until(|lawn| !lawn.battle.suns().is_empty()), 10.0);
}

#[test]
fn a_gift_may_change_a_figure_or_lend_a_rule() {
    let mut lawn = Lawn::open("");
    lawn.plant("blue", 4, 1).plant("wall", 5, 1).plant("thorn", 4, 2).plant("wall", 5, 2);
    lawn.send("walker", 5.5, 1).send("walker", 5.5, 2).wait(1.0);
    assert_eq!((lawn.wounds("wall"), lawn.wounds("walker")), (vec![50, 100], vec![0, 14]));
}

#[test]
fn a_giftless_plant_gives_and_gets_nothing() {
    let mut lawn = Lawn::with(&[probe("traits: [giftless]")], "");
    assert_eq!(gifts(lawn.plant("red", 1, 1).plant("probe", 2, 1).plant("blue", 3, 1)), [None; 3]);
}

#[test]
fn a_tall_plant_shades_the_tiles_above_and_below_it() {
    let view = Lawn::open("").plant("tower", 4, 3).view();
    assert!(view.level.tiles().filter(|&at| view.is_shaded(at)).eq([at(4, 2), at(4, 4)]));
}

#[test]
fn in_shade_most_plants_act_more_slowly_and_a_few_thrive() {
    let mut lawn = Lawn::open("");
    lawn.plant("tower", 4, 3)
        .plant("maker", 4, 2)
        .plant("fern", 4, 4)
        .plant("tower", 1, 1)
        .plant("tower", 1, 2);
    assert!(lawn.the("fern").stats.pace > 100);
    assert!(lawn.all("tower").iter().all(|tower| tower.stats.pace == 100));
    assert!(lawn.until(|lawn| !lawn.battle.suns().is_empty()) > 2.0);
    assert_eq!(lawn.order(Order::Pluck(at(4, 3))).the("maker").stats.pace, 100);
}

#[test]
fn what_is_shown_while_placing_is_what_the_plant_then_gets_and_gives() {
    let mut lawn = Lawn::open("");
    lawn.plant("red", 3, 2).plant("blue", 5, 2).plant("tower", 4, 1);
    assert_eq!(lawn.view().prospect(id("tower"), 1, at(7, 3)).shades, [at(7, 2), at(7, 4)]);
    let shown = lawn.view().prospect(id("gunner"), 1, at(4, 2));
    assert_eq!((shown.gets, shown.gives, shown.shaded), (Some(id("reds")), Some(id("greys")), true));
    let gunner = lawn.plant("gunner", 4, 2).the("gunner");
    assert_eq!((gunner.gift, lawn.the("blue").gift), (shown.gets, shown.gives));
    assert_eq!(gunner.stats, shown.stats(&lawn.view().level, id("gunner"), 1));
}
