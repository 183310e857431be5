//! What the lawn makes of all that the game says.

use super::curtain::Curtain;
use super::saying::Passing;
use super::{BANNER, LawnScreen, Phase, REMARK};
use crate::app::{Error, Output};
use crate::battle::Event;
use crate::hub::Signal;
use crate::ui::log::Tone;
use crate::ui::stage::Field;
use crate::ui::surface::{sentence, width_of};
use crate::ui::voice;

/// The longest remark that the smallest window holds.
const REMARK_WIDTH: u16 = 78;

impl LawnScreen {
    pub(super) fn passing(&self, text: String, tone: Tone, seconds: f32) -> Option<Passing> {
        Some(Passing { text, tone, until: self.clock + seconds })
    }

    fn notice(&mut self, event: &Event) {
        self.stage.observe(event);
        self.coach.observe(event);
        if let Some(text) = voice::banner(event) {
            self.banner = self.passing(text, Tone::Plain, BANNER);
        }
        if matches!(event, Event::Ended(_)) {
            self.phase = Phase::Over(Curtain::default());
        }
    }

    /// Says whether the lawn shows it.
    pub(super) fn hear(&mut self, output: &Output) -> bool {
        match output {
            Output::Event(event) => self.notice(event),
            Output::Signal { from, signal: Signal::Mark(at) } => self.note_mark(*at, from.is_some()),
            Output::Skipped => self.stage.settle(),
            Output::Award(text) => self.banner = self.passing(text.clone(), Tone::Good, BANNER),
            _ => {}
        }
        // A toast would cover the tray, so the lawn says these itself.
        let remark = match output {
            Output::Event(event) => voice::news(event).map(|text| (text, Tone::Strong)),
            Output::Error(Error::Refused(refusal)) => {
                Some((sentence(&voice::reworded(&refusal.to_string())), Tone::Bad))
            }
            Output::Signal { .. } => output.text().map(|text| (text, Tone::Strong)),
            Output::Notice(text) => Some((text.clone(), Tone::Good)),
            _ => None,
        };
        let is_heard = matches!(self.phase, Phase::Running | Phase::Paused(_));
        let fits = |(text, _): &(String, Tone)| is_heard && width_of(text) <= REMARK_WIDTH;
        if let Some((text, tone)) = remark.filter(fits) {
            self.remark = self.passing(text, tone, REMARK);
            return true;
        }
        // The briefing says what the lines before the first frame do, and the result lists what a level has paid.
        (matches!(output, Output::Line(_)) && self.field == Field::default())
            || matches!((self.phase, output), (Phase::Over(_), Output::Line(_) | Output::Notice(_)))
    }
}
