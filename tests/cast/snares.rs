use crate::lawn::{Lawn, PLODDER, POST, figures, full_stride, plot};

#[test]
fn burdock_lets_machines_by_until_it_is_ripe_and_then_jams_the_first() {
    let mut lawn = Lawn::new();
    let burdock = lawn.plant("burdock", 6, 3);
    let (early, late) = (lawn.send("sock", 6.5, 3), lawn.send("safe", 8, 3));
    lawn.wait(figures("burdock").delay);
    assert!(!lawn.is_hurt(early));
    assert_eq!((lawn.next_hit(late), lawn.stride(late)), (figures("burdock").damage, 0));
    assert!(lawn.is_gone(burdock));
}

#[test]
fn bindweed_slows_machines_and_each_feels_the_blows_on_the_others() {
    let mut lawn = Lawn::new();
    lawn.plant("bindweed", 5, 3);
    let [shot, tied, free] = [(6, 3), (6, 2), (6, 1)].map(|(x, row)| lawn.send(PLODDER, x, row));
    lawn.until_it_is(tied, "tied");
    assert!(lawn.stride(tied) < lawn.stride(free));
    lawn.plant("bittercress", 1, 3);
    let hit = lawn.next_hit(shot);
    assert_eq!((lawn.lost(tied), lawn.lost(free)), (hit / 4, 0));
}

#[test]
fn sundew_holds_three_machines_at_a_time() {
    let mut lawn = Lawn::new();
    lawn.plant("sundew", 6, 3);
    let crowd = [6.4; 5].map(|x| lawn.send("toaster", x, 3));
    lawn.until_it_is(crowd[0], "stuck");
    assert_eq!(crowd.map(|toaster| lawn.has(toaster, "stuck")), [true, true, true, false, false]);
}

#[test]
fn sundew_is_crossed_at_half_speed() {
    let (mut lawn, full) = (Lawn::new(), full_stride("toaster"));
    let sundew = lawn.plant("sundew", 6, 3);
    let toaster = lawn.send("toaster", 7, 3);
    lawn.until(|lawn| lawn.x(toaster) < 6.0);
    assert_eq!(lawn.stride(toaster), full / 2);
    lawn.until(|lawn| lawn.x(toaster) < 5.0);
    assert_eq!((lawn.stride(toaster), lawn.lost(sundew)), (full, 0));
}

#[test]
fn pitcher_plant_turns_the_small_and_the_nearly_done_for_into_sun() {
    let (mut lawn, pitcher) = (Lawn::new(), figures("pitcher-plant"));
    lawn.plant("pitcher-plant", 3, 3);
    let (post, vac) = (lawn.send(POST, 4, 3), lawn.send("robot-vac", 4, 2));
    assert_eq!(lawn.next_sun(), pitcher.sun);
    lawn.wait(pitcher.every * 2);
    assert!(lawn.is_gone(vac) && !lawn.is_hurt(post));
    lawn.plant("bittercress", 1, 3);
    assert_eq!(lawn.next_sun(), pitcher.sun);
    assert!(lawn.is_gone(post));
}

#[test]
fn bladderwort_pulls_light_machines_into_its_row_and_bites_only_in_water() {
    let bite_on = |ground: &str| {
        let mut lawn = plot().ground(ground).open();
        lawn.plant("bladderwort", 4, 3);
        let (light, heavy) = (lawn.send(POST, 5, 2), lawn.send("safe", 6.4, 4));
        lawn.until(|lawn| lawn.unit(light).row == 3);
        let bite = lawn.lost(light);
        lawn.wait(10);
        assert_eq!(lawn.unit(heavy).row, 4);
        bite
    };
    assert_eq!([bite_on("........."), bite_on("...~~~~~~")], [0, figures("bladderwort").damage]);
}

#[test]
fn dodder_drains_a_machine_into_the_purse() {
    let (mut lawn, dodder) = (Lawn::new(), figures("dodder"));
    lawn.plant("dodder", 3, 3);
    assert_eq!(lawn.harvest(20), 0);
    let post = lawn.send(POST, 5, 2);
    lawn.until_it_is(post, "drained");
    assert_eq!((lawn.harvest(10), lawn.lost(post)), (dodder.sun * 10, dodder.damage * 10));
}

#[test]
fn caltrop_punctures_so_many_wheels_for_good_and_spares_legs() {
    let (mut lawn, stats) = (Lawn::new(), figures("caltrop"));
    let caltrop = lawn.plant("caltrop", 7, 3);
    let legs = lawn.send("toaster", 7.8, 3);
    let racks: Vec<_> = (0..=stats.uses).map(|_| lawn.send("rack", 8, 2)).collect();
    lawn.until_gone(caltrop);
    lawn.wait(15);
    let punctured = racks.iter().filter(|&&rack| lawn.lost(rack) == stats.damage).count();
    assert_eq!((punctured as i32, lawn.lost(legs)), (stats.uses, 0));
    assert_eq!(lawn.stride(racks[0]), full_stride("rack") / 2);
}

#[test]
fn mimosa_folds_as_a_machine_passes_and_strikes_it_from_behind_past_its_casing() {
    let mut lawn = Lawn::new();
    let mimosa = lawn.plant("mimosa", 5, 3);
    let oven = lawn.send("microwave", 7, 3);
    lawn.until(|lawn| lawn.x(oven) < 5.0);
    assert_eq!((lawn.unit(mimosa).pose, lawn.lost(oven)), (Some("rest"), 0));
    lawn.next_hit(oven);
    assert_eq!(lawn.unit(oven).health, figures("microwave").health - figures("mimosa").damage);
}

#[test]
fn mimosa_reaches_a_machine_that_is_biting_the_very_next_tile() {
    let mut lawn = Lawn::new();
    lawn.plant("box", 4, 3);
    lawn.plant("mimosa", 5, 3);
    let toaster = lawn.send("toaster", 6, 3);
    lawn.until_gone(toaster);
    assert_eq!(lawn.view.plants_lost, 0);
}

#[test]
fn earthstar_answers_each_bite_on_a_neighbour_and_no_other() {
    let mut lawn = Lawn::new();
    lawn.plant("earthstar", 3, 2);
    let [(_, near), (_, far)] = [3, 4].map(|row| (lawn.plant("box", 4, row), lawn.send(PLODDER, 4.7, row)));
    lawn.wait(5);
    assert_eq!((lawn.lost(near), lawn.lost(far)), (figures("earthstar").damage * 10, 0));
}
