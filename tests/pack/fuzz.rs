//! Seeded damage to a pack's files. Whatever still loads is played. `PACK_FUZZ_ROUNDS` makes it longer.

use std::panic::{AssertUnwindSafe, catch_unwind};

use lastlawn::battle::{Battle, Cheat, Order, Setup};
use lastlawn::content::{Dice, Kind, Level, LevelId, MachineId, Named, PlantId, Seeds, Side, yaml};

use crate::files::{example, load, read};
use crate::player::random_order;

const NUMBERS: [&str; 16] = [
    "0",
    "0",
    "1",
    "-1",
    "0.00001",
    "4",
    "20",
    "100",
    "127",
    "255",
    "3600",
    "65535",
    "100000",
    "1000000",
    "2147483647",
    ".nan",
];
const WHENS: [&str; 8] =
    ["ready", "arrives", "destroyed", "struck", "hits", "wreck", "{every: 0}", "{below: 100}"];
const WHOMS: [&str; 6] =
    ["self", "other", "{foes: lawn}", "{friends: near}", "{tiles: here}", "{tiles: around}"];
const WHATS: [&str; 16] = [
    "spawn: {kind: SELF, ahead: 1}",
    "spawn: {kind: SELF, ahead: -128}",
    "restore: rattled",
    "wreck",
    "leave",
    "shove: -20",
    "sidestep",
    "pull",
    "transplant",
    "spray: record",
    "shoot: record",
    "sun: health x 100000",
    "pad: [scrap, health x 100000]",
    "ground: flood",
    "repeat: [3, [ground: frost]]",
    "call-wave",
];

fn damage(text: &str, key: &str, dice: &mut Dice) -> String {
    let is_word = |c: char| c.is_ascii_alphanumeric() || ".-".contains(c);
    let words: Vec<&str> = text.split(|c| !is_word(c)).filter(|word| !word.is_empty()).collect();
    let numbers: Vec<&str> = words.iter().copied().filter(|word| word.parse::<f64>().is_ok()).collect();
    let replace = |word: Option<&str>, by: &str| {
        let start = word.map_or(0, |word| word.as_ptr().addr() - text.as_ptr().addr());
        format!("{}{by}{}", &text[..start], &text[start + word.map_or(0, str::len)..])
    };
    let (kind, depth) = (dice.below(10), dice.below(200));
    let mut pick = |items: &[&'static str]| dice.pick(items).unwrap();
    let rule =
        format!("when: {}, whom: {}, what: [{}, {}]", pick(&WHENS), pick(&WHOMS), pick(&WHATS), pick(&WHATS));
    let add = |rule: String| text.replacen("\nrules:\n", &format!("\nrules:\n  - {{{rule}}}\n"), 1);
    match kind {
        0..=3 if text.contains("\nrules:\n") => add(rule.replace("SELF", key)),
        4 => add(format!(
            "when: ready, if: [{}hurt{}], what: [leave]",
            "{not: ".repeat(depth),
            "}".repeat(depth)
        )),
        5 => replace(dice.pick(&words), dice.pick(&words).unwrap_or_default()),
        6 => text.chars().take(dice.below(text.len())).collect(),
        _ => replace(dice.pick(&numbers), dice.pick(&NUMBERS).unwrap()),
    }
}

/// The example's level, with the damaged unit among the few that are used.
fn play(key: &str, dice: &mut Dice) {
    let kinds =
        || ["harebell", "metronome", "gramophone", key].into_iter().filter_map(|key| Kind::parse(key).ok());
    let plants: Vec<PlantId> = kinds().filter_map(Kind::plant).collect();
    let machines: Vec<MachineId> = kinds().filter_map(Kind::machine).collect();
    let level = Level {
        seeds: Seeds::Given(plants.clone()),
        ..LevelId::parse("bandstand-1").unwrap().level().clone()
    };
    let setup = Setup {
        difficulty: dice.between(1, 5) as u8,
        boosts: plants.into_iter().collect(),
        ..Setup::new(level, dice.seed())
    };
    let mut battle = Battle::new(&setup);
    for cheat in [Cheat::AddSun(1_000_000), Cheat::RemoveCooldown] {
        battle.apply(Side::Plants, Order::Cheat(cheat)).ok();
    }
    for _ in 0..300 {
        let (side, order) = random_order(dice, &battle, &machines);
        battle.apply(side, order).ok();
        battle.tick();
        // A lawn that has run away is slow, and has a test of its own.
        if battle.take_events().count() > 500 || battle.view().units.len() > 200 {
            break;
        }
    }
    yaml::write(&battle).unwrap();
}

#[test]
fn a_damaged_pack_is_refused_with_a_line_or_plays_without_a_panic() {
    let rounds = std::env::var("PACK_FUZZ_ROUNDS").map_or(120, |rounds| rounds.parse().unwrap());
    let (own, shipped) = (example(), read("pack"));
    let units = shipped.iter().filter(|it| it.0.starts_with("plants/") || it.0.starts_with("machines/"));
    let choices: [Vec<_>; 2] = [own.iter().collect(), units.collect()];
    let mut played = 0;
    for round in 0..rounds {
        let mut dice = Dice::new(round, 0);
        let (path, text) = dice.pick(&choices[round as usize % 2]).unwrap();
        let key = path.rsplit('/').next().unwrap().trim_end_matches(".yaml");
        let (damaged, mut files) = (
            (0..dice.between(1, 2)).fold(text.clone(), |text, _| damage(&text, key, &mut dice)),
            own.clone(),
        );
        files.insert(path.clone(), damaged);
        let tried = catch_unwind(AssertUnwindSafe(|| match load(&files) {
            Ok(pack) => {
                pack.within(|| play(key, &mut dice));
                played += 1;
            }
            Err(fault) => assert!(fault.mistake.line.is_some(), "{fault}"),
        }));
        assert!(tried.is_ok(), "round {round}, {path}:\n{}", files[path]);
    }
    assert!(played > rounds / 4 && played < rounds, "{played} of {rounds} loaded");
}
