//! The replay that is open: moving through it, telling it in words, and taking it over.

use super::{App, Error, Lineup, Output, Play, Reply, narrate};
use crate::battle::Event;
use crate::bot::Skill;
use crate::command::{Menu, Viewer};
use crate::content::{Side, Time};
use crate::matches::{Match, Mode};
use crate::player::Username;
use crate::replays::{Playhead, Recording, clock_time};

/// One step tells of no more events than this, whatever a file holds.
const MOST_TOLD: usize = 5000;

pub struct Viewing {
    pub playhead: Playhead,
    /// In the player's own rack, if it is from there.
    pub serial: Option<u32>,
    /// Whose best score it is, if it was opened as that.
    pub owner: Option<Username>,
}

impl Viewing {
    pub fn heading(&self) -> String {
        let card = &self.playhead.recording().card;
        self.owner.as_ref().map_or_else(|| card.heading(), |owner| format!("The best scored game of {owner}"))
    }
}

/// A game at the moment at which it was taken over, for trying again from there.
pub(super) struct Taken {
    game: Match,
    side: Side,
    pub title: String,
}

impl App {
    pub fn viewing(&self) -> Option<&Viewing> {
        self.cinema.viewing.as_ref()
    }

    /// Lets the open replay run on, as time does a level.
    pub fn roll_replay(&mut self, ticks: u32) {
        if let Some(Viewing { playhead, .. }) = &mut self.cinema.viewing {
            playhead.roll(ticks, |_, event| self.output.push(Output::Event(event)));
        }
    }

    pub(super) fn viewer(&mut self, command: Viewer) -> Reply {
        let playhead = &mut self.cinema.viewing.as_mut().ok_or(Error::NoReplays)?.playhead;
        let recording = playhead.recording().clone();
        let mut lines = Vec::new();
        match command {
            Viewer::Check => return self.say_all(recording.verify()?.lines()),
            Viewer::ShowTimeline => return self.say_all(timeline(&recording)),
            Viewer::Step(time) => lines = tell(playhead, time),
            Viewer::NextMark => {
                let to = playhead.next_mark(Time::ZERO).map_or(recording.end(), |mark| mark.at);
                lines = tell(playhead, to - playhead.now());
            }
            Viewer::LastMark => {
                let mark = playhead.last_mark(Time::ZERO);
                playhead.seek(mark.map_or(Time::ZERO, |mark| mark.at));
                lines.extend(mark.map(|mark| format!("{} {}.", clock_time(mark.at), mark.moment)));
            }
            Viewer::Seek(to) => playhead.seek(to),
        }
        lines.push(format!("At {} of {}.", clock_time(playhead.now()), clock_time(recording.end())));
        self.output.push(Output::Skipped);
        self.say_all(lines)
    }

    /// From the moment on show. A game that has ended is taken from where it could still have been turned.
    pub(super) fn take_over(&mut self, is_last: bool) -> Reply {
        let taken = match self.viewing().filter(|_| !is_last && self.menu() == Menu::Viewer) {
            Some(Viewing { playhead, .. }) if playhead.is_at_end() => {
                Taken::from(playhead.recording(), playhead.recording().turning_point())?
            }
            Some(Viewing { playhead, .. }) => Taken::from(playhead.recording(), playhead.now())?,
            None => self.latest_recording().and_then(|it| Taken::from(&it, it.turning_point()))?,
        };
        self.cinema.taken = Some(taken);
        self.take_over_again()
    }

    /// Goes to the start of a level; or, of one that was taken over, to the same moment.
    pub(super) fn play_again(&mut self, lineup: Lineup) -> Reply {
        if lineup.mode == Mode::TakenOver { self.take_over_again() } else { self.line_up(lineup) }
    }

    /// It is never suspended, so a level that is stays as it is.
    fn take_over_again(&mut self) -> Reply {
        let Taken { game, side, title } = self.cinema.taken.as_ref().ok_or(Error::NoLevelTo("retry"))?;
        let (play, from) = (Play::taken_over(game.clone(), *side), clock_time(game.battle().now()));
        self.output.push(Output::Notice(format!(
            "You take over {title} at {from}. It is unranked, and pays nothing."
        )));
        self.take_to_lawn(play)
    }
}

impl Taken {
    fn from(recording: &Recording, at: Time) -> Result<Self, Error> {
        let (game, card) = (recording.take_over(at)?, &recording.card);
        let game = if card.versus { game.with_bot(card.side().other(), Skill::Average) } else { game };
        Ok(Self { game, side: card.side(), title: card.title.to_string() })
    }
}

/// Goes on for some time, and gives what happens in it. The gathering of sun would drown the rest.
fn tell(playhead: &mut Playhead, time: Time) -> Vec<String> {
    let (mut lines, mut untold) = (Vec::new(), 0);
    playhead.roll((time.0 / Time::TICK.0).max(1) as u32, |at, event| match event {
        Event::SunCollected { .. } => {}
        _ if lines.len() == MOST_TOLD => untold += 1,
        _ => lines.extend(narrate::line_for(&event).map(|line| format!("{} {line}", clock_time(at)))),
    });
    lines.extend((untold > 0).then(|| "More happens than one step can tell.".to_owned()));
    lines
}

fn timeline(recording: &Recording) -> Vec<String> {
    let marks = recording.marks.iter().map(|mark| format!("{} {}.", clock_time(mark.at), mark.moment));
    let result = if recording.card.game.won { "won" } else { "lost" };
    marks.chain([format!("{} The game is {result}.", clock_time(recording.end()))]).collect()
}
