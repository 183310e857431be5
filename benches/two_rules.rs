//! Prints the tables on companions and tarmac in `docs/balance.md`.

#[path = "../tests/levels/rule_trials.rs"]
mod rule_trials;

use rule_trials::*;

const ROW_SEEDS: u64 = 10;
const GAME_SEEDS: u64 = 60;
/// Paved columns, each with a first wave's budget that the average player finds hard, and the waves' patience.
const LAWNS: [(i32, i32, &str); 4] = [(2, 850, "30"), (4, 800, "30"), (6, 750, "30"), (4, 1050, "null")];

fn print_orders(row: &[&'static str]) {
    println!(
        "| roster | best order | breaks at | worst order | breaks at | best, with no gifts | rank of each best order |"
    );
    println!("| --- | --- | ---: | --- | ---: | ---: | --- |");
    let (giftless, rankings) = (giftless_pack(), ROSTERS.map(|(_, roster)| ranking(row, roster, ROW_SEEDS)));
    for ((name, roster), ranked) in ROSTERS.iter().zip(&rankings) {
        let (best, worst) = (&ranked[0], &ranked[ranked.len() - 1]);
        let plain = giftless.within(|| ranking(row, roster, ROW_SEEDS)[0].0);
        let ranks = rankings.iter().map(|other| ranked.iter().position(|it| it.1 == other[0].1).unwrap() + 1);
        let ranks = ranks.map(|rank| rank.to_string()).collect::<Vec<_>>().join(", ");
        let [best, worst] =
            [best, worst].map(|(budget, order)| format!("{} | {budget:.0}", order.join(", ")));
        println!("| {name} | {best} | {worst} | {plain:.0} | {ranks} |");
    }
}

fn print_players() {
    println!(
        "| paved columns | longest wave | player | wins | green | leaves | minutes |\n| ---: | --- | --- |{}",
        " ---: |".repeat(4)
    );
    for (tarmac, budget, patience) in LAWNS {
        let trial = paved_lawn(tarmac, budget, patience);
        let (blind, bare) = (ignoring_ground(&trial), without_breakers(&trial));
        let players = [
            ("fights for ground", record(GAME_SEEDS, |seed| trial.play(seed))),
            ("ignores ground", record(GAME_SEEDS, |seed| blind.play(seed))),
            ("takes no breaker", record(GAME_SEEDS, |seed| bare.play(seed))),
            ("stalls 3 waves", record(GAME_SEEDS, |seed| stalling(&trial, 3, seed))),
            ("stalls 9 waves", record(GAME_SEEDS, |seed| stalling(&trial, 9, seed))),
        ];
        for (name, Record { wins, green, leaves, minutes }) in players {
            let wait = patience.parse().map_or("no limit".into(), |seconds: u32| format!("{seconds} s"));
            println!(
                "| {tarmac} | {wait} | {name} | {wins:.0}% | {green:.0}% | {leaves:.2} | {minutes:.1} |"
            );
        }
    }
}

fn main() {
    print_orders(&ROW);
    println!();
    print_orders(&FREE_ROW);
    println!();
    print_players();
}
