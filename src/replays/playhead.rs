//! A place in a replay, and the lawn as it was there.

use std::sync::Arc;

use super::track::Reader;
use super::{Mark, Recording};
use crate::battle::{Event, View};
use crate::content::Time;

pub struct Playhead {
    recording: Arc<Recording>,
    track: Reader,
    view: View,
}

impl Playhead {
    /// At the start.
    pub fn new(recording: Recording) -> Self {
        let track = recording.stop_before(0).0.clone();
        let view = track.frame.view(&recording.cast, &recording.level, recording.start());
        Self { recording: Arc::new(recording), track, view }
    }

    pub fn recording(&self) -> &Arc<Recording> {
        &self.recording
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn now(&self) -> Time {
        self.view.now
    }

    pub fn is_at_end(&self) -> bool {
        self.now() >= self.recording.end()
    }

    /// Goes on by some ticks, or to the end, and tells each event on the way.
    pub fn roll(&mut self, ticks: u32, mut tell: impl FnMut(Time, Event)) {
        let Recording { cast, level, .. } = &*self.recording;
        let mut now = self.now();
        for _ in 0..ticks {
            // It was read through when it was opened, so only its end can stop it.
            if now >= self.recording.end() || self.track.advance().is_err() {
                break;
            }
            now += Time::TICK;
            self.track.frame.events(cast).into_iter().for_each(|event| tell(now, event));
        }
        if now != self.now() {
            self.view = self.track.frame.view(cast, level, now);
        }
    }

    /// Goes to the tick that holds a time, or to the nearer end.
    pub fn seek(&mut self, to: Time) {
        let (recording, index) = (&*self.recording, self.recording.index_of(to));
        let (stop, from) = recording.stop_before(index);
        self.track = stop.clone();
        let ticks = from + (from..index).take_while(|_| self.track.advance().is_ok()).count();
        let now = recording.start() + Time::TICK * ticks as i32;
        self.view = self.track.frame.view(&recording.cast, &recording.level, now);
    }

    /// The first mark that would be after now, if each were some time later.
    pub fn next_mark(&self, later: Time) -> Option<Mark> {
        self.recording.marks.iter().find(|mark| mark.at + later > self.now()).copied()
    }

    /// The last mark that would be before now, if each were some time later.
    pub fn last_mark(&self, later: Time) -> Option<Mark> {
        self.recording.marks.iter().rfind(|mark| mark.at + later < self.now()).copied()
    }
}
