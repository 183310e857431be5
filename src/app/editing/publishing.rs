//! A server's list of levels that their makers have beaten.

use super::{EditorError, Stake};
use crate::app::{App, Error, Reply};
use crate::content::{Level, names};
use crate::store::Published;

const MOST_EACH: usize = 5;
const MOST_IN_ALL: usize = 200;

pub struct Posted {
    pub number: u32,
    pub entry: Published,
    pub level: Level,
    pub is_own: bool,
}

/// A level of the list, as players and the host see it.
pub fn published_line(number: u32, Published { name, by, day, plays, wins, .. }: &Published) -> String {
    format!("{number}. {}, by {by} ({day}): plays {plays}, wins {wins}", names::printable(name))
}

impl App {
    pub(super) fn check_hosted(&self) -> Reply {
        if self.is_hosted() { Ok(()) } else { Err(Error::NotHosted) }
    }

    fn is_author(&self, entry: &Published) -> bool {
        self.own_account().is_ok_and(|account| account.id == entry.author)
    }

    /// Those that can be played with the pack in use.
    pub(super) fn read_posted(&self) -> Vec<Posted> {
        let read = |(number, entry): (u32, Result<Published, _>)| {
            let entry = entry.ok()?;
            let level = Level::from_file(entry.text.as_bytes()).ok()?;
            Some(Posted { number, is_own: self.is_author(&entry), entry, level })
        };
        self.options.saves.all_published().into_iter().flatten().filter_map(read).collect()
    }

    fn posted(&self, number: u32) -> Result<&Posted, Error> {
        self.check_hosted()?;
        Ok(self
            .editing
            .posted
            .iter()
            .find(|it| it.number == number)
            .ok_or(EditorError::NotPublished(number))?)
    }

    /// Whether the level on the drawing board is fit for the list.
    pub fn check_publish(&self) -> Reply {
        self.check_hosted()?;
        self.own_account()?;
        let desk = self.desk().ok_or(Error::NoLevelTo("publish"))?;
        // The limit on a code's size is the list's too.
        desk.code()?;
        if desk.is_beaten() { Ok(()) } else { Err(EditorError::NotBeaten.into()) }
    }

    /// It takes the place of the author's level of the same name, whose counts were another version's.
    pub(super) fn publish(&mut self) -> Reply {
        self.check_publish()?;
        let (account, level) = (self.own_account()?.clone(), self.desk_mut()?.level().clone());
        let (saves, text) = (self.options.saves.clone(), level.to_text());
        if let Some(hub) = &self.options.hub {
            hub.hall().spend_turn(account.id, self.now())?;
        }
        let listing = saves.listing()?;
        let all: Vec<_> =
            saves.all_published()?.into_iter().filter_map(|it| Some((it.0, it.1.ok()?))).collect();
        let own = || all.iter().filter(|it| it.1.author == account.id);
        let earlier = own().find(|it| names::fold(&it.1.name) == names::fold(&level.name)).map(|it| it.0);
        if let Some((number, _)) = all.iter().find(|it| it.1.text == text) {
            return Err(EditorError::AlreadyPublished(*number).into());
        } else if earlier.is_none() && own().count() >= MOST_EACH {
            return Err(EditorError::TooManyPublished(MOST_EACH).into());
        } else if earlier.is_none() && all.len() >= MOST_IN_ALL {
            return Err(EditorError::ListFull.into());
        }
        let (name, author, by, day) = (level.name.clone(), account.id, account.username, self.player.today());
        let number = listing.add(&Published { name, author, by, day, plays: 0, wins: 0, text }, earlier)?;
        let instead = earlier.map(|earlier| format!(", in place of number {earlier}")).unwrap_or_default();
        self.say(format!("{} is published as number {number}{instead}.", level.name))
    }

    pub(super) fn play_published(&mut self, number: u32) -> Reply {
        self.play_made(self.posted(number)?.level.clone(), Stake::Published(number))
    }

    pub(super) fn withdraw_level(&mut self, number: u32) -> Reply {
        let posted = self.posted(number)?;
        if !posted.is_own {
            return Err(EditorError::NotAuthor.into());
        }
        let told = format!("{} is withdrawn.", posted.level.name);
        self.options.saves.listing()?.remove(number)?;
        self.read_lists();
        self.say(told)
    }

    /// Counts a game as it starts, or a win as it ends, unless it is the author's.
    pub(super) fn count_game(&self, number: u32, is_win: bool) -> Reply {
        Ok(self.options.saves.listing()?.change(number, |entry| {
            let by_another = u32::from(!self.is_author(entry));
            let count = if is_win { &mut entry.wins } else { &mut entry.plays };
            *count = count.saturating_add(by_another);
        })?)
    }
}
