//! Replays, and the golden hashes that pin the rules.
//!
//! Each file of `replays/` is a game of the test cast, with a hash of what was seen on every tick of it.
//! If a change of the rules is meant to alter one, raise `RULES_VERSION` and record them again:
//! `UPDATE_REPLAYS=1 cargo test --test battle replays`.

use std::fs;

use lastlawn::battle::{Battle, Order, Refusal, Setup};
use lastlawn::content::{Dice, Side, Time, yaml};
use lastlawn::matches::{Logged, Match, Mode, RULES_VERSION, Replay};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::lawn::{CAST, at, id, level};
use crate::player::random_order;

const WAVES: &str =
    "waves: {count: 5, first: 8, patience: 12, budget: 200, roster: [walker, paver], late: [tank]}";
const SEEDS: &str =
    "sun: 1500\nseeds: {given: [maker, gunner, mortar, floater, tower, breaker, bomb, red, thorn]}";
const GAMES: [(&str, &[&str]); 6] = [
    ("tarmac", &[WAVES, SEEDS, "tarmac: 3\nboard: {bollards: [[5, 2]]}\nhazards: {lorry: 50, manholes: 2}"]),
    ("weather", &[WAVES, SEEDS, "hazards: {chill: 70, gusts: 50, tide: {line: 6, drains: [[8, 2]]}}"]),
    ("boss", &[WAVES, "boss: titan\nwin: boss\nseeds: {belt: {pool: [bowl, mortar, wall], every: 2}}"]),
    (
        "parcels",
        &[
            "seeds: none\nwin: parcels\nparcels: {columns: 4, plants: [[gunner, 12]], machines: [[walker, 4]]}",
        ],
    ),
    (
        "swaps",
        &[
            WAVES,
            "seeds: none\nwin: {lines: 60}\ntarmac: 2\nswaps: {kinds: [gunner, tower, fern, red, blue]}",
        ],
    ),
    (
        "horde",
        &[
            "seeds: none\nhouse: sockets\nwin: sockets\nred_line: 3",
            "horde: {sun: 400, producer: dynamo, machines: [[paver, 50], [tank, 100]], garden: [gunner, sprig]}",
        ],
    ),
];

#[derive(Serialize, Deserialize)]
struct Golden {
    hash: String,
    replay: Replay,
}

fn played(keys: &[&str]) -> Match {
    let mut game = Match::new(Mode::File, Setup::new(level(&keys.join("\n")), 7));
    let mut dice = Dice::new(7, 0);
    for tick in 0..900 {
        if tick % 3 == 0 {
            let (side, order) = random_order(&mut dice, game.battle(), &[]);
            game.order(side, order).ok();
        }
        game.tick();
    }
    game
}

/// Spelt out, so that a new field of the view or a new name for one changes no hash.
fn seen(battle: &Battle) -> String {
    let view = battle.view();
    let purses = [Side::Plants, Side::Machines].map(|side| view.sun(side));
    let winner = view.outcome.map(|outcome| outcome.winner == Side::Plants);
    let mut text =
        format!("{:?}", (view.now.0, purses, view.compost, view.wave, view.wind, &view.guards, winner));
    text.extend(view.tiles.iter().map(|it| {
        format!(
            "{:?}",
            (it.cover.name(), it.water, it.frost, it.parcel.is_some(), it.obstacle.map(|it| it.health))
        )
    }));
    text.extend(view.units.iter().map(|it| {
        format!(
            "{:?}",
            (it.kind.key(), it.x.0, it.row, it.toughness(), it.wait.0, it.statuses.len(), it.glowing)
        )
    }));
    text.extend(view.shots.iter().map(|it| format!("{:?}", (it.kind.key(), it.at.x.0, it.at.y.0))));
    text.extend(view.suns.iter().map(|it| format!("{:?}", (it.at.x, it.at.y, it.amount))));
    text.extend(view.cards.iter().map(|it| format!("{:?}", (it.plant.key(), it.wait.0))));
    text
}

/// None if an order is refused.
fn hash(replay: &Replay) -> Option<String> {
    let mut hash = Sha256::new();
    replay.play(|battle| hash.update(seen(battle))).ok()?;
    Some(hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
}

#[test]
fn stored_replays_show_what_they_always_did() {
    CAST.within(|| {
        for (name, keys) in GAMES {
            let path = format!("{}/tests/battle/replays/{name}.yaml", env!("CARGO_MANIFEST_DIR"));
            if std::env::var_os("UPDATE_REPLAYS").is_some() {
                let replay = played(keys).replay().unwrap().clone();
                fs::write(&path, yaml::write(&Golden { hash: hash(&replay).unwrap(), replay }).unwrap()).unwrap();
            }
            let golden: Golden = yaml::parse(&fs::read_to_string(&path).unwrap()).unwrap();
            assert!(golden.replay.orders.len() > 10, "{name} is hardly a game");
            assert_eq!(
                (golden.replay.rules, hash(&golden.replay)),
                (RULES_VERSION, Some(golden.hash)),
                "{name} plays differently. If that is meant, raise RULES_VERSION, and run this test with UPDATE_REPLAYS=1"
            );
        }
    });
}

#[test]
fn a_matchs_replay_plays_to_the_same_battle_even_after_the_match_was_stored() {
    CAST.within(|| {
        for (name, keys) in GAMES {
            let game = played(keys);
            let stored: Match = yaml::parse(&yaml::write(&game).unwrap()).unwrap();
            let again = stored.replay().unwrap().play(|_| {}).unwrap();
            assert_eq!(yaml::write(&again), yaml::write(game.battle()), "{name}");
        }
    });
}

#[test]
fn a_replay_logs_only_what_was_obeyed_and_names_an_order_that_the_rules_now_refuse() {
    let mut game = Match::new(Mode::File, Setup::new(level(&[WAVES, SEEDS].join("\n")), 1));
    let order = Order::Plant { plant: id("maker"), at: at(1, 1) };
    game.tick();
    assert_eq!([0; 2].map(|_| game.order(Side::Plants, order).is_ok()), [true, false]);
    let (mut replay, logged) =
        (game.replay().unwrap().clone(), Logged { at: Time::TICK, chair: Side::Plants.into(), order });
    assert_eq!(replay.orders, [logged]);
    replay.orders.push(logged);
    assert_eq!(
        replay.play(|_| {}).err(),
        Some((logged, Refusal::Occupied { at: at(1, 1), plant: id("maker") }))
    );
}
