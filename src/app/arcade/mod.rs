//! The arcade: the game that is on, its clock, and where its results go. Screens show it and pass input. It uses
//! `arcade`, `command`, `content` and `player`.

pub mod climbing;
pub mod kicking;
pub mod scores;

use std::time::Duration;

use self::climbing::{Climbing, Hedge};
use self::kicking::Kicking;
use super::{App, Error, Reply};
use crate::arcade::STEP;
use crate::command::{Arcade, Menu};
use crate::player::{ArcadeRecord, Settings};

/// A longer frame is a stall, which the player could not see and should not lose by.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArcadeGame {
    /// `daily` starts the day's course, in place of the game's menu.
    Springtail {
        daily: bool,
    },
    Kick,
}

/// The game that is on.
pub enum Cabinet {
    Springtail(Box<Climbing>),
    Kick(Box<Kicking>),
}

#[derive(Default)]
pub(super) struct Cabinets {
    playing: Option<Cabinet>,
    /// Time that has passed, but is less than a step.
    spare: Duration,
    has_screen: bool,
    /// The results of everyone who has played here with no account.
    open_table: ArcadeRecord,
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
        let seed = self.luck.seed();
        self.cabinets.playing = Some(match game {
            ArcadeGame::Springtail { .. } => Cabinet::Springtail(Box::new(Climbing::new(seed))),
            ArcadeGame::Kick => Cabinet::Kick(Box::new(Kicking::new(seed))),
        });
        if game == (ArcadeGame::Springtail { daily: true }) {
            self.climb(climbing::Input::Start(Hedge::Daily));
        }
    }

    pub(super) fn arcade(&mut self, command: Arcade) -> Reply {
        let game = match command {
            Arcade::ShowScores => return self.say_all(scores::lines(self.arcade_record())),
            _ if !self.cabinets.has_screen => return Err(Error::NeedsFullScreen),
            Arcade::Springtail { daily } => ArcadeGame::Springtail { daily },
            Arcade::Kick => ArcadeGame::Kick,
        };
        self.start_in_arcade(game);
        Ok(())
    }

    pub fn cabinet(&self) -> Option<&Cabinet> {
        self.cabinets.playing.as_ref()
    }

    /// Passes the player's input to Springtail, if it is on.
    pub fn climb(&mut self, input: climbing::Input) {
        if input.ends_run() {
            self.count_result();
        }
        let (today, record) = (self.now().date_naive(), self.arcade_record());
        let bests = climbing::Bests { ever: record.best(None), today: record.best(Some(today)) };
        if let Some(Cabinet::Springtail(climbing)) = &mut self.cabinets.playing {
            climbing.take(input, &mut self.luck, today, bests);
        }
    }

    /// Passes the player's input to Goal Kick, if it is on.
    pub fn kick(&mut self, input: kicking::Input) {
        if input.ends_game() {
            self.count_result();
        }
        let best = self.arcade_record().best_kick;
        if let Some(Cabinet::Kick(kicking)) = &mut self.cabinets.playing {
            kicking.take(input, &mut self.luck, best);
        }
    }

    /// Real time has passed, with the game in the player's sight.
    pub fn advance_arcade(&mut self, elapsed: Duration) {
        let is_calm = self.settings().reduced_motion;
        let Cabinets { playing: Some(cabinet), spare, .. } = &mut self.cabinets else { return };
        *spare += elapsed.min(LONGEST_FRAME);
        while let Some(rest) = spare.checked_sub(STEP) {
            *spare = rest;
            match cabinet {
                Cabinet::Springtail(climbing) => climbing.step(is_calm),
                Cabinet::Kick(kicking) => kicking.step(is_calm),
            }
        }
        let has_ended = match cabinet {
            Cabinet::Springtail(climbing) => climbing.climb.fate().is_some(),
            Cabinet::Kick(kicking) => kicking.game.is_decided(),
        };
        if has_ended {
            self.count_result();
        }
    }

    /// The player has gone away, or can no longer see the game. Goal Kick waits for them by itself.
    pub fn pause_arcade(&mut self) {
        if let Some(Cabinet::Springtail(climbing)) = &mut self.cabinets.playing {
            climbing.pause();
        }
    }

    /// Every way out of a game comes through here, so that what was played counts.
    pub(super) fn leave_cabinet(&mut self) {
        self.count_result();
        self.cabinets.playing = None;
    }

    /// Records the game as it stands, unless that has been done.
    fn count_result(&mut self) {
        match &mut self.cabinets.playing {
            Some(Cabinet::Springtail(climbing)) => {
                let Some((run, height)) = climbing.take_result((self.options.clock)()) else { return };
                self.record_in_arcade(|record| record.add_run(run, height));
            }
            Some(Cabinet::Kick(kicking)) => {
                let Some(goals) = kicking.take_result() else { return };
                self.record_in_arcade(|record| record.best_kick = record.best_kick.max(goals));
            }
            None => {}
        }
    }

    /// A saved player's own results, or else the open table.
    pub fn arcade_record(&self) -> &ArcadeRecord {
        if self.lease.is_some() { &self.player.arcade } else { &self.cabinets.open_table }
    }

    pub(super) fn load_open_table(&mut self) -> Reply {
        if self.lease.is_none() {
            self.cabinets.open_table = self.options.saves.load_arcade()?;
        }
        Ok(())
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
            loaded.and_then(|()| Ok(app.options.saves.save_arcade(&app.cabinets.open_table)?))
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
