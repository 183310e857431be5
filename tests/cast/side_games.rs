//! The marrows, and the machines that only side games have.

use lastlawn::content::{Seeds, Side};

use crate::lawn::{Lawn, POST, figures, named, plot};

fn rolled(marrow: &str, ground: &str) -> Lawn {
    let mut lawn = plot().ground(ground).with(|level| level.seeds = Seeds::Given(vec![named(marrow)])).open();
    lawn.plant(marrow, 1, 3);
    lawn
}

/// The one-use packets won by destroying a machine on green, and then another on tarmac.
fn packets_from(machine: &str) -> Vec<&'static str> {
    let mut lawn = plot().ground(".....====").open();
    for x in [3, 8] {
        let machine = lawn.send(machine, x, 3);
        lawn.scorch_to_nothing(machine);
    }
    lawn.view.cards.iter().filter(|card| card.one_use).map(|card| card.plant.key()).collect()
}

#[test]
fn marrow_swells_on_green_bruises_on_tarmac_and_glances_into_the_next_row() {
    let [green, tarmac] = [".........", "========="].map(|ground| {
        let mut lawn = rolled("marrow", ground);
        let [first, above, below] = [(5.0, 3), (5.7, 2), (5.7, 4)].map(|(x, row)| lawn.send(POST, x, row));
        lawn.wait(3);
        assert_ne!(lawn.is_hurt(above), lawn.is_hurt(below));
        lawn.lost(first)
    });
    assert!(tarmac < figures("marrow").damage && figures("marrow").damage < green);
}

#[test]
fn blown_marrow_bursts_over_all_around_the_first_that_it_hits() {
    let mut lawn = rolled("blown-marrow", ".........");
    let safes = [(5, 3), (5, 2), (6, 4), (9, 3)].map(|(x, row)| lawn.send("safe", x, row));
    let burst = lawn.next_hit(safes[0]);
    lawn.wait(5);
    assert!(burst >= figures("blown-marrow").damage);
    assert_eq!(safes.map(|safe| lawn.lost(safe)), [burst, burst, burst, 0]);
}

#[test]
fn prize_marrow_rolls_through_its_whole_row() {
    let mut lawn = rolled("prize-marrow", ".........");
    let posts = [(3, 3), (4, 3), (9, 3), (4, 2)].map(|(x, row)| lawn.send(POST, x, row));
    lawn.wait(6);
    assert_eq!(
        posts.map(|post| lawn.lost(post) >= figures("prize-marrow").damage),
        [true, true, true, false]
    );
}

#[test]
fn solar_lamp_stands_still_and_makes_more_sun_as_the_night_goes_on() {
    let mut lawn = Lawn::new();
    let lamp = lawn.send("solar-lamp", 9, 3);
    let [first, later] = [0, 100].map(|seconds| {
        lawn.wait(seconds);
        let before = lawn.view.sun(Side::Machines);
        lawn.until(|lawn| lawn.view.sun(Side::Machines) > before);
        lawn.view.sun(Side::Machines) - before
    });
    assert!(first == figures("solar-lamp").sun && later > first * 2);
    assert_eq!(lawn.x(lamp), 9.0);
}

#[test]
fn cress_toaster_flicks_seeds_and_gives_up_its_weed_on_green() {
    let mut lawn = Lawn::new();
    let wall = lawn.plant("box", 4, 3);
    lawn.send("cress-toaster", 9, 3);
    assert_eq!((lawn.next_hit(wall), lawn.shots.len()), (figures("cress-toaster").damage, 1));
    assert_eq!(packets_from("cress-toaster"), ["bittercress"]);
}

#[test]
fn gorse_kettle_goes_up_in_flames_and_gives_up_its_weed_on_green() {
    let mut lawn = Lawn::new();
    let wall = lawn.plant("box", 5, 2);
    let kettle = lawn.send("gorse-kettle", 6, 3);
    while !lawn.is_gone(kettle) {
        lawn.scorch(7, 5);
    }
    assert_eq!(lawn.lost(wall), figures("gorse-kettle").damage);
    assert_eq!(packets_from("gorse-kettle"), ["gorse"]);
}

#[test]
fn trigger_trolley_swats_a_plant_back_and_gives_up_its_weed_on_green() {
    let mut lawn = Lawn::new();
    let wall = lawn.plant("box", 6, 3);
    lawn.send("trigger-trolley", 9, 3);
    assert_eq!((lawn.next_hit(wall), lawn.x(wall)), (figures("trigger-trolley").damage, 5.0));
    assert_eq!(packets_from("trigger-trolley"), ["triggerplant"]);
}

#[test]
fn box_microwave_outlasts_a_plain_one_and_gives_up_its_weed_on_green() {
    let mut lawn = Lawn::new();
    let (hedged, plain) = (lawn.send("box-microwave", 8, 3), lawn.send("microwave", 8, 3));
    lawn.scorch_to_nothing(plain);
    assert!(lawn.lost(hedged) < lawn.unit(hedged).health);
    assert_eq!(packets_from("box-microwave"), ["box"]);
}

#[test]
fn dandelion_fan_clogs_a_plant_in_another_row_and_gives_up_its_weed_on_green() {
    let mut lawn = Lawn::new();
    let wall = lawn.plant("box", 6, 2);
    lawn.send("dandelion-fan", 8, 3);
    assert_eq!(lawn.next_hit(wall), figures("dandelion-fan").damage);
    assert_eq!(packets_from("dandelion-fan"), ["dandelion"]);
}

#[test]
fn nettle_strimmer_stings_every_plant_near_it_and_gives_up_its_weed_on_green() {
    let mut lawn = Lawn::new();
    let walls = [(7, 2), (7, 4), (3, 3)].map(|(x, y)| lawn.plant("box", x, y));
    lawn.send("nettle-strimmer", 7, 3);
    let sting = lawn.next_hit(walls[0]);
    assert_eq!(
        (sting, lawn.lost(walls[1]), lawn.lost(walls[2])),
        (figures("nettle-strimmer").damage, sting, 0)
    );
    assert_eq!(packets_from("nettle-strimmer"), ["nettle"]);
}

#[test]
fn cucumber_washer_jets_through_three_plants_and_gives_up_its_weed_on_green() {
    let mut lawn = Lawn::new();
    let walls = [7, 6, 5, 4].map(|x| lawn.plant("box", x, 3));
    lawn.send("cucumber-washer", 8, 3);
    lawn.next_hit(walls[2]);
    lawn.wait(0.5);
    assert_eq!((walls.map(|wall| lawn.is_hurt(wall)), lawn.shots.len()), ([true, true, true, false], 1));
    assert_eq!(packets_from("cucumber-washer"), ["squirting-cucumber"]);
}

#[test]
fn yarrow_fridge_mends_a_machine_near_it_and_gives_up_its_weed_on_green() {
    let mut lawn = Lawn::new();
    let safe = lawn.send("safe", 8, 2);
    lawn.scorch(8, 2);
    let wound = lawn.lost(safe);
    lawn.send("yarrow-fridge", 8, 3);
    lawn.until(|lawn| lawn.lost(safe) < wound);
    assert_eq!(wound - lawn.lost(safe), figures("yarrow-fridge").damage);
    assert_eq!(packets_from("yarrow-fridge"), ["yarrow"]);
}

#[test]
fn conker_mixer_bounces_one_conker_from_plant_to_plant_and_gives_up_its_weed_on_green() {
    let mut lawn = Lawn::new();
    let [ahead, beside] = [3, 2].map(|row| lawn.plant("box", 6, row));
    lawn.send("conker-mixer", 9, 3);
    let first = lawn.next_hit(ahead);
    assert!(first == figures("conker-mixer").damage && lawn.next_hit(beside) > first);
    assert_eq!(packets_from("conker-mixer"), ["horse-chestnut"]);
}
