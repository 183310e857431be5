//! Moving between menus.

use super::{App, Error, HOW_TO_HOST, Reply};
use crate::command::{self, General, Lobby, Menu};
use crate::content::{LevelId, Named};

/// One stay in a menu. Coming back to a menu is a new visit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Visit {
    number: u64,
    /// `None` at the start of the program.
    pub from: Option<Menu>,
    /// It is the first move since a level ended.
    pub is_after_level: bool,
}

impl App {
    pub fn menu(&self) -> Menu {
        self.trail.last().copied().unwrap_or(Menu::Register)
    }

    pub fn visit(&self) -> Visit {
        self.visit
    }

    pub(super) fn general(&mut self, command: General) -> Reply {
        match command {
            General::ShowCurrent => self.say_menu(),
            General::Enter(menu) => self.check_saved().and_then(|()| self.enter(menu)),
            General::Exit => self.check_saved().and_then(|()| self.exit()),
            General::Help(topic) => {
                let rows = command::help(self.menu(), topic.as_deref())?;
                self.say_all(rows.iter().flat_map(|row| [row.usage.to_owned(), format!("\t{}", row.summary)]))
            }
            General::Quit => {
                self.is_done = true;
                self.sign_out()
            }
        }
    }

    pub(super) fn say_menu(&mut self) -> Reply {
        self.say(format!("Current menu: {}", self.menu()))
    }

    /// Where `menu enter` leads from here.
    fn ways_on(&self) -> Vec<Menu> {
        let is_open = |&to: &Menu| match (self.menu(), to) {
            (_, _) if !self.is_in => matches!(to, Menu::Register | Menu::Login) && to != self.menu(),
            (Menu::Lawn | Menu::Sandbox, Menu::Settings) => self.play().is_some_and(|play| !play.is_live()),
            (Menu::Lawn | Menu::Sandbox, _) => to == Menu::Main,
            (Menu::DrawingBoard, _) => matches!(to, Menu::Main | Menu::Editor),
            (_, Menu::Register) => self.player.account.is_none(),
            (_, Menu::Login) => self.menu() == Menu::Register,
            (_, to) => !matches!(to, Menu::SeedChoice | Menu::Lawn | Menu::DrawingBoard | Menu::Viewer),
        };
        Menu::all().filter(is_open).collect()
    }

    fn enter(&mut self, to: Menu) -> Reply {
        let ways = self.ways_on();
        match to {
            Menu::Main if !self.is_in => Err(Error::NotLoggedIn),
            _ if !ways.contains(&to) => {
                let names: Vec<&str> = ways.iter().map(|menu| menu.name()).collect();
                Err(Error::NoWay { from: self.menu(), to, ways: names.join(", ") })
            }
            Menu::Year => self.enter_year(),
            Menu::Chapter => Err(Error::WhichChapter),
            Menu::Sandbox => self.lobby(Lobby::Sandbox(None)),
            Menu::Scored => self.pick_level(LevelId::Scored),
            // They open over a level, which waits.
            Menu::Settings if self.play.is_some() => {
                self.go([&self.trail[..], &[to]].concat());
                self.say_menu()
            }
            _ => self.leave_level().and_then(|()| self.open(to)),
        }
    }

    /// Goes to a menu, whether or not this one leads there.
    pub(super) fn open(&mut self, to: Menu) -> Reply {
        if to == Menu::Leaderboard {
            self.board.load(&self.options.saves)?;
        }
        let trail = match to {
            Menu::Main => vec![to],
            Menu::Game | Menu::Editor | Menu::Year => vec![Menu::Main, to],
            Menu::Greenhouse => vec![Menu::Main, Menu::Game, to],
            Menu::Shop => vec![Menu::Main, Menu::Game, Menu::Greenhouse, to],
            _ => self.trail.iter().copied().take_while(|&menu| menu != to).chain([to]).collect(),
        };
        self.go(trail);
        self.say_menu()?;
        if to == Menu::Arcade {
            self.load_open_table()
        } else if to == Menu::Network && !self.is_hosted() {
            self.say_all(HOW_TO_HOST.map(String::from))
        } else {
            Ok(())
        }
    }

    /// Takes up a new trail, and drops what belonged to the menus that are no longer on it.
    pub(super) fn go(&mut self, trail: Vec<Menu>) {
        self.leave_cabinet();
        let is_after_level = self.finished.as_ref().is_some_and(|finished| finished.is_fresh);
        self.visit = Visit { number: self.visit.number + 1, from: Some(self.menu()), is_after_level };
        self.trail = trail;
        self.pending = None;
        self.center.watching = None;
        if !self.trail.iter().any(|menu| matches!(menu, Menu::SeedChoice | Menu::Scored)) {
            self.drop_lineup();
        }
        if !self.trail.contains(&Menu::Viewer) {
            self.cinema.viewing = None;
        }
        if !self.trail.contains(&Menu::Leaderboard) {
            self.board.unload();
        }
        self.finished.iter_mut().for_each(|finished| finished.is_fresh = false);
        self.follow_editor();
    }

    /// The trail as it was before any level was picked.
    pub(super) fn trail_outside_levels(&self) -> Vec<Menu> {
        let is_outside =
            |menu: &Menu| !matches!(menu, Menu::SeedChoice | Menu::Scored | Menu::Lawn | Menu::Sandbox);
        self.trail.iter().copied().take_while(is_outside).collect()
    }

    fn exit(&mut self) -> Reply {
        let keep = match self.menu() {
            _ if self.pending.is_some() || self.center.watching.is_some() => self.trail.len(),
            Menu::Arcade if self.cabinet().is_some() => self.trail.len(),
            Menu::Register | Menu::Arcade if !self.is_in => return self.general(General::Quit),
            Menu::Main => return Err(Error::ExitFromMain),
            _ => self.trail.len() - 1,
        };
        if !self.is_level_waiting() {
            self.leave_level()?;
        }
        self.go(self.trail[..keep].to_vec());
        self.say_menu()
    }
}
