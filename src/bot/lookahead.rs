//! The expert's way of choosing: it plays each of its options on, in an imagined copy of the battle.

use super::lawn::{GOOSE, Lawn};
use super::outlook::Outlook;
use super::threat::Threat;
use super::{Bot, Habits, Options, garden};
use crate::battle::{Battle, Order};
use crate::content::{Side, Time};

const HORIZON: Time = Time::secs(24);
/// Between orders in an imagined game, which is played more coarsely than the real one.
const PAUSE: Time = Time::secs(3);
/// How long it holds to a decision to wait.
const PATIENCE: Time = Time::secs(2);
/// By how much, in sun, an option must beat the one that it thought of first.
const DOUBT: f32 = 40.0;
const VICTORY: f32 = 20_000.0;

pub fn best(bot: &mut Bot, battle: &Battle, options: &Options) -> Option<Order> {
    // Every option meets the same dice, so that luck does not choose among them.
    let imagined = battle.imagined(battle.now().0 as u64);
    let habits = Habits { pause: PAUSE, looks_ahead: false, ..bot.habits };
    let mut stand_in = Bot { roles: std::mem::take(&mut bot.roles), ..Bot::with_habits(bot.chair, habits) };
    let mut best = (f32::MIN, None);
    for (rank, &option) in options.iter().enumerate() {
        let end = play_on(&mut stand_in, imagined.clone(), option);
        let score = standing(&mut stand_in, &end) - if rank > 0 { DOUBT } else { 0.0 };
        if score > best.0 {
            best = (score, option);
        }
    }
    bot.roles = stand_in.roles;
    if best.1.is_none() {
        bot.waits_until = battle.now() + PATIENCE;
    }
    best.1
}

fn play_on(player: &mut Bot, mut battle: Battle, first: Option<Order>) -> Battle {
    let (start, mut order) = (battle.now(), first);
    while battle.outcome().is_none() && battle.now() < start + HORIZON {
        let is_obeyed = order.is_some_and(|order| battle.apply(player.chair, order).is_ok());
        let pause = if is_obeyed { PAUSE / 3 } else { PAUSE };
        for _ in 0..pause.0 / Time::TICK.0 {
            battle.tick();
        }
        // Refused if there is none, or for the machines' side.
        _ = battle.apply(player.chair, Order::CollectAllSun);
        battle.take_events();
        order = player.options(&battle).first().copied().flatten();
    }
    battle
}

/// How well a side stands, in sun.
fn standing(player: &mut Bot, battle: &Battle) -> f32 {
    let (view, roles) = (battle.view_for(player.chair), &mut player.roles);
    let mut threat = Threat::present(&view);
    if player.chair.side() == Side::Plants {
        threat.expect(&view, roles.setting(&view.level));
    }
    let plants = view.plants().map(|unit| {
        let soundness = (unit.toughness() as f32 / unit.stats.health as f32).min(1.0);
        unit.stats.cost as f32 * (0.6 + 0.4 * soundness)
    });
    let machines: f32 = threat.walkers.iter().chain(&threat.sitters).map(|foe| foe.toughness).sum();
    let guards = view.guards.iter().filter(|&&is_there| is_there).count() as f32;
    let held = f32::from(view.compost) + view.cards.iter().filter(|card| card.one_use).count() as f32;
    let for_plants = plants.sum::<f32>() + 0.8 * view.sun(Side::Plants) as f32 + 100.0 * held
        - 0.2 * machines
        - view.sun(Side::Machines) as f32
        - Lawn::of(&view, true, roles).risk(&threat)
        + 0.6 * Outlook::of(player.habits, &view).income_worth(&view, garden::income(&view, roles))
        + 2.0 * GOOSE * guards
        + 15.0 * f32::from(view.green);
    let progress = view.progress.filter(|_| view.level.lose.time.is_some() || view.level.swaps.is_some());
    let progress = progress.map_or(0.0, |it| 4000.0 * it.done as f32 / it.needed.max(1) as f32);
    let ending = view.outcome.map_or(0.0, |it| {
        // A win is better for coming sooner, and a loss for coming later.
        (VICTORY - view.now.whole_secs() as f32 * 10.0).max(VICTORY / 2.0)
            * if it.winner == player.chair.side() { 1.0 } else { -1.0 }
    });
    ending + progress + for_plants * player.chair.side().facing() as f32
}
