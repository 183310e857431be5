//! What the parts of the drawing board ask of it.

use super::cast::Cast;
use crate::command::{Command, Drawing};
use crate::content::{Kind, MachineId};
use crate::editor::{Edit, Paint};

#[derive(Clone, Debug)]
pub enum Message {
    Tab(Tab),
    /// Goes to the control of a key.
    Find(&'static str),
    Easel(EaselMessage),
    Sheet(SheetMessage),
    /// The first of these that the level takes.
    Change(Vec<Edit>),
    Open(Dialog),
    Type(Typing),
    Choose(Choosing),
    Select(usize),
    /// One more of a unit in the chooser, or one fewer.
    Take(Kind, i32),
    Scroll(isize),
    Close,
    /// Closes what is open, and gives a command.
    Run(Command),
    /// Undo or redo.
    Step(Drawing),
    Try,
    Save {
        is_forced: bool,
        leaves: bool,
    },
    Leave {
        discards: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum EaselMessage {
    Move((i32, i32)),
    Hold(Paint),
    /// With what is in hand, or with the trowel.
    Dab {
        erases: bool,
    },
    FillColumn,
    /// Puts the brush down, so that moving paints; or lifts it.
    Press,
    PickUp,
}

#[derive(Clone, Debug)]
pub enum SheetMessage {
    Select(usize),
    /// Picks a wave of the chart.
    Wave(u32),
    /// Opens a wave to write it out, or with `None` closes it.
    Write(Option<u32>),
    Part(usize),
    Add(MachineId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Lawn,
    Place,
    Seeds,
    Waves,
    Rules,
}

impl Tab {
    pub const ALL: [Self; 5] = [Self::Lawn, Self::Place, Self::Seeds, Self::Waves, Self::Rules];
}

#[derive(Clone, Debug)]
pub enum Dialog {
    Draft,
    Leave,
    Comments {
        leaves: bool,
    },
    Overwrite {
        leaves: bool,
    },
    Drawer,
    Remarks,
    Tryout,
    /// From this line of the code.
    Share(usize),
}

/// A key whose value is to be typed.
#[derive(Clone, Debug)]
pub struct Typing {
    pub key: String,
    pub text: String,
    pub label: &'static str,
    pub help: &'static str,
}

#[derive(Clone, Debug)]
pub struct Choosing {
    pub title: String,
    pub cast: Cast,
    pub purpose: Purpose,
    /// Where the selection starts.
    pub now: Option<Kind>,
}

#[derive(Clone, Debug)]
pub enum Purpose {
    /// In place of this, for painting with.
    Hold(Paint),
    Set(String),
    AddToWave,
    /// A key that lists units. If it `counts`, one may be there several times.
    List {
        key: String,
        counts: bool,
    },
}
