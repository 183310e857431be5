//! Replays whose insides have been changed at random, and whose checksums have then been made good.

use lastlawn::app::{App, Output};
use lastlawn::content::names::is_unsafe;
use lastlawn::content::{Dice, Time};
use lastlawn::replays::{Parts, Recording};
use lastlawn::ui::Terminal;

use crate::driver::{Game, SIZES, options};
use crate::replays::{SAMPLE, watch};

const WORDS: [&str; 14] = [
    "0",
    "-1",
    "1",
    "7",
    "13",
    "255",
    "999999",
    "-999999",
    "2147483647",
    "-2147483648",
    "null",
    "[]",
    "\x1b[2J\u{202e}",
    "\"\\e]0;x\\a\"",
];

/// Four seconds of a game that has some of everything on its lawn.
fn crowded() -> Parts {
    let script = "guest; menu cheat unlock-all; menu enter scored; add plant -t daisy; add plant -t bittercress; \
        add plant -t dandelion; start game; cheat add -n 900 suns; cheat remove-cooldown; plant plant -t daisy -l 1,1; \
        plant plant -t bittercress -l 2,1; plant plant -t dandelion -l 2,2; cheat drop-sun -l 3,3; cheat pave -l 3,4; \
        cheat spawn-zombie -t filing-cabinet -l 4,1; cheat spawn-zombie -t skip -l 8,2; cheat spawn-zombie -t sock -l 1,4; \
        advance time -t 40 ticks; give up";
    let mut app = App::new(options(&tempfile::tempdir().unwrap()));
    script.split("; ").for_each(|line| app.run_line(line));
    assert_eq!(app.take_output().into_iter().find(|said| matches!(said, Output::Error(_))), None);
    Parts::unpack(&app.footage_of(&app.finished().unwrap().play).unwrap().develop().unwrap()).unwrap()
}

/// Puts something else in place of the last word of a line, or of the whole line.
fn mangle_text(text: &str, dice: &mut Dice) -> String {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let [line, other] = [(); 2].map(|()| dice.below(lines.len()));
    let head = lines[line].rfind(' ').or(lines[line].find('\t')).map_or(0, |space| space + 1);
    match dice.below(5) {
        0 => lines.swap(line, other),
        _ => lines[line].replace_range(head.., dice.pick(&WORDS).unwrap()),
    }
    lines.join("\n")
}

/// Most changes keep the stream's shape, so that the odd number reaches the screen.
fn mangle_stream(stream: &mut Vec<u8>, dice: &mut Dice) {
    let numbers: [&[u8]; 7] = [
        &[0],
        &[1],
        &[9],
        &[0xff, 0x7f],
        &[0xfe, 0xff, 0xff, 0x0f],
        &[0xff, 0xff, 0xff, 0xff, 0x0f],
        &[0xfe, 0xff, 0xff, 0xff, 0x0f],
    ];
    let places: Vec<usize> = (0..stream.len()).filter(|&at| (1..0x80).contains(&stream[at])).collect();
    if let Some(at) = dice.pick(&places) {
        stream.splice(at..=at, dice.pick(&numbers).unwrap().iter().copied());
    }
}

fn mangle(parts: &mut Parts, dice: &mut Dice) {
    match dice.below(8) {
        0 => parts.card = mangle_text(&parts.card, dice),
        text @ (1 | 2) => {
            parts.sections[text - 1] =
                mangle_text(&String::from_utf8_lossy(&parts.sections[text - 1]), dice).into();
        }
        _ => {
            let streams: Vec<usize> = (2..parts.sections.len()).collect();
            let weight =
                |index: usize| parts.sections[index].iter().filter(|&&byte| byte != 0).count().isqrt();
            let index = dice.weighted(&streams, weight).unwrap();
            mangle_stream(&mut parts.sections[index], dice);
        }
    }
}

#[track_caller]
fn assert_harmless(text: &str) {
    assert!(!text.contains(|c| is_unsafe(c) && !matches!(c, '\n' | '\t')), "{text:?}");
}

/// Watches, steps through, checks and takes over one that opens.
fn use_every_way(game: &mut Game, bytes: &[u8], dice: &mut Dice) {
    let mut app = App::new(options(&game.saves));
    app.show_file(Recording::open(bytes).unwrap());
    let lines = [
        "step -t 2",
        "show map",
        "zombies info",
        "show tile status -l 2,1",
        "show timeline",
        "check replay",
        "take over",
    ];
    lines.into_iter().for_each(|line| app.run_line(line));
    app.take_output().iter().filter_map(Output::text).for_each(|text| assert_harmless(&text));
    let recording = Recording::open(bytes).unwrap();
    let is_long = recording.end() > Time::secs(10);
    watch(game, recording, Terminal { ascii: dice.percent(25), ..Terminal::default() });
    game.keys(&if is_long { dice.below(10).to_string() } else { "+".into() });
    for _ in 0..4 {
        game.wait(0.5);
    }
    assert_harmless(&game.text());
}

#[test]
fn nothing_in_a_replay_can_stop_the_game_or_steer_the_terminal() {
    let rounds = 150 * std::env::var("FUZZ_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let (originals, mut game, mut opened) =
        ([crowded(), Parts::unpack(SAMPLE).unwrap()], Game::new(SIZES[0]), 0);
    for seed in 0..rounds {
        let (mut dice, mut parts) = (Dice::new(seed, 0), originals[usize::from(seed % 15 == 0)].clone());
        (0..=dice.below(3)).for_each(|_| mangle(&mut parts, &mut dice));
        let bytes = parts.pack().unwrap();
        match Recording::open(&bytes) {
            Ok(_) => {
                opened += 1;
                use_every_way(&mut game, &bytes, &mut dice);
            }
            Err(error) => assert_harmless(&error.to_string()),
        }
    }
    assert!(opened > rounds / 4 && opened < rounds, "{opened} of {rounds} opened");
}
