//! Prints the tables of `docs/long-year.md`.
//!
//! `cargo bench --bench long_year -- TABLE FIRST_SEED RUNS [PACK]`, where the table is a skill or `tools`.

use std::collections::BTreeMap;

use lastlawn::bot::Skill;
use lastlawn::bot::year::play_month;
use lastlawn::content::{MONTHS, Named, Pack, ToolId};
use lastlawn::store::read_pack_folder;
use lastlawn::year::{Offer, Run, Seed, Stage};

/// Plays on until the run is lost or has survived so many months.
fn play_until(mut run: Run, months: u32, skill: Skill) -> Run {
    while !run.is_over() && run.survived < months {
        play_month(&mut run, skill);
    }
    run
}

fn print_skill(skill: Skill, seeds: impl Iterator<Item = u64>) {
    let play = |seed| {
        let run = play_until(Run::new(Seed::numbered(seed)), MONTHS as u32, skill);
        eprintln!(
            "{seed}: {} months, {} s, {} geese, {:?} {:?}",
            run.survived,
            run.seconds,
            run.geese(),
            run.seeds,
            run.tools
        );
        run
    };
    let runs: Vec<Run> = seeds.map(play).collect();
    let mut minutes: Vec<f32> =
        runs.iter().filter(|run| run.has_seen_the_year_out()).map(|run| run.seconds as f32 / 60.0).collect();
    minutes.sort_by(f32::total_cmp);
    let lengths = match minutes[..] {
        [] => "-".into(),
        [..] => format!(
            "{:.0} ({:.0} to {:.0})",
            minutes[minutes.len() / 2],
            minutes[0],
            minutes[minutes.len() - 1]
        ),
    };
    let lost_in =
        (0..MONTHS as u32).map(|month| runs.iter().filter(|run| run.survived == month).count().to_string());
    println!(
        "| player | runs | finished | mean months | minutes of a finished year | runs lost in each month |"
    );
    println!(
        "| {skill} | {} | {:.0}% | {:.1} | {lengths} | {} |",
        runs.len(),
        100.0 * minutes.len() as f32 / runs.len() as f32,
        runs.iter().map(|run| run.survived as f32).sum::<f32>() / runs.len() as f32,
        lost_in.collect::<Vec<_>>().join(" "),
    );
}

/// After March, April or May, gives the average player each tool in turn, and has it go on until it loses. Each is
/// set against the better of the seed and the upgrade that were on offer, and against taking nothing.
fn print_tools(seeds: impl Iterator<Item = u64>) {
    let mut margins: BTreeMap<ToolId, Vec<[i32; 2]>> = BTreeMap::new();
    for seed in seeds {
        let run = play_until(Run::new(Seed::numbered(seed)), 3 + (seed % 3) as u32, Skill::Average);
        let Stage::Offers(offers, _) = run.stage.clone() else { continue };
        let months_with = |offer: Option<Offer>| {
            let mut run = run.clone();
            offer.into_iter().for_each(|offer| run.accept(offer));
            run.take(None).unwrap();
            play_until(run, u32::MAX, Skill::Average).survived as i32
        };
        let others = offers.into_iter().filter(|offer| !matches!(offer, Offer::Tool(_)));
        let Some(best_other) = others.map(Some).map(months_with).max() else { continue };
        let with_nothing = months_with(None);
        for tool in ToolId::all().filter(|tool| !run.tools.contains(tool)) {
            let months = months_with(Some(Offer::Tool(tool)));
            margins.entry(tool).or_default().push([months - best_other, months - with_nothing]);
        }
    }
    println!(
        "| tool | best pick | level | worse | months gained over nothing |\n| --- |{}",
        " ---: |".repeat(4)
    );
    for (tool, margins) in margins {
        let [better, level, worse] =
            [1, 0, -1].map(|sign| margins.iter().filter(|it| it[0].signum() == sign).count());
        let mean = margins.iter().map(|it| it[1]).sum::<i32>() as f32 / margins.len() as f32;
        println!("| {tool} | {better} | {level} | {worse} | {mean:+.1} |");
    }
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let number = |place: usize, usual| words.get(place).map_or(usual, |word| word.parse().expect("a number"));
    if let Some(folder) = words.get(3) {
        assert!(Pack::load(read_pack_folder(folder.as_ref()).unwrap()).unwrap().install());
    }
    let seeds = number(1, 1001)..number(1, 1001) + number(2, 40);
    match words.first().map_or("average", String::as_str) {
        "tools" => print_tools(seeds),
        skill => print_skill(Skill::parse(skill).unwrap(), seeds),
    }
}
