//! The commands of the editor's menu, and a player's own levels.

use super::desk::level_of;
use super::{EditorError, Stake, published_line};
use crate::app::{App, Error, Reply};
use crate::command::{Editor, Menu};
use crate::content::{Level, LevelId, Reward};
use crate::editor::{code, starter};
use crate::store::{Home, Identity, Maker};

pub const MOST_LEVELS: u32 = 30;

/// One of a player's levels, as it was last left.
pub struct Mine {
    pub number: u32,
    pub level: Result<Level, Error>,
    pub is_draft: bool,
    pub is_beaten: bool,
}

impl Mine {
    pub fn name(&self) -> &str {
        self.level.as_ref().map_or("Unreadable", |level| &level.name)
    }

    pub fn state(&self) -> &'static str {
        match &self.level {
            Err(_) => "cannot be opened",
            Ok(_) if self.is_draft => "unsaved draft",
            Ok(level) if !level.is_sound() => "has mistakes",
            Ok(_) if self.is_beaten => "beaten",
            Ok(_) => "not yet beaten",
        }
    }
}

/// A level of the game, without what counts only there.
fn copy_of(id: LevelId) -> Level {
    let (reward, level) = (Reward::default(), id.level().clone());
    Level { reward, tutorial: false, teaches: None, story_only: false, needs_leaves: None, ..level }
}

impl App {
    /// Whose levels this player has. A server's guests are many and unknown, and so have none.
    pub fn maker(&self) -> Option<Maker> {
        let guest = (self.options.identity == Identity::Local).then_some(Maker::Guest);
        self.player.account.as_ref().map(|account| Maker::Account(account.id)).or(guest)
    }

    pub(in super::super) fn editor(&mut self, command: Editor) -> Reply {
        self.read_lists();
        match command {
            Editor::ShowMine => {
                let line = |mine: &Mine| format!("{}. {}: {}", mine.number, mine.name(), mine.state());
                let lines: Vec<String> = self.editing.mine.iter().map(line).collect();
                self.say_list(lines, "You have no levels; \"new level\" starts one.")
            }
            Editor::New(None) => self.start_level(None),
            Editor::New(Some(id)) if !self.player.progress.is_open(id) => Err(Error::LevelLocked(id)),
            Editor::New(Some(id)) => self.start_level(Some(copy_of(id))),
            Editor::EditCode(text) => self.start_level(Some(code::read_unfinished(&text)?)),
            Editor::PlayCode(text) => self.play_made(code::read(&text)?, Stake::Nothing),
            Editor::Open(number) => {
                let maker = self.owner_of(number)?;
                self.editing.last_opened = Some(number);
                self.open_desk(Some(Home::Kept(maker, number)), starter())
            }
            Editor::Delete(number) => {
                self.options.saves.delete_made(self.owner_of(number)?, number)?;
                self.read_lists();
                self.say(format!("Level {number} is deleted."))
            }
            Editor::ShowPublished => {
                self.check_hosted()?;
                let lines =
                    self.editing.posted.iter().map(|it| published_line(it.number, &it.entry)).collect();
                self.say_list(lines, "No level has been published here.")
            }
            Editor::PlayPublished(number) => self.play_published(number),
            Editor::Withdraw(number) => self.withdraw_level(number),
        }
    }

    fn say_list(&mut self, lines: Vec<String>, none: &str) -> Reply {
        if lines.is_empty() { self.say(none) } else { self.say_all(lines) }
    }

    fn owner_of(&self, number: u32) -> Result<Maker, EditorError> {
        let is_mine = self.editing.mine.iter().any(|mine| mine.number == number);
        self.maker().filter(|_| is_mine).ok_or(EditorError::NotMine(number))
    }

    /// A copy counts as a change, so that leaving it asks first.
    fn start_level(&mut self, copy: Option<Level>) -> Reply {
        let free =
            (1..=MOST_LEVELS).find(|&number| self.owner_of(number).is_err()).ok_or(EditorError::Full)?;
        self.editing.last_opened = Some(free);
        self.open_desk(self.maker().map(|maker| Home::Kept(maker, free)), starter())?;
        let Some(copy) = copy else { return Ok(()) };
        let told = format!("It is now a copy of {}.", copy.name);
        self.desk_mut()?.draft.replace(copy, "the copy");
        self.say(told)?;
        self.say_flaws(&[])?;
        self.keep_draft()
    }

    pub(super) fn read_lists(&mut self) {
        let (saves, is_wanted) = (&self.options.saves, self.menu() == Menu::Editor);
        let read = |maker: Maker, number| {
            let home = Home::Kept(maker, number);
            let draft = saves.read_draft(&home).ok().flatten();
            let is_draft = draft.is_some();
            let made = draft.map_or_else(|| saves.read_made(&home).map(Option::unwrap_or_default), Ok);
            let is_beaten = made.as_ref().is_ok_and(|made| made.is_beaten);
            let level = made.map_err(Error::from).and_then(|made| Ok(level_of(&made)?));
            Mine { number, level, is_draft, is_beaten }
        };
        let makers = self.maker().filter(|_| is_wanted).into_iter();
        let mine = makers
            .flat_map(|maker| saves.made_by(maker).into_iter().flatten().map(move |it| read(maker, it)));
        self.editing.mine = mine.collect();
        self.editing.posted = if is_wanted && self.is_hosted() { self.read_posted() } else { Vec::new() };
    }
}
