//! Upgrades that add a rule or a trait: each has a trial, which the plant passes with it and fails without.
//! So does one whose figure would not tell in an ordinary fight.

use lastlawn::battle::{Cover, SunKind};
use lastlawn::content::{MAX_PLANT_LEVEL, PlantId, Time};

use crate::lawn::{Lawn, PLODDER, POST, Plot, figures, plot};

type Trial = fn(Plot, &str) -> bool;

const PAVED: &str = "..=======";

const TRIALS: &[(&str, u8, Trial)] = &[
    ("daisy", 4, |plot, key| mends(plot, key, (4, 3))),
    ("houseleek", 4, is_proof_against_sparks),
    ("marsh-marigold", 3, takes_no_frost),
    ("century-plant", 3, hurts_a_biter),
    ("clover", 4, |plot, key| felled(plot, key).harvest(1) == 50),
    ("bittercress", 4, |plot, key| after(felled(plot, key), 3).shots.len() == 6),
    ("balsam", 2, saves_five_seeds_in_four_seconds),
    ("witch-hazel", 4, knocks_back),
    ("sandbox-tree", 3, hurts_a_biter),
    ("gorse", 3, |plot, key| inflicts(plot, key, "smouldering")),
    ("wisteria", 4, |plot, key| after(facing(plot, key, POST), 21).shots.len() == 4),
    ("dandelion", 4, comes_up_again_once),
    ("thistle", 3, hurts_a_biter),
    ("fireweed", 3, roots_in_tarmac),
    ("nettle", 4, |plot, key| inflicts(plot, key, "smarting")),
    ("bramble", 4, |plot, key| facing(plot, key, POST).harvest(41) == 15 * 2),
    ("teasel", 4, |plot, key| inflicts(plot, key, "marked")),
    ("skunk-cabbage", 4, |plot, key| mends(plot, key, (4, 2))),
    ("triggerplant", 4, |plot, key| inflicts(plot, key, "jammed")),
    ("yew", 4, hurts_a_biter),
    ("hawthorn", 3, hurts_a_biter),
    ("bamboo", 3, roots_in_tarmac),
    ("ivy", 3, strips_a_casing),
    ("willow", 3, |plot, key| mends(plot, key, (4, 2))),
    ("cork-oak", 4, |plot, key| after(alone(plot, key), 11).view.plants().any(|it| !it.casings.is_empty())),
    ("rubber-plant", 3, is_proof_against_sparks),
    ("rubber-plant", 4, |plot, key| inflicts(plot, key, "gummed")),
    ("lilac", 4, |plot, key| inflicts(plot, key, "standby")),
    ("sundew", 3, hurts_what_stands_on_it),
    ("sundew", 4, roots_in_tarmac),
    ("caltrop", 4, hurts_what_stands_on_it),
    ("earthstar", 3, clogs_what_bites_a_neighbour),
    ("ribwort", 4, |plot, key| cracks(plot, key, 6)),
    ("knotweed", 4, |plot, key| after(alone(plot.bollard(8, 3), key), 3).tile(8, 3).is_clear()),
    ("horsetail", 4, strips_a_casing),
    ("moss", 4, |plot, key| cracks(plot, key, 4)),
    ("buddleia", 4, |plot, key| cracks(plot, key, 4)),
    ("inkcap", 4, |plot, key| inflicts(plot, key, "glued")),
    ("reed", 4, |plot, key| after(alone(plot.ground("..~~~~~~~"), key), 3).tile(5, 3).is_green()),
    ("comfrey", 4, is_compost_when_destroyed),
    ("lavender", 4, |plot, key| facing(plot, key, "safe").harvest(26) == 15),
    ("rowan", 3, strips_a_casing),
    ("elder", 4, pays_for_a_wreck),
    ("century-plant", 2, |plot, key| alone(plot, key).harvest(figures(key).delay - Time::TICK) > 0),
    ("century-plant", 4, |plot, key| alone(plot, key).next_sun() > figures(key).sun),
    ("wisteria", 2, hits_harder_for_a_sun),
    ("lilac", 3, suckers_past_two_plants),
    ("cork-oak", 2, shelters_two_tiles_behind),
    ("yew", 2, regrows_faster),
    ("caltrop", 3, |plot, key| hits_harder(plot, key, "rack")),
    ("inkcap", 2, |plot, key| hits_harder(plot, key, "safe")),
    ("mimosa", 2, strikes_farther_back),
    ("buddleia", 2, builds_a_thicker_wall),
    ("elder", 3, carries_scrap_farther),
];

pub fn trial(plant: PlantId, level: u8) -> Option<Trial> {
    TRIALS.iter().find(|it| (it.0, it.1) == (plant.key(), level)).map(|it| it.2)
}

/// The plant on (4, 3), where every trial has it.
fn alone(plot: Plot, key: &str) -> Lawn {
    let mut lawn = plot.open();
    lawn.plant(key, 4, 3);
    lawn
}

fn facing(plot: Plot, key: &str, machine: &str) -> Lawn {
    let mut lawn = alone(plot, key);
    lawn.send(machine, 9, 3);
    lawn
}

fn felled(plot: Plot, key: &str) -> Lawn {
    let mut lawn = alone(plot, key);
    lawn.scorch_to_nothing(lawn.newest(key));
    lawn
}

fn after(mut lawn: Lawn, seconds: i32) -> Lawn {
    lawn.wait(seconds);
    lawn
}

fn roots_in_tarmac(plot: Plot, key: &str) -> bool {
    plot.ground(PAVED).open().takes(key, 4, 3)
}

fn cracks(plot: Plot, key: &str, x: i32) -> bool {
    alone(plot.ground(PAVED), key).ever(10, |lawn| matches!(lawn.tile(x, 3).cover, Cover::Cracked { .. }))
}

fn mends(plot: Plot, key: &str, (x, y): (i32, i32)) -> bool {
    let mut lawn = alone(plot, key);
    let patient = if lawn.takes("box", x, y) { lawn.plant("box", x, y) } else { lawn.newest(key) };
    lawn.scorch(x, y);
    lawn.ever(30, |lawn| !lawn.is_hurt(patient))
}

fn is_proof_against_sparks(plot: Plot, key: &str) -> bool {
    let mut lawn = alone(plot, key);
    lawn.send("live-cable", 4, 3);
    !lawn.ever(20, |lawn| lawn.is_hurt(lawn.newest(key)))
}

fn takes_no_frost(plot: Plot, key: &str) -> bool {
    let mut lawn = alone(plot, key);
    lawn.send("fridge", 5, 2);
    !lawn.ever(10, |lawn| lawn.tile(4, 3).frost > 0)
}

/// At the first bite, which comes before the plant can do anything else.
fn hurts_a_biter(plot: Plot, key: &str) -> bool {
    let mut lawn = alone(plot, key);
    let biter = lawn.send(PLODDER, 4.7, 3);
    lawn.next_hit(lawn.newest(key));
    lawn.is_hurt(biter)
}

fn hurts_what_stands_on_it(plot: Plot, key: &str) -> bool {
    let mut lawn = alone(plot, key);
    let post = lawn.send(POST, 4, 3);
    lawn.ever(5, |lawn| lawn.is_hurt(post))
}

fn inflicts(plot: Plot, key: &str, status: &str) -> bool {
    let mut lawn = alone(plot, key);
    let safe = lawn.send("safe", 4.7, 3);
    lawn.ever(30, |lawn| lawn.has(safe, status))
}

/// Takes more off a casing, at the first blow, than its own damage.
fn strips_a_casing(plot: Plot, key: &str) -> bool {
    let mut lawn = alone(plot, key);
    let damage = lawn.unit(lawn.newest(key)).stats.damage;
    let cabinet = lawn.send("filing-cabinet", 4.7, 3);
    lawn.ever(3, |lawn| lawn.is_hurt(cabinet));
    lawn.lost(cabinet) > damage
}

fn knocks_back(plot: Plot, key: &str) -> bool {
    let mut lawn = facing(plot, key, POST);
    lawn.ever(10, |lawn| lawn.x(lawn.newest(POST)) > 9.0)
}

fn saves_five_seeds_in_four_seconds(plot: Plot, key: &str) -> bool {
    let lawn = after(alone(plot, key), 4);
    lawn.unit(lawn.newest(key)).statuses[0].stacks == 5
}

fn comes_up_again_once(plot: Plot, key: &str) -> bool {
    let mut lawn = felled(plot, key);
    let Some(again) = lawn.all(key).pop() else { return false };
    lawn.scorch_to_nothing(again);
    lawn.all(key).is_empty()
}

fn clogs_what_bites_a_neighbour(plot: Plot, key: &str) -> bool {
    let mut lawn = alone(plot, key);
    lawn.plant("box", 4, 2);
    let biter = lawn.send(PLODDER, 4.7, 2);
    lawn.ever(5, |lawn| lawn.has(biter, "clogged"))
}

fn is_compost_when_destroyed(plot: Plot, key: &str) -> bool {
    let mut lawn = alone(plot, key);
    lawn.wait(figures(key).delay);
    lawn.scorch_to_nothing(lawn.newest(key));
    lawn.view.compost == 1
}

fn pays_for_a_wreck(plot: Plot, key: &str) -> bool {
    let mut lawn = facing(plot, key, "toaster");
    let before = lawn.purse();
    lawn.scorch_to_nothing(lawn.newest("toaster"));
    lawn.purse() - before == 5
}

fn hits_harder(plot: Plot, key: &str, machine: &str) -> bool {
    let mut lawn = alone(plot, key);
    let machine = lawn.send(machine, 4.7, 2);
    lawn.next_hit(machine) > figures(key).damage
}

fn hits_harder_for_a_sun(plot: Plot, key: &str) -> bool {
    let mut lawn = facing(plot, key, POST);
    lawn.drop_and_gather(SunKind::Normal, 1, 1);
    lawn.next_hit(lawn.newest(POST)) > figures(key).damage
}

fn suckers_past_two_plants(plot: Plot, key: &str) -> bool {
    let mut lawn = alone(plot, key);
    [2, 3].into_iter().for_each(|x| _ = lawn.plant("box", x, 3));
    lawn.send("safe", 4.7, 3);
    lawn.until_gone(lawn.newest(key));
    !lawn.all(key).is_empty()
}

fn shelters_two_tiles_behind(plot: Plot, key: &str) -> bool {
    let mut lawn = alone(plot, key);
    let daisy = lawn.plant("daisy", 2, 3);
    lawn.send("live-cable", 2, 3);
    !lawn.ever(20, |lawn| lawn.is_hurt(daisy))
}

fn regrows_faster(plot: Plot, key: &str) -> bool {
    let mut lawn = alone(plot, key);
    let yew = lawn.newest(key);
    (0..5).for_each(|_| lawn.scorch(4, 3));
    let hurt = lawn.lost(yew);
    lawn.until(|lawn| lawn.lost(yew) < hurt);
    hurt - lawn.lost(yew) > figures(key).damage
}

fn strikes_farther_back(plot: Plot, key: &str) -> bool {
    let mut lawn = plot.open();
    lawn.plant(key, 9, 3);
    let post = lawn.send(POST, 8.5 - f64::from(figures(key).reach), 3);
    lawn.ever(5, |lawn| lawn.is_hurt(post))
}

fn builds_a_thicker_wall(plot: Plot, key: &str) -> bool {
    let lawn = alone(plot.bollard(4, 3), key);
    lawn.unit(lawn.newest(key)).casings[0].health > figures(key).damage
}

fn carries_scrap_farther(plot: Plot, key: &str) -> bool {
    let mut lawn = facing(plot, key, "toaster");
    let wall = lawn.plant("box", 8 - figures(key).reach.tile(), 1);
    lawn.scorch_to_nothing(lawn.newest("toaster"));
    !lawn.unit(wall).casings.is_empty()
}

#[test]
fn every_upgrade_adds_to_a_figure_or_passes_a_trial_that_the_level_below_fails() {
    let mut broken = Vec::new();
    for (plant, level) in PlantId::collection().flat_map(|it| (2..=MAX_PLANT_LEVEL).map(move |n| (it, n))) {
        let (def, key) = (plant.def(), plant.key());
        let (was, now) = (def.at(level - 1), def.at(level));
        let is_power =
            was.traits != now.traits || def.rank(level - 1).rules.len() < def.rank(level).rules.len();
        let passes = |trial: Trial| [level - 1, level].map(|level| trial(plot().upgraded(plant, level), key));
        match trial(plant, level).map(passes) {
            Some([false, true]) => {}
            None if !is_power && was.figures != now.figures => {}
            result => broken.push(format!("{key} at level {level}: {result:?}")),
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
