use crate::lawn::{Lawn, figures, named, plot};

#[test]
fn daisy_makes_a_sun_and_waits_for_it_to_be_gathered() {
    let (mut lawn, daisy) = (Lawn::new(), figures("daisy"));
    lawn.plant("daisy", 1, 3);
    lawn.wait(daisy.delay + daisy.every * 3);
    assert_eq!(lawn.next_sun(), daisy.sun);
    assert_eq!(lawn.harvest(daisy.every * 3), daisy.sun * 3);
}

#[test]
fn buttercup_makes_more_for_each_different_neighbour() {
    let sun_beside = |neighbours: &[&str]| {
        let mut lawn = Lawn::new();
        lawn.plant("buttercup", 2, 3);
        for (plant, (x, y)) in neighbours.iter().zip([(2, 2), (2, 4), (3, 3)]) {
            lawn.plant(plant, x, y);
        }
        lawn.next_sun()
    };
    let alone = figures("buttercup").sun;
    assert_eq!(sun_beside(&[]), alone);
    assert_eq!(sun_beside(&["box", "box", "box"]), alone * 130 / 100);
    assert_eq!(sun_beside(&["box", "nettle", "ribwort"]), alone * 190 / 100);
}

#[test]
fn evening_primrose_makes_under_a_third_of_its_sun_by_day() {
    let [day, night] = [false, true].map(|is_night| {
        let mut lawn = plot().night(is_night).open();
        lawn.plant("evening-primrose", 1, 3);
        lawn.next_sun()
    });
    assert_eq!((day, night), (night * 3 / 10, figures("evening-primrose").sun));
}

#[test]
fn houseleek_roots_in_tarmac_and_is_slower_and_tougher_than_a_daisy() {
    let mut lawn = plot().ground(".....====").open();
    assert!(lawn.takes("houseleek", 7, 3) && !lawn.takes("daisy", 7, 3));
    let [houseleek, daisy] = ["houseleek", "daisy"].map(|key| {
        let mut lawn = Lawn::new();
        let plant = lawn.plant(key, 4, 3);
        let sun = lawn.harvest(90);
        lawn.send("toaster", 4.7, 3);
        (sun, lawn.until_gone(plant))
    });
    assert!((1..daisy.0).contains(&houseleek.0) && houseleek.1 > daisy.1 * 2.0);
    lawn.plant("houseleek", 7, 3);
    assert_eq!(lawn.next_sun(), figures("houseleek").sun);
}

#[test]
fn marsh_marigold_makes_three_times_as_much_in_water() {
    let [dry, wet] = [1, 9].map(|x| {
        let mut lawn = plot().ground("......~~~").open();
        lawn.plant("marsh-marigold", x, 3);
        lawn.next_sun()
    });
    assert_eq!((dry, wet), (figures("marsh-marigold").sun, dry * 3));
}

#[test]
fn morning_glory_pours_out_its_suns_gathered_or_not_and_fades() {
    let (mut lawn, stats) = (Lawn::new(), figures("morning-glory"));
    let glory = lawn.plant("morning-glory", 1, 3);
    lawn.until(|lawn| lawn.unit(glory).pose == Some("rest"));
    assert_eq!(lawn.view.suns.len() as i32, stats.uses - 1, "it droops before its last sun");
    lawn.until_gone(glory);
    assert_eq!((lawn.next_sun(), lawn.view.plants_lost), (stats.sun * stats.uses, 0));
}

#[test]
fn honesty_pays_interest_on_a_sun_that_is_left_and_takes_it_to_the_grave() {
    let (mut lawn, sun) = (Lawn::new(), figures("honesty").sun);
    let honesty = lawn.plant("honesty", 1, 3);
    lawn.wait(120);
    assert_eq!(lawn.next_sun(), sun * 6);
    assert!(lawn.next_sun() < sun * 2);
    lawn.until(|lawn| !lawn.view.suns.is_empty());
    lawn.send("toaster", 2, 3);
    lawn.until_gone(honesty);
    assert!(lawn.view.suns.is_empty());
}

#[test]
fn century_plant_grows_up_then_makes_a_fortune_and_dies_at_any_level() {
    for level in 1..=4 {
        let mut lawn = plot().upgraded(named("century-plant"), level).open();
        let plant = lawn.plant("century-plant", 1, 3);
        let stats = lawn.unit(plant).stats;
        for pose in [Some("young"), Some("half"), None] {
            lawn.until(|lawn| lawn.unit(plant).pose == pose);
        }
        lawn.wait(5);
        assert!(lawn.view.suns.is_empty());
        lawn.until_gone(plant);
        assert_eq!((lawn.view.now, lawn.next_sun()), (stats.delay, stats.sun));
    }
}

#[test]
fn clover_cheapens_the_tiles_at_its_sides() {
    let (mut lawn, cost) = (Lawn::new(), figures("nettle").cost);
    lawn.plant("clover", 2, 3);
    assert_eq!(lawn.buy("nettle", 2, 2), cost - figures("clover").sun);
    assert_eq!(lawn.buy("nettle", 3, 2), cost);
}
