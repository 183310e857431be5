//! A new player's way through The Allotments. The built-in player decides, and all that it wants is done by hand.

use lastlawn::battle::Order;
use lastlawn::bot::{Bot, Skill, choose_seeds};
use lastlawn::content::{LevelId, Named, Pos, Side};
use lastlawn::matches::TICK;

use super::{LARGE, SMALL, cell, click_hint, point_at, walk_to};
use crate::driver::Game;

/// The row of the labels' numbers at 120×36.
const TRAY: usize = 34;

#[derive(Clone, Copy, PartialEq)]
enum Hand {
    Keys,
    Mouse,
}

impl Hand {
    #[track_caller]
    fn press(self, game: &mut Game, label: &str, keys: &str) {
        game.wait(1.0);
        game.expect(label);
        if self == Self::Keys { game.keys(keys) } else { game.click(label) }
    }

    fn choose_seeds(self, game: &mut Game) {
        let app = game.ui.app();
        // With no choice to make, there is a briefing.
        let Some(lineup) = app.lineup() else { return self.press(game, "Start", "\n") };
        let player = app.player().unwrap();
        let offered = lineup.plants(player).into_iter().map(|plant| (plant, lineup.level_of(plant, player)));
        let (had, wanted) =
            (lineup.chosen.clone(), choose_seeds(&lineup.level, &offered.collect(), Skill::Average));
        let unwanted = had.iter().filter(|plant| !wanted.contains(plant));
        for plant in unwanted.chain(wanted.iter().filter(|plant| !had.contains(plant))) {
            match self {
                Self::Keys => game.keys(&format!("/{plant}\n")),
                Self::Mouse => game.click(plant.name()),
            }
        }
        assert!(wanted.iter().all(|plant| game.ui.app().lineup().unwrap().chosen.contains(plant)));
        self.press(game, "Dig in", "s");
    }

    fn give(self, game: &mut Game, order: Order) {
        let tile = |at: Pos| cell(LARGE, at.x, at.y);
        let on_tile = |game: &mut Game, at: Pos, keys: &str| match self {
            Self::Keys => {
                walk_to(game, at.x, at.y);
                game.keys(keys);
            }
            Self::Mouse => game.click_at(tile(at)),
        };
        match (order, self) {
            (Order::Plant { plant, at }, _) => {
                let label = game.view().cards.iter().position(|card| card.plant == plant).unwrap() + 1;
                if self == Self::Mouse {
                    let line = game.text().lines().nth(TRAY).unwrap().to_owned();
                    let column = line.find(&format!(" {label} ")).unwrap() + 1;
                    game.click_at((line[..column].chars().count() as u16, TRAY as u16));
                }
                on_tile(game, at, &format!("{label}\n"));
                let is_done = game.ui.app().play().unwrap().check(order).is_err();
                assert!(is_done, "{order:?}\n{}", game.text());
            }
            (Order::Pluck(at), Self::Keys) => on_tile(game, at, "x"),
            (Order::Feed(at), Self::Keys) => on_tile(game, at, "f"),
            (Order::Pluck(at) | Order::Feed(at), Self::Mouse) => {
                click_hint(game, if order == Order::Pluck(at) { "x dig" } else { "f feed" });
                on_tile(game, at, "");
            }
            (Order::CollectAllSun, Self::Keys) => game.keys("c"),
            (Order::CollectAllSun, Self::Mouse) => {
                let suns: Vec<Pos> = game.view().suns.iter().map(|sun| sun.at).collect();
                suns.into_iter().for_each(|at| point_at(game, tile(at)));
            }
            (Order::CollectSun(at), _) => on_tile(game, at, "c"),
            (Order::StartWaves, Self::Keys) => game.keys("w"),
            (Order::StartWaves, Self::Mouse) => game.click("call"),
            _ => panic!("no hand for {order:?}"),
        }
    }
}

fn play_through(mut game: Game, hand: Hand) {
    hand.press(&mut game, "Play as guest", "\n");
    hand.press(&mut game, "Adventure", "\n");
    hand.press(&mut game, "The Allotments", "\n");
    hand.press(&mut game, "1 play", "\n");
    let boss = LevelId::parse("allotments-10").unwrap();
    for _ in 0..15 {
        while game.shows("New to the plot") {
            game.wait(3.0);
            hand.press(&mut game, "Pot it up", "\n");
        }
        hand.choose_seeds(&mut game);
        let (mut bot, is_last) =
            (Bot::new(Side::Plants, Skill::Average), game.view().level.name == boss.level().name);
        while let Some(play) = game.ui.app().play() {
            let now = play.view().now.0;
            bot.next_order(play.battle()).into_iter().for_each(|order| hand.give(&mut game, order));
            game.ui.update(TICK);
            assert!(game.ui.app().play().is_none_or(|play| play.view().now.0 > now), "{}", game.text());
        }
        game.wait(5.0);
        match game.ui.app().finished().unwrap().is_won {
            true if is_last => return game.expect("The Long Year is now open"),
            true => hand.press(&mut game, "Next level", "n"),
            false => hand.press(&mut game, "Retry", "r"),
        }
    }
    panic!("too many levels were lost");
}

#[test]
fn the_first_place_is_won_by_keys_alone_in_the_smallest_window() {
    play_through(Game::new(SMALL), Hand::Keys);
}

#[test]
fn the_first_place_is_won_by_mouse_alone() {
    play_through(Game::new(LARGE), Hand::Mouse);
}
