//! The commands of the editor.

use super::args::Args;
use super::entry::{Entry, entries};
use super::{Command, ParseError, Scope};
use crate::content::{LevelId, MAX_ROWS, Sent, Time};
use crate::editor::{Edit, Paint};

/// Among a player's own levels, and those of others.
#[derive(Clone, Debug, PartialEq)]
pub enum Editor {
    ShowMine,
    /// From nothing, or as a copy of one of the game's.
    New(Option<LevelId>),
    Open(u32),
    Delete(u32),
    PlayCode(String),
    EditCode(String),
    ShowPublished,
    PlayPublished(u32),
    Withdraw(u32),
}

/// For the level that is open.
#[derive(Clone, Debug, PartialEq)]
pub enum Drawing {
    Edit(Edit),
    /// The rest of a drag, which is undone with its start. It has no spelling of its own.
    Extend(Edit),
    Undo,
    Redo,
    Show(Option<String>),
    ShowLawn,
    Check,
    Play,
    Try {
        waits: bool,
    },
    StopTrying,
    Save {
        is_forced: bool,
    },
    Discard,
    Share,
    Publish,
}

impl From<Editor> for Command {
    fn from(command: Editor) -> Self {
        Self::Editor(command)
    }
}

impl From<Drawing> for Command {
    fn from(command: Drawing) -> Self {
        Self::Drawing(command)
    }
}

impl From<Edit> for Command {
    fn from(edit: Edit) -> Self {
        Drawing::Edit(edit).into()
    }
}

pub(super) fn editing_entries() -> Vec<Entry> {
    entries! { |a|
        Scope::EDITOR {
            "show my levels", "List the levels that you have made" => Editor::ShowMine;
            "new level [-f <level_id>]", "Start a level; -f copies one of the game's, such as allotments-1"
                => Editor::New(a.optional("-f", Args::name)?);
            "edit level -n <number>", "Open one of your levels" => Editor::Open(number(a)?);
            "delete level -n <number>", "Delete one of your levels" => Editor::Delete(number(a)?);
            "play code <text>", "Play the level of a code" => Editor::PlayCode(a.text(""));
            "edit code <text>", "Start a level from a code" => Editor::EditCode(a.text(""));
            "show published levels", "List this server's levels, with their plays and wins" => Editor::ShowPublished;
            "play published -n <number>", "Play a level of that list" => Editor::PlayPublished(number(a)?);
            "withdraw level -n <number>", "Take a level of yours off that list" => Editor::Withdraw(number(a)?);
        }
        Scope::DRAWING_BOARD {
            "paint -t <ground> -l (<x>, <y>) [-to (<x>, <y>)]", "Lay green, tarmac, cracked, water or gap; -to fills a rectangle"
                => paint(a, Paint::Ground(a.name("-t")?))?;
            "put obstacle -t <obstacle> -l (<x>, <y>) [-to (<x>, <y>)]", "Put down a bollard, a roller, a drain or a manhole"
                => paint(a, Paint::Fitting(a.name("-t")?))?;
            "put plant -t <plant> -l (<x>, <y>) [-to (<x>, <y>)] [-guarded]", "Put down a plant; a guarded one must not be lost"
                => paint(a, Paint::Plant { plant: a.name("-t")?, is_guarded: a.has("-guarded") })?;
            "put zombie -t <zombie> -l (<x>, <y>) [-to (<x>, <y>)] [-frozen]", "Put down a zombie"
                => paint(a, Paint::Machine { machine: a.name("-t")?, is_frozen: a.has("-frozen") })?;
            "erase -l (<x>, <y>) [-to (<x>, <y>)]", "Take away all but the ground" => paint(a, Paint::Nothing)?;
            "add to wave -n <number> -t <zombie> [-r <row>] [-s <seconds>]", "Write a zombie into a wave, to come so many seconds in"
                => send(a)?;
            "set -k <key> -v <value>", "Change any key of the level's file, such as waves.count"
                => Edit::set(a.text("-k"), a.text("-v"));
            "unset -k <key>", "Put a key back to its default" => Edit::Unset(a.text("-k"));
            "undo", "Take back the last change" => Drawing::Undo;
            "redo", "Make that change again" => Drawing::Redo;
            "show level [-k <key>]", "Show the level's file, or one key of it"
                => Drawing::Show(a.has("-k").then(|| a.text("-k")));
            "show lawn", "Draw the lawn as the level starts" => Drawing::ShowLawn;
            "check level", "List the level's mistakes" => Drawing::Check;
            "play level", "Play it, and come back" => Drawing::Play;
            "try level [-wait]", "Have the three built-in players try it; -wait holds the next command until they have"
                => Drawing::Try { waits: a.has("-wait") };
            "stop trying", "Call the built-in players off" => Drawing::StopTrying;
            "save level [-force]", "Save it; -force drops a file's comments, or changes made to it elsewhere"
                => Drawing::Save { is_forced: a.has("-force") };
            "discard changes", "Go back to the level as it was last saved" => Drawing::Discard;
            "share level", "Show its code" => Drawing::Share;
            "publish level", "Put it on this server's list, once you have beaten it" => Drawing::Publish;
        }
    }
}

fn number(args: &Args) -> Result<u32, ParseError> {
    args.number("-n", "the number", 1..=u32::MAX)
}

fn paint(args: &Args, paint: Paint) -> Result<Edit, ParseError> {
    let from = args.tile("-l")?;
    Ok(Edit::Paint { paint, from, to: args.optional("-to", Args::tile)?.unwrap_or(from) })
}

fn send(args: &Args) -> Result<Edit, ParseError> {
    let row = args.optional("-r", |args, flag| args.number(flag, "the row", 1..=MAX_ROWS))?;
    let after = args.optional("-s", |args, flag| args.number(flag, "the seconds", 0..=u16::MAX))?;
    let after = Time::secs(after.unwrap_or(0).into());
    Ok(Edit::Send { wave: number(args)?, part: Sent { send: args.name("-t")?, row, after, times: None } })
}
