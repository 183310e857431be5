//! Two players of one server, each at their own window size.

use std::sync::Arc;

use lastlawn::app::Options;
use lastlawn::content::Side;
use lastlawn::hub::LocalHub;
use lastlawn::store::Identity;
use tempfile::TempDir;

use crate::driver::{Game, SIZES, options};

fn pair() -> [Game; 2] {
    let (saves, hub) = (Arc::new(TempDir::new().unwrap()), Arc::new(LocalHub::default()));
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
fn a_player_on_a_lawn_hears_of_a_message_within_half_a_second() {
    let [mut fern, mut moss] = pair();
    moss.keys("a11\n1\n");
    fern.commands(&["menu enter network", "send -u moss -m Geese"]);
    moss.wait(0.5);
    moss.expect("Message from fern: Geese");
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

fn in_coop() -> [Game; 2] {
    let [mut fern, mut moss] = pair();
    moss.keys("w");
    fern.keys("w");
    moss.wait(1.0);
    ["FERN", "Play together", "▸ 1"].into_iter().for_each(|text| moss.click(text));
    moss.expect("Waiting for fern to answer");
    fern.wait(2.0);
    fern.expect("moss asks you to play The Allotments 1 together.");
    fern.wait(2.0);
    fern.keys("\n");
    [&mut fern, &mut moss].into_iter().for_each(|game| game.wait(0.2));
    [fern, moss]
}

#[test]
fn a_pair_see_each_others_sun_marks_and_words_by_keys_and_by_mouse() {
    let [mut fern, mut moss] = in_coop();
    let sun = fern.view().sun(Side::Plants);
    fern.keys("glp");
    moss.wait(0.1);
    moss.expect("fern marks (2, 3).");
    assert_eq!(moss.view().sun(Side::Plants), sun + 50);
    moss.click(&format!("fern ☼{}", sun - 50));
    moss.click("Much obliged.");
    fern.wait(0.1);
    fern.expect("moss: Much obliged.");
}

#[test]
fn a_pair_pause_only_once_both_have_the_menu_open() {
    let [mut fern, mut moss] = in_coop();
    fern.keys(" ");
    fern.wait(0.1);
    fern.expect("It pauses once moss asks too.");
    moss.wait(0.1);
    moss.expect("fern asks for a pause.");
    moss.keys(" ");
    moss.wait(0.1);
    fern.wait(0.1);
    fern.expect("Paused for tea");
    moss.keys(" ");
    moss.wait(0.1);
    fern.wait(0.1);
    fern.expect("The match goes on");
}

#[test]
fn logging_in_again_offers_to_play_here_and_the_old_visit_is_told() {
    let [mut fern, mut other] = pair();
    fern.keys("a11\n1\n");
    fern.wait(2.0);
    other.commands(&[
        "menu logout",
        "menu enter login",
        &format!("login -u fern -p {}", crate::driver::PASSWORD),
    ]);
    other.click("Play here");
    assert_eq!(other.view().plants().count(), 1);
    fern.keys("c");
    fern.expect("taken over");
}
