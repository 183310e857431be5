//! What can be done with a level while it stands still: planning, setting its speed, and starting it again.

use super::{App, Error, Lineup, Play, Reply};
use crate::command::{Command, General, Menu};
use crate::content::{LevelId, Pos};
use crate::matches::{Clock, Match, Mode, Planned};

impl Play {
    /// Why it allows no planning.
    pub fn bars_planning(&self) -> Option<Error> {
        match self.id() {
            _ if self.is_for_two() => Some(Error::NoPlanning("two play on this lawn")),
            _ if self.is_live() => Some(Error::NoPlanning("a versus match runs by the clock")),
            Some(LevelId::Scored) => Some(Error::NoPlanning("the scored game is ranked")),
            _ => None,
        }
    }

    /// Why time cannot be skipped in it, nor a cheat used.
    pub(super) fn runs_by_the_clock(&self) -> Error {
        if self.is_for_two() { Error::LiveForTwo } else { Error::Live }
    }

    fn planner(&mut self) -> Result<&mut Match, Error> {
        self.bars_planning().map_or(Ok(()), Err)?;
        self.timed().ok_or(Error::Live)
    }
}

fn step_words(step: Planned) -> String {
    format!("{} at {}", step.kind(), step.at())
}

impl App {
    pub(super) fn plan(&mut self, step: Planned) -> Reply {
        let play = self.playing()?;
        play.planner()?.add_to_plan(step)?;
        let sun = play.foreseen().sun(play.side);
        self.is_unsaved = true;
        self.say(format!("Planned {}, which leaves {sun} sun.", step_words(step)))
    }

    pub(super) fn unplan(&mut self, at: Pos) -> Reply {
        let game = self.playing()?.planner()?;
        let mut planned = game.plan().to_vec();
        let step = game.unplan(at).ok_or(Error::NotPlanned(at))?;
        planned.retain(|&other| other != step);
        self.is_unsaved = true;
        self.say(format!("{} is no longer planned.", step_words(step)))?;
        self.tell_of_dropped(&planned);
        Ok(())
    }

    /// Tells of each step that was planned before a change, and that the change has made impossible.
    pub(super) fn tell_of_dropped(&mut self, before: &[Planned]) {
        let Some(plan) = self.play.as_ref().map(Play::plan) else { return };
        let dropped = before.iter().filter(|step| !plan.contains(step));
        let told = dropped.map(|&step| format!("{} is dropped from the plan.", step_words(step)));
        self.output.extend(told.map(super::Output::Notice));
    }

    pub(super) fn show_plan(&mut self) -> Reply {
        let steps: Vec<String> = self.playing()?.plan().iter().copied().map(step_words).collect();
        self.say(if steps.is_empty() {
            "Nothing is planned.".into()
        } else {
            format!("Plan: {}.", steps.join(", "))
        })
    }

    /// In percent. Later levels start at it too.
    pub(super) fn set_speed(&mut self, percent: u32) -> Reply {
        let refusal = self.playing()?.runs_by_the_clock();
        let clock = self.playing()?.clock_mut().ok_or(refusal)?;
        clock.set_speed(percent);
        let speed = clock.speed();
        self.edit().settings.speed = speed;
        self.say(format!("Speed: {speed}%"))
    }

    pub(super) fn usual_clock(&self) -> Clock {
        let mut clock = Clock::default();
        clock.set_speed(self.settings().speed);
        clock
    }

    /// Throws the level in play away, and goes to its start: the seed choice, if it has one.
    pub(super) fn restart(&mut self) -> Reply {
        let play = self.playing()?;
        if play.is_live() {
            return Err(play.runs_by_the_clock());
        }
        if play.mode == Mode::Year {
            return Err(Error::NoSecondTry);
        }
        let lineup = Lineup::after(play);
        self.play = None;
        self.center.close_table();
        self.play_again(lineup)
    }

    /// Whether the settings have been opened over a level.
    pub fn is_level_waiting(&self) -> bool {
        self.play.is_some() && self.menu() == Menu::Settings
    }

    /// Nothing that could start another level, or lose the way back, is done while one waits.
    pub(super) fn check_level_waiting(&self, command: &Command) -> Reply {
        match command {
            _ if !self.is_level_waiting() => Ok(()),
            Command::General(General::Enter(menu)) if *menu != Menu::Main => Err(Error::LevelWaiting),
            Command::General(_) | Command::Settings(_) => Ok(()),
            _ => Err(Error::LevelWaiting),
        }
    }
}
