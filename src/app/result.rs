//! The end of a level: what it pays, and where the player goes next.

use super::{App, Debrief, Error, Lineup, Play, Reply, Scorecard};
use crate::battle::{Leaves, Outcome};
use crate::command::Menu;
use crate::content::{LevelId, PlantId};
use crate::matches::Mode;
use crate::player::Gain;

const ENDING: &str = "The town is green from the shed to the ring road. The committee thanks all who helped, and \
    reminds them that subscriptions are now due.";

const YEAR_OPENS: &str = "The Long Year is now open, from the main menu.";

/// The last level played to its end.
pub struct Finished {
    pub play: Play,
    pub outcome: Outcome,
    pub is_won: bool,
    /// For a win in the adventure.
    pub leaves: Option<Leaves>,
    pub debrief: Debrief,
    /// One is kept, or soon will be.
    pub has_replay: bool,
    /// The plants that it unlocked.
    pub plants: Vec<PlantId>,
    /// All else that came of it, a line each.
    pub summary: Vec<String>,
    /// Of a scored game.
    pub score: Option<Scorecard>,
    /// The player has gone nowhere since.
    pub is_fresh: bool,
    /// Where it was picked from.
    trail: Vec<Menu>,
}

impl Finished {
    pub fn can_retry(&self) -> bool {
        !self.play.is_live() && self.play.mode != Mode::Year
    }

    pub fn next(&self) -> Option<LevelId> {
        self.play.id().filter(|_| self.is_won && !self.play.is_live())?.next()
    }
}

impl App {
    pub fn finished(&self) -> Option<&Finished> {
        self.finished.as_ref()
    }

    /// The level that was last picked.
    pub fn last_level(&self) -> Option<LevelId> {
        self.last_level
    }

    pub(super) fn finish(&mut self, play: Play, outcome: Outcome) -> Reply {
        let (is_won, is_month) = (outcome.winner == play.side, play.mode == Mode::Year);
        let leaves =
            Some(play.view().leaves).filter(|_| is_won && matches!(play.id(), Some(LevelId::Story(..))));
        let was_year_locked = self.player.progress.bars_the_year().is_some();
        let gains = match play.id().filter(|_| is_won && play.can_suspend()) {
            Some(id) => {
                self.player.win_as(id, leaves.map_or(0, Leaves::count), play.has_cheated(), &mut self.luck)
            }
            None => Vec::new(),
        };
        self.is_unsaved = true;
        let plants: Vec<PlantId> = gains
            .iter()
            .filter_map(|gain| if let Gain::Plant(plant) = gain { Some(*plant) } else { None })
            .collect();
        let paid: Vec<String> =
            gains.iter().filter(|gain| !matches!(gain, Gain::Plant(_))).map(ToString::to_string).collect();
        let mut summary =
            Vec::from_iter((!paid.is_empty()).then(|| format!("Rewards: {}.", paid.join(", "))));
        if let Some(id @ LevelId::Story(place, _)) = play.id().filter(|_| is_won) {
            let is_last = place.levels().filter(|id| !id.is_optional()).last() == Some(id);
            summary.extend(is_last.then(|| place.def().closing.to_string()));
            summary.extend((LevelId::story().last() == Some(id)).then(|| ENDING.to_owned()));
        }
        if was_year_locked && self.player.progress.bars_the_year().is_none() {
            summary.push(YEAR_OPENS.into());
        }
        if is_month {
            summary.extend(self.close_month(&play));
        }
        let (score, posted) =
            play.scoring.as_ref().map(|run| self.post_score(run, play.has_cheated())).unzip();
        summary.extend(
            (!play.quests_done.is_empty()).then(|| format!("Quests done: {}.", play.quests_done.len())),
        );
        self.say_all(
            leaves
                .map(|leaves| {
                    format!("Leaves: {} of {}, with {}% green.", leaves.count(), Leaves::MOST, leaves.green)
                })
                .into_iter()
                .chain(summary.iter().cloned())
                .chain(score.iter().flat_map(Scorecard::lines))
                .chain(plants.iter().map(|plant| format!("New plant: {plant}."))),
        )?;
        let to_hand = match is_month {
            true => play.view().cards.iter().map(|card| card.plant).collect(),
            false => self.player.plants.levels().keys().copied().collect(),
        };
        let debrief = Debrief::of(&play, is_won, leaves, to_hand);
        let earned = play.quests_done.iter().map(|done| &done.1).chain(&gains);
        self.new_plants
            .extend(earned.filter_map(|gain| if let Gain::Plant(it) = gain { Some(it) } else { None }));
        let has_replay = self.keep_replay(&play);
        let trail = self.trail_outside_levels();
        self.center.close_table();
        let settled = self.settle_stake(&play, is_won);
        self.go(if is_won && !play.is_live() && play.stake.is_none() && !is_month {
            vec![Menu::Main]
        } else {
            trail.clone()
        });
        self.finished = Some(Finished {
            play,
            outcome,
            is_won,
            leaves,
            debrief,
            has_replay,
            plants,
            summary,
            score,
            is_fresh: true,
            trail,
        });
        self.say_menu()?;
        if is_month {
            self.say_next_step()?;
        }
        posted.unwrap_or(Ok(())).and(settled)
    }

    /// Plays the last level again, or the one after it.
    pub(super) fn play_on(&mut self, is_next: bool) -> Reply {
        let missing = Error::NoLevelTo(if is_next { "go on to" } else { "retry" });
        let finished = self.finished.as_ref().filter(|it| it.can_retry()).ok_or(missing.clone())?;
        let lineup = match is_next {
            true => finished
                .next()
                .map(|id| Lineup::new(Mode::Level(id), id.level().clone()))
                .ok_or(missing)?
                .beside(&finished.play),
            false => Lineup::after(&finished.play),
        };
        // The drawing board and the viewer are there only while what they show is open.
        let is_there = |menu: &Menu| match menu {
            Menu::DrawingBoard => self.desk().is_some(),
            Menu::Viewer => self.viewing().is_some(),
            _ => true,
        };
        self.trail = finished.trail.iter().copied().take_while(is_there).collect();
        self.play_again(lineup)
    }
}
