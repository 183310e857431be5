//! The arcade: which game is on, and where its results go.

use std::time::Duration;

use super::{App, Error, Reply};
use crate::arcade::kick::SHOOT_OUT_KICKS;
use crate::command::{Arcade, Menu};
use crate::player::{ArcadeRecord, DoodleScore, Settings};

/// How many of the best games `show scores` lists.
const GAMES_LISTED: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArcadeGame {
    Doodle,
    Kick,
}

#[derive(Default)]
pub(super) struct Cabinets {
    /// With the seed of its first round.
    pub playing: Option<(ArcadeGame, u64)>,
    has_screen: bool,
    /// The results of everyone who has played here with no account.
    open_table: ArcadeRecord,
}

/// A length of time as `m:ss`.
pub fn minutes(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The heading of the score table, whose lines are [`score_line`]s.
pub const SCORE_HEADING: &str = "  #     Score  Date        Time   Length";

pub fn score_line(place: usize, game: &DoodleScore) -> String {
    let (at, length) = (game.at.format("%Y-%m-%d  %H:%M"), minutes(game.seconds.into()));
    format!("{place:>3} {:>9}  {at}  {length:>6}", game.score)
}

impl App {
    /// Lets the games be played, which only a full screen can show.
    pub fn allow_arcade(&mut self) {
        self.cabinets.has_screen = true;
    }

    /// Goes straight into a game, whether or not anyone is logged in.
    pub fn start_in_arcade(&mut self, game: ArcadeGame) {
        self.go(self.is_in.then_some(Menu::Main).into_iter().chain([Menu::Arcade]).collect());
        self.attempt(Self::load_open_table);
        self.cabinets.playing = Some((game, self.arcade_seed()));
    }

    pub(super) fn arcade(&mut self, command: Arcade) -> Reply {
        let game = match command {
            Arcade::ShowScores => return self.show_scores(),
            _ if !self.cabinets.has_screen => return Err(Error::NeedsFullScreen),
            Arcade::Doodle => ArcadeGame::Doodle,
            Arcade::Kick => ArcadeGame::Kick,
        };
        self.start_in_arcade(game);
        Ok(())
    }

    fn show_scores(&mut self) -> Reply {
        let record = self.arcade_record();
        let mut lines = vec![
            format!("Best Doodle Jump: {}", record.best_doodle()),
            format!("Best Goal Kick: {} of {SHOOT_OUT_KICKS}", record.best_kick),
        ];
        lines.extend(record.doodle().first().map(|_| SCORE_HEADING.to_owned()));
        lines.extend((1..=GAMES_LISTED).zip(record.doodle()).map(|(place, game)| score_line(place, game)));
        self.say_all(lines)
    }

    /// The game that is on, and the seed of its first round.
    pub fn arcade_game(&self) -> Option<(ArcadeGame, u64)> {
        self.cabinets.playing
    }

    /// The seed for another round.
    pub fn arcade_seed(&mut self) -> u64 {
        self.luck.seed()
    }

    /// An account's own results, or else the open table.
    pub fn arcade_record(&self) -> &ArcadeRecord {
        if self.lease.is_some() { &self.player.arcade } else { &self.cabinets.open_table }
    }

    pub(super) fn load_open_table(&mut self) -> Reply {
        if self.lease.is_none() {
            self.cabinets.open_table = self.options.store.load_arcade()?;
        }
        Ok(())
    }

    pub fn record_doodle(&mut self, score: u32, length: Duration) {
        let game = DoodleScore { score, at: self.now(), seconds: length.as_secs() as u32 };
        self.record_in_arcade(|record| record.add_doodle(game));
    }

    pub fn record_shoot_out(&mut self, goals: u32) {
        self.record_in_arcade(|record| record.best_kick = record.best_kick.max(goals));
    }

    fn record_in_arcade(&mut self, add: impl Fn(&mut ArcadeRecord)) {
        self.attempt(|app| {
            // A guest's too, who keeps them on registering.
            add(&mut app.edit().arcade);
            if app.lease.is_some() {
                return Ok(());
            }
            // Others may have added to the file since. One that cannot be read is not written over.
            let loaded = app.load_open_table();
            add(&mut app.cabinets.open_table);
            loaded.and_then(|()| Ok(app.options.store.save_arcade(&app.cabinets.open_table)?))
        });
    }

    /// Turns a setting on or off from inside a game, where the settings menu may be out of reach.
    pub fn flip_setting(&mut self, setting: fn(&mut Settings) -> &mut bool) {
        self.attempt(|app| {
            *setting(&mut app.edit().settings) ^= true;
            Ok(())
        });
    }
}
