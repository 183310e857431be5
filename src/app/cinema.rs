//! The player's replays: listing, starring and opening them.

use super::viewing::{Taken, Viewing};
use super::{App, Error, Output, Reply};
use crate::command::{Menu, Replays};
use crate::player::Username;
use crate::replays::{Playhead, Recording};
use crate::store::{LATEST_KEPT, Reel, StoreError};

pub const MOST_STARRED: usize = 30;

#[derive(Default)]
pub(super) struct Cinema {
    /// Newest first, as they were when last looked at. Commands number them from 1.
    reels: Vec<Reel>,
    pub viewing: Option<Viewing>,
    /// The serial of the one last watched.
    watched: Option<u32>,
    /// The last moment that was taken over.
    pub taken: Option<Taken>,
}

impl App {
    pub fn reels(&self) -> &[Reel] {
        &self.cinema.reels
    }

    pub fn last_watched(&self) -> Option<u32> {
        self.cinema.watched.filter(|_| self.visit.from == Some(Menu::Viewer))
    }

    /// Brings [`App::reels`] up to date.
    pub fn look_at_reels(&mut self) {
        self.attempt(Self::load_reels);
    }

    fn load_reels(&mut self) -> Reply {
        self.wait_for_darkroom();
        self.cinema.reels = self.rack().map_or(Ok(Vec::new()), |rack| rack.list())?;
        Ok(())
    }

    /// Opens one of [`App::reels`], and goes nowhere.
    pub fn unreel(&self, reel: &Reel) -> Result<Recording, Error> {
        Ok(Recording::open(&self.rack().ok_or(Error::NoReplays)?.read(reel.slot)?)?)
    }

    /// By its number, or else the newest.
    fn reel(&mut self, number: Option<usize>) -> Result<Reel, Error> {
        self.load_reels()?;
        let (reels, number) = (self.reels(), number.unwrap_or(1));
        let missing = if reels.is_empty() { Error::NoReplays } else { Error::NoSuchReplay(reels.len()) };
        reels.get(number.wrapping_sub(1)).cloned().ok_or(missing)
    }

    /// The number of one of the player's own replays, and the replay.
    pub fn reel_of(&self, serial: u32) -> Option<(usize, &Reel)> {
        (1..).zip(self.reels()).find(|(_, reel)| reel.slot.serial == serial)
    }

    /// The replay of the game that ended last.
    pub(super) fn latest_recording(&mut self) -> Result<Recording, Error> {
        self.load_reels()?;
        let latest = self.darkroom.latest.and_then(|serial| self.reel_of(serial));
        self.unreel(latest.ok_or(Error::NoLevelTo("take over"))?.1)
    }

    pub(super) fn replays(&mut self, command: Replays) -> Reply {
        match command {
            Replays::Show => self.list_reels(),
            Replays::Watch(number) => {
                let reel = self.reel(number)?;
                self.show(self.unreel(&reel)?, Some(reel.slot.serial), None)
            }
            Replays::Star(number, is_starred) => self.star(number, is_starred),
            Replays::Best(username) => self.watch_best(&Username::new(&username)?),
            Replays::TakeOver { is_last } => self.take_over(is_last),
        }
    }

    fn list_reels(&mut self) -> Reply {
        self.load_reels()?;
        let line = |(number, reel): (usize, &Reel)| {
            let about = match &reel.card {
                Ok(card) => format!("{}, {}", card.heading(), card.remarks().join(", ")),
                Err(error) => format!("It cannot be shown: {error}"),
            };
            format!("{number}. {about}{}", if reel.slot.is_starred { " (starred)" } else { "" })
        };
        let lines: Vec<String> = (1..).zip(self.reels()).map(line).collect();
        if lines.is_empty() { self.say("You have no replays yet.") } else { self.say_all(lines) }
    }

    /// With no number, it is the one being watched, or else the newest.
    fn star(&mut self, number: Option<usize>, is_starred: bool) -> Reply {
        self.load_reels()?;
        let number = match self.viewing().filter(|_| number.is_none() && self.menu() == Menu::Viewer) {
            Some(viewing) => viewing.serial.and_then(|it| self.reel_of(it)).ok_or(Error::NotOwnReplay)?.0,
            None => number.unwrap_or(1),
        };
        let (slot, rack) = (self.reel(Some(number))?.slot, self.rack().ok_or(Error::NoReplays)?);
        let starred = self.reels().iter().filter(|reel| reel.slot.is_starred && reel.slot != slot).count();
        if is_starred && starred >= MOST_STARRED {
            return Err(Error::StarsFull(MOST_STARRED));
        }
        rack.star(slot, is_starred)?;
        self.load_reels()?;
        self.say(match is_starred {
            true => format!("Replay {number} is starred, and will be kept."),
            false if number >= LATEST_KEPT => {
                format!("Replay {number} is not starred, and goes when your next game ends.")
            }
            false => format!("Replay {number} is not starred."),
        })
    }

    fn watch_best(&mut self, username: &Username) -> Reply {
        self.wait_for_darkroom();
        let saves = &self.options.saves;
        let player = saves.peek(username)?;
        let account = player.account.ok_or_else(|| StoreError::NoSuchPlayer(username.clone()))?;
        let kept = saves.rack_of(account.id).best()?.map(|bytes| Recording::open(&bytes)).transpose()?;
        // A score may be older than replays are, or its replay may not have reached the disk.
        let recording = kept.filter(|it| it.card.game.points == Some(player.progress.best_meowpoints));
        self.show(
            recording.ok_or(Error::NoBestReplay(account.username.clone()))?,
            None,
            Some(account.username),
        )
    }

    /// Goes straight to a replay from a file, as a guest if no one is logged in.
    pub fn show_file(&mut self, recording: Recording) {
        if !self.is_in {
            self.come_in();
        }
        self.attempt(|app| app.show(recording, None, None));
    }

    fn show(&mut self, recording: Recording, serial: Option<u32>, owner: Option<Username>) -> Reply {
        let (remarks, warnings) = (recording.card.remarks().join(", "), recording.warnings());
        let viewing = Viewing { playhead: Playhead::new(recording), serial, owner };
        self.say(format!("{}, {remarks}", viewing.heading()))?;
        self.output.extend(warnings.into_iter().map(Output::Notice));
        let outside = self.trail_outside_levels().into_iter().take_while(|&menu| menu != Menu::Viewer);
        self.go(outside.chain([Menu::Viewer]).collect());
        (self.cinema.viewing, self.cinema.watched) = (Some(viewing), serial);
        self.say_menu()
    }
}
