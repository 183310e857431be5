//! Experiments on companions and tarmac. `benches/two_rules.rs` prints them, and the tests run small ones.

use lastlawn::battle::{Battle, Order, Setup, View};
use lastlawn::bot::{Bot, Habits, Played, Skill, Trial};
use lastlawn::content::{Dist, FamilyId, Level, LevelId, Named, Pack, PlantId, Pos, Side, Surface, Time};

pub const ROSTERS: [(&str, &str); 5] = [
    ("plain", "toaster, kettle"),
    ("swarm", "sock, trolley"),
    ("heavy", "safe, filing-cabinet"),
    ("low and flying", "robot-vac, paper-plane"),
    ("ranged", "microwave, strimmer, slush-machine"),
];

/// The plants whose order is tried. A Box always stands in front of them.
pub const ROW: [&str; 4] = ["daisy", "bittercress", "dandelion", "nettle"];
/// Another four, none of which needs to be at the front.
pub const FREE_ROW: [&str; 4] = ["dandelion", "bittercress", "gorse", "mimosa"];

fn level(text: &str) -> Level {
    Level::from_file(format!("format: 2\n{text}").as_bytes()).unwrap()
}

/// Every order of some plants, from the shed outwards.
pub fn orders<'a>(plants: &[&'a str]) -> Vec<Vec<&'a str>> {
    if plants.is_empty() {
        return vec![vec![]];
    }
    let ending_with = |last: &'a str| {
        let rest: Vec<_> = plants.iter().copied().filter(|&plant| plant != last).collect();
        orders(&rest).into_iter().map(move |order| [order, vec![last]].concat())
    };
    plants.iter().copied().flat_map(ending_with).collect()
}

/// The mean budget of the wave that breaks through three like rows, left alone. Each wave is a quarter larger
/// than the last.
pub fn breaks_at(row: &[&str], roster: &str, seeds: u64) -> f64 {
    let beds =
        (1..=3).flat_map(|y| row.iter().zip(2..).map(move |(plant, x)| format!("[{plant}, [{x}, {y}]]")));
    let level = level(&format!(
        "rows: 3\nhouse: open\nsky_sun: false\nseeds: none\nwin: {{kills: 5000}}\nboard: {{plants: [{}]}}\n\
         waves: {{count: 30, budget: 150, growth: 25, flag: 125, first: 1, patience: 20, roster: [{roster}]}}",
        beds.collect::<Vec<_>>().join(", ")
    ));
    let hold = |seed| {
        let mut battle = Battle::new(&Setup::new(level.clone(), seed));
        while battle.outcome().is_none() {
            battle.tick();
            battle.take_events();
        }
        level.waves.as_ref().unwrap().budget_of(battle.view().wave) as f64
    };
    (1..=seeds).map(hold).sum::<f64>() / seeds as f64
}

/// Each order of a row with the budget that breaks it, best first.
pub fn ranking(row: &[&'static str], roster: &str, seeds: u64) -> Vec<(f64, Vec<&'static str>)> {
    let hold = |order: Vec<&'static str>| (breaks_at(&[&order[..], &["box"]].concat(), roster, seeds), order);
    let mut ranking: Vec<_> = orders(row).into_iter().map(hold).collect();
    ranking.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranking
}

/// The pack with every gift made to do nothing, to tell what is owed to gifts from what is owed to reach.
pub fn giftless_pack() -> &'static Pack {
    let gifts = FamilyId::all().map(|family| family.def().gift.key());
    let files = gifts.map(|gift| (format!("statuses/{gift}.yaml"), b"about: Nothing.".to_vec()));
    Pack::load(files.collect()).unwrap()
}

/// The average player with the six starters, on a lawn with some columns paved, against ten waves.
/// With a `patience` of `null`, a wave waits for as long as the last one lives.
pub fn paved_lawn(tarmac: i32, budget: i32, patience: &str) -> Trial {
    let level = level(&format!(
        "tarmac: {tarmac}\nwaves: {{count: 10, budget: {budget}, patience: {patience}, roster: [toaster, kettle, iron], \
         late: [microwave, trolley, filing-cabinet]}}"
    ));
    Trial { level, ..Trial::new(LevelId::story().next().unwrap(), Skill::Average) }
}

/// Percents of games won and of green as the last wave enters; leaves a game; and minutes a game.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    pub wins: f64,
    pub green: f64,
    pub leaves: f64,
    pub minutes: f64,
}

pub fn record(seeds: u64, play: impl Fn(u64) -> Played) -> Record {
    let games: Vec<Played> = (1..=seeds).map(play).collect();
    let mean = |figure: fn(&Played) -> f64| games.iter().map(figure).sum::<f64>() / seeds as f64;
    Record {
        wins: mean(|game| 100.0 * f64::from(game.is_won)),
        green: mean(|game| game.leaves.green.into()),
        leaves: mean(|game| f64::from(game.is_won) * f64::from(game.leaves.count())),
        minutes: mean(|game| f64::from(game.time) / 60.0),
    }
}

/// The same player with the same seeds, who sets no store by a green tile.
pub fn ignoring_ground(trial: &Trial) -> Trial {
    let (habits, chosen) = (Habits { minds_ground: false, ..trial.habits }, Some(trial.setup(0).chosen));
    Trial { habits, chosen, ..trial.clone() }
}

/// The same again without its breaker, which it would still plant to be bitten, and so win ground by accident.
pub fn without_breakers(trial: &Trial) -> Trial {
    let mut blind = ignoring_ground(trial);
    blind.chosen.iter_mut().for_each(|chosen| chosen.retain(|plant| plant.family().key() != "breakers"));
    blind
}

/// Plays as usual, but drags out the first waves: it plants nothing that kills until a machine is half way up
/// the lawn, and spends on hedges, sun and breakers meanwhile.
pub fn stalling(trial: &Trial, waves: u32, seed: u64) -> Played {
    let (mut battle, mut bot) =
        (Battle::new(&trial.setup(seed)), Bot::with_habits(Side::Plants, trial.habits));
    while battle.outcome().is_none() && battle.now() < Time::secs(1800) {
        let mut order = bot.next_order(&battle);
        if matches!(order, Some(Order::Plant { plant, .. }) if plant.def().can_kill()) {
            let view = battle.view();
            if view.wave <= waves && view.machines().all(|machine| machine.x > Dist::tiles(4)) {
                order = delays(&view).find(|&order| battle.check(Side::Plants, order).is_ok());
            }
        }
        order.into_iter().for_each(|order| battle.apply(Side::Plants, order).unwrap());
        battle.tick();
        battle.take_events();
    }
    Played::of(battle)
}

fn delays(view: &View) -> impl Iterator<Item = Order> {
    let plant = |name, at| Order::Plant { plant: PlantId::parse(name).unwrap(), at };
    let hedges =
        view.machines().map(move |machine| plant("box", Pos::new(machine.tile().x.min(6) - 1, machine.row)));
    let columns = |last| Pos::grid(view.level.rows, last).map(|at| Pos::new(at.y, at.x));
    let paved = columns(view.level.columns).filter(|&at| view.tile(at).unwrap().is(Surface::Tarmac));
    hedges
        .chain(columns(2).map(move |at| plant("daisy", at)))
        .chain(paved.map(move |at| plant("ribwort", at)))
}
