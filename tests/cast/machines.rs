//! The machines that turn up anywhere.

use lastlawn::battle::TARMAC_SPEED;

use crate::lawn::{Lawn, POST, figures, full_stride, plot};

#[test]
fn toaster_plods_faster_on_tarmac_and_gnaws_what_it_meets() {
    let (mut lawn, green) = (plot().ground(".......==").open(), full_stride("toaster"));
    let wall = lawn.plant("box", 5, 3);
    let toaster = lawn.send("toaster", 9, 3);
    assert_eq!(lawn.stride(toaster), green * TARMAC_SPEED / 100);
    lawn.until(|lawn| lawn.x(toaster) < 7.0);
    assert_eq!(lawn.stride(toaster), green);
    assert_eq!((lawn.next_hit(wall), lawn.stride(toaster)), (figures("toaster").bite / 2, 0));
}

#[test]
fn kettle_sprints_once_it_has_lost_two_fifths() {
    let (mut lawn, health) = (Lawn::new(), figures("kettle").health);
    lawn.plant("bittercress", 1, 3);
    let kettle = lawn.send("kettle", 7, 3);
    lawn.next_hit(kettle);
    assert_eq!(lawn.stride(kettle), full_stride("kettle"));
    lawn.until_it_is(kettle, "boiling");
    assert!((1..=figures("bittercress").damage).contains(&(lawn.lost(kettle) - health * 2 / 5)));
    assert!(lawn.stride(kettle) > full_stride("kettle") * 2);
}

#[test]
fn microwave_scalds_before_it_arrives_and_loses_its_door_first() {
    let (mut lawn, stats) = (Lawn::new(), figures("microwave"));
    let wall = lawn.plant("box", 5, 3);
    let oven = lawn.send("microwave", 8, 3);
    assert_eq!((lawn.next_hit(wall), lawn.unit(oven).biting), (stats.damage, false));
    lawn.plant("bittercress", 1, 3);
    lawn.until(|lawn| lawn.unit(oven).health < stats.health);
    assert_eq!((lawn.unit(oven).casings.len(), lawn.unit(oven).pose), (0, Some("bare")));
}

#[test]
fn filing_cabinet_is_faster_for_each_drawer_that_it_loses() {
    let mut lawn = Lawn::new();
    let cabinet = lawn.send("filing-cabinet", 9, 3);
    let strides = [3, 2, 1, 0].map(|drawers| {
        while lawn.unit(cabinet).casings.len() > drawers {
            lawn.scorch(9, 3);
        }
        lawn.stride(cabinet)
    });
    assert!(strides.is_sorted_by(|slower, faster| slower < faster));
    assert_eq!(strides[3], full_stride("filing-cabinet"));
}

#[test]
fn safe_is_slow_and_walks_through_what_stops_a_toaster() {
    let [safe, toaster] = ["safe", "toaster"].map(|key| {
        let mut lawn = Lawn::new();
        let cress = lawn.plant("bittercress", 1, 3);
        let machine = lawn.send(key, 7, 3);
        let stride = lawn.stride(machine);
        lawn.until(|lawn| lawn.is_gone(cress) || lawn.is_gone(machine));
        (stride, lawn.is_gone(cress))
    });
    assert!(safe.0 < toaster.0 && safe.1 && !toaster.1);
}

#[test]
fn robot_vac_ducks_seeds_from_afar_and_glances_off_a_hedge() {
    let mut lawn = Lawn::new();
    lawn.plant("bittercress", 1, 1);
    let wall = lawn.plant("box", 6, 4);
    let (ducker, glancer) = (lawn.send("robot-vac", 7, 1), lawn.send("robot-vac", 7, 4));
    lawn.next_hit(wall);
    assert_ne!(lawn.unit(glancer).row, 4);
    lawn.next_hit(ducker);
    assert!(lawn.x(ducker) < 3.6);
}

#[test]
fn upright_vacuum_swallows_shots_until_it_bursts_but_not_stings() {
    let mut lawn = Lawn::new();
    lawn.plant("bittercress", 1, 3);
    let wall = lawn.plant("box", 4, 3);
    let vacuum = lawn.send("upright-vacuum", 7, 3);
    lawn.until_it_is(wall, "dusty");
    assert!(lawn.unit(vacuum).casings.is_empty());
    lawn.plant("nettle", 8, 1);
    let stung = lawn.send("upright-vacuum", 9, 1);
    let sting = lawn.next_hit(stung);
    assert_eq!(lawn.unit(stung).health, figures("upright-vacuum").health - sting);
}

#[test]
fn trolley_is_fast_and_veers_from_row_to_row() {
    let mut lawn = Lawn::new();
    let trolleys = [9.0, 9.2, 9.4].map(|x| lawn.send("trolley", x, 3));
    assert!(lawn.stride(trolleys[0]) > full_stride("toaster") * 3 / 2);
    assert!(lawn.ever(15, |lawn| trolleys.iter().any(|&trolley| lawn.unit(trolley).row != 3)));
}

#[test]
fn washing_machine_stops_to_spin_shakes_the_plants_around_and_spills_a_sock() {
    let mut lawn = Lawn::new();
    let [beside, far] = [2, 1].map(|row| lawn.plant("box", 7, row));
    let washer = lawn.send("washing-machine", 8, 3);
    assert_eq!((lawn.next_hit(beside), lawn.lost(far)), (figures("washing-machine").damage, 0));
    assert_eq!((lawn.all("sock").len(), lawn.stride(washer)), (1, 0));
}

#[test]
fn sock_outruns_a_toaster_and_falls_to_a_few_seeds() {
    let mut lawn = Lawn::new();
    lawn.plant("bittercress", 1, 3);
    let (toaster, sock) = (lawn.send("toaster", 8.5, 3), lawn.send("sock", 9, 3));
    lawn.until_gone(sock);
    assert!(!lawn.is_hurt(toaster) && lawn.shots.len() <= 4);
}

#[test]
fn iron_paves_each_tile_that_it_leaves() {
    let mut lawn = Lawn::new();
    let iron = lawn.send("iron", 9, 3);
    lawn.until(|lawn| lawn.x(iron) < 7.0);
    assert_eq!([7, 8, 9].map(|x| lawn.tile(x, 3).cover.is_paved()), [false, true, true]);
}

#[test]
fn road_roller_flattens_a_hedge_at_a_touch_unless_it_is_anchored() {
    let mut lawn = Lawn::new();
    let [loose, anchored] = [2, 4].map(|row| lawn.plant("box", 8, row));
    lawn.plant("ribwort", 7, 4);
    [2, 4].into_iter().for_each(|row| _ = lawn.send("road-roller", 9, row));
    assert_eq!(lawn.next_hit(loose), figures("box").health);
    assert_eq!(lawn.lost(anchored), figures("road-roller").bite / 2);
    lawn.until(|lawn| lawn.tile(9, 2).cover.is_paved());
}

#[test]
fn printer_jams_as_it_sends_a_plane_and_is_easier_to_hurt_then() {
    let mut lawn = Lawn::new();
    let printer = lawn.send("printer", 8, 3);
    lawn.until_it_is(printer, "paper-jam");
    assert_eq!((lawn.all("paper-plane").len(), lawn.stride(printer)), (1, 0));
    lawn.plant("nettle", 7, 2);
    assert_eq!(lawn.next_hit(printer), (figures("nettle").damage * 3 + 1) / 2);
}

#[test]
fn paper_plane_glides_over_hedge_and_seeds_and_lands_in_the_fourth_column() {
    let mut lawn = Lawn::new();
    lawn.plant("bittercress", 1, 3);
    let wall = lawn.plant("box", 6, 3);
    let plane = lawn.send("paper-plane", 9, 3);
    lawn.next_hit(plane);
    assert_eq!((lawn.unit(plane).tile().x, lawn.lost(wall)), (4, 0));
}

#[test]
fn extension_lead_powers_up_the_machines_around_it() {
    let mut lawn = Lawn::new();
    let [beside, far] = [2, 1].map(|row| lawn.send("toaster", 8, row));
    lawn.send("extension-lead", 8, 3);
    lawn.until_it_is(beside, "powered");
    assert!(lawn.stride(beside) > lawn.stride(far));
    assert!(lawn.unit(beside).stats.pace > lawn.unit(far).stats.pace);
}

#[test]
fn desk_fan_blows_fluff_away_from_its_neighbours_until_it_looks_the_other_way() {
    let mut lawn = Lawn::new();
    lawn.plant("dandelion", 1, 2);
    lawn.plant("box", 5, 3);
    let (post, fan) = (lawn.send(POST, 5, 2), lawn.send("desk-fan", 5.7, 3));
    lawn.until_it_is(fan, "looking-away");
    assert!(lawn.shots.len() > 1 && !lawn.is_hurt(post));
    lawn.next_hit(post);
}
