//! Leaving a level in the middle, and coming back to it.

use crossterm::event::{Event, KeyCode};
use lastlawn::app::Pilot;
use lastlawn::bot::Bot;
use lastlawn::command::spell;
use lastlawn::content::{LevelId, Named};
use lastlawn::ui::{Terminal, Ui};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::driver::{Game, World};

fn picked(mut game: Game, id: LevelId) -> Game {
    game.run("menu cheat unlock-all");
    Pilot::new(&mut game.app).pick(id);
    if game.app.lineup().is_some() {
        for plant in ["Sunflower", "Repeater", "Melon-pult", "Wall-nut", "Cherry Bomb"] {
            game.type_in(&format!("add plant -t {plant}"));
        }
        game.run("start game");
    }
    game
}

/// Lets the built-in player play on, and gives the lawn as it then is.
fn play_on(game: &mut Game, ticks: u32) -> String {
    let mut bot = Bot::new(game.app.play().unwrap().side);
    for _ in 0..ticks {
        let Some(play) = game.app.play() else { break };
        if let Some(order) = bot.next_order(&play.battle) {
            game.run(&spell(order));
        }
        game.app.tick();
    }
    let play = game.app.play().unwrap_or_else(|| &game.app.finished().unwrap().play);
    serde_yaml::to_string(&(&play.battle, play.points())).unwrap()
}

#[test]
fn every_level_plays_out_the_same_after_a_restart() {
    for id in LevelId::all().filter(|&id| id != LevelId::Versus) {
        let mut world = World::new();
        let (mut unbroken, mut left) = (picked(world.guest(), id), picked(world.player("dave"), id));
        let early = if matches!(id, LevelId::Minigame(..)) { 100 } else { 600 };
        assert_eq!(play_on(&mut unbroken, early), play_on(&mut left, early), "{id}");
        left.close();
        world.seed += 1;
        let mut resumed = world.player("dave").after("resume level");
        assert_eq!(play_on(&mut unbroken, 300), play_on(&mut resumed, 300), "{id}");
    }
}

#[test]
fn the_level_is_offered_at_each_login_until_it_is_resumed_and_then_pays_once() {
    let world = World::new();
    let mut game = world.player("dave");
    game.refuses("resume level", "you have no suspended level.");
    game.enter("egypt", "Peashooter");
    game.says("menu exit", &["Ancient Egypt 1 is suspended.", "Current menu: game"]);
    drop(game);
    for _ in 0..2 {
        let game = world.player("dave");
        assert_eq!(game.log[1], "Ancient Egypt 1 is suspended; \"resume level\" goes on with it.");
        game.close();
    }
    let mut game = world.player("dave").after("resume level");
    game.win();
    let wallet = game.wallet();
    drop(game);
    let mut game = world.player("dave");
    game.refuses("resume level", "you have no suspended level.");
    assert_eq!((game.wallet(), game.player().progress.games_played), (wallet, 1));
}

#[test]
fn what_counts_for_quests_is_kept_with_the_level() {
    let world = World::new();
    let mut game = world.player("dave");
    game.enter("egypt", "Potato Mine");
    game.plant("Potato Mine", &[(1, 1), (1, 2)]);
    game.after("quit").close();
    let earned = "Quest done: Use 3 explosive plants in one level. You get 100 coins.";
    world.player("dave").says_among("resume level; plant plant -t Potato Mine -l 1,3", earned);
}

#[test]
fn only_suspending_another_level_replaces_it() {
    let world = World::new();
    let mut game = world.guest();
    game.enter("egypt", "Peashooter");
    game.run("menu exit; menu enter sandbox; menu exit; menu travel-log; play minigame -n bowling; give up");
    let replaced = "Vasebreaker 1 is suspended, in place of Ancient Egypt 1.";
    game.says_among("play minigame -n vasebreaker; menu exit", replaced);
}

#[test]
fn esc_at_the_prompt_to_resume_keeps_the_level() {
    let world = World::new();
    let mut game = world.player("dave");
    game.enter("egypt", "Peashooter");
    game.close();
    let mut ui = Ui::new(world.player("dave").app, Terminal::default());
    let is_asking = |ui: &mut Ui| {
        let mut frame = Buffer::empty(Rect::new(0, 0, 120, 36));
        ui.draw(&mut frame);
        frame.content.iter().map(|cell| cell.symbol()).collect::<String>().contains("just as you left it")
    };
    assert!(is_asking(&mut ui));
    ui.input(Event::Key(KeyCode::Esc.into()));
    assert!(!is_asking(&mut ui));
    drop(ui);
    assert_eq!(world.player("dave").after("resume level").menu(), "lawn");
}
