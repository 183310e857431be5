//! Why a command was refused.

use crate::battle::Refusal;
use crate::command::{Menu, ParseError};
use crate::content::{FamilyId, LevelId, MachineId, PlantId, Pos, Unknown};
use crate::hub::Rebuff;
use crate::player::{Denied, Field, Invalid, Username};
use crate::replays::ReplayError;
use crate::store::StoreError;
use crate::year::Untimely;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Parse(#[from] ParseError),
    #[error(transparent)]
    Unknown(#[from] Unknown),
    #[error(transparent)]
    Invalid(#[from] Invalid),
    #[error(transparent)]
    Denied(#[from] Denied),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Editor(#[from] super::EditorError),
    #[error(transparent)]
    Replay(#[from] ReplayError),
    #[error(transparent)]
    Untimely(#[from] Untimely),
    #[error(transparent)]
    Rebuff(#[from] Rebuff),
    #[error("theme {name}: {problem}")]
    Theme { name: String, problem: String },

    #[error("the {from} menu does not lead to {to}; it leads to {ways}.")]
    NoWay { from: Menu, to: Menu, ways: String },
    #[error("log in, or enter as a guest, to reach the main menu.")]
    NotLoggedIn,
    #[error("the main menu is left with \"menu logout\".")]
    ExitFromMain,
    #[error("name the chapter, as in \"menu enter chapter -c allotments\".")]
    WhichChapter,
    #[error("that comes only after \"{0}\".")]
    OutOfTurn(&'static str),
    #[error("your new password is being asked for, not a command. \"menu exit\" cancels.")]
    WantsPassword,
    #[error("the password could not be hashed; try again.")]
    Hashing,
    #[error("too many {what}; try again in {minutes} min.")]
    TooMany { what: &'static str, minutes: i64 },
    #[error("a guest has no account: register first.")]
    Guest,
    #[error("you came without an SSH key.")]
    NoKey,
    #[error("this server has no room for more saved guests.")]
    NoRoomForGuests,
    #[error("cheats are off on this server, outside the sandbox.")]
    NoCheats,
    #[error("the arcade's games need the full screen.")]
    NeedsFullScreen,
    #[error("you have not met the {0} zombie yet.")]
    NotMet(MachineId),

    #[error("{} is locked: win the level before it first.", .0.title())]
    LevelLocked(LevelId),
    #[error("{} is locked: earn {} leaves in its place first.", .0.title(), .1)]
    NeedsLeaves(LevelId, u16),
    #[error("the Long Year is locked: win {} first.", .0.title())]
    YearLocked(LevelId),
    #[error("a year is under way: play it out, or \"abandon year\".")]
    YearUnderWay,
    #[error("a month of the Long Year is played only once.")]
    NoSecondTry,
    #[error("you have no suspended level.")]
    NothingSuspended,
    #[error("there is no level to {0}.")]
    NoLevelTo(&'static str),
    #[error("{0} is already chosen.")]
    AlreadyChosen(PlantId),
    #[error("{0} is not among the chosen plants.")]
    NotChosen(PlantId),
    #[error("all {0} seed slots are full.")]
    SlotsFull(usize),
    #[error("{0} is barred from this level.")]
    Barred(PlantId),
    #[error("this level allows only one of the {0}, and you have chosen it.")]
    OnePerFamily(FamilyId),
    #[error("{0} is fixed in its slot for this level.")]
    FixedSeed(PlantId),
    #[error("{0} is already boosted.")]
    AlreadyBoosted(PlantId),
    #[error("the scored game takes no boosts, so that it is the same for everyone.")]
    NoBoosts,
    #[error("this level takes none of the plants of {0}.")]
    NoneAllowed(String),
    #[error("choose at least one plant first.")]
    NothingChosen,
    #[error("a versus match runs by the clock, with no skipping and no cheats.")]
    Live,
    #[error("{0}, so it allows no planning.")]
    NoPlanning(&'static str),
    #[error("nothing is planned at {0}.")]
    NotPlanned(Pos),
    #[error("a level is paused behind the settings: \"menu exit\" goes back to it.")]
    LevelWaiting,

    #[error("you have no replays yet.")]
    NoReplays,
    #[error("your replays are numbered from 1 to {0}.")]
    NoSuchReplay(usize),
    #[error("only your own replays can be starred.")]
    NotOwnReplay,
    #[error("you can star {0} replays at most: unstar one first.")]
    StarsFull(usize),
    #[error("there is no replay of {0}'s best scored game.")]
    NoBestReplay(Username),
    #[error("it could not be made.")]
    Developing,

    #[error("this game is not hosted; \"lastlawn serve\" starts a server.")]
    NotHosted,
    #[error("that is you.")]
    Yourself,
    #[error("{0} is not on a lawn that can be watched.")]
    NotWatchable(Username),
    #[error("{0} is not blocked.")]
    NotBlocked(Username),
    #[error("a message must be 1 to {0} characters long, with no control characters.")]
    BadMessage(usize),
    #[error("no challenge is waiting.")]
    NoChallenge,
    #[error("only the adventure's levels can be played by two.")]
    NotForTwo,
    #[error("beside the built-in player, time stops whenever you do.")]
    NoOneToAsk,
    #[error("your partner is still playing; \"menu exit\" leaves them with the built-in player.")]
    PartnerPlaysOn,
    #[error("boosts are for playing alone.")]
    NoBoostsForTwo,
    #[error("a game with another player runs by the clock, with no skipping and no cheats.")]
    LiveForTwo,
}

impl Error {
    /// The field of a form that it is about.
    pub fn field(&self) -> Option<Field> {
        match self {
            Self::Invalid(invalid) => Some(invalid.field),
            Self::Store(StoreError::Taken(_) | StoreError::NoSuchPlayer(_) | StoreError::InUse(_)) => {
                Some(Field::Username)
            }
            _ => None,
        }
    }
}
