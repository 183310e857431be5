//! Saving as the game goes, and making good what a kill cut short.
//!
//! The player and the level in play are saved whole whenever the player changes, but for loot and the counts of quests.
//! In between, the orders since then are saved every second, and those earn the same again. Another thread does the
//! writing, and nothing on the lawn ever waits for it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{App, BOOST_GEMS, Output, Play, Reply};
use crate::command::Menu;
use crate::content::Time;
use crate::player::{Gain, Player, Suspended, Year};
use crate::store::{Addendum, Change, InPlay, Progress, StoreError};

/// Play is saved when it is this far ahead, by the clock on the wall or by its own.
const ADD_EVERY: (Duration, Time) = (Duration::from_secs(1), Time(1500));
/// So that an addendum stays small.
const WHOLE_EVERY: Time = Time::secs(60);
const LOOK_EVERY: Duration = Duration::from_millis(250);
const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// For a reply in a menu, on a screen that has frames to draw.
const SHORT_WAIT: Duration = Duration::from_millis(250);

/// How far a game has got: its time, and the count of its orders.
type Mark = (Time, usize);

/// The level in play, as it was last handed in.
struct Kept {
    whole: Mark,
    added: Mark,
    added_at: Instant,
}

#[derive(Default)]
pub(super) struct Saving {
    kept: Option<Kept>,
    /// To go in the same commit as the player.
    pub along: Vec<Change>,
    /// Something was handed in, and it is not yet known what came of it.
    is_pending: bool,
    /// What the player last heard.
    told: Progress,
    claim_checked_at: Option<Instant>,
}

fn mark_of(play: &Play) -> Mark {
    (play.game().battle().now(), play.game().orders_given())
}

impl App {
    /// Has replies in the menus wait only briefly for their save.
    pub fn keep_frames_coming(&mut self) {
        self.has_frames = true;
    }

    pub fn has_failed_to_save(&self) -> bool {
        self.has_failed_to_save
    }

    /// The player as they would be if they left now.
    pub(super) fn snapshot(&self) -> Player {
        let mut player = self.player.clone();
        player.gain(Gain::Gems(BOOST_GEMS * self.lineup.as_ref().map_or(0, |it| it.boosts.len() as u32)));
        match self.play.as_ref().and_then(|play| Some((play, play.kept_as()?))) {
            Some((play, InPlay::Level)) => _ = player.suspend(play.suspended()),
            Some((play, InPlay::Month)) => {
                let month = Some(play.suspended().game);
                player.year = player.year.map(|year| Arc::new(Year { run: year.run.clone(), month }));
            }
            None => {}
        }
        player
    }

    /// Hands in what is due. Outside a level it waits for that, so that what is told has been saved.
    pub(super) fn save(&mut self) -> Reply {
        let patience = if self.has_frames { SHORT_WAIT } else { LONGEST_WAIT };
        let waits = self.hand_in(false) && self.play.is_none();
        self.hear_of_saving(waits.then_some(patience))
    }

    /// Saves all that has been played, and waits for it.
    pub fn flush(&mut self) {
        self.attempt(|app| {
            app.check_claim(true)?;
            app.hand_in(true);
            app.hear_of_saving(Some(LONGEST_WAIT))
        });
    }

    pub(super) fn save_and_wait(&mut self) -> Reply {
        self.is_unsaved = true;
        self.hand_in(true);
        self.hear_of_saving(Some(LONGEST_WAIT))
    }

    /// Says whether there was anything.
    fn hand_in(&mut self, is_urgent: bool) -> bool {
        if self.lease.is_none() {
            return false;
        }
        let in_play = self.play.as_ref().and_then(|play| Some((play.kept_as()?, mark_of(play))));
        let is_whole_due = std::mem::take(&mut self.is_unsaved)
            || match (&self.saving.kept, in_play) {
                (Some(kept), Some((_, mark))) => mark.0 - kept.whole.0 >= WHOLE_EVERY,
                (kept, in_play) => kept.is_some() != in_play.is_some(),
            };
        let player = is_whole_due.then(|| self.snapshot());
        let (Some(lease), saving) = (&mut self.lease, &mut self.saving) else { return false };
        if let Some(player) = player {
            lease.hand_in(player, std::mem::take(&mut saving.along));
            saving.kept =
                in_play.map(|(_, mark)| Kept { whole: mark, added: mark, added_at: Instant::now() });
        }
        let mut is_added = false;
        if let (Some(kept), Some((of, mark)), Some(play)) = (&mut saving.kept, in_play, &self.play) {
            let is_late =
                is_urgent || kept.added_at.elapsed() >= ADD_EVERY.0 || mark.0 - kept.added.0 >= ADD_EVERY.1;
            // Even an empty one tells a later login that the level was in play.
            is_added = is_whole_due || (mark != kept.added && is_late);
            if is_added {
                lease.add(Addendum { of, tail: play.game().tail_from(kept.whole.1) });
                (kept.added, kept.added_at) = (mark, Instant::now());
            }
        }
        saving.is_pending |= is_whole_due || is_added;
        is_whole_due || is_added
    }

    /// A failure that repeats every second on the lawn is told once.
    fn hear_of_saving(&mut self, patience: Option<Duration>) -> Reply {
        let Some(lease) = self.lease.as_ref().filter(|_| self.saving.is_pending) else { return Ok(()) };
        let progress = match lease.progress(patience.unwrap_or_default()) {
            Progress::UnderWay if patience != Some(LONGEST_WAIT) => return Ok(()),
            Progress::UnderWay => Progress::Delayed,
            progress => progress,
        };
        self.saving.is_pending = progress == Progress::Delayed;
        let before = std::mem::replace(&mut self.saving.told, progress.clone());
        let notice = match progress {
            Progress::Failed(StoreError::TakenOver) => return self.give_way(),
            Progress::Failed(error) if patience.is_some() || before != self.saving.told => {
                self.has_failed_to_save = true;
                return Err(error.into());
            }
            Progress::Delayed if before != Progress::Delayed => {
                "Saving is delayed. Play on, and it will catch up."
            }
            Progress::Saved if before == Progress::Delayed => "Saving has caught up.",
            _ => return Ok(()),
        };
        self.output.push(Output::Notice(notice.into()));
        Ok(())
    }

    pub(super) fn next_look_at_saving(&self) -> Option<Duration> {
        let is_ahead = |(kept, play): (&Kept, &Play)| kept.added != mark_of(play);
        (self.saving.is_pending || self.saving.kept.as_ref().zip(self.play.as_ref()).is_some_and(is_ahead))
            .then_some(LOOK_EVERY)
    }

    pub(super) fn check_claim(&mut self, is_urgent: bool) -> Reply {
        if is_urgent || self.saving.claim_checked_at.is_none_or(|at| at.elapsed() >= LOOK_EVERY * 2) {
            self.saving.claim_checked_at = Some(Instant::now());
            if self.lease.as_ref().is_some_and(|lease| lease.is_taken_over()) {
                return self.give_way();
            }
        }
        Ok(())
    }

    /// Leaves a game that now goes on somewhere else, and saves none of it.
    fn give_way(&mut self) -> Reply {
        (self.lease, self.play, self.advancing, self.job) = (None, None, None, None);
        let left = self.sign_out();
        self.go(vec![Menu::Register]);
        self.output
            .push(Output::Notice("Your game was taken over by another login, and goes on there.".into()));
        self.say_menu().and(left)
    }

    /// Plays again what was played after a level was last saved whole. The player is as they were then, so all that
    /// it earned is earned once.
    pub(super) fn make_good(&mut self, Addendum { of, mut tail }: Addendum) {
        let level = match of {
            InPlay::Level => self.player.take_suspended(|_| true),
            InPlay::Month => {
                self.player.year.as_ref().and_then(|year| year.month.clone()).map(Suspended::new)
            }
        };
        let Some(mut play) = level.map(Play::alone) else { return };
        let told = self.output.len();
        // No addendum is longer, so a file that says otherwise cannot keep the game busy.
        tail.until = tail.until.min(mark_of(&play).0 + WHOLE_EVERY);
        while play.follow(&mut tail) {
            play.take_events().iter().for_each(|event| self.credit(&mut play, event));
        }
        self.output.truncate(told);
        match of {
            InPlay::Level => _ = self.player.suspend(play.suspended()),
            InPlay::Month => self.keep_month(&play),
        }
    }
}
