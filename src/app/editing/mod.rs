//! The editor: a player's own levels, the one on the drawing board, and a server's list. It uses `bot`, `command`,
//! `content`, `editor`, `matches`, `player` and `store`.

mod desk;
mod drawing;
mod jury;
mod mine;
mod publishing;

pub use desk::{Bookmark, Desk};
pub use jury::Jury;
pub use mine::{MOST_LEVELS, Mine};
pub use publishing::{Posted, published_line};

use super::{App, Error, Lineup, Output, Play, Reply};
use crate::command::Menu;
use crate::content::yaml::Mistake;
use crate::content::{Flaw, Level};
use crate::editor::EditError;
use crate::editor::code::CodeError;
use crate::matches::Mode;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditorError {
    #[error(transparent)]
    Edit(#[from] EditError),
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error("the level cannot be opened: {0}")]
    Unreadable(#[from] Mistake),
    #[error("the level has a mistake. {}: {}", .0.0, .0.1)]
    Flawed(Flaw),
    #[error("the level has unsaved changes: \"save level\" or \"discard changes\" first.")]
    Unsaved,
    #[error("saving would drop the file's comments; \"save level -force\" saves it anyway.")]
    DropsComments,
    #[error(
        "the level has been changed elsewhere since it was opened; \"save level -force\" writes over that."
    )]
    ChangedElsewhere,
    #[error("a server keeps no levels for a guest. Take the level's code, register, and paste it back.")]
    Guest,
    #[error("you have {MOST_LEVELS} levels, which is the limit; delete one first.")]
    Full,
    #[error("you have no level {0}.")]
    NotMine(u32),
    #[error("no level {0} is published.")]
    NotPublished(u32),
    #[error("only its author can withdraw a level.")]
    NotAuthor,
    #[error("beat the level as it now is, without cheats, before you publish it.")]
    NotBeaten,
    #[error("this very level is published already, as number {0}.")]
    AlreadyPublished(u32),
    #[error("you have {0} levels published, which is the limit; withdraw one first.")]
    TooManyPublished(usize),
    #[error("this server's list is full.")]
    ListFull,
    #[error("the built-in players are not trying the level.")]
    NotTrying,
    #[error("the built-in players could not be started; try again.")]
    NoThread,
}

/// Lets `?` take these straight to an [`Error`].
macro_rules! editor_errors {
    ($($error:ty),+) => {
        $(impl From<$error> for Error {
            fn from(error: $error) -> Self {
                Self::Editor(error.into())
            }
        })+
    };
}

editor_errors!(EditError, CodeError);

/// What hangs on a game that was started from the editor. It pays nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// A win lets the level on the drawing board be published.
    Proof,
    /// It counts on the server's list, under this number.
    Published(u32),
    Nothing,
}

#[derive(Default)]
pub struct Editing {
    pub desk: Option<Desk>,
    /// These two are read as the editor's menu opens, and are empty elsewhere.
    pub mine: Vec<Mine>,
    pub posted: Vec<Posted>,
    /// What was last opened or played from there.
    pub last_picked: Option<Stake>,
    pub last_opened: Option<u32>,
}

impl App {
    pub fn editing(&self) -> &Editing {
        &self.editing
    }

    fn play_made(&mut self, level: Level, stake: Stake) -> Reply {
        self.editing.last_picked = Some(stake);
        self.line_up(Lineup::new(Mode::File, level).staking(Some(stake)))
    }

    /// After every move between menus.
    pub(super) fn follow_editor(&mut self) {
        if !self.trail.contains(&Menu::DrawingBoard) {
            let kept = self.clear_desk();
            self.output.extend(kept.err().map(Output::Error));
        }
        self.read_lists();
    }

    pub(super) fn enter_stake(&self, stake: Option<Stake>) -> Reply {
        if let Some(Stake::Published(number)) = stake { self.count_game(number, false) } else { Ok(()) }
    }

    pub(super) fn settle_stake(&mut self, play: &Play, is_won: bool) -> Reply {
        match play.stake.filter(|_| is_won && !play.has_cheated()) {
            Some(Stake::Proof) => self.note_beaten(&play.view().level),
            Some(Stake::Published(number)) => self.count_game(number, true),
            _ => Ok(()),
        }
    }
}
