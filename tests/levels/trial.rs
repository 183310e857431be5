//! Plays a built-in level to its end with no screen. The win-rate benchmark uses this too.

use std::collections::BTreeMap;

use lastlawn::battle::{Battle, Order, Setup, Side};
use lastlawn::bot::{Bot, choose_seeds};
use lastlawn::content::{Level, LevelId, Named, PlantId, Time};

/// A level still running after this long has stalled.
const TIME_LIMIT: Time = Time::secs(1200);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Player {
    Bot,
    /// The bot, allowed to think only for one second in every six: two orders, often late.
    Slow,
    /// The bot, with only Sunflowers and Peashooters. A belt gives way to those two packets and sky sun.
    PeasOnly,
    /// Starts the waves, and does nothing else.
    Idle,
}

/// The plants that the adventure has given by the time a level opens, at level 1. A level outside the
/// adventure is open from the start.
pub fn plants_by(id: LevelId) -> BTreeMap<PlantId, u8> {
    let won = LevelId::story().take_while(|&earlier| matches!(id, LevelId::Story(..)) && earlier < id);
    let rewards = won.flat_map(|earlier| earlier.level().reward.plants.iter().copied());
    PlantId::collection().filter(|plant| plant.def().starter).chain(rewards).map(|plant| (plant, 1)).collect()
}

/// The battle as it ended, or as it stood at the time limit. In versus, the bot plays the zombies.
fn play(id: LevelId, player: Player, difficulty: u8, seed: u64) -> Battle {
    let mut owned = plants_by(id);
    let mut level = id.level().clone();
    if player == Player::PeasOnly {
        owned.retain(|plant, _| ["Sunflower", "Peashooter"].contains(&plant.name()));
        if level.choice().is_none() {
            (level.seeds, level.sun, level.sky_sun) = (Level::default().seeds, 150, true);
        }
    }
    let chosen = choose_seeds(&level, &owned);
    let mut battle = Battle::new(Setup { difficulty, chosen, owned, ..Setup::new(level, seed) });
    let side = battle.solo_side();
    let (mut bot, mut rival) = (Bot::new(side), (id == LevelId::Versus).then(|| Bot::new(Side::Zombies)));
    while battle.outcome().is_none() && battle.now() < TIME_LIMIT {
        let order = match player {
            Player::Idle => battle.awaits_call().then_some(Order::StartWaves),
            Player::Slow if battle.now().0 / 1000 % 6 != 0 => None,
            _ => bot.next_order(&battle),
        };
        if let Some(order) = order {
            battle.apply(side, order).unwrap();
        }
        if let Some(order) = rival.as_mut().and_then(|rival| rival.next_order(&battle)) {
            battle.apply(Side::Zombies, order).unwrap();
        }
        battle.tick();
        battle.take_events();
    }
    battle
}

/// A game on each of the first few seeds.
pub fn games(id: LevelId, player: Player, difficulty: u8, seeds: u64) -> Vec<Battle> {
    (1..=seeds).map(|seed| play(id, player, difficulty, seed)).collect()
}

pub fn is_won(battle: &Battle) -> bool {
    battle.outcome().is_some_and(|outcome| outcome.winner == battle.solo_side())
}
