//! The choices between the months of the Long Year.
//!
//! The novice takes the first thing in sight. The average player goes by rules of thumb. The expert has the average
//! player rehearse each choice, against heavier waves than the month will bring and with other dice.

use std::sync::Arc;

use super::role::{Placed, Roles};
use super::{Played, Skill, Trial};
use crate::battle::{Battle, Setup};
use crate::content::{Grade, Level, PlantId, percent_of};
use crate::year::{Offer, Run, Stage};

/// The percent of a month's waves that an offer is rehearsed against, so that its worth shows on a lawn that is safe.
const STRESSES: [i32; 2] = [200, 320];
/// What the rule of thumb counts for beside those, in sun: two games cannot tell a small difference from luck.
const HUNCH: f32 = 600.0;
/// The stress for the harder forecast, which is taken only if no goose is lost even then.
const CAUTION: i32 = 125;
/// The geese with which the average player risks a rough month.
const GEESE_TO_SPARE: usize = 5;

/// The place of the offer to take, from 0.
pub fn choose_offer(run: &Run, skill: Skill) -> usize {
    let Stage::Offers(offers, _) = &run.stage else { return 0 };
    let worth = |offer: Offer| match skill {
        Skill::Novice => 0.0,
        Skill::Average => appeal(run, offer),
        Skill::Expert => {
            let mut taken = run.clone();
            taken.accept(offer);
            let margins = STRESSES.into_iter().map(|stress| margin(&rehearse(&taken, stress)));
            margins.sum::<f32>() + HUNCH * appeal(run, offer)
        }
    };
    let rated = offers.iter().map(|&offer| worth(offer)).enumerate();
    rated.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
}

/// 0 for the milder forecast, and 1 for the harder.
pub fn choose_forecast(run: &Run, skill: Skill) -> usize {
    let Stage::Forecasts([_, harder]) = run.stage else { return 0 };
    usize::from(match skill {
        Skill::Novice => false,
        Skill::Average => harder.def().grade == Grade::Rough && run.geese() >= GEESE_TO_SPARE,
        Skill::Expert => {
            let mut run = run.clone();
            run.forecast = Some(harder);
            let game = rehearse(&run, CAUTION);
            game.is_won && game.battle.view().geese() == run.geese()
        }
    })
}

/// By how much an offer seems to raise the lawn's fire, where 1 is not at all. A tool is taken on trust.
fn appeal(run: &Run, offer: Offer) -> f32 {
    let (level, mut roles) = (run.level(), Roles::default());
    let mut power = |plant: PlantId, rank| roles.of(&level, Placed::alone(plant, rank)).power();
    let best = run.seeds.iter().map(|&(plant, rank)| power(plant, rank)).fold(1.0, f32::max);
    match offer {
        Offer::Seed(plant) => 0.4 + power(plant, 1) / best,
        Offer::Upgrade(plant, rank) => power(plant, rank) / best,
        Offer::Tool(_) => 1.1,
    }
}

fn rehearse(run: &Run, stress: i32) -> Played {
    let setup = run.setup();
    let mut level = Level::clone(&setup.level);
    level.waves.iter_mut().for_each(|waves| waves.budget = percent_of(waves.budget, stress));
    let setup = Setup { level: Arc::new(level), seed: stress as u64, ..setup };
    play_out(&setup, Skill::Average)
}

pub fn play_out(setup: &Setup, skill: Skill) -> Played {
    let trial = Trial::of(Level::clone(&setup.level), setup.owned.clone(), skill);
    trial.finish(Battle::new(setup), &mut || true, |_, _| ())
}

/// How well a month went, in sun.
fn margin(game: &Played) -> f32 {
    let view = game.battle.view();
    let plants: i32 = view.plants().map(|plant| plant.stats.cost + 25).sum();
    let lasted = if game.is_won { 3000 - game.time.whole_secs() } else { 150 * view.wave.min(15) as i32 };
    (lasted + plants + 400 * view.geese() as i32 + 10 * i32::from(view.green)) as f32
}

/// Makes the choices that a run is waiting for, and plays the month.
#[cfg(feature = "internals")]
pub fn play_month(run: &mut Run, skill: Skill) {
    loop {
        match run.stage {
            Stage::Offers(..) => _ = run.take(Some(choose_offer(run, skill))),
            Stage::Forecasts(_) => _ = run.choose(choose_forecast(run, skill)),
            Stage::Month => {
                run.close_month(&play_out(&run.setup(), skill).battle);
                return;
            }
            Stage::Over => return,
        }
    }
}
