//! What the game asks a speaker to play, and the terminal's bell.

use std::sync::{Arc, Mutex};

use crossterm::event::KeyCode;
use lastlawn::sound::{Cue, Mood};
use lastlawn::ui::Speaker;

use super::{QUIET, SEEDS, SMALL, written};
use crate::driver::Game;

#[derive(Clone, Default)]
struct Tape(Arc<Mutex<(Mood, Vec<Cue>)>>);

impl Speaker for Tape {
    fn set(&mut self, mood: Mood) {
        self.0.lock().unwrap().0 = mood;
    }

    fn play(&mut self, cue: Cue) {
        self.0.lock().unwrap().1.push(cue);
    }
}

impl Tape {
    fn of(game: &mut Game) -> Self {
        let tape = Self::default();
        game.ui.play_through(tape.clone());
        game.wait(0.1);
        tape
    }

    fn mood(&self) -> Mood {
        self.0.lock().unwrap().0
    }

    fn theme(&self) -> &'static str {
        self.mood().theme.unwrap().key()
    }

    fn take(&self) -> Vec<&'static str> {
        self.0.lock().unwrap().1.drain(..).map(|cue| cue.tune.key()).collect()
    }
}

const SKIRMISH: &str = "place: lido\nground: ['.........', '....=====']\nrows: 2\n\
    board: {plants: [[bittercress, [1, 2]], [bittercress, [2, 2]], [bittercress, [3, 2]], [nettle, [4, 2]], [daisy, [8, 1]]]}\n\
    waves: {count: 2, first: 1, patience: 5, roster: [toaster], set: {1: [{send: iron, row: 1}], 2: [{send: kettle, row: 2}]}}\n";

#[test]
fn planting_is_heard_from_its_side_of_the_lawn_and_so_is_a_refusal() {
    let mut game = written(SMALL, &[QUIET, SEEDS]);
    let tape = Tape::of(&mut game);
    game.commands(&["plant plant -t daisy -l (1, 1)", "plant plant -t box -l (9, 1)"]);
    let pans: Vec<f32> = tape.0.lock().unwrap().1.iter().map(|cue| cue.pan).collect();
    assert!(pans[0] < -0.4 && pans[1] > 0.4, "{pans:?}");
    game.commands(&["plant plant -t ribwort -l (1, 1)", "pluck plant -l (9, 1)"]);
    assert_eq!(tape.take(), ["planted", "planted", "refusal", "dug"]);
}

#[test]
fn a_battle_is_heard_to_its_end_and_goes_as_it_would_in_silence() {
    let (mut game, mut silent) = (written(SMALL, &[SKIRMISH, SEEDS]), written(SMALL, &[SKIRMISH, SEEDS]));
    let tape = Tape::of(&mut game);
    assert_eq!((tape.theme(), tape.mood().green, tape.mood().is_last_wave), ("lido", 72, false));
    game.wait(19.9);
    silent.wait(20.0);
    assert_eq!(game.view(), silent.view());
    assert_eq!((tape.mood().green, tape.mood().is_last_wave), (game.view().green, true));
    game.commands(&[
        "cheat drop-sun -t normal -l (5, 1)",
        "collect sun -l (5, 1)",
        "cheat spawn-zombie -t sock -l (1, 1)",
    ]);
    game.wait(200.0);
    let heard = tape.take();
    for effect in [
        "wave",
        "last-wave",
        "hit-spitters",
        "wreck",
        "plant-lost",
        "ground-lost",
        "goose",
        "gathered",
        "win",
    ] {
        assert!(heard.contains(&effect), "{effect}: {heard:?}");
    }
    assert_eq!(tape.theme(), "menus");
}

#[test]
fn a_pause_a_stop_a_small_window_and_the_mute_key_are_silent() {
    let mut game = written(SMALL, &[QUIET, SEEDS]);
    let tape = Tape::of(&mut game);
    for key in [KeyCode::Char(' '), KeyCode::F(9)] {
        for is_audible in [false, true] {
            game.key(key);
            game.wait(0.1);
            assert_eq!(tape.mood().is_audible(), is_audible, "{key}");
        }
    }
    let mut menu = Game::guest(SMALL);
    let tape = Tape::of(&mut menu);
    menu.ui.pause();
    assert!(!tape.mood().is_audible());
    for (size, is_audible) in [(SMALL, true), ((20, 5), false), (SMALL, true)] {
        menu.resize(size);
        menu.wait(0.1);
        assert_eq!(tape.mood().is_audible(), is_audible);
    }
}

#[test]
fn the_volumes_are_settings() {
    let mut game = Game::guest(SMALL);
    let tape = Tape::of(&mut game);
    game.commands(&["menu enter settings", "menu settings set -s effects -v off"]);
    game.click("Sound");
    game.click("Music");
    assert_eq!((tape.mood().music, tape.mood().effects), (8, 0));
    game.commands(&["menu settings set -s music -v 11"]);
    game.expect("from 0 to 10");
}

#[test]
fn a_boss_and_the_arcade_have_themes_and_the_arcade_has_effects() {
    let mut game = written(SMALL, &[QUIET, SEEDS, "place: lido\nboss: skip\nwin: boss\n"]);
    assert_eq!(Tape::of(&mut game).theme(), "boss");
    let mut game = Game::guest(SMALL);
    let tape = Tape::of(&mut game);
    game.commands(&["menu enter arcade", "play kick"]);
    game.keys(" ");
    game.wait(3.0);
    assert_eq!((tape.theme(), tape.take()), ("arcade", vec!["kick", "no-goal"]));
    game.commands(&["play springtail"]);
    game.keys("\n");
    game.wait(3.0);
    assert!(tape.take().contains(&"spring"));
}

#[test]
fn the_bell_rings_once_for_a_row_in_danger_if_it_was_asked_to() {
    for (bell, rings) in [("off", 0), ("on", 1)] {
        let mut game = Game::guest(SMALL);
        game.commands(&[
            "menu enter settings",
            &format!("menu settings set -s bell -v {bell}"),
            "menu enter sandbox",
        ]);
        game.keys("\n");
        game.commands(&["cheat spawn-zombie -t toaster -l (5, 3)"]);
        let mut has_rung = |_: &u32| {
            game.wait(1.0);
            game.ui.take_bell()
        };
        assert_eq!((0..30).filter(&mut has_rung).count(), rings);
    }
}
