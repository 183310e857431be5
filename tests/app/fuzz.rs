//! Seeded mutations of saves, levels, themes and commands. Whatever still loads is played on.
//!
//! `FUZZ_ROUNDS=50` makes each test fifty times as long.

use chrono::TimeDelta;
use lastlawn::bot::{Bot, Skill};
use lastlawn::command::{every_command, spell};
use lastlawn::content::{Dice, Level, LevelId, Named, Theme};

use crate::driver::{Game, World};
use crate::samples::sample;

const NUMBERS: &str = "0 1 2 5 6 12 99 255 -1 0.001 2000000 65536 2147483647 -2147483648 4294967295 \
    18446744073709551615 1e300 .nan .inf +262142";
const NOISE: [&str; 12] =
    ["null", "[]", "{}", "[[", "'", "&a ", "*a", "!!binary ", "\t", "\0", "\"\\e[2J\"", "\u{202e}字"];
/// Something of everything that reads or changes a player.
const TOUR: &str = "menu profile show-info; menu settings show; menu news show-all; menu leaderboard; \
    show leaderboard; sort -c level; menu travel-log; travel log page daily; travel log page main; \
    travel log page epic; menu collection show-all-plants; menu collection show-plant -p Bittercress; \
    menu collection upgrade-plant -p Bittercress; menu greenhouse; show greenhouse; grow 1,1; collect 1,1; \
    plant pot at 1,1; enter shop; shop daily; shop buy -i daily -n 1; shop buy -i plant-food -n 1; \
    shop buy -i pot -n 1; resume level; advance time -t 50 ticks; show map; give up; menu greenhouse; menu exit; \
    menu enter chapter -c allotments -l 1; start game; plant plant -t Daisy -l 1,1; advance time -t 400 ticks; \
    release the nuke; give up; menu exit; menu enter arcade; show scores";

fn seeds(count: u64) -> impl Iterator<Item = Dice> {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    (0..count * rounds).map(|seed| Dice::new(seed, 0))
}

/// Makes a few changes to the words of a text, most of them such that it still parses.
fn mutated(text: &str, dice: &mut Dice) -> String {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let letters: Vec<char> = text.chars().collect();
    let mut words: Vec<String> =
        letters.chunk_by(|a, b| is_word(*a) == is_word(*b)).map(String::from_iter).collect();
    let numbers: Vec<&str> = NUMBERS.split_whitespace().collect();
    for _ in 0..=dice.below(3) {
        let starts: fn(char) -> bool = match dice.below(10) {
            0..7 => |c| c.is_ascii_digit(),
            7..9 => char::is_uppercase,
            _ => |_| true,
        };
        let places: Vec<usize> = (0..words.len()).filter(|&at| words[at].starts_with(starts)).collect();
        let (Some(at), Some(other)) = (dice.pick(&places), dice.pick(&places)) else { continue };
        words[at] = match dice.below(10) {
            0 => dice.pick(&NOISE).unwrap().into(),
            1..8 if starts('0') => dice.pick(&numbers).unwrap().into(),
            _ => words[other].clone(),
        };
    }
    words.concat()
}

#[track_caller]
fn assert_harmless(lines: &[String]) {
    for line in lines {
        assert!(line.len() < 10_000 && !line.contains(|c: char| c.is_control() && c != '\t'), "{line:?}");
    }
}

#[test]
fn a_mutated_save_folder_is_refused_or_can_be_played_on() {
    let (original, mut opened) = (sample(), 0);
    let save = original.read("players/dave.yaml");
    let (player, level) = save.split_at(save.find("  suspended:").unwrap());
    for mut dice in seeds(120) {
        let world = sample();
        let save = match dice.percent(90) {
            true => mutated(player, &mut dice) + level,
            false => player.to_owned() + &mutated(level, &mut dice),
        };
        world.write("players/dave.yaml", &save);
        world.write("players/dave.yaml.bak", &save);
        for file in ["leaderboard.tsv", "scored/2030-05-01.tsv", "arcade.yaml"] {
            world.write(file, mutated(&original.read(file), &mut dice));
        }
        world.wait(TimeDelta::days(dice.below(2) as i64));
        let mut game = world.start();
        match game.app.player() {
            Some(_) => opened += 1,
            None => drop(game.run("guest")),
        }
        TOUR.split("; ").for_each(|line| drop(game.type_in(line)));
        assert_harmless(&game.log);
    }
    assert!(opened >= 20, "only {opened} opened");
}

#[test]
fn a_mutated_addendum_costs_at_most_what_it_held() {
    for mut dice in seeds(40) {
        let world = World::new();
        let mut game = world.player("dale");
        game.enter("allotments", "Box");
        game.run("plant plant -t Box -l 2,2; advance time -t 30 ticks; pluck plant -l 2,2; advance time -t 9 ticks");
        let file = format!("levels/{}/addendum.yaml", world.names_in("levels")[0]);
        drop(game);
        world.write(&file, mutated(&world.read(&file), &mut dice));
        let mut game = world.player("dale");
        assert_eq!(game.player().suspended.len(), 1, "{}", world.read(&file));
        TOUR.split("; ").for_each(|line| drop(game.type_in(line)));
        assert_harmless(&game.log);
    }
}

fn play_a_while(game: &mut Game) {
    for line in ["add plant -t Daisy", "add plant -t Balsam", "add plant -t Triggerplant", "start game"] {
        game.type_in(line);
    }
    let Some(mut bot) = game.app.play().map(|play| Bot::new(play.side, Skill::Novice)) else { return };
    for _ in 0..60 {
        let Some(play) = game.app.play() else { return };
        assert!(play.view().units.len() < 5000);
        if let Some(order) = bot.next_order(play.battle()) {
            game.type_in(&spell(order));
        }
        game.type_in("advance time -t 15 ticks");
    }
    for line in ["show map", "show plants status", "zombies info"] {
        game.type_in(line);
    }
}

#[test]
fn a_mutated_level_is_refused_or_can_be_played() {
    let (world, mut played) = (World::new(), 0);
    let texts: Vec<String> =
        LevelId::all().map(|id| std::fs::read_to_string(format!("pack/levels/{id}.yaml")).unwrap()).collect();
    for mut dice in seeds(600) {
        let text = mutated(&texts[dice.below(texts.len())], &mut dice);
        let mut game = world.start();
        match Level::from_file(text.as_bytes()) {
            Ok(level) => {
                game.app.play_file(level);
                play_a_while(&mut game);
                played += 1;
            }
            Err(mistake) => game.log.push(mistake.to_string()),
        }
        assert_harmless(&game.log);
    }
    assert!(played >= 100, "only {played} loaded");
}

#[test]
fn a_mutated_theme_loads_or_gets_a_harmless_reason() {
    let read =
        |mut dice| Theme::from_file(mutated(include_str!("../../themes/default.yaml"), &mut dice).as_bytes());
    let (loaded, refused): (Vec<_>, Vec<_>) = seeds(1000).map(read).partition(Result::is_ok);
    assert!(loaded.len() > 100 && refused.len() > 100);
    assert_harmless(&refused.into_iter().map(|read| read.unwrap_err().to_string()).collect::<Vec<_>>());
}

#[test]
fn a_level_or_theme_built_to_exhaust_the_reader_is_refused() {
    let _world = World::new();
    let aliases: String =
        (1..40).map(|n| format!("- &a{n} [{}]\n", format!("*a{},", n - 1).repeat(9))).collect();
    for bomb in
        ["[".repeat(200_000), "- ".repeat(100_000), format!("- &a0 1\n{aliases}"), "#".repeat(300_000)]
    {
        assert!(Level::from_file(format!("board:\n bollards:\n{bomb}").as_bytes()).is_err());
        assert!(Theme::from_file(format!("accent:\n{bomb}").as_bytes()).is_err());
    }
}

#[test]
fn a_mutated_command_is_carried_out_or_refused_with_one_error_and_no_change() {
    let gaps =
        [("<plant>", "Bittercress"), ("<zombie>", "Sock"), ("<chapter>", "allotments"), ("<item_id>", "pot")];
    let example = |usage: &str| {
        let named =
            gaps.iter().fold(usage.replace(['[', ']'], ""), |line, (gap, word)| line.replace(gap, word));
        named.split(['<', '>']).step_by(2).collect::<Vec<_>>().join("1")
    };
    let places =
        ["menu enter sandbox", "menu enter allotments", "menu greenhouse", "menu greenhouse; enter shop"];
    let (world, commands, mut obeyed) = (World::new(), every_command(), 0);
    for mut dice in seeds(40) {
        let mut game = world.guest().after("menu cheat add 9999 coin; menu enter game");
        game.run(dice.pick(&places).unwrap());
        for _ in 0..50 {
            let here: Vec<_> = commands.iter().filter(|row| row.scope.includes(game.app.menu())).collect();
            let line = mutated(&example(dice.pick(&here).unwrap().usage), &mut dice);
            let (before, said) = (game.state(), game.type_in(&line));
            if said.iter().any(|text| text.starts_with("Error: ")) {
                assert!(said.len() == 1 && game.state() == before, "{line:?}: {said:?}");
            } else {
                obeyed += 1;
            }
        }
        assert_harmless(&game.log);
    }
    assert!(obeyed > 300, "only {obeyed} were carried out");
}
