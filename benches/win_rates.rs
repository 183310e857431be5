//! Prints the table of win rates in `docs/balance.md`.
//!
//! `cargo bench --bench win_rates -- egypt` keeps to the levels whose ids hold that word.

#[path = "../tests/levels/trial.rs"]
mod trial;

use lastlawn::battle::Battle;
use lastlawn::content::{LevelId, Named};
use trial::{Player, is_won};

const SEEDS: u64 = 50;

fn games(id: LevelId, player: Player, difficulty: u8) -> Vec<Battle> {
    trial::games(id, player, difficulty, SEEDS)
}

fn win_rate(games: &[Battle]) -> String {
    format!("{}%", games.iter().filter(|battle| is_won(battle)).count() * 100 / games.len())
}

fn mean(games: &[Battle], figure: impl Fn(&Battle) -> f64) -> f64 {
    games.iter().map(figure).sum::<f64>() / games.len() as f64
}

fn main() {
    let word = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    println!(
        "| level | d1 | d3 | d5 | slow | peas only | idle | minutes | slow minutes | plants lost | stalls |"
    );
    println!("| --- |{}", " ---: |".repeat(10));
    for id in LevelId::all().filter(|&id| id != LevelId::Versus && id.name().contains(&word)) {
        let [easy, normal, hard] = [1, 3, 5].map(|difficulty| games(id, Player::Bot, difficulty));
        let (slow, idle) = (games(id, Player::Slow, 3), games(id, Player::Idle, 3));
        let is_story = matches!(id, LevelId::Story(..));
        let peas = if is_story { win_rate(&games(id, Player::PeasOnly, 3)) } else { "".into() };
        let [quick, long] =
            [&normal, &slow].map(|games| mean(games, |battle| f64::from(battle.now()) / 60.0));
        let lost = mean(&normal, |battle| battle.plants_lost().into());
        let played = [&easy, &normal, &hard, &slow];
        let stalls = played.into_iter().flatten().filter(|battle| battle.outcome().is_none()).count();
        let rates = played.map(|games| win_rate(games)).join(" | ");
        println!(
            "| {id} | {rates} | {peas} | {} | {quick:.1} | {long:.1} | {lost:.1} | {stalls} |",
            win_rate(&idle)
        );
    }
    println!("\nIn versus, the plants win {}.", win_rate(&games(LevelId::Versus, Player::Bot, 3)));
}
