//! Ways of playing the side games and the scored game, shared by their tests and their benchmark.

use chrono::{Days, NaiveDate};
use lastlawn::battle::{Battle, Order, Setup};
use lastlawn::bot::{Habits, Played, Skill, Trial};
use lastlawn::content::{LevelId, Side};
use lastlawn::player::Scoring;

/// The average player, blind to the one thing that a level's game is about.
pub fn without_the_twist(id: LevelId) -> Trial {
    let (trial, level) = (Trial::new(id, Skill::Average), id.level());
    let habits = if level.parcels.is_some() {
        // The parcels are shuffled, so any order that ignores the counts is a random one.
        Habits { reads_counts: false, ..trial.habits }
    } else if level.choice().is_some() {
        Habits { plants_captures: false, ..trial.habits }
    } else {
        Habits { minds_ground: false, ..trial.habits }
    };
    Trial { habits, ..trial }
}

/// Opens every parcel in the first moment, and leaves the rest to the average player.
pub fn opened_at_once(id: LevelId, seed: u64) -> Played {
    let trial = Trial::new(id, Skill::Average);
    let mut battle = Battle::new(&trial.setup(seed));
    for order in id.level().tiles().map(Order::OpenParcel) {
        if battle.check(Side::Plants, order).is_ok() {
            battle.apply(Side::Plants, order).unwrap();
        }
    }
    trial.finish(battle, &mut || true, |_, _| ())
}

/// The scored game of some days after 1 January 2030.
pub fn scored(skill: Skill, days: u64) -> Scoring {
    let mut scoring = Scoring::on(NaiveDate::from_ymd_opt(2030, 1, 1).unwrap() + Days::new(days));
    let lent = LevelId::Scored.level().choice().unwrap().pool.iter().map(|&plant| (plant, 1));
    let trial = Trial { owned: lent.collect(), ..Trial::new(LevelId::Scored, skill) };
    let battle = Battle::new(&Setup { wave_seed: Some(scoring.wave_seed()), ..trial.setup(days) });
    trial.finish(battle, &mut || true, |event, battle| _ = scoring.observe(event, battle));
    scoring
}
