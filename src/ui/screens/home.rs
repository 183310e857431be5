//! The main menu: the player's front garden, with a signboard for each place to go.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::title::{draw_logo, logo_height};
use crate::app::App;
use crate::command::{Account, General, Lobby, Menu};
use crate::content::{Chapter, LevelId};
use crate::player::Player;
use crate::ui::canvas::color;
use crate::ui::surface::{bold, centred, columns, ink, last_row, row, rows};
use crate::ui::widgets::{meadow, signboard, title_bar};
use crate::ui::{Action, Page, Screen};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asking {
    Nothing,
    Resume,
    Leave,
}

pub struct HomeScreen {
    asking: Asking,
}

impl HomeScreen {
    pub fn new(app: &App) -> Self {
        let has_arrived = matches!(app.visit().from, None | Some(Menu::Login));
        let can_resume = app.player().is_some_and(|player| player.suspended.is_some());
        Self { asking: if has_arrived && can_resume { Asking::Resume } else { Asking::Nothing } }
    }

    fn draw_adventure(page: &mut Page<Asking>, area: Rect, player: &Player) {
        let next = player.progress.next_in_story();
        let chapter = if let Some(LevelId::Story(chapter, _)) = next { chapter } else { Chapter::DarkAges };
        let action = Action::run("Adventure", General::Enter(Menu::Game).into()).key('a');
        let theme = page.theme;
        let face = signboard(page, area, &format!("world-{chapter}"), action);
        page.centre(last_row(face), &next.map_or("All won!".into(), LevelId::title), ink(theme.text));
    }

    fn ask(&self, page: &mut Page<Asking>, player: &Player) {
        let no = |label| Action::tell(label, Asking::Nothing).code(KeyCode::Esc);
        let (title, text, actions) = match (self.asking, &player.suspended) {
            (Asking::Resume, Some(suspended)) => {
                let resume = Action::run("Resume", Lobby::Resume.into());
                (
                    "Welcome back",
                    format!("{} is just as you left it.", suspended.id.title()),
                    vec![resume, no("Later")],
                )
            }
            (Asking::Leave, _) => {
                let is_guest = player.account.is_none();
                let text = if is_guest {
                    "A guest's progress is lost unless you register."
                } else {
                    "Everything is saved."
                };
                let quit = Action::run("Quit", General::Quit.into()).key('q');
                let out =
                    Action::run(if is_guest { "Title screen" } else { "Log out" }, Account::Logout.into());
                ("Leaving?", text.to_owned(), vec![no("Stay"), out, quit])
            }
            _ => return,
        };
        let (theme, inside) = (page.theme, page.dialog(title, 56, 6));
        page.centre(row(inside, 1), &text, ink(theme.text));
        page.buttons(last_row(inside), actions);
    }
}

impl Screen for HomeScreen {
    type Message = Asking;

    fn draw(&mut self, page: &mut Page<Asking>, app: &App) {
        let Some(player) = app.player() else { return };
        let (theme, art) = (page.theme, page.art_size() as u16);
        let area = title_bar(page, "", app);
        let bar = row(page.area, 0);
        page.text(bar, &format!(" Hello, {}!", player.name()), bold(theme.text));
        let (card, gap) = ((art * 3 / 2 + u16::from(art == 8), art / 2 + 2), art / 6);
        let (hero, logo) = (art * 2 + art / 2 + 1, logo_height(page));
        let board = centred(rows(area, logo + art / 8, u16::MAX), hero + (card.0 + gap) * 4, card.1 * 2 + 1);
        let board = Rect { y: board.y + (area.bottom() - board.bottom()) / 3, ..board };
        meadow(page, area, (board.y - area.y).saturating_sub(u16::from(art > 8)));
        draw_logo(page, rows(area, (board.y - area.y - logo) / 5, logo));
        Self::draw_adventure(page, columns(board, 0, hero), player);
        let enter = |label, menu, key| Action::run(label, General::Enter(menu).into()).key(key);
        let signs = [
            ("icon-scored", enter("Scored game", Menu::Scored, 's')),
            ("icon-arcade", enter("Arcade", Menu::Arcade, 'r')),
            ("icon-network", enter("Game Center", Menu::Network, 'g')),
            ("icon-leaderboard", enter("Leaderboard", Menu::Leaderboard, 'b')),
            ("icon-news", enter("News", Menu::News, 'n')),
            ("icon-profile", enter("Profile", Menu::Profile, 'p')),
            ("icon-settings", enter("Settings", Menu::Settings, 'o')),
            ("icon-exit", Action::tell("Leave", Asking::Leave).key('q').code(KeyCode::Esc)),
        ];
        for (index, (icon, action)) in (0..).zip(signs) {
            let place = columns(
                rows(board, index / 4 * (card.1 + 1), card.1),
                hero + gap + index % 4 * (card.0 + gap),
                card.0,
            );
            let face = signboard(page, place, icon, action);
            let unread = player.news.unread();
            if icon == "icon-news" && unread > 0 {
                page.right(face, &format!("●{unread}"), bold(theme.bad).bg(color(theme.background)));
            }
        }
        let resume = player
            .suspended
            .as_ref()
            .map(|level| Action::run(format!("Resume {}", level.id.title()), Lobby::Resume.into()).key('c'));
        let register =
            player.account.is_none().then(|| enter("Register to keep your progress", Menu::Register, 'e'));
        page.buttons(last_row(area), resume.into_iter().chain(register).collect());
        self.ask(page, player);
    }

    fn update(&mut self, asking: Asking, _: &mut App) {
        self.asking = asking;
    }
}
