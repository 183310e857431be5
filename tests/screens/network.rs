//! Two players of one server, each at their own window size.

use std::sync::Arc;

use lastlawn::app::{Hub, Options};
use lastlawn::content::Side;
use lastlawn::store::Identity;
use tempfile::TempDir;

use crate::driver::{Game, SIZES, options};

fn pair() -> [Game; 2] {
    let (saves, hub) = (Arc::new(TempDir::new().unwrap()), Hub::default());
    [("fern", SIZES[0]), ("moss", SIZES[1])].map(|(name, size)| {
        let options = Options { hub: Some(hub.clone()), identity: Identity::Anonymous, ..options(&saves) };
        let mut game = Game::with(size, Default::default(), saves.clone(), options);
        game.sign_up(name, &name.to_uppercase());
        game
    })
}

#[test]
fn a_beaten_level_is_published_from_its_code_and_played_from_the_wall() {
    let [mut fern, mut moss] = pair();
    fern.keys("en");
    fern.commands(&["set -k seeds.given -v nettle", "set -k win.survive -v 1"]);
    fern.keys("cb");
    fern.expect("Beat the level as it now is");
    fern.keys("\x1bp\n");
    fern.wait(6.0);
    fern.keys("\x1bcb");
    fern.expect("New level is published as number 1.");
    moss.click("Editor");
    moss.click("Published");
    moss.expect("No. 1, by fern.");
    moss.keys("\n\n");
    moss.wait(6.0);
    moss.click("Continue");
    moss.expect("1 played, 1 won");
}

#[test]
fn a_message_written_in_the_form_arrives_in_the_news() {
    let [mut fern, mut moss] = pair();
    fern.keys("w");
    fern.click("MOSS");
    fern.click("Send a message");
    fern.keys("Mind the geese\n");
    moss.wait(1.0);
    moss.keys("n");
    moss.expect("Message from fern: Mind the geese");
}

#[test]
fn a_watcher_sees_the_lawn_move_at_their_own_size() {
    let [mut fern, mut moss] = pair();
    fern.keys("a11\n1\n");
    fern.wait(0.2);
    moss.keys("w");
    moss.expect("The Allotments 1");
    moss.click("FERN");
    moss.click("Watch");
    fern.wait(5.0);
    moss.wait(0.2);
    moss.expect("Watching fern");
    let watched = moss.ui.app().watching().unwrap();
    assert_eq!((watched.view.now, watched.view.plants().count()), (fern.view().now, 1));
    moss.expect(&format!("☼{}", fern.view().sun(Side::Plants)));
}

#[test]
fn a_challenge_is_accepted_and_neither_side_can_pause() {
    let [mut fern, mut moss] = pair();
    fern.keys("w");
    fern.click("MOSS");
    fern.click("Challenge, as the machines");
    fern.expect("Waiting for moss");
    moss.wait(1.0);
    moss.keys("w");
    moss.keys("\n");
    assert!(moss.ui.app().play().is_none(), "a key that was on its way took the challenge");
    moss.wait(1.0);
    moss.click("Accept");
    fern.wait(1.0);
    assert_eq!([&fern, &moss].map(|game| game.ui.app().play().unwrap().side), [Side::Machines, Side::Plants]);
    moss.wait(4.0);
    moss.keys(" ");
    moss.expect("The match goes on");
    moss.click("Give up");
    fern.wait(3.0);
    assert!(fern.ui.app().finished().unwrap().is_won);
}
