//! The level that is open: where it is saved, and the draft that is kept while it is not.

use std::path::Path;
use std::sync::Arc;

use chrono::TimeDelta;

use super::{EditorError, Jury};
use crate::app::{App, Error, Output, Reply};
use crate::command::Menu;
use crate::content::{LEVEL_FORMAT, Level, Pos, has_comments, names};
use crate::editor::{Draft, Paint, starter};
use crate::player::Now;
use crate::store::{Home, Made, StoreError};

/// While changes go on, a draft is written this often, so that even a kill loses little.
const DRAFT_GAP: TimeDelta = TimeDelta::seconds(10);

/// Where the maker was, for coming back from a game.
#[derive(Clone, Copy, Debug)]
pub struct Bookmark {
    pub page: usize,
    pub cursor: Pos,
    pub paint: Paint,
}

pub struct Desk {
    pub draft: Draft,
    /// A server's guest has none.
    home: Option<Home>,
    /// As its home has it, or else as it began.
    saved: Arc<Level>,
    /// What its home held when that was last read or written.
    stored: Option<Made>,
    /// As the draft on the disk has it, and since when.
    drafted: Option<(Arc<Level>, Now)>,
    /// The version that its maker last won.
    beaten: Option<Arc<Level>>,
    /// It opened with the changes of a draft, which one undo takes off.
    pub is_restored: bool,
    pub jury: Option<Jury>,
    pub bookmark: Option<Bookmark>,
}

impl Desk {
    pub fn level(&self) -> &Arc<Level> {
        self.draft.level()
    }

    pub fn has_changes(&self) -> bool {
        *self.level() != self.saved
    }

    pub fn is_stored(&self) -> bool {
        self.stored.is_some() && !self.has_changes()
    }

    pub fn can_be_saved(&self) -> bool {
        self.home.is_some()
    }

    pub fn is_beaten(&self) -> bool {
        self.beaten.as_ref() == Some(self.level())
    }

    pub fn file_name(&self) -> Option<String> {
        let Some(Home::File(path)) = &self.home else { return None };
        Some(names::printable(&path.file_name()?.to_string_lossy()))
    }

    /// The level, if it can be played.
    pub fn sound_level(&self) -> Result<&Arc<Level>, EditorError> {
        self.draft.flaws().first().map_or(Ok(self.level()), |flaw| Err(EditorError::Flawed(flaw.clone())))
    }

    pub fn code(&self) -> Result<String, EditorError> {
        self.sound_level()?;
        Ok(self.draft.code()?)
    }

    fn made(&self) -> Made {
        Made { text: self.level().to_text(), is_beaten: self.is_beaten() }
    }

    pub(super) fn discard_changes(&mut self) {
        self.draft.replace((*self.saved).clone(), "the discarding of changes");
    }
}

pub(super) fn level_of(made: &Made) -> Result<Level, EditorError> {
    Ok(Level { format: LEVEL_FORMAT, ..Level::from_unfinished_file(made.text.as_bytes())? })
}

impl App {
    pub fn desk(&self) -> Option<&Desk> {
        self.editing.desk.as_ref()
    }

    pub(super) fn desk_mut(&mut self) -> Result<&mut Desk, Error> {
        self.editing.desk.as_mut().ok_or(Error::NoLevelTo("edit"))
    }

    pub fn leave_bookmark(&mut self, bookmark: Bookmark) {
        self.editing.desk.iter_mut().for_each(|desk| desk.bookmark = Some(bookmark));
    }

    /// Goes straight to the drawing board, as a guest if no one is logged in. A missing file is a new level.
    pub fn edit_file(&mut self, path: &Path) -> Reply {
        if !self.is_in {
            self.come_in();
        }
        let name = path.file_stem().map(|stem| names::printable(&stem.to_string_lossy()));
        let name =
            name.map(|name| name.chars().take(40).collect::<String>()).filter(|it| !it.trim().is_empty());
        let fresh = starter();
        self.open_desk(
            Some(Home::of_file(path)?),
            Level { name: name.unwrap_or(fresh.name.clone()), ..fresh },
        )
    }

    /// Opens what a home holds, or else `fresh`, with any draft laid over it.
    pub(super) fn open_desk(&mut self, home: Option<Home>, fresh: Level) -> Reply {
        let stored = home.as_ref().map(|home| self.options.saves.read_made(home)).transpose()?.flatten();
        let stored = stored.filter(|made| !made.text.trim().is_empty());
        let mut draft = Draft::new(stored.as_ref().map_or(Ok(fresh), level_of)?);
        let saved = draft.level().clone();
        let mut beaten = stored.as_ref().filter(|made| made.is_beaten).map(|_| saved.clone());
        let kept = home.as_ref().map(|home| self.kept_draft(home)).transpose()?.flatten();
        let drafted = kept.map(|(level, is_beaten)| {
            draft.replace(level, "the draft");
            beaten = is_beaten.then(|| draft.level().clone()).or(beaten.take());
            (draft.level().clone(), self.now())
        });
        let is_restored = draft.can_undo();
        self.say(format!("Editing {}.", draft.level().name))?;
        if is_restored {
            self.say("It has the unsaved changes of a draft that was kept; \"discard changes\" drops them.")?;
        }
        self.editing.desk = Some(Desk {
            draft,
            home,
            saved,
            stored,
            drafted,
            beaten,
            is_restored,
            jury: None,
            bookmark: None,
        });
        self.go([&self.trail[..], &[Menu::DrawingBoard]].concat());
        self.say_flaws(&[])?;
        self.say_menu()
    }

    /// A draft that cannot be read must not keep a file shut. One of an account's may only be waiting for its pack.
    fn kept_draft(&mut self, home: &Home) -> Result<Option<(Level, bool)>, Error> {
        let read = |made: Made| level_of(&made).map(|level| (level, made.is_beaten));
        match (self.options.saves.read_draft(home).map(|draft| draft.map(read).transpose()), home) {
            (Err(StoreError::Damaged { .. }), _) | (Ok(Err(_)), Home::File(_)) => {
                let kept = self.options.saves.set_draft_aside(home)?;
                self.output.push(Output::Notice(format!(
                    "This level's draft cannot be read. It is kept as {kept}."
                )));
                Ok(None)
            }
            (draft, _) => Ok(draft??),
        }
    }

    pub(super) fn save_level(&mut self, is_forced: bool) -> Reply {
        let saves = self.options.saves.clone();
        let desk = self.desk_mut()?;
        let home = desk.home.as_ref().ok_or(EditorError::Guest)?;
        let text_of = |made: Option<&Made>| made.map_or("", |made| made.text.trim()).to_owned();
        let (now, then) = (saves.read_made(home), text_of(desk.stored.as_ref()));
        let is_as_it_was =
            now.is_ok_and(|now| now.is_none() && desk.has_changes() || text_of(now.as_ref()) == then);
        if desk.is_stored() && is_as_it_was {
            return self.say("There are no changes to save.");
        } else if !is_forced && !is_as_it_was {
            return Err(EditorError::ChangedElsewhere.into());
        } else if !is_forced && has_comments(then.as_bytes()) {
            return Err(EditorError::DropsComments.into());
        }
        let made = desk.made();
        level_of(&made)?;
        saves.save_made(home, &made)?;
        (desk.saved, desk.stored) = (desk.level().clone(), Some(made));
        let name = desk.file_name().unwrap_or(desk.level().name.clone());
        let caveat = if desk.draft.flaws().is_empty() { "" } else { " It still has mistakes." };
        self.keep_draft()?;
        self.say(format!("Saved {name}.{caveat}"))
    }

    /// Brings the draft on the disk up to date: there is one only while there are changes.
    pub(super) fn keep_draft(&mut self) -> Reply {
        let now = self.now();
        let Some(desk) = &mut self.editing.desk else { return Ok(()) };
        let Some(home) = &desk.home else { return Ok(()) };
        let wanted = desk.has_changes().then(|| desk.level().clone());
        if wanted.as_ref() != desk.drafted.as_ref().map(|drafted| &drafted.0) {
            self.options.saves.keep_draft(home, wanted.as_ref().map(|_| desk.made()).as_ref())?;
            desk.drafted = wanted.map(|level| (level, now));
        }
        Ok(())
    }

    pub(super) fn keep_draft_if_due(&mut self) -> Reply {
        let last = self.desk().filter(|desk| desk.has_changes()).and_then(|desk| desk.drafted.as_ref());
        if last.is_some_and(|last| (self.now() - last.1).abs() < DRAFT_GAP) {
            Ok(())
        } else {
            self.keep_draft()
        }
    }

    pub(super) fn note_beaten(&mut self, level: &Arc<Level>) -> Reply {
        let Some(desk) = &mut self.editing.desk else { return Ok(()) };
        let is_news = desk.beaten.replace(level.clone()).as_ref() != Some(level);
        if is_news && self.options.hub.is_some() && self.player.account.is_some() {
            self.output.push(Output::Notice("You have beaten it, and may now publish it.".into()));
        }
        let (Some(home @ Home::Kept(..)), saves) = (&desk.home, &self.options.saves) else { return Ok(()) };
        if desk.has_changes() {
            return Ok(saves.keep_draft(home, Some(&desk.made()))?);
        }
        match &mut desk.stored {
            Some(stored) if desk.saved == *level && saves.read_made(home)?.as_ref() == Some(stored) => {
                stored.is_beaten = true;
                Ok(saves.save_made(home, stored)?)
            }
            _ => Ok(()),
        }
    }

    /// Refuses to leave the drawing board while that would leave changes unsaved.
    pub(in super::super) fn check_saved(&self) -> Reply {
        let has_changes = self.menu() == Menu::DrawingBoard && self.desk().is_some_and(Desk::has_changes);
        if has_changes { Err(EditorError::Unsaved.into()) } else { Ok(()) }
    }

    /// Closes the level with no one to ask. Changes that no draft can keep are handed over as a code.
    pub(in super::super) fn clear_desk(&mut self) -> Reply {
        let kept = self.keep_draft();
        if let Some(desk) = self.editing.desk.take().filter(Desk::has_changes) {
            let name = &desk.level().name;
            let news = match desk.draft.code() {
                _ if kept.is_ok() && desk.can_be_saved() => {
                    format!("The unsaved changes to {name} are kept as a draft, for when you next open it.")
                }
                Ok(code) => format!("{name} could not be kept. Its code is {code}"),
                Err(_) => format!("{name} could not be kept."),
            };
            self.output.push(Output::Notice(news));
        }
        kept
    }
}
