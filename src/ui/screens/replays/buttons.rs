//! The viewer's keys, and its row of buttons.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::timeline::Timeline;
use super::transport::Transport;
use crate::app::{App, Viewing};
use crate::command::{General, Replays};
use crate::content::Time;
use crate::replays::{Mark, clock_time};
use crate::ui::canvas::color;
use crate::ui::surface::{bold, columns, ink, selected, width_of};
use crate::ui::{Action, Listing, Page};

const SKIP: Time = Time::secs(5);
/// A jump to a mark lands this long before it, so that it is seen to happen.
pub const LEAD: Time = Time::secs(2);

#[derive(Clone, Copy, Debug)]
pub enum Message {
    PlayOrPause,
    Speed(isize),
    /// By some time, forwards or back.
    Skip(Time),
    /// To so many tenths of the way.
    Jump(i32),
    Step,
    NextMark,
    LastMark,
    Star(bool),
}

pub struct Buttons<'a> {
    pub transport: &'a Transport,
    pub timeline: &'a Timeline,
    pub is_playing: bool,
    /// The column of the timeline that the mouse is over.
    pub hover: Option<u16>,
}

impl Buttons<'_> {
    /// What is under the mouse; or else the mark that is about to come or has just been, or what is on show.
    fn words(&self, viewing: &Viewing) -> String {
        let (playhead, told) =
            (&viewing.playhead, |mark: Mark| format!("{} {}", clock_time(mark.at), mark.moment));
        let recording = playhead.recording();
        if let Some(column) = self.hover {
            let mark = self.timeline.mark_at(column, recording);
            return mark.map_or_else(|| clock_time(self.timeline.time_at(column)), told);
        }
        let near = playhead.next_mark(LEAD).filter(|mark| mark.at <= playhead.now() + LEAD);
        let points = recording.card.game.points.filter(|_| recording.start() == Time::ZERO);
        let score = points.map(|_| format!("{} meowpoints", recording.pulse(playhead.now()).points));
        // The final score stays in sight, whatever happened in the last moment.
        let near = near.filter(|_| !(score.is_some() && playhead.is_at_end()));
        near.map(|mark| mark.moment.to_string()).or(score).unwrap_or_else(|| recording.card.title.to_string())
    }

    pub fn draw(&self, page: &mut Page<Message>, line: Rect, viewing: &Viewing, app: &App) {
        let (theme, playhead, tell) = (page.theme, &viewing.playhead, Action::tell);
        let face = ink(theme.text).bg(color(theme.raised));
        page.fill(line, theme.background);
        let is_roomy = line.width >= 110;
        let mut rest = line;
        let mut button = |page: &mut Page<Message>, text: &str, style, action: Action<Message>, gap| {
            page.hotspot(columns(rest, 0, width_of(text)), action);
            rest = columns(page.text(rest, text, style), gap, u16::MAX);
        };
        let (sign, verb) = if self.is_playing { (" II ", "pause") } else { ("  ▸ ", "play") };
        let wide = |short: &'static str, long| if is_roomy { long } else { short };
        let nowhere = |message| tell("", message);
        button(page, wide(" Back ", " ◂ Back "), face, Action::run("", General::Exit.into()), 1);
        button(page, " [◂ ", face, nowhere(Message::LastMark), 0);
        button(page, wide("◂◂ ", " ◂◂ "), face, nowhere(Message::Skip(-SKIP)), 0);
        button(
            page,
            sign,
            selected(&theme),
            tell(verb, Message::PlayOrPause).key(' ').key('p').code(KeyCode::Enter),
            0,
        );
        button(page, wide(" ▸▸", " ▸▸ "), face, nowhere(Message::Skip(SKIP)), 0);
        button(page, " ▸] ", face, nowhere(Message::NextMark), 1);
        button(page, wide("−", " − "), face, nowhere(Message::Speed(-1)), 0);
        button(
            page,
            &format!("{:^5}", format!("×{}", self.transport.speed())),
            face,
            nowhere(Message::Speed(1)),
            0,
        );
        button(page, wide("+", " + "), face, nowhere(Message::Speed(1)), 1);
        let (now, end) = (playhead.now(), playhead.recording().end());
        let tenths = if self.is_playing { "  ".into() } else { format!(".{}", now.0 / Time::TICK.0 % 10) };
        let rest = page.spans(rest, &[(&clock_time(now), bold(theme.text)), (&tenths, ink(theme.dim))]);
        let mut rest = if is_roomy {
            page.text(rest, &format!(" of {}", clock_time(end)), ink(theme.dim))
        } else {
            rest
        };
        let own = viewing.serial.and_then(|serial| app.reel_of(serial)).map(|(_, reel)| reel.slot.is_starred);
        let take_over = Action::run("take over", Replays::TakeOver { is_last: false }.into()).key('t');
        let star = own.map(|is_starred| match is_starred {
            true => (" ★ ", bold(theme.sun), tell("unstar", Message::Star(false))),
            false => (" ☆ ", ink(theme.text), tell("star", Message::Star(true))),
        });
        let right = [(wide(" Take over ", " Take over from here "), bold(theme.accent), take_over)];
        for (text, style, action) in
            right.into_iter().chain(star.map(|it| (it.0, it.1, it.2.key('s').quiet())))
        {
            let left = page.right(rest, text, style.bg(color(theme.raised)));
            page.hotspot(columns(rest, left.width, u16::MAX), action);
            rest = columns(left, 0, left.width.saturating_sub(1));
        }
        page.centre(columns(rest, 1, u16::MAX), &self.words(viewing), ink(theme.dim));
    }
}

pub fn declare_keys(page: &mut Page<Message>) {
    let tell = Action::tell;
    let pairs = [
        (
            "←→",
            tell("skip", Message::Skip(-SKIP)).code(KeyCode::Left).key('h'),
            tell("", Message::Skip(SKIP)).code(KeyCode::Right).key('l'),
        ),
        (
            "↑↓",
            tell("speed", Message::Speed(1)).code(KeyCode::Up).key('k').key('+').key('='),
            tell("", Message::Speed(-1)).code(KeyCode::Down).key('j').key('-'),
        ),
        ("[ ]", tell("mark", Message::LastMark).key('['), tell("", Message::NextMark).key(']')),
        (", .", tell("step", Message::Skip(-Time::TICK)).key(','), tell("", Message::Step).key('.')),
        (
            "Home End",
            tell("start, end", Message::Jump(0)).code(KeyCode::Home).quiet(),
            tell("", Message::Jump(10)).code(KeyCode::End),
        ),
    ];
    for (keys, first, second) in pairs {
        page.bind(first.shown_as(keys));
        page.bind(second.listed(Listing::Nowhere));
    }
    for (tenths, key) in (0..).zip('0'..='9') {
        let listing = if tenths == 0 { Listing::HelpOnly } else { Listing::Nowhere };
        page.bind(tell("go to a tenth", Message::Jump(tenths)).key(key).shown_as("0-9").listed(listing));
    }
    page.escape(Action::run("back", General::Exit.into()));
}
