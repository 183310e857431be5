//! The menus, and which commands belong in which.

use std::fmt;

use super::{Account, Command, Lawn, Lobby, ParseError, Year};
use crate::content::LevelId;
use crate::content::names::named_enum;

named_enum!(Menu, "menu" {
    Register = "register" | "signup" | "registration",
    Login = "login" | "signin",
    Main = "main" | "home",
    Game = "game" | "play" | "map" | "world map" | "adventure",
    Settings = "settings" | "setting" | "options",
    Network = "network" | "game center",
    News = "news",
    Profile = "profile",
    Leaderboard = "leaderboard",
    Scored = "scored" | "scored game",
    Arcade = "arcade",
    Collection = "collection" | "almanac",
    Greenhouse = "greenhouse",
    Shop = "shop" | "store",
    TravelLog = "travel-log" | "quests",
    Replays = "replays" | "replay",
    Viewer = "viewer",
    Sandbox = "sandbox",
    Editor = "editor" | "level editor",
    DrawingBoard = "drawing-board",
    Year = "year" | "long year" | "the long year",
    Chapter = "chapter",
    SeedChoice = "seed-choice" | "seeds",
    Lawn = "lawn",
});

/// Where a command works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Anywhere,
    /// Any menu once logged in, outside a level.
    LoggedIn,
    /// Any of these; the first is the one that an error names.
    In(&'static [Menu]),
}

impl Scope {
    pub(super) const REGISTER: Self = Self::In(&[Menu::Register]);
    pub(super) const LOGIN: Self = Self::In(&[Menu::Login]);
    pub(super) const ENTRANCE: Self = Self::In(&[Menu::Register, Menu::Login]);
    pub(super) const MAIN: Self = Self::In(&[Menu::Main]);
    pub(super) const ARCADE: Self = Self::In(&[Menu::Arcade]);
    pub(super) const NETWORK: Self = Self::In(&[Menu::Network]);
    pub(super) const EDITOR: Self = Self::In(&[Menu::Editor]);
    pub(super) const DRAWING_BOARD: Self = Self::In(&[Menu::DrawingBoard]);

    pub(super) const SEEDS: Self = Self::In(&[Menu::SeedChoice, Menu::Scored]);
    pub(super) const LAWN: Self = Self::In(&[Menu::Lawn, Menu::Sandbox]);
    /// Wherever there is a lawn to look at.
    pub(super) const SIGHT: Self = Self::In(&[Menu::Lawn, Menu::Sandbox, Menu::Viewer]);
    pub(super) const VIEWER: Self = Self::In(&[Menu::Viewer]);
    pub(super) const GREENHOUSE: Self = Self::In(&[Menu::Greenhouse]);
    pub(super) const SHOP: Self = Self::In(&[Menu::Shop]);
    pub(super) const TRAVEL_LOG: Self = Self::In(&[Menu::TravelLog]);
    pub(super) const LEADERBOARD: Self = Self::In(&[Menu::Leaderboard]);
    pub(super) const YEAR: Self = Self::In(&[Menu::Year]);
    pub(super) const YEAR_OR_LAWN: Self = Self::In(&[Menu::Year, Menu::Lawn]);

    pub fn includes(self, menu: Menu) -> bool {
        match self {
            Self::Anywhere => true,
            Self::LoggedIn => {
                ![Self::ENTRANCE, Self::LAWN, Self::DRAWING_BOARD].iter().any(|it| it.includes(menu))
            }
            Self::In(menus) => menus.contains(&menu),
        }
    }

    pub(super) fn check(self, current: Menu) -> Result<(), ParseError> {
        if self.includes(current) { Ok(()) } else { Err(ParseError::OtherMenu { scope: self, current }) }
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Anywhere | Self::In([]) => f.write_str("anywhere"),
            Self::LoggedIn => f.write_str("once you have logged in, outside a level"),
            Self::In([Menu::Lawn, ..]) => f.write_str("on the lawn, during a level"),
            Self::In([Menu::DrawingBoard]) => f.write_str("on the editor's drawing board, with a level open"),
            Self::In([Menu::Register, Menu::Login]) => f.write_str("in the register and login menus"),
            Self::In([Menu::Viewer]) => f.write_str("while you watch a replay"),
            Self::In([Menu::Year, Menu::Lawn]) => f.write_str("in the year menu, and on the lawn"),
            Self::In([menu, ..]) => write!(f, "in the {menu} menu"),
        }
    }
}

impl Command {
    pub fn scope(&self) -> Scope {
        match self {
            Self::General(_) => Scope::Anywhere,
            Self::Account(
                Account::Register(_) | Account::RegisterGuest(_) | Account::PickQuestion { .. },
            ) => Scope::REGISTER,
            Self::Account(Account::Guest | Account::Continue | Account::ForgetGuest | Account::TakeOver) => {
                Scope::ENTRANCE
            }
            Self::Account(Account::Logout) => Scope::MAIN,
            Self::Account(_) => Scope::LOGIN,
            Self::Shortcut(_)
            | Self::Wallet(_)
            | Self::Settings(_)
            | Self::News(_)
            | Self::Profile(_)
            | Self::Collection(_) => Scope::LoggedIn,
            Self::Arcade(_) => Scope::ARCADE,
            Self::Network(_) => Scope::NETWORK,
            Self::Lobby(Lobby::Game(_) | Lobby::Level(LevelId::Minigame(..) | LevelId::Challenge(_)))
            | Self::TravelLog(_) => Scope::TRAVEL_LOG,
            Self::Lobby(_) => Scope::LoggedIn,
            Self::Seeds(_) | Self::Kept(_) => Scope::SEEDS,
            Self::Replays(_) => Scope::LoggedIn,
            Self::Viewer(_) => Scope::VIEWER,
            Self::Lawn(Lawn::ShowMap | Lawn::ShowSun | Lawn::ShowTile(_) | Lawn::ShowMachines) => {
                Scope::SIGHT
            }
            Self::Lawn(_) | Self::Coop(_) | Self::Order(_) => Scope::LAWN,
            Self::Greenhouse(_) => Scope::GREENHOUSE,
            Self::Editor(_) => Scope::EDITOR,
            Self::Drawing(_) => Scope::DRAWING_BOARD,
            Self::Shop(_) => Scope::SHOP,
            Self::Leaderboard(_) => Scope::LEADERBOARD,
            Self::Year(Year::ShowTools) => Scope::YEAR_OR_LAWN,
            Self::Year(_) => Scope::YEAR,
        }
    }

    /// Refuses a command that belongs in another menu, and says which.
    pub fn check(&self, current: Menu) -> Result<(), ParseError> {
        self.scope().check(current)
    }
}
