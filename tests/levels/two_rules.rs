//! Companions and tarmac reward skill, and not waiting. These are small runs of `benches/two_rules.rs`.

use crate::rule_trials::*;

const GAMES: u64 = 16;

#[test]
fn the_same_plants_stop_far_more_in_a_good_order_and_gifts_are_much_of_it() {
    let (_, plain) = ROSTERS[0];
    let (good, bad) = ([&ROW[..], &["box"]].concat(), ["nettle", "daisy", "bittercress", "dandelion", "box"]);
    let best = breaks_at(&good, plain, 3);
    assert!(best > 1.5 * breaks_at(&bad, plain, 3));
    assert!(best > 1.2 * giftless_pack().within(|| breaks_at(&good, plain, 3)));
}

#[test]
fn no_order_is_best_against_every_roster() {
    let [heavy, aloof] = [ROSTERS[2], ROSTERS[3]].map(|(_, roster)| ranking(&FREE_ROW, roster, 3));
    let share = |ranked: &[(f64, Vec<&str>)], order: &[&str]| {
        ranked.iter().find(|it| it.1 == order).unwrap().0 / ranked[0].0
    };
    for order in orders(&FREE_ROW) {
        assert!(share(&heavy, &order).min(share(&aloof, &order)) < 0.95, "{order:?}");
    }
}

#[test]
fn fighting_for_ground_earns_more_wins_green_and_leaves() {
    let trial = paved_lawn(4, 700, "30");
    let fighter = record(GAMES, |seed| trial.play(seed));
    for idler in [ignoring_ground(&trial), without_breakers(&trial)] {
        let idler = record(GAMES, |seed| idler.play(seed));
        assert!(
            fighter.wins > idler.wins && fighter.green > idler.green && fighter.leaves >= idler.leaves,
            "{fighter:?} {idler:?}"
        );
    }
}

#[test]
fn dragging_the_waves_out_earns_nothing() {
    let trial = paved_lawn(4, 600, "30");
    let (prompt, slow) =
        (record(GAMES, |seed| trial.play(seed)), record(GAMES, |seed| stalling(&trial, 9, seed)));
    assert!(slow.minutes > prompt.minutes, "it did not stall: {slow:?} {prompt:?}");
    assert!(
        slow.wins <= prompt.wins && slow.green <= prompt.green && slow.leaves <= prompt.leaves,
        "{slow:?}"
    );
}
