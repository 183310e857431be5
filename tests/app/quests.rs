//! Each listed quest, earned and just missed.

use chrono::TimeDelta;

use crate::driver::{Game, World};

const STARTERS: &str = "Daisy, Bittercress, Box, Ribwort, Dandelion, Nettle";

/// A guest on the map, on the first day that offers this quest, who owns Violet and Burdock too.
pub fn offered(world: &World, quest: &str) -> Game {
    let mut game = world.guest().after("menu cheat add 4000 coin; menu enter game");
    game.run("menu collection purchase-plant -p Burdock; menu collection purchase-plant -p Violet");
    let pages =
        "menu travel-log; travel log page main; travel log page epic; travel log page daily; menu exit";
    let is_offered = (0..200).any(|_| {
        world.wait(TimeDelta::days(1));
        game.run(pages).iter().any(|line| line.contains(&format!("] {quest} (0/")))
    });
    assert!(is_offered, "{quest}");
    game
}

/// Plays the first level one way that earns the quest, and each of the others that just miss it.
#[track_caller]
fn check<T: Copy + std::fmt::Debug>(
    quest: &str,
    reward: &str,
    earns: T,
    misses: &[T],
    play: fn(&mut Game, T),
) {
    for (way, times) in misses.iter().map(|&way| (way, 0)).chain([(earns, 1)]) {
        let world = World::new();
        let mut game = offered(&world, quest);
        game.enter("allotments", &format!("{STARTERS}, Burdock, Violet"));
        play(&mut game, way);
        let paid = game.heard(&format!("Quest done: {quest}. You get "));
        assert_eq!(paid.len(), times, "{quest}: {way:?}");
        let (start, end) = reward.split_once('*').unwrap_or((reward, ""));
        assert!(paid.iter().all(|it| it.starts_with(start) && it.ends_with(&format!("{end}."))), "{paid:?}");
    }
}

type Tiles = &'static [(i32, i32)];

fn win_with_nuts(game: &mut Game, tiles: Tiles) {
    game.plant("Box", tiles);
    game.win();
}

/// The plant is plucked, since it is the planting that counts.
fn win_after_planting(game: &mut Game, (x, y): (i32, i32)) {
    game.plant("Box", &[(x, y)]);
    game.run(&format!("pluck plant -l {x},{y}"));
    win_with_nuts(game, &[(1, 1)]);
}

fn nuke(game: &mut Game, count: usize) {
    game.plant("Box", &[(1, 1)]);
    game.spawn(count, 9.0, 3);
    game.run("release the nuke");
}

/// Shoots machines in row 3, before the first wave comes.
fn shoot(game: &mut Game, plant: &str, (count, is_helped): (usize, bool)) {
    if is_helped {
        game.plant("Burdock", &[(5, 1)]);
        game.spawn(1, 7.0, 1);
        game.advance(90);
    }
    let tiles: Vec<_> = (3..=6).flat_map(|x| (2..=4).map(move |y| (x, y))).collect();
    game.plant(plant, &tiles);
    (2..=4).cycle().take(count).for_each(|row| game.spawn(1, 8.0, row));
    game.advance(270);
    assert_eq!(game.heard("Zombie of type Toaster is dead").len(), count + usize::from(is_helped));
}

#[test]
fn fifty_kills_in_one_place_add_up_over_levels() {
    let quest = "Destroy 50 machines on The Allotments";
    check(
        quest,
        "10 * packets",
        ("allotments", 20),
        &[("allotments", 19), ("lido", 20)],
        |game, (place, count)| {
            nuke(game, 30);
            game.run("give up; menu cheat unlock-all");
            game.enter(place, "Box");
            nuke(game, count);
        },
    );
}

#[test]
fn a_win_that_loses_few_plants() {
    check("Win losing at most 2 plants", "18 * packets", 2, &[3], |game, lost| {
        for row in 2..2 + lost {
            game.plant("Daisy", &[(6, row)]);
            game.spawn(1, 6.5, row);
        }
        game.advance(60);
        assert_eq!(game.heard("Plant Daisy at").len(), lost as usize);
        game.win();
    });
}

#[test]
fn ten_kills_within_30_seconds_of_the_first_wave() {
    let quest = "Destroy 10 machines within 30 s of the first wave";
    check(quest, "500 coins", (300, 9), &[(301, 9), (300, 8)], |game, (ticks, besides_the_wave)| {
        while game.heard("Wave 1 started.").is_empty() {
            game.advance(1);
        }
        game.advance(ticks);
        nuke(game, besides_the_wave);
    });
}

#[test]
fn a_level_finished_with_exactly_no_sun() {
    check("Finish a level with exactly 0 sun", "200 gems", 0, &[1], |game, added| {
        game.run(&format!(
            "cheat add -n {} suns; plant plant -t Nettle -l 1,1; plant plant -t Box -l 1,2",
            25 + added
        ));
        game.win();
    });
}

#[test]
fn a_day_level_finished_with_night_plants_only() {
    let (quest, misses) = (
        "Finish a day level with night plants only",
        [("allotments", "Box"), ("underpass", "Evening Primrose")],
    );
    check(quest, "20 gems", ("allotments", "Evening Primrose"), &misses, |game, (place, other)| {
        game.run("give up; menu cheat unlock-all");
        game.enter(place, &format!("Violet, {other}"));
        game.plant("Violet", &[(1, 1)]);
        game.plant(other, &[(1, 2)]);
        game.win();
    });
}

#[test]
fn kills_with_geese() {
    check("Destroy 20 machines with geese", "20 gems", 20, &[19], |game, count| {
        nuke(game, 5);
        game.spawn(count, 0.6, 3);
        game.advance(10);
    });
}

#[test]
fn ten_kills_with_the_named_plant_only() {
    let (quest, misses) = ("Destroy 10 machines with Bittercress only", [(9, false), (10, true)]);
    check(quest, "a new plant, ", (10, false), &misses, |game, way| shoot(game, "Bittercress", way));
}

#[test]
fn ten_kills_with_nettle_only() {
    let (quest, misses) = ("Destroy 10 machines with Nettle only", [(9, false), (10, true)]);
    check(quest, "20 gems", (10, false), &misses, |game, way| shoot(game, "Nettle", way));
}

#[test]
fn a_lawn_that_ends_symmetric() {
    let quest = "End a level with the lawn mirrored about its middle row";
    check(quest, "500 coins", ("Box", 2), &[("Box", 3), ("Nettle", 2)], |game, (plant, x)| {
        game.plant(plant, &[(x, 4)]);
        win_with_nuts(game, &[(1, 1), (1, 5), (4, 3), (2, 2)]);
    });
}

#[test]
fn a_win_with_no_plant_of_the_named_family() {
    check("Win using no Drifters", "100 gems", "Bittercress", &["Dandelion"], |game, plant| {
        game.plant(plant, &[(2, 2)]);
        win_with_nuts(game, &[(1, 1)]);
    });
}

#[test]
fn a_level_that_deals_the_seeds_does_not_pay_for_leaving_a_family_out() {
    let world = World::new();
    let mut game = offered(&world, "Win using no Baskers");
    game.run("menu cheat unlock-all");
    game.win_fairly("allotments-4");
    assert_eq!(game.heard("Quest done: Win using no").len(), 0);
    assert!(!game.heard("Quest done: Destroy 50 machines").is_empty());
}

#[test]
fn a_win_with_three_sun_producers() {
    check("Win with only 3 sun producers", "10 gems", 3, &[2, 4], |game, count| {
        game.plant("Daisy", &[(2, 1), (2, 2), (2, 3), (2, 4)][..count]);
        win_with_nuts(game, &[(1, 1)]);
    });
}

#[test]
fn a_win_with_a_column_unplanted() {
    check("Win without planting in column 4", "10 gems", (3, 4), &[(4, 3)], win_after_planting);
}

#[test]
fn a_win_with_a_row_unplanted() {
    check("Win without planting in row 4", "20 gems", (4, 3), &[(3, 4)], win_after_planting);
}

#[test]
fn a_win_with_a_row_and_a_column_unplanted() {
    check(
        "Win without planting in row 4 or column 4",
        "25 gems",
        (3, 3),
        &[(4, 3), (3, 4)],
        win_after_planting,
    );
}

#[test]
fn sun_collected_in_a_day_adds_up_over_levels() {
    check("Collect 3000 sun today", "30 coins", "special", &["normal"], |game, last| {
        let collect = |kind: &str| format!("cheat drop-sun -t {kind} -l 5,5; collect sun");
        game.run(&collect("special"));
        game.plant("Box", &[(1, 1), (1, 2)]);
        game.run(&vec![collect("special"); 28].join("; "));
        game.run(&format!(
            "give up; retry level; add plant -t Box; start game; plant plant -t Box -l 1,1; {}",
            collect(last)
        ));
    });
}

#[test]
fn all_of_a_levels_kills_with_the_named_family() {
    check("Make all of a level's kills with Spitters", "1000 coins", 0, &[1], |game, nuked| {
        let tiles: Vec<_> = (1..=5).flat_map(|x| (1..=5).map(move |y| (x, y))).collect();
        game.plant("Bittercress", &tiles);
        game.spawn(nuked, 9.0, 3);
        game.run("release the nuke");
        game.advance(9000);
        assert!(game.app.finished().unwrap().is_won);
    });
}

#[test]
fn five_wins_in_a_row_at_difficulty_5() {
    // A digit is a win at that difficulty, and x is a loss.
    check(
        "Win 5 levels in a row at difficulty 5",
        "5000 coins",
        "55555",
        &["5555x5", "555545"],
        |game, run| {
            game.run("give up");
            for level in run.chars() {
                game.run(&format!("menu settings change-difficulty -l {}", level.to_digit(10).unwrap_or(5)));
                game.enter("allotments", "Box");
                if level == 'x' { drop(game.run("give up")) } else { win_with_nuts(game, &[(1, 1)]) }
            }
        },
    );
}

#[test]
fn ten_kills_in_the_first_column_of_a_row_with_no_goose() {
    let quest = "Destroy 10 machines in column 1 of a row with no goose";
    check(quest, "300 coins", (1.4, 3), &[(1.6, 3), (1.4, 2)], |game, (x, row)| {
        game.plant("Box", &[(1, 1)]);
        game.spawn(1, 0.6, 3);
        game.advance(10);
        game.spawn(9, 1.4, 3);
        game.spawn(1, x, row);
        game.run("release the nuke");
    });
}

#[test]
fn a_win_with_no_plant_mirrored() {
    let (earns, misses): (Tiles, Tiles) = (&[(1, 1), (2, 5), (3, 3)], &[(1, 1), (2, 5), (3, 2), (3, 4)]);
    check("Win with no plant mirrored about the middle row", "800 coins", earns, &[misses], win_with_nuts);
}

#[test]
fn three_one_shots_in_one_level() {
    check("Use 3 one-shot plants in one level", "100 coins", false, &[true], |game, starts_again| {
        game.plant("Burdock", &[(1, 1), (1, 2)]);
        if starts_again {
            game.run("give up");
            game.enter("allotments", "Burdock");
        }
        game.plant("Burdock", &[(3, 3)]);
    });
}
