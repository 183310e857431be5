//! The real binary, killed at random moments while it does nothing but save.

use std::io::{BufRead, BufReader, Write};
use std::time::Duration;

use lastlawn::content::Dice;

use crate::console::{login, sign_up};
use crate::program::{command, dialogue};

fn last_coins(said: &str) -> Option<u32> {
    said.lines().filter_map(|line| line.strip_prefix("Coins: ")?.parse().ok()).next_back()
}

fn kill_while_saving(times: u32) {
    let saves = tempfile::tempdir().unwrap();
    let [register, question, _] = sign_up("ivy");
    dialogue(saves.path(), &[register, question, login("ivy") + " -stay-logged-in"]);
    let mut dice = Dice::new(9, 0);
    for _ in 0..times {
        let mut game = command(saves.path(), &[]).spawn().unwrap();
        let (mut input, mut output) =
            (game.stdin.take().unwrap(), BufReader::new(game.stdout.take().unwrap()));
        std::thread::spawn(
            move || while input.write_all(b"menu cheat add 1 coin\nmenu coin-wallet\n").is_ok() {},
        );
        let mut said = String::new();
        while last_coins(&said).is_none() {
            assert_ne!(output.read_line(&mut said).unwrap(), 0, "{said}");
        }
        std::thread::sleep(Duration::from_micros(dice.below(20_000) as u64));
        game.kill().and_then(|()| game.wait()).unwrap();
        while output.read_line(&mut said).unwrap() > 0 {}

        // The save may be one ahead of what was confirmed, and never behind it.
        let confirmed = last_coins(&said).unwrap();
        let after = dialogue(saves.path(), &["menu coin-wallet"]);
        assert!(after.starts_with("Welcome, ivy!\n") && !after.contains("damaged"), "{after}");
        assert!(
            (confirmed..=confirmed + 1).contains(&last_coins(&after).unwrap()),
            "{confirmed}, then {after}"
        );
    }
}

#[test]
fn nothing_confirmed_is_lost_to_ten_kills() {
    kill_while_saving(10);
}

#[test]
#[ignore = "the long form of the test above"]
fn nothing_confirmed_is_lost_to_two_hundred_kills() {
    kill_while_saving(200);
}
