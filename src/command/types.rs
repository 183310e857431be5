//! What a player can ask for, whether by a key, a click or a typed line.

use std::fmt;

use super::Menu;
use crate::battle::Order;
use crate::content::names::named_enum;
use crate::content::{GameId, LevelId, MachineId, PlaceId, PlantId, Pos, Side, Time};
use crate::matches::Planned;
use crate::player::SeedOrder;
use crate::year::Seed;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    General(General),
    Account(Account),
    /// Straight to the greenhouse, the travel log or the leaderboard, from any menu.
    Shortcut(Menu),
    Wallet(Wallet),
    Settings(Settings),
    News(News),
    Profile(Profile),
    Collection(Collection),
    Arcade(Arcade),
    Network(Network),
    Lobby(Lobby),
    Seeds(Seeds),
    Kept(Kept),
    Lawn(Lawn),
    Coop(Coop),
    Order(Order),
    Greenhouse(Greenhouse),
    Shop(Shop),
    /// Shows a page.
    TravelLog(String),
    Leaderboard(Leaderboard),
    Editor(super::Editor),
    Drawing(super::Drawing),
    Replays(Replays),
    Viewer(Viewer),
    Year(Year),
}

/// A password or an answer. It has no `Display`, and its `Debug` hides it.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Secret(String);

impl Secret {
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("<secret>")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum General {
    Enter(Menu),
    ShowCurrent,
    Exit,
    Help(Option<String>),
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Registration {
    pub username: String,
    pub password: Secret,
    pub confirm: Secret,
    pub nickname: String,
    pub email: String,
    pub gender: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Account {
    Register(Registration),
    /// The same for the saved guest, who need not come in first. It has no spelling of its own.
    RegisterGuest(Registration),
    /// Questions are numbered from 1.
    PickQuestion {
        number: usize,
        answer: Secret,
        confirm: Secret,
    },
    /// Starts fresh, and is not saved.
    Guest,
    /// Plays as the saved guest, who is made if need be.
    Continue,
    ForgetGuest,
    /// Takes up the offer that follows a login to a game that is open elsewhere.
    TakeOver,
    Login {
        username: String,
        password: Secret,
        stay: bool,
    },
    ForgetPassword {
        username: String,
        email: String,
    },
    Answer(Secret),
    /// The line that follows a right answer. It has no spelling of its own.
    NewPassword(Secret),
    Logout,
}

named_enum!(Currency, "currency" {
    Coin = "coin" | "coins",
    Diamond = "diamond" | "diamonds" | "gem" | "gems",
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wallet {
    Show(Currency),
    CheatAdd(u32, Currency),
    CheatUnlockAll,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Settings {
    Difficulty(u8),
    Show,
    Set { name: String, value: String },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    ShowUnread,
    ShowAll,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Profile {
    Username(String),
    Nickname(String),
    Email(String),
    Password { new: Secret, old: Secret },
    Avatar(PlantId),
    Show,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Collection {
    ShowPlants,
    ShowAllPlants,
    ShowMachines,
    ShowAllMachines,
    ShowPlant(PlantId),
    ShowMachine(MachineId),
    Upgrade(PlantId),
    Purchase(PlantId),
    /// Marks a plant as a favourite, or takes the mark off.
    Favourite(PlantId),
    Sort(SeedOrder),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arcade {
    /// `daily` starts the day's course, in place of the game's menu.
    Springtail {
        daily: bool,
    },
    Kick,
    ShowScores,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Network {
    Who,
    Watch(String),
    Send {
        to: String,
        text: String,
    },
    Block(String),
    Unblock(String),
    Challenge {
        username: String,
        side: Option<Side>,
    },
    ChallengeBot(Option<Side>),
    /// With the built-in player, unless a partner is named. With no level, it lists those that are open.
    Coop {
        partner: Option<String>,
        level: Option<LevelId>,
    },
    Accept,
    Decline,
}

/// The ways into a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lobby {
    Level(LevelId),
    /// The first level of these that is not yet won.
    Place(PlaceId),
    Game(GameId),
    /// A place by the name that an earlier release had for it, and a level by its number in that release.
    Former(PlaceId, Option<u8>),
    Sandbox(Option<PlaceId>),
    ShowPlaces,
    ShowLevels(PlaceId),
    ShowResult,
    /// The latest that fits.
    Resume {
        level: Option<LevelId>,
        is_coop: bool,
    },
    /// The level last finished, or the one after it.
    Retry,
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seeds {
    ShowAll,
    ShowAvailable,
    Add(PlantId),
    Remove(PlantId),
    Boost(PlantId),
    Start,
}

/// The seed choices that are kept under names.
#[derive(Clone, Debug, PartialEq)]
pub enum Kept {
    Show,
    /// Slots are numbered from 1.
    Keep {
        name: String,
        slot: Option<u8>,
    },
    /// By its name or its number.
    Use(String),
}

/// What is asked on the lawn without being an order to the battle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lawn {
    Advance(u32),
    ShowMap,
    ShowSun,
    ShowPlants,
    ShowTile(Pos),
    ShowMachines,
    Plan(Planned),
    Unplan(Pos),
    ShowPlan,
    /// In percent.
    Speed(u32),
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Greenhouse {
    Show,
    Plant(Pos),
    Collect(Pos),
    Grow(Pos),
    EnterShop,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shop {
    List,
    Daily,
    Buy { item: String, count: u32, plant: Option<PlantId> },
}

named_enum!(Direction, "order" { Ascending = "asc" | "ascending", Descending = "desc" | "descending" });

#[derive(Clone, Debug, PartialEq)]
pub enum Leaderboard {
    Show,
    Sort { column: String, direction: Option<Direction> },
}

/// A replay's number counts from the newest, which is 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Replays {
    Show,
    Watch(Option<usize>),
    Star(Option<usize>, bool),
    /// A player's best scored game.
    Best(String),
    /// `is_last` asks for the game that has just ended, even in the viewer.
    TakeOver {
        is_last: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Viewer {
    Step(Time),
    Seek(Time),
    NextMark,
    LastMark,
    ShowTimeline,
    Check,
}

/// The Long Year. Offers and forecasts are numbered from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Year {
    Start(Option<Seed>),
    StartWeekly,
    StartMonth,
    /// An offer, or none of them.
    Take(Option<usize>),
    Choose(usize),
    Show,
    ShowTools,
    Abandon,
}

/// Lets an area's command stand wherever a [`Command`] is wanted.
macro_rules! areas {
    ($($area:ident),+) => {
        $(impl From<$area> for Command {
            fn from(command: $area) -> Self {
                Self::$area(command)
            }
        })+
    };
}

areas!(General, Account, Wallet, Settings, News, Profile, Collection, Arcade, Network);
areas!(Lobby, Seeds, Kept, Lawn, Order, Greenhouse, Shop, Leaderboard, Replays, Viewer, Year);

/// Between the two of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coop {
    Show,
    Mark(Pos),
    Say(crate::hub::Phrase),
    Pause(bool),
}

impl From<Coop> for Command {
    fn from(command: Coop) -> Self {
        Self::Coop(command)
    }
}
