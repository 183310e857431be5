//! The leaderboard: a podium over a table that sorts by any heading.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::app::App;
use crate::command::{Direction, Leaderboard};
use crate::content::{Named, Rgb, Sprite};
use crate::player::Column;
use crate::ui::canvas::{BLACK, Brush};
use crate::ui::surface::{bold, centred, columns, ink, last_row, row, rows};
use crate::ui::widgets::{Binding, Scroll, header, meadow, on_paper};
use crate::ui::{Action, Listing, Page, Screen};

const MEDALS: [Rgb; 3] = [Rgb::hex(0xf8c828), Rgb::hex(0xc8d0d8), Rgb::hex(0xc88448)];
const RANK_WIDTH: u16 = 7;

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Scroll(isize),
    Sort(Column),
    Find(usize),
}

#[derive(Default)]
pub struct LeaderboardScreen {
    scroll: Scroll,
}

/// A heading in two lines, and the least width that its column needs.
fn heading(column: Column) -> ([&'static str; 2], u16) {
    match column {
        Column::Username => (["", "Player"], 13),
        Column::Level => (["Last", "level"], 12),
        Column::Minigames => (["Mini", "games"], 7),
        Column::DailyQuests => (["Daily", "quests"], 8),
        Column::OtherQuests => (["Other", "quests"], 8),
        Column::Meowpoints => (["Meow", "points"], 8),
        Column::Doodle => (["Doodle", "Jump"], 7),
        Column::Kick => (["Goal", "Kick"], 6),
    }
}

/// Where each column lies in a row. The room to spare goes mostly to the names.
fn cells(line: Rect) -> impl Iterator<Item = (Column, Rect)> {
    let spare =
        line.width.saturating_sub(RANK_WIDTH + Column::all().map(|column| heading(column).1).sum::<u16>());
    let mut x = RANK_WIDTH;
    Column::all().map(move |column| {
        let width =
            heading(column).1 + if column == Column::Username { spare - spare / 11 * 7 } else { spare / 11 };
        x += width;
        (column, columns(line, x - width, width))
    })
}

fn draw_podium(page: &mut Page<Message>, area: Rect, app: &App) {
    let (theme, art) = (page.theme, page.art_size());
    meadow(page, area, area.height - 1);
    let podium = centred(area, 60, area.height);
    for (place, x) in (0..).zip([1, 0, 2]) {
        let standing = app.board().rows().nth(place as usize);
        let (step, height) = (columns(podium, x * 20, 20), (2 - place.min(1)) * art / 8);
        page.paint(step, |canvas| {
            let top = canvas.height - 2 - height;
            canvas.block(1, top, canvas.width - 2, height + 2, MEDALS[place as usize]);
            canvas.wash(1, top + 1, canvas.width - 2, height + 2, BLACK, 20);
            let (prize, size) = if place == 0 { ("trophy", art) } else { ("star", art * 2 / 3) };
            if standing.is_some() {
                canvas.stamp(Sprite::get(prize, size), (10, top), Brush::default());
            }
        });
        let name = standing.map_or("-".into(), |standing| standing.username.to_string());
        page.tag(last_row(step), &format!("{} {name}", place + 1), theme.text);
    }
}

impl LeaderboardScreen {
    fn draw_table(&mut self, page: &mut Page<Message>, table: Rect, app: &App) {
        let (theme, board) = (page.theme, app.board());
        let headings = columns(rows(table, 0, 2), 0, table.width - 2);
        page.fill(rows(table, 0, 2), theme.raised);
        for (number, (column, cell)) in ('1'..).zip(cells(headings)) {
            let arrow = if board.direction == Direction::Ascending { "▲" } else { "▼" };
            let ([upper, lower], is_sorted) = (heading(column).0, column == board.column);
            page.fill(cell, if is_sorted { theme.selected } else { theme.raised });
            page.text(cell, upper, bold(theme.text));
            page.spans(
                row(cell, 1),
                &[(lower, bold(theme.text)), (if is_sorted { arrow } else { "" }, bold(theme.accent))],
            );
            let listing = if number == '1' { Listing::HintBar } else { Listing::Nowhere };
            page.hotspot(
                cell,
                Action::tell("sort", Message::Sort(column)).key(number).shown_as("1-8").listed(listing),
            );
        }
        let all: Vec<Column> = Column::all().collect();
        let beside =
            |by: usize| Action::tell("column", Message::Sort(all[(board.column as usize + by) % all.len()]));
        page.bind(beside(all.len() - 1).code(KeyCode::Left).key('h').shown_as("←→"));
        page.bind(beside(1).code(KeyCode::Right).key('l').listed(Listing::Nowhere));
        page.bind(Action::tell("reverse", Message::Sort(board.column)).code(KeyCode::Enter));
        let me = app.player().and_then(|player| player.account.as_ref()).map(|account| account.id);
        let mine = board.rows().position(|standing| Some(standing.id) == me);
        mine.into_iter()
            .for_each(|rank| page.bind(Action::tell("find me", Message::Find(rank)).key('m').quiet()));
        let list = rows(table, 2, u16::MAX);
        for index in 0..list.height {
            page.fill(
                columns(row(list, index), 0, list.width - 2),
                [theme.background, theme.panel][usize::from(index % 2)],
            );
        }
        if board.rows().len() == 0 {
            page.centre(row(list, 2), "No one has registered yet.", ink(theme.dim));
        }
        let lines = self.scroll.layout(page, list, board.rows().len(), 1, Message::Scroll);
        let first = lines.first().map_or(0, |(rank, _)| *rank);
        for ((rank, line), standing) in lines.into_iter().zip(board.rows().skip(first)) {
            let is_mine = mine == Some(rank);
            let style = if is_mine { bold(theme.accent) } else { ink(theme.text) };
            if is_mine {
                page.fill(line, theme.selected);
            }
            page.text(line, &format!("{}{:>5}", if is_mine { "▸" } else { " " }, rank + 1), style);
            for (column, cell) in cells(line) {
                page.text(columns(cell, 0, cell.width.saturating_sub(1)), &standing.cell(column), style);
            }
        }
    }
}

impl Screen for LeaderboardScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let top = page.art_size() as u16 * 3 / 4 + u16::from(!page.is_roomy());
        let area = header(page, "Leaderboard", app);
        draw_podium(page, rows(area, 0, top), app);
        on_paper(page, rows(area, top, u16::MAX), Binding::Loose, |page, table| {
            self.draw_table(page, table, app)
        });
    }

    fn update(&mut self, message: Message, app: &mut App) {
        match message {
            Message::Scroll(by) => self.scroll.by(by),
            Message::Find(rank) => self.scroll = Scroll::starting_at(rank.saturating_sub(3)),
            Message::Sort(column) => {
                self.scroll = Scroll::default();
                app.run_quietly(Leaderboard::Sort { column: column.to_string(), direction: None }.into());
            }
        }
    }
}
