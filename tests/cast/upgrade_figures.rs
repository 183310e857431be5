//! Upgrades that add to a figure: the text gives the true amount, and the figure tells in play.

use lastlawn::battle::Order;
use lastlawn::content::{Figures, MAX_PLANT_LEVEL, PlantId, Pos};

use crate::lawn::{Lawn, PLODDER, Plot, plot};
use crate::upgrade_powers::trial;

/// One figure of one upgrade.
struct Change {
    plant: PlantId,
    level: u8,
    figure: &'static str,
    by: f64,
    text: String,
}

fn listed(it: Figures) -> [(&'static str, f64); 11] {
    [
        ("cost", (-it.cost).into()),
        ("recharge", (-it.recharge).into()),
        ("delay", (-it.delay).into()),
        ("every", (-it.every).into()),
        ("health", it.health.into()),
        ("damage", it.damage.into()),
        ("reach", it.reach.into()),
        ("sun", it.sun.into()),
        ("count", it.count.into()),
        ("uses", it.uses.into()),
        ("lingers", it.lingers.into()),
    ]
}

/// Each with the amount by which it is better.
fn changes() -> Vec<Change> {
    let mut changes = Vec::new();
    for plant in PlantId::collection() {
        for (level, upgrade) in (2..=MAX_PLANT_LEVEL).zip(&plant.def().upgrades) {
            let [before, after] = [level - 1, level].map(|level| listed(plant.def().at(level).figures));
            for ((figure, was), (_, now)) in before.into_iter().zip(after).filter(|(was, now)| was != now) {
                let (by, text) = (((now - was) * 100.0).round() / 100.0, upgrade.about.to_lowercase());
                changes.push(Change { plant, level, figure, by, text });
            }
        }
    }
    changes
}

/// The ways in which a text may give a change.
fn wordings(change: &Change) -> Vec<String> {
    let Change { plant, level, figure, by, .. } = *change;
    let (was, now) = (plant.def().at(level - 1), plant.def().at(level));
    let says = |ways: &[&str]| ways.iter().map(|way| way.replace('#', &by.to_string())).collect();
    let but_if = |holds: bool, way: &str| Vec::from_iter(holds.then(|| way.to_owned()));
    let mut ways: Vec<String> = match figure {
        "cost" => says(&["costs # less"]),
        "recharge" => says(&["recharges # s sooner"]),
        "delay" | "every" => says(&[" # s sooner", " # s less"]),
        "health" => says(&[" # more health"]),
        "damage" => says(&[" # more", " # thicker", " # harder"]),
        "sun" => says(&[" # more"]),
        "lingers" => says(&[" # s longer"]),
        "reach" if by == 0.5 => says(&["half a tile"]),
        "reach" if by == 1.0 => says(&[" a tile farther"]),
        "reach" => says(&[" # tiles farther"]),
        _ if by == 1.0 => says(&["one more", "another"]),
        _ => but_if(by == 2.0, "two more"),
    };
    ways.extend(match figure {
        "cost" => but_if(now.cost == 0, "costs nothing"),
        "every" => but_if(now.every * 2 == was.every, "twice as fast"),
        "damage" if by < 0.0 => {
            [but_if(now.damage * 3 == was.damage * 2, "a third less"), but_if(now.damage == 0, "no harm")]
                .concat()
        }
        "reach" if now.reach.0 == 200_000 => says(&["two tiles", " 2 tiles"]),
        "reach" => vec![format!("from {} tiles", now.reach)],
        "count" => [but_if(now.count == 2, "two at a time"), but_if(now.count == 3, "a third")].concat(),
        "uses" => but_if(now.uses == 2, "a second"),
        _ => Vec::new(),
    });
    ways
}

#[test]
fn an_upgrade_states_the_true_amount() {
    let is_stated = |change: &Change| {
        // A second use needs a wait after the first, which is no gain to be stated.
        let is_new_wait = change.figure == "every" && change.plant.def().is_one_shot();
        is_new_wait || wordings(change).iter().any(|way| format!(" {}", change.text).contains(way))
    };
    let untrue = changes().into_iter().filter(|change| !is_stated(change));
    let untrue: Vec<_> = untrue.map(|it| (it.plant, it.figure, it.by, it.text)).collect();
    assert!(untrue.is_empty(), "{untrue:#?}");
}

/// A mixed crowd, from every side, with walls to bite and suns to gather.
fn skirmish(plot: Plot, plant: PlantId, x: i32) -> Option<Lawn> {
    let mut lawn = plot.bollard(x + 2, 2).bollard(x + 3, 4).bollard(x + 1, 4).open();
    lawn.takes(plant.key(), x, 3).then(|| lawn.plant(plant.key(), x, 3))?;
    for (x, y) in [(x, 2), (x, 4), (x - 1, 2), (x + 3, 1), (x + 5, 5), (1, 1)] {
        if lawn.takes("box", x, y) {
            lawn.plant("box", x, y);
        }
    }
    Some(lawn)
}

/// All that could be seen in a fight, but for the plant's own figures and wait.
fn course(mut lawn: Lawn, crowd: &[&str]) -> Vec<Vec<i32>> {
    let mut course = Vec::new();
    for second in 0..75 {
        if second % 6 == 0 && second < 40 {
            (1..=5).for_each(|row| _ = lawn.send(crowd[(second / 6 + row) % crowd.len()], 9, row as i32));
        }
        let sun = lawn.harvest(1);
        let units =
            lawn.view.units.iter().flat_map(|it| [it.x.0, it.row, it.toughness(), it.statuses.len() as i32]);
        let ground = lawn
            .view
            .tiles
            .iter()
            .map(|tile| tile.cover.name().len() as i32 * 2 + i32::from(tile.is_clear()));
        course.push(units.chain(ground).chain([sun]).collect());
        if lawn.view.outcome.is_some() {
            break;
        }
    }
    course
}

/// What is paid, the wait for the packet, and the health of the plant.
fn bought(plant: PlantId, level: u8) -> [f64; 3] {
    let mut lawn = plot().upgraded(plant, level).open_with_recharging();
    let before = lawn.purse();
    lawn.order(Order::Plant { plant, at: Pos::new(3, 3) });
    let card = lawn.view.cards.iter().find(|card| card.plant == plant).unwrap();
    [(lawn.purse() - before).into(), (-card.wait).into(), lawn.unit(lawn.newest(plant.key())).health.into()]
}

fn tells_in_play(change: &Change) -> bool {
    let Change { plant, level, figure, by, .. } = *change;
    if let Some(slot) = ["cost", "recharge", "health"].iter().position(|it| *it == figure) {
        return bought(plant, level)[slot] - bought(plant, level - 1)[slot] == by;
    }
    let crowds = [&[PLODDER][..], &["microwave", "sock", "trolley", "slush-machine"]];
    let lawns = [(".........", 3), (".........", 6), ("..=======", 3), ("..=======", 2), ("..~~~~~~~", 5)];
    lawns.into_iter().flat_map(|lawn| crowds.map(|crowd| (lawn, crowd))).any(|((ground, x), crowd)| {
        [false, true].into_iter().any(|is_night| {
            let [before, after] = [level - 1, level].map(|level| {
                let plot = plot().ground(ground).night(is_night).upgraded(plant, level);
                let lawn = skirmish(plot, plant, x)?;
                Some((lawn.purse() - bought(plant, level)[0] as i32, course(lawn, crowd)))
            });
            before != after
        })
    })
}

#[test]
fn every_figure_that_an_upgrade_changes_tells_in_play() {
    let idle = changes().into_iter().filter(|it| trial(it.plant, it.level).is_none() && !tells_in_play(it));
    let idle: Vec<_> = idle.map(|it| (it.plant, it.text)).collect();
    assert!(idle.is_empty(), "{idle:#?}");
}
