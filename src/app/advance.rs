//! `advance time`, done in slices so that a player can leave in the middle of it.

use std::time::{Duration, Instant};

use super::{App, Output, Reply};
use crate::battle::Event;

/// Skipping more ticks than this is not shown as motion.
const SEEN_SKIP: u32 = 10;
/// A slice is at least this many ticks, so that a short advance is done at once on any machine.
const LEAST_SLICE: u32 = 100;
const SLICE_TIME: Duration = Duration::from_millis(25);

/// The part of an `advance time` that is still to be done.
pub(super) struct Advance {
    ticks: u32,
    is_skip: bool,
}

impl App {
    /// Whether [`App::poll`] has more of an `advance time` to do. [`App::close`] drops the rest.
    pub fn is_advancing(&self) -> bool {
        self.advancing.is_some()
    }

    pub(super) fn advance(&mut self, ticks: u32) -> Reply {
        self.advancing = Some(Advance { ticks, is_skip: ticks > SEEN_SKIP });
        self.advance_a_slice()
    }

    pub(super) fn advance_a_slice(&mut self) -> Reply {
        let Some(Advance { ticks, is_skip }) = self.advancing.take() else { return Ok(()) };
        let started = Instant::now();
        for done in 0..ticks {
            if self.play.is_none() {
                break;
            }
            if done >= LEAST_SLICE && started.elapsed() >= SLICE_TIME {
                self.advancing = Some(Advance { ticks: ticks - done, is_skip });
                return Ok(());
            }
            let told = self.output.len();
            self.step_battle()?;
            if is_skip {
                self.output
                    .extract_if(told.., |output| {
                        matches!(output, Output::Event(Event::Sight(_))) && output.text().is_none()
                    })
                    .for_each(drop);
            }
        }
        self.output.extend(is_skip.then_some(Output::Skipped));
        Ok(())
    }
}
