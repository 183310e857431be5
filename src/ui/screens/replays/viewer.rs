//! One replay: the lawn as it was, over a timeline and the projector's buttons.

use std::time::Duration;

use crossterm::event::{Event as Input, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::buttons::{Buttons, LEAD, Message, declare_keys};
use super::timeline::Timeline;
use super::transport::Transport;
use crate::app::{App, Output, Viewing};
use crate::command::{Replays, Viewer};
use crate::content::{Level, Time};
use crate::matches::TICK;
use crate::replays::Playhead;
use crate::ui::screens::lawn::draw_standing;
use crate::ui::stage::{Field, Stage};
use crate::ui::surface::{bold, centred, columns, last_row, row, rows, width_of};
use crate::ui::widgets::on_paper;
use crate::ui::{Action, FRAME, Page, Screen, voice};

const NOTCH: Time = Time::secs(1);
/// Seconds for which a banner is up, and for which the last effects play on after the end.
const BANNER: f32 = 2.5;
const CURTAIN: f32 = 1.6;

pub struct ViewerScreen {
    stage: Stage,
    transport: Transport,
    timeline: Timeline,
    is_playing: bool,
    is_dragging: bool,
    /// The column of the timeline that the mouse is over.
    hover: Option<u16>,
    /// With the seconds that it has left.
    banner: Option<(String, f32)>,
    /// Seconds since the end was reached.
    after_end: f32,
}

/// The chart has its rows unless they would make the lawn's art smaller.
fn lay_out(area: Rect, level: &Level) -> (Field, Rect) {
    let with = |timeline: u16| {
        let lawn = area.height.saturating_sub(2 + timeline);
        (
            Field::fit(rows(area, 1, lawn), 0, level),
            columns(rows(area, 1 + lawn, timeline), 1, area.width - 2),
        )
    };
    [4, 3].map(with).into_iter().find(|roomy| roomy.0.art == with(1).0.art).unwrap_or_else(|| with(1))
}

impl ViewerScreen {
    /// One that is come back to waits where it was left.
    pub fn new(viewing: &Viewing) -> Self {
        Self {
            stage: Stage::default(),
            transport: Transport::default(),
            timeline: Timeline::default(),
            is_playing: viewing.playhead.now() == viewing.playhead.recording().start(),
            is_dragging: false,
            hover: None,
            banner: Some((viewing.heading(), BANNER)),
            after_end: 0.0,
        }
    }

    fn seek(&mut self, to: Time, app: &mut App) {
        (self.banner, self.after_end) = (None, 0.0);
        app.run_quietly(Viewer::Seek(to).into());
    }

    fn is_moving(&self, is_covered: bool) -> bool {
        self.is_playing && !self.is_dragging && !is_covered
    }

    fn draw_banner(&self, page: &mut Page<Message>, field: &Field, playhead: &Playhead) {
        let has_ended = playhead.is_at_end() && !self.is_playing;
        let verdict = playhead.view().outcome.filter(|_| has_ended).map(voice::verdict);
        if let Some(text) = verdict.or(self.banner.as_ref().map(|banner| banner.0.clone())) {
            let area = centred(row(field.area, (field.top / 2 - 1).max(0) as u16), width_of(&text) + 4, 1);
            on_paper(page, area, |page| {
                let style = bold(page.theme.text);
                page.centre(area, &text, style);
            });
        }
    }
}

impl Screen for ViewerScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let Some(viewing) = app.viewing() else { return };
        let (area, playhead, background) = (page.area, &viewing.playhead, page.theme.background);
        let (field, timeline) = lay_out(area, &playhead.view().level);
        let between = if playhead.is_at_end() { 1.0 } else { self.transport.between() };
        page.fill(rows(area, field.area.bottom() - area.y, u16::MAX), background);
        self.stage.draw(page, field, playhead.view(), between, |_| {});
        page.hotspot(field.area, Action::tell("", Message::PlayOrPause));
        draw_standing(page, row(area, 0), playhead.view());
        self.timeline = Timeline::new(timeline, playhead.recording());
        self.timeline.draw(page, playhead.recording(), playhead.now());
        let Self { transport, timeline, .. } = &*self;
        Buttons { transport, timeline, is_playing: self.is_playing, hover: self.hover }.draw(
            page,
            last_row(area),
            viewing,
            app,
        );
        self.draw_banner(page, &field, playhead);
        declare_keys(page);
    }

    fn update(&mut self, message: Message, app: &mut App) {
        let Some(Viewing { playhead, .. }) = app.viewing() else { return };
        let (now, start, end) = (playhead.now(), playhead.recording().start(), playhead.recording().end());
        match message {
            Message::PlayOrPause => {
                self.is_playing = !self.is_playing;
                if self.is_playing && now == end {
                    self.seek(start, app);
                }
            }
            Message::Speed(by) => self.transport.shift(by),
            Message::Skip(by) => {
                self.is_playing &= by != -Time::TICK;
                self.seek(now + by, app);
            }
            Message::Jump(tenths) => self.seek(start + (end - start) * tenths / 10, app),
            Message::Step => {
                (self.is_playing, self.banner) = (false, None);
                self.stage.advance(TICK.as_secs_f32());
                app.roll_replay(1);
            }
            Message::NextMark => self.seek(playhead.next_mark(-LEAD).map_or(end, |mark| mark.at - LEAD), app),
            // While it plays, the mark that was just jumped to is passed over.
            Message::LastMark => {
                self.seek(playhead.last_mark(NOTCH - LEAD).map_or(start, |mark| mark.at - LEAD), app)
            }
            Message::Star(is_starred) => app.run_quietly(Replays::Star(None, is_starred).into()),
        }
    }

    fn input(&mut self, event: &Input, app: &mut App) -> bool {
        let Input::Mouse(mouse) = event else {
            (self.hover, self.is_dragging) = (None, false);
            return false;
        };
        let is_over = self.timeline.area.contains(Position::new(mouse.column, mouse.row));
        self.is_dragging = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => is_over,
            MouseEventKind::Drag(MouseButton::Left) => self.is_dragging,
            _ => false,
        };
        self.hover = (is_over || self.is_dragging).then_some(mouse.column);
        match mouse.kind {
            MouseEventKind::ScrollUp => self.update(Message::Skip(-NOTCH), app),
            MouseEventKind::ScrollDown => self.update(Message::Skip(NOTCH), app),
            _ if self.is_dragging => self.seek(self.timeline.time_at(mouse.column), app),
            _ => return false,
        }
        true
    }

    fn observe(&mut self, output: &Output, _: &App) -> bool {
        match output {
            Output::Event(event) => {
                self.stage.observe(event);
                self.banner = voice::banner(event).map(|text| (text, BANNER)).or(self.banner.take());
            }
            Output::Skipped => self.stage.settle(),
            _ => {}
        }
        // The banner says what the lines before the first frame do.
        matches!(output, Output::Line(_)) && self.timeline.area.is_empty()
    }

    fn advance(&mut self, elapsed: Duration, is_covered: bool, app: &mut App) {
        if !self.is_moving(is_covered) {
            return;
        }
        self.banner.iter_mut().for_each(|banner| banner.1 -= elapsed.as_secs_f32());
        self.banner.take_if(|banner| banner.1 <= 0.0);
        let (seconds, ticks) = self.transport.run(elapsed);
        self.stage.advance(seconds);
        app.roll_replay(ticks);
        let is_at_end = app.viewing().is_none_or(|viewing| viewing.playhead.is_at_end());
        self.after_end = if is_at_end { self.after_end + seconds } else { 0.0 };
        self.is_playing = self.after_end < CURTAIN;
    }

    fn next_frame(&self, is_covered: bool, _: &App) -> Option<Duration> {
        self.is_moving(is_covered).then_some(FRAME)
    }

    fn pause(&mut self) {
        self.is_playing = false;
    }
}
