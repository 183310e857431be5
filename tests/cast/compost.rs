//! Each plant is fed on the same lawn, and must do all that its text says and nothing else.
//!
//! ```text
//!     1 2 3 4 5 6 7 8 9
//!   1 . . . . . . = = f    P  the plant, and B, a Box; both are hurt
//!   2 . . . B . b = = s    a, b, h, f  plodders: ahead, beside, behind and far off
//!   3 . . . P a . = m t    m  a Microwave, with its casing
//!   4 . h ~ . = . = = =    s  a Sock, which is small
//!   5 . . . . . . # = =    t  a Trolley, on wheels; # is a bollard
//! ```

use lastlawn::battle::{Cover, Tile, Uid, UnitView, View};
use lastlawn::content::{Named, PlantId, Stats, StatusId, Time};

use crate::lawn::{Lawn, PLODDER, named, plot};
use Deed::*;

const ALL: &str = "abhfmst";

/// What a compost power does. The letters are those of the plan, in the order of [`ALL`] after the plants.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Deed {
    Sun(i32),
    Shots(usize),
    Sprouts(usize),
    Readies,
    Hurts(&'static str),
    Mends(&'static str),
    Pads(&'static str),
    Moves(&'static str),
    /// To those that live through it.
    Gives(&'static str, &'static str),
    Cures(&'static str),
    Greens(usize),
    Cracks(usize),
    Mosses(usize),
    Clears,
}

fn promise(plant: &str, own: Stats) -> Vec<Deed> {
    let wall = vec![Mends("P"), Pads("P")];
    match plant {
        "daisy" => vec![Sun(own.sun * 5)],
        "buttercup" => vec![Sun(own.sun * 3)],
        "evening-primrose" => vec![Sun(80), Cures("closed")],
        "houseleek" => vec![Mends("P"), Sprouts(1)],
        "marsh-marigold" => vec![Sun(75 + 25)],
        "morning-glory" => vec![Sun(own.sun * 6)],
        "honesty" => vec![Sun(own.sun * 2)],
        "century-plant" => vec![Readies],
        "clover" | "foxglove" => vec![Mends("B"), Gives("hurried", "B")],

        "bittercress" => vec![Shots(36)],
        // The wet Sock shorts into the far plodder.
        "squirting-cucumber" => vec![Hurts("abfmst"), Gives("wet", "abmst")],
        "balsam" => vec![Shots(3 * 8), Gives("primed", "P")],
        "witch-hazel" => vec![Shots(10)],
        "cranesbill" => vec![Shots(5 * 2)],
        "sandbox-tree" => vec![Shots(4 * 8)],
        "gorse" => vec![Hurts("amt")],
        "violet" => vec![Sprouts(3)],
        "wisteria" => vec![Sun(50), Shots(18)],

        "dandelion" => vec![Shots(4 * ALL.len())],
        "sycamore" => vec![Shots(3 * 5)],
        "horse-chestnut" => vec![Shots(2 * 6)],
        "thistle" => vec![Shots(ALL.len())],
        "puffball" => vec![Hurts(ALL), Gives("blinded", ALL), Gives("clogged", ALL)],
        "poppy" => vec![Gives("standby", ALL)],
        "cotton-grass" => vec![Pads("B")],
        "tumbleweed" => vec![Shots(3)],
        "fireweed" => vec![Shots(5 * 5)],

        "nettle" | "mimosa" => vec![Hurts("abh")],
        "bramble" => vec![Sprouts(2)],
        "hogweed" => vec![Gives("sapped", ALL), Gives("exposed", ALL)],
        "teasel" => vec![Hurts("m")],
        "holly" => vec![Gives("prickled", "abh")],
        "skunk-cabbage" => vec![Hurts("abh")],
        // The plodders are all as tough, so it takes those of the top rows.
        "stinkhorn" => vec![Gives("turned", "bf")],
        "rhubarb" => vec![Hurts("m"), Gives("rusting", "abmst")],
        "triggerplant" => vec![Hurts("ab"), Moves("ab")],

        "box" | "buddleia" => wall,
        "yew" => vec![Mends("P"), Gives("evergreen", "P")],
        "hawthorn" => vec![Mends("PB"), Pads("PB")],
        "bamboo" => [wall, vec![Cures("tender")]].concat(),
        "ivy" => vec![Mends("P"), Gives("overgrown", "abh")],
        "willow" => vec![Mends("P"), Hurts("ab"), Moves("ab")],
        "cork-oak" => vec![Mends("P"), Pads("PB")],
        "rubber-plant" => vec![Mends("P"), Moves("amt")],
        "lilac" => vec![Mends("P"), Sprouts(2)],

        "burdock" => vec![Readies, Hurts("abh"), Gives("jammed", "abh")],
        "bindweed" => vec![Gives("tied", "abhm")],
        "sundew" => vec![Gives("glued", "abhmst")],
        "pitcher-plant" => vec![Readies, Mends("P"), Hurts("s"), Sun(own.sun)],
        "bladderwort" => vec![Hurts("bs"), Moves("b"), Gives("wet", "bs")],
        "dodder" => vec![Gives("drained", "abhm")],
        "caltrop" => vec![Hurts("t"), Gives("punctured", "t")],
        "earthstar" => vec![Hurts("abh"), Gives("blinded", "abh")],

        "ribwort" => vec![Greens(1)],
        "knotweed" => vec![Hurts("abhmst"), Cracks(7)],
        "horsetail" => vec![Mends("P"), Clears, Cracks(1)],
        "moss" => vec![Mosses(15), Cracks(1)],
        "inkcap" => vec![Hurts("abh"), Gives("blinded", "abh")],
        "fig" => vec![Hurts("abh"), Gives("jammed", "abh"), Greens(1)],
        "reed" => vec![Greens(1)],
        "comfrey" => vec![Readies, Mends("B")],

        "lavender" => vec![Shots(8 * 4)],
        "rowan" => vec![Shots(7)],
        "hazel" => vec![Shots(6)],
        "hosta" => vec![Hurts("abmst"), Gives("gummed", "abmst"), Gives("clogged", "abmst")],
        "honeysuckle" => vec![Hurts(ALL), Gives("jammed", ALL)],
        "elder" => vec![Pads("B")],
        "catmint" => vec![Hurts("abhms"), Moves("abhm")],
        "yarrow" => vec![Mends("PB")],
        _ => panic!("say here what compost does to {plant}"),
    }
}

/// The lawn of the plan, and who is who on it.
fn stage(plant: &str) -> (Lawn, Vec<(char, Uid)>) {
    let ground = ["......===", "......===", "......===", "..~.=.===", "......==="];
    let mut lawn = plot().with(|level| level.ground = ground.map(String::from).into()).bollard(7, 5).open();
    let mut cast = vec![('P', lawn.plant(plant, 4, 3)), ('B', lawn.plant("box", 4, 2))];
    lawn.scorch(4, 3);
    let plodders = [(5, 3), (6, 2), (2, 4), (9, 1)].map(|(x, row)| (PLODDER, x, row));
    let machines = plodders.into_iter().chain([("microwave", 8, 3), ("sock", 9, 2), ("trolley", 9, 3)]);
    cast.extend(ALL.chars().zip(machines.map(|(key, x, row)| lawn.send(key, x, row))));
    (lawn, cast)
}

fn deeds_to_units(before: &View, lawn: &Lawn, cast: &[(char, Uid)]) -> Vec<Deed> {
    let was = |uid: Uid| before.units.iter().find(|unit| unit.uid == uid).unwrap();
    let who = |changed: &dyn Fn(&UnitView, Option<&UnitView>) -> bool| -> &'static str {
        let changed = cast.iter().filter(|(_, uid)| changed(was(*uid), lawn.find(*uid)));
        changed.map(|it| it.0).collect::<String>().leak()
    };
    let living = |changed: &dyn Fn(&UnitView, &UnitView) -> bool| {
        who(&|was, now| now.is_some_and(|now| changed(was, now)))
    };
    let mut deeds = vec![
        Hurts(who(&|was, now| now.is_none_or(|now| now.toughness() < was.toughness()))),
        Mends(living(&|was, now| now.health > was.health)),
        Pads(living(&|was, now| now.casings.len() > was.casings.len())),
        Moves(living(&|was, now| now.point() != was.point())),
    ];
    for status in StatusId::all() {
        let holds = |unit: &UnitView| unit.statuses.iter().any(|held| held.status == status);
        deeds.push(Gives(status.key(), living(&|was, now| holds(now) && !holds(was))));
        deeds.extend((living(&|was, now| holds(was) && !holds(now)) == "P").then_some(Cures(status.key())));
    }
    deeds.extend(
        (living(&|was, now| now.wait == Time::ZERO && was.wait > now.wait) == "P").then_some(Readies),
    );
    deeds
}

fn deeds_to_lawn(before: &View, after: &View) -> Vec<Deed> {
    let more = |wanted: fn(&Tile) -> bool| {
        before.tiles.iter().zip(&after.tiles).filter(|(was, now)| wanted(now) && !wanted(was)).count()
    };
    let mut deeds = vec![
        Sun(after.suns.iter().map(|sun| sun.amount).sum()),
        Sprouts(after.plants().count() - before.plants().count()),
        Greens(more(Tile::is_green)),
        Mosses(more(|tile| tile.cover == Cover::Mossy)),
    ];
    // Not in the last column, where the frail machines fall and crack it by themselves.
    let cracked = after.places().filter(|(at, tile)| matches!(tile.cover, Cover::Cracked { .. }) && at.x < 9);
    deeds.push(Cracks(cracked.count()));
    deeds.extend((more(Tile::is_clear) > 0).then_some(Clears));
    deeds
}

/// In one order, and without those that came to nothing.
fn listed(deeds: Vec<Deed>) -> Vec<String> {
    let is_nothing = |deed: &Deed| {
        matches!(deed, Sun(0) | Shots(0) | Sprouts(0) | Greens(0) | Cracks(0) | Mosses(0))
            || matches!(deed, Hurts("") | Mends("") | Pads("") | Moves("") | Gives(_, ""))
    };
    let mut listed: Vec<_> = deeds.iter().filter(|it| !is_nothing(it)).map(|it| format!("{it:?}")).collect();
    listed.sort();
    listed
}

#[test]
fn every_compost_power_does_what_it_says() {
    let mut broken = Vec::new();
    for plant in PlantId::collection() {
        let (mut lawn, cast) = stage(plant.key());
        let before = lawn.view.clone();
        lawn.feed(4, 3);
        let mut done = [deeds_to_units(&before, &lawn, &cast), deeds_to_lawn(&before, &lawn.view)].concat();
        let lives = |letter: &char| cast.iter().any(|it| it.0 == *letter && !lawn.is_gone(it.1));
        let promised = promise(plant.key(), plant.def().at(1)).into_iter().map(|deed| match deed {
            Gives(status, to) => Gives(status, to.chars().filter(lives).collect::<String>().leak()),
            deed => deed,
        });
        let promised = listed(promised.collect());
        // A volley sets off over some seconds, but is all older than whatever comes after the feeding.
        let later = lawn.plant("clover", 1, 1);
        lawn.wait(4);
        done.push(Shots(lawn.shots.range(..later).count()));
        let done = listed(done);
        if done != promised {
            broken.push(format!("{plant:?} did {done:?}, and not {promised:?}"));
        }
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}

#[test]
fn compost_matures_the_sun_of_an_honesty() {
    let mut lawn = Lawn::new();
    let honesty = lawn.plant("honesty", 4, 3);
    lawn.until(|lawn| !lawn.view.suns.is_empty());
    lawn.feed(4, 3);
    assert_eq!(lawn.view.suns[0].amount, lawn.unit(honesty).stats.sun * 6);
}

#[test]
fn compost_on_a_skunk_cabbage_thaws_the_whole_lawn() {
    let frozen = (named("toaster"), (9, 1).into());
    let mut lawn = plot().with(|level| level.board.frozen.push(frozen)).open();
    lawn.plant("skunk-cabbage", 1, 5);
    assert!(lawn.tile(9, 1).is_iced());
    lawn.feed(1, 5);
    assert!(!lawn.tile(9, 1).is_iced());
}
