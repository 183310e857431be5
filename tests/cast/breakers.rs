use lastlawn::battle::Cover;
use lastlawn::content::Surface;

use crate::lawn::{Lawn, PLODDER, POST, figures, full_stride, plot};

const PAVED: &str = "..=======";

/// What a plant's hit does to a machine on tarmac.
fn on_tarmac(plant: &str) -> i32 {
    figures(plant).damage * 3 / 4
}

fn is_cracked(lawn: &Lawn, x: i32, y: i32) -> bool {
    matches!(lawn.tile(x, y).cover, Cover::Cracked { .. })
}

#[test]
fn ribwort_roots_in_tarmac_turns_its_tile_green_and_cracks_those_beside_it() {
    let mut lawn = plot().ground(PAVED).open();
    lawn.plant("ribwort", 7, 3);
    assert_eq!(lawn.until(|lawn| lawn.tile(7, 3).is_green()), f64::from(figures("ribwort").delay));
    lawn.until(|lawn| [(6, 3), (8, 3), (7, 2), (7, 4)].iter().all(|&(x, y)| lawn.tile(x, y).is_green()));
    lawn.dig(7, 3);
    assert!(lawn.takes("daisy", 7, 3) && !lawn.takes("daisy", 6, 2));
}

#[test]
fn knotweed_heaves_up_its_whole_row_once() {
    let (mut lawn, damage) = (plot().ground(PAVED).open(), on_tarmac("knotweed"));
    let weed = lawn.plant("knotweed", 6, 3);
    let posts = [(3, 3), (9, 3), (6, 2)].map(|(x, row)| lawn.send(POST, x, row));
    lawn.until_gone(weed);
    assert_eq!(posts.map(|post| lawn.lost(post)), [damage, damage, 0]);
    lawn.until(|lawn| (1..=9).all(|x| lawn.tile(x, 3).is_green()));
    assert!(!lawn.tile(6, 2).is_green());
}

#[test]
fn horsetail_splits_the_bollard_under_it_and_those_near_it() {
    let mut lawn = plot().bollard(4, 3).bollard(5, 2).bollard(9, 3).open();
    assert!(!lawn.takes("ribwort", 4, 3));
    lawn.plant("horsetail", 4, 3);
    assert!(lawn.tile(4, 3).is_clear() && !lawn.tile(5, 2).is_clear());
    lawn.wait(20);
    assert!(lawn.tile(5, 2).is_clear() && !lawn.tile(9, 3).is_clear());
}

#[test]
fn moss_spreads_over_tarmac_which_is_then_slower_than_green() {
    let (mut lawn, green) = (plot().ground(PAVED).open(), full_stride("toaster"));
    lawn.plant("moss", 5, 3);
    lawn.wait(60);
    let toaster = lawn.send("toaster", 9, 2);
    assert!(!lawn.tile(9, 2).is(Surface::Moss) && lawn.stride(toaster) > green);
    lawn.until(|lawn| lawn.x(toaster) < 6.0);
    assert!(lawn.tile(6, 2).is(Surface::Moss) && lawn.stride(toaster) < green);
}

#[test]
fn buddleia_is_a_poor_wall_unless_it_is_planted_on_an_obstacle() {
    let mut lawn = plot().bollard(5, 1).open();
    let [built, bare, hedge] =
        [("buddleia", 1), ("buddleia", 3), ("box", 5)].map(|(plant, row)| lawn.plant(plant, 5, row));
    [1, 3, 5].into_iter().for_each(|row| _ = lawn.send("toaster", 6, row));
    assert!(lawn.tile(5, 1).is_clear(), "our own shots pass it");
    lawn.until_gone(bare);
    assert!(!lawn.is_gone(hedge));
    lawn.until_gone(hedge);
    assert!(!lawn.is_gone(built));
}

#[test]
fn inkcap_bursts_up_under_a_group_cracks_the_tarmac_and_melts() {
    let (mut lawn, damage) = (plot().ground(PAVED).open(), on_tarmac("inkcap"));
    let inkcap = lawn.plant("inkcap", 6, 3);
    let posts = [(5, 2), (7, 4), (9, 3)].map(|(x, row)| lawn.send(POST, x, row));
    lawn.until_gone(inkcap);
    assert_eq!(posts.map(|post| lawn.lost(post)), [damage, damage, 0]);
    assert_eq!(lawn.count_tiles(|tile| matches!(tile.cover, Cover::Cracked { .. })), 9);
}

#[test]
fn fig_trips_a_machine_two_tiles_out_and_cracks_the_tarmac_under_it() {
    let mut lawn = plot().ground(PAVED).open();
    lawn.plant("fig", 4, 3);
    let machine = lawn.send(PLODDER, 8, 1);
    assert_eq!((lawn.next_hit(machine), lawn.stride(machine)), (on_tarmac("fig"), 0));
    assert!(is_cracked(&lawn, 6, 1) && !is_cracked(&lawn, 7, 1));
}

#[test]
fn reed_turns_its_water_into_ground_and_on_land_waits() {
    let mut lawn = plot().ground(".....~~~~").open();
    assert!(!lawn.takes("daisy", 7, 3));
    let (wet, dry) = (lawn.plant("reed", 7, 3), lawn.plant("reed", 2, 3));
    lawn.until_gone(wet);
    assert!(lawn.takes("daisy", 7, 3) && !lawn.takes("daisy", 8, 3) && !lawn.is_gone(dry));
}

#[test]
fn comfrey_becomes_compost_only_if_it_is_dug_up_ripe() {
    let mut lawn = plot().ground(PAVED).open();
    lawn.plant("comfrey", 6, 1);
    let late = lawn.plant("comfrey", 6, 3);
    lawn.wait(figures("comfrey").delay / 2);
    lawn.dig(6, 1);
    lawn.until_it_is(late, "ripe");
    assert!(lawn.view.compost == 0 && is_cracked(&lawn, 6, 3));
    lawn.dig(6, 3);
    assert_eq!(lawn.view.compost, 1);
}
