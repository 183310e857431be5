//! Measurements that several families share. The plant stands at (4, 3), and times are in seconds.

use lastlawn::content::{Dist, Pos, Time};

use crate::lawn::{HOME, Lawn, POST, Specimen, WALKER, encase};

pub fn cost(plant: Specimen) -> i32 {
    Lawn::bare(plant).sun() - Lawn::planted(plant).sun()
}

/// 0 for a plant that zombies cannot eat.
pub fn health(plant: Specimen) -> i32 {
    Lawn::planted(plant).plant().map_or(0, |plant| plant.health)
}

pub fn recharge(plant: Specimen) -> f64 {
    Lawn::planted(plant).until(|lawn| {
        let packet = lawn.battle.packets().iter().find(|packet| packet.seed == plant.seed());
        lawn.battle.can_use(packet.unwrap()).is_ok()
    })
}

/// How long it stays on an empty lawn.
pub fn life(plant: Specimen) -> f64 {
    Lawn::planted(plant).until(|lawn| lawn.plant().is_none())
}

/// From planting to its first action, with a zombie waiting.
pub fn charge(plant: Specimen) -> f64 {
    let mut lawn = Lawn::planted(plant);
    lawn.spawn(POST, (5, 3));
    lawn.until(Lawn::has_just_acted)
}

/// Between two actions, with zombies waiting in the next column.
pub fn every(plant: Specimen) -> f64 {
    interval(Lawn::facing(plant, POST, &[(5, 3), (5, 3), (5, 2)]))
}

pub fn interval(mut lawn: Lawn) -> f64 {
    lawn.until(Lawn::has_just_acted);
    lawn.tick();
    ((lawn.until(Lawn::has_just_acted) + 0.1) * 10.0).round() / 10.0
}

/// How often it hurts a zombie in front of it within a time, counted from the first.
pub fn blows_in(plant: Specimen, seconds: i32) -> usize {
    let mut lawn = Lawn::facing(plant, POST, &[(5, 3)]);
    let wounds = &lawn.wait(f64::from(seconds + 2)).target().wounds;
    wounds.iter().filter(|(at, _)| *at - wounds[0].0 < Time::secs(seconds)).count()
}

/// Stops a plant that is not fed after one action, and lets its shots land.
pub fn one_action(mut lawn: Lawn, seconds: f64) -> Lawn {
    if lawn.plant().is_some() {
        lawn.tick();
        lawn.pluck();
    }
    lawn.wait(seconds);
    lawn
}

/// What one action, or one plant food, deals to a lone zombie on a tile.
pub fn damage_at(plant: Specimen, x: i32, y: i32) -> i32 {
    one_action(Lawn::facing(plant, POST, &[(x, y)]), 3.0).target().lost()
}

pub fn damage(plant: Specimen) -> i32 {
    damage_at(plant, 5, 3)
}

/// The same in its own lane, for more than a post can take: the hardest game gives a walker 6667 health.
pub fn heavy_damage(plant: Specimen, x: i32) -> i32 {
    let lawn = Lawn::custom(plant, |setup| setup.difficulty = 5);
    one_action(lawn.face(WALKER, &[(x, 3)]), 2.0).target().lost()
}

pub fn every_tile() -> Vec<(i32, i32)> {
    Pos::grid(9, 5).map(Into::into).collect()
}

/// The tiles on which it affects a lone zombie.
pub fn reach(plant: Specimen) -> String {
    let affected = |at| one_action(Lawn::facing(plant, POST, &[at]), 3.0).affected();
    shape(&every_tile().into_iter().flat_map(affected).collect::<Vec<_>>())
}

/// The tiles that one action affects, with a zombie on each.
pub fn area(plant: Specimen) -> String {
    shape(&one_action(Lawn::facing(plant, POST, &every_tile()), 0.0).affected())
}

/// A full rectangle as "columns x rows", and anything else as a map.
pub fn shape(tiles: &[Pos]) -> String {
    let (Some(from), Some(to)) = (tiles.iter().min(), tiles.iter().max()) else { return "none".into() };
    let is_inside = |at: Pos| (from.x..=to.x).contains(&at.x) && (from.y..=to.y).contains(&at.y);
    if Pos::grid(9, 5).all(|at| is_inside(at) == tiles.contains(&at)) {
        let span = |from, to| if from == to { format!("{from}") } else { format!("{from}-{to}") };
        return format!("{} x {}", span(from.x, to.x), span(from.y, to.y));
    }
    let row = |y| (1..=9).map(|x| if tiles.contains(&Pos::new(x, y)) { '#' } else { '.' }).collect();
    (1..=5).map(row).collect::<Vec<String>>().join(" ")
}

/// How many of nine zombies, spread too thin for any splash, one action affects.
pub fn victims(plant: Specimen) -> usize {
    let spread: Vec<_> = Pos::grid(3, 3).map(|at| (3 + at.x * 2, at.y * 2 - 1)).collect();
    one_action(Lawn::facing(plant, POST, &spread), 1.0).affected().len()
}

/// How many of five zombies in a file ahead of it one action affects.
pub fn pierced(plant: Specimen) -> usize {
    let file: Vec<_> = (5..=9).map(|x| (x, 3)).collect();
    one_action(Lawn::facing(plant, POST, &file), 2.0).affected().len()
}

fn time_at_pace(plant: Specimen, x: i32, tiles_a_second: f64) -> f64 {
    let lawn = one_action(Lawn::facing(plant, WALKER, &[(x, 3)]), 20.0);
    let pace = Dist::try_from(-tiles_a_second / 10.0).unwrap();
    lawn.target().steps.iter().filter(|&&step| step == pace).count() as f64 / 10.0
}

/// How long one action keeps a zombie at half speed.
pub fn chill(plant: Specimen) -> f64 {
    time_at_pace(plant, 8, 0.185 / 2.0)
}

/// How long one action keeps a zombie in a column standing still.
pub fn halt(plant: Specimen, x: i32) -> f64 {
    time_at_pace(plant, x, 0.0)
}

/// Whether one action ends the chill of a zombie in front of it.
pub fn ends_chill(plant: Specimen) -> bool {
    let mut lawn = Lawn::bare(plant);
    lawn.put("Snow Pea", (1, 3));
    lawn.spawn(WALKER, (5, 3));
    lawn.until(|lawn| lawn.target().zombie.chilled.is_running());
    lawn.order(lastlawn::battle::Order::Pluck(Pos::new(1, 3)));
    lawn.sow();
    !one_action(lawn, 1.5).target().zombie.chilled.is_running()
}

/// The tiles on which ice has lost health after a second. Its own lane, where it might shoot, has none.
pub fn warmth(plant: Specimen) -> String {
    let icy: Vec<_> = every_tile().into_iter().filter(|at| at.1 < HOME.y).collect();
    let mut lawn = Lawn::custom(plant, |setup| icy.iter().for_each(|&at| encase(setup, at)));
    lawn.sow();
    lawn.wait(1.0);
    shape(&icy.into_iter().filter(|&at| lawn.obstacle(at) == 540).map(Pos::from).collect::<Vec<_>>())
}

/// A lawn on which a walker has eaten the plant.
pub fn eaten(plant: Specimen) -> (Lawn, f64) {
    let mut lawn = Lawn::planted(plant);
    lawn.spawn(WALKER, HOME.into());
    let seconds = lawn.until(|lawn| lawn.plant().is_none());
    (lawn, seconds)
}

/// All that a zombie loses in eating it.
pub fn revenge(plant: Specimen) -> i32 {
    eaten(plant).0.target().lost()
}

/// A share in percent, to the nearest five.
pub fn percent(part: usize, whole: usize) -> usize {
    (part * 20 + whole / 2) / whole * 5
}

/// Plays out a number of actions against an endless supply of posts, looking at the lawn after each.
pub fn after_each_action(plant: Specimen, actions: usize, mut look: impl FnMut(&mut Lawn)) {
    let mut lawn = Lawn::planted(plant);
    let mut taken = 0;
    while taken < actions {
        if lawn.battle.zombies().is_empty() {
            lawn.records.clear();
            lawn.spawn(POST, (6, 3));
        }
        lawn.events.clear();
        lawn.tick();
        if lawn.has_just_acted() {
            taken += 1;
            look(&mut lawn);
        }
    }
}
