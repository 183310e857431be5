//! Leaving a level in the middle, and coming back to it.

use crossterm::event::{Event, KeyCode};
use lastlawn::app::Pilot;
use lastlawn::bot::Skill;
use lastlawn::content::{LevelId, Named};
use lastlawn::ui::{Terminal, Ui};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::driver::{Game, World};

fn picked(mut game: Game, id: LevelId) -> Game {
    game.run("menu cheat unlock-all");
    Pilot::new(&mut game.app, Skill::Average).pick(id);
    if game.app.lineup().is_some() {
        for plant in ["Daisy", "Balsam", "Sycamore", "Box", "Nettle"] {
            game.type_in(&format!("add plant -t {plant}"));
        }
        game.run("start game");
    }
    game
}

/// Plants what it can and lets time pass, and gives the lawn as it then is.
fn play_on(game: &mut Game, turns: i32) -> String {
    for turn in 0..turns {
        let Some(view) = game.app.play().map(|play| play.view().clone()) else { break };
        let row = turn % view.level.rows + 1;
        if let Some(card) = view.cards.iter().rfind(|card| card.usable.is_ok()) {
            game.type_in(&format!("plant plant -t {} -l {},{row}", card.plant.key(), turn % 3 + 1));
        }
        if let Some(offer) = view.offers.first() {
            game.type_in(&format!("place zombie -t {} -l {},{row}", offer.machine, view.level.columns - 1));
        }
        game.type_in(&format!("open parcel -l {},{row}", view.level.columns));
        game.type_in("collect sun");
        game.type_in("advance time -t 50 ticks");
    }
    let play = game.app.play().unwrap_or_else(|| &game.app.finished().unwrap().play);
    format!("{:?} {:?}", play.view(), play.points())
}

#[test]
fn every_level_plays_out_the_same_after_a_restart() {
    // The pack can be listed only once a world has installed it.
    drop(World::new());
    for id in LevelId::all().filter(|&id| id != LevelId::Versus) {
        let mut world = World::new();
        let (mut unbroken, mut left) = (picked(world.guest(), id), picked(world.player("dale"), id));
        // Such careless play soon loses a side game, or lets a machine over a line.
        let is_brief = matches!(id, LevelId::Minigame(..)) || id.level().lose.dead_line.is_some();
        let early = if is_brief { 2 } else { 9 };
        assert_eq!(play_on(&mut unbroken, early), play_on(&mut left, early), "{id}");
        left.close();
        world.seed += 1;
        let mut resumed = world.player("dale").after("resume level");
        assert_eq!(play_on(&mut unbroken, 6), play_on(&mut resumed, 6), "{id}");
    }
}

#[test]
fn the_level_is_offered_at_each_login_until_it_is_resumed_and_then_pays_once() {
    let world = World::new();
    let mut game = world.player("dale");
    game.refuses("resume level", "you have no suspended level.");
    game.enter("allotments", "Bittercress");
    game.says("menu exit", &["The Allotments 1 is suspended.", "Current menu: game"]);
    drop(game);
    for _ in 0..2 {
        let game = world.player("dale");
        assert_eq!(game.log[1], "The Allotments 1 is suspended; \"resume level\" goes on with it.");
        game.close();
    }
    let mut game = world.player("dale").after("resume level");
    game.win();
    let wallet = game.wallet();
    drop(game);
    let mut game = world.player("dale");
    game.refuses("resume level", "you have no suspended level.");
    assert_eq!((game.wallet(), game.player().progress.games_played), (wallet, 1));
}

#[test]
fn what_counts_for_quests_is_kept_with_the_level() {
    let world = World::new();
    let mut game = world.player("dale").after("menu cheat unlock-all");
    game.enter("allotments", "Burdock");
    game.plant("Burdock", &[(1, 1), (1, 2)]);
    game.after("quit").close();
    let earned = "Quest done: Use 3 one-shot plants in one level. You get 100 coins.";
    world.player("dale").says_among("resume level; plant plant -t Burdock -l 1,3", earned);
}

#[test]
fn only_suspending_another_level_of_its_mode_replaces_it() {
    let world = World::new();
    let mut game = world.guest();
    game.enter("allotments", "Bittercress");
    game.run(
        "menu exit; menu enter sandbox; menu exit; menu travel-log; play minigame -n marrow-run; give up",
    );
    let replaced = "The Allotments 1 is suspended, in place of The Allotments 1.";
    game.says_among("play minigame -n lost-property; menu exit", "Lost Property 1 is suspended.");
    game.says_among("menu enter chapter -c allotments; add plant -t Box; start game; menu exit", replaced);
}

#[test]
fn esc_at_the_prompt_to_resume_keeps_the_level() {
    let world = World::new();
    let mut game = world.player("dale");
    game.enter("allotments", "Bittercress");
    game.close();
    let mut ui = Ui::new(world.player("dale").app, Terminal::default());
    let is_asking = |ui: &mut Ui| {
        let mut frame = Buffer::empty(Rect::new(0, 0, 120, 36));
        ui.draw(&mut frame);
        frame.content.iter().map(|cell| cell.symbol()).collect::<String>().contains("just as you left it")
    };
    assert!(is_asking(&mut ui));
    // A dialog that came unasked takes no key in its first moments.
    ui.update(std::time::Duration::from_secs(2));
    assert!(is_asking(&mut ui));
    ui.input(Event::Key(KeyCode::Esc.into()));
    assert!(!is_asking(&mut ui));
    drop(ui);
    assert_eq!(world.player("dale").after("resume level").menu(), "lawn");
}
