//! The travel log: an open notebook of quests, with the challenges and the side games on pages of their own. It uses
//! `app`, `command`, `content` and `player`.

mod games;

use crossterm::event::Event;
use ratatui::layout::Rect;

use crate::app::App;
use crate::command::Command;
use crate::content::{LevelId, Named, Priority, QuestPage, Rgb};
use crate::player::{Player, QuestRow};
use crate::ui::surface::{Surface, bold, centred, columns, ink, last_row, row, rows, selected, sentence};
use crate::ui::widgets::{Grid, header, on_paper, plate, shed_wall, tabs};
use crate::ui::{Page, Screen};
use games::{Pick, Stalls, level_action};

const WIDEST: u16 = 140;
const COVER: Rgb = Rgb::hex(0x2c6c78);

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Step((i32, i32)),
    Turn(QuestPage),
    Pick(Pick),
}

pub struct TravelLogScreen {
    quests: Grid,
    stalls: Stalls,
}

/// A line with a box to tick.
fn draw_entry(surface: &mut Surface, area: Rect, quest: &QuestRow, is_selected: bool) {
    let theme = surface.theme;
    if is_selected {
        surface.fill(area, theme.selected);
    }
    let (tick, style) = if quest.is_done() { ("[✓]", ink(theme.dim)) } else { ("[ ]", ink(theme.text)) };
    surface.text(area, tick, if is_selected { selected(&theme) } else { bold(theme.good) });
    let count = if quest.goal > 1 && !quest.is_done() {
        format!("{}/{}", quest.progress, quest.goal)
    } else {
        String::new()
    };
    surface.right(area, &count, ink(theme.dim));
    surface.paragraph(columns(area, 4, area.width - 5 - count.len() as u16), &quest.text, style);
}

/// The right-hand page: what a quest pays, and how it is getting on.
fn draw_facing(surface: &mut Surface, area: Rect, quest: &QuestRow) {
    let (theme, picture) = (surface.theme, rows(area, 1, area.height * 2 / 5));
    plate(surface, picture, quest.icon, surface.art_size() * 3 / 2, false);
    let rest = surface.paragraph(rows(area, picture.height + 2, u16::MAX), &quest.text, bold(theme.text));
    let rest = surface.paragraph(rows(rest, 1, u16::MAX), &format!("Pays {}.", quest.reward), ink(theme.sun));
    let bar = surface.right(row(rest, 1), &format!(" {}/{}", quest.progress, quest.goal), ink(theme.text));
    surface.gauge(bar, quest.progress, quest.goal, theme.good);
    let (stamp, colour) = match quest.priority {
        _ if quest.is_done() => ("done and paid".into(), theme.good),
        Priority::Critical => ("critical".into(), theme.bad),
        other => (format!("{other} priority"), theme.dim),
    };
    surface.right(last_row(area), &format!("[ {stamp} ]"), bold(colour));
}

impl TravelLogScreen {
    pub fn new(app: &App) -> Self {
        Self { quests: Grid::default(), stalls: Stalls::new(app.last_level()) }
    }

    fn draw_book(&mut self, page: &mut Page<Message>, book: Rect, open: QuestPage, player: &Player) {
        let (theme, fold, gap) = (page.theme, book.width * 5 / 8, u16::from(page.is_roomy()));
        for y in 0..book.height {
            page.text(columns(row(book, y), fold, 1), if y % 4 == 2 { "┃" } else { "│" }, ink(theme.border));
        }
        let mut list = columns(rows(book, 1, book.height - 1 - gap), 1 + gap, fold - 1 - gap);
        for (id, key) in LevelId::challenges().zip('1'..).filter(|_| open == QuestPage::Epic) {
            let action = level_action(format!("Challenge: {}", id.level().name), id, player);
            page.chip(columns(row(list, 0), 0, list.width - 2), action.key(key), false);
            list = rows(list, 2, u16::MAX);
        }
        let quests = player.quest_page(open);
        let size = (list.width - 2, 2);
        for (index, area) in self.quests.layout(page, list, quests.len(), size, Message::Step) {
            draw_entry(page, area, &quests[index], index == self.quests.selected);
        }
        let facing = columns(book, fold + 2 + gap, book.width - fold - 4 - gap * 2);
        quests.get(self.quests.selected).into_iter().for_each(|quest| draw_facing(page, facing, quest));
    }
}

impl Screen for TravelLogScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let Some(player) = app.player() else { return };
        let (theme, open, gap) = (page.theme, app.quest_page(), u16::from(page.is_roomy()));
        let area = header(page, "Travel log", app);
        let pages: Vec<QuestPage> = QuestPage::all().collect();
        let name = |page: &QuestPage| {
            if *page == QuestPage::Minigames { "Side games".into() } else { sentence(page.name()) }
        };
        page.fill(row(area, 0), theme.background);
        tabs(page, row(area, 0), &pages.iter().map(name).collect::<Vec<_>>(), open as usize, |tab| {
            Message::Turn(pages[tab])
        });
        let desk = rows(area, 1, u16::MAX);
        if open == QuestPage::Minigames {
            return self.stalls.draw(page, desk, player, Message::Pick);
        }
        let book = centred(desk, WIDEST.min(desk.width - 4 - gap * 6), desk.height - 2 - gap * 2);
        shed_wall(page, desk, |canvas| {
            let (x, y) = (i32::from(book.x - desk.x), i32::from(book.y - desk.y) * 2);
            canvas.fill(x - 1, y - 1, i32::from(book.width) + 2, i32::from(book.height) * 2 + 2, COVER);
        });
        on_paper(page, book, |page| self.draw_book(page, book, open, player));
    }

    fn update(&mut self, message: Message, app: &mut App) {
        match message {
            Message::Step(way) => self.quests.step(way),
            Message::Pick(pick) => self.stalls.pick(pick),
            Message::Turn(page) => {
                self.quests = Grid::default();
                app.run_quietly(Command::TravelLog(page.to_string()));
            }
        }
    }

    fn input(&mut self, event: &Event, _: &mut App) -> bool {
        self.quests.point(event);
        false
    }
}
