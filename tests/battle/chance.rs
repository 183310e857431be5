//! The dice, pinned: a change here would alter every seed, every daily game and every suspended level.
//! The values were worked out apart from the game, from the definitions of SplitMix64 and xoshiro256++.

use lastlawn::content::Dice;

use crate::lawn::Lawn;

#[test]
fn the_generator_is_xoshiro256_plus_plus() {
    let mut dice = Dice::new(0, 0);
    assert_eq!([0; 3].map(|_| dice.seed()), [5987356902031041503, 7051070477665621255, 6633766593972829180]);
}

#[test]
fn ranges_chances_weights_and_shuffles_never_change() {
    let mut dice = Dice::new(42, 1);
    assert_eq!([0; 6].map(|_| dice.between(1, 100)), [72, 95, 77, 3, 51, 23]);
    assert_eq!([0; 6].map(|_| dice.percent(50)), [false, false, true, false, true, true]);
    let weights = [('a', 7), ('b', 3)];
    assert_eq!(
        [0; 6].map(|_| dice.weighted(&weights, |item| item.1).unwrap().0),
        ['b', 'a', 'a', 'a', 'b', 'a']
    );
    assert_eq!(dice.sample(vec![1, 2, 3, 4, 5, 6], 6), [1, 6, 5, 3, 4, 2]);
}

#[test]
fn a_seeds_first_wave_always_takes_the_same_lanes() {
    let arrivals = Lawn::seeded("waves: {budget: 800, roster: [walker]}", 1).next_wave().arrivals();
    assert!(arrivals.iter().map(|arrival| arrival.1).eq([1, 5, 1, 2, 3, 5, 1, 5]));
}
