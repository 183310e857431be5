//! The leaderboard: the show bench, over a table that sorts by any heading.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::app::App;
use crate::command::{Direction, Leaderboard, Replays};
use crate::content::{Named, Rgb};
use crate::player::{Column, Standing};
use crate::ui::canvas::{BLACK, Brush};
use crate::ui::surface::{bold, centred, columns, ink, last_row, row, rows, selected};
use crate::ui::widgets::{Dusk, Scroll, header, on_paper, paint_bunting, picture, stake};
use crate::ui::{Action, Listing, Page, Screen};

const CLOTH: Rgb = Rgb::hex(0x8e2438);
/// What stands on the bench for each place, and where from the left.
const PRIZES: [(&str, &str, u16); 3] =
    [("1st", "trophy", 1), ("2nd", "prize-marrow", 0), ("3rd", "marrow", 2)];
const RANK_WIDTH: u16 = 7;
/// After the name of a player who has used a cheat.
const CHEAT_MARK: &str = "×";

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Scroll(isize),
    Sort(Column),
    Find(usize),
    Pick(isize),
}

#[derive(Default)]
pub struct LeaderboardScreen {
    scroll: Scroll,
    /// Of the scores in view, counting round.
    picked: isize,
}

/// A heading in two lines, and the least width that its column needs.
fn heading(column: Column) -> ([&'static str; 2], u16) {
    match column {
        Column::Username => (["", "Player"], 10),
        Column::Level => (["Last", "level"], 14),
        Column::Minigames => (["Side", "games"], 6),
        Column::DailyQuests => (["Daily", "quests"], 7),
        Column::OtherQuests => (["Other", "quests"], 7),
        Column::Meowpoints => (["Best", "score"], 7),
        Column::Springtail => (["Spring", "tail"], 7),
        Column::Kick => (["Goal", "Kick"], 6),
        Column::Months => (["Long", "Year"], 6),
    }
}

/// Where each column lies in a row. The room to spare goes mostly to the names.
fn cells(line: Rect) -> impl Iterator<Item = (Column, Rect)> {
    let spare =
        line.width.saturating_sub(RANK_WIDTH + Column::all().map(|column| heading(column).1).sum::<u16>());
    let mut x = RANK_WIDTH;
    Column::all().map(move |column| {
        let width =
            heading(column).1 + if column == Column::Username { spare - spare / 11 * 8 } else { spare / 11 };
        x += width;
        (column, columns(line, x - width, width))
    })
}

fn draw_bench(page: &mut Page<Message>, area: Rect, app: &App) {
    let (art, bench) = (page.art_size(), centred(area, 72, area.height));
    Dusk::meadow(area.height - 2).draw_with(page, area, |canvas| {
        paint_bunting(canvas);
        canvas.fill(bench.x.into(), canvas.height - 2, bench.width.into(), 1, CLOTH);
        canvas.fill(bench.x.into(), canvas.height - 1, bench.width.into(), 1, CLOTH.mix(BLACK, 25));
    });
    let mut standings = app.board().rows();
    for (place, prize, from_left) in PRIZES {
        let (spot, standing) = (columns(bench, from_left * 24, 24), standings.next());
        picture(page, rows(spot, 0, spot.height - 1), prize, art, Brush::default());
        let name = standing.map_or("not awarded", |standing| standing.username.as_str());
        stake(page, last_row(spot), (place, name), standing.is_none(), false);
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
                Action::tell("sort", Message::Sort(column)).key(number).shown_as("1-9").listed(listing),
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
        let has_key = board.rows().any(|standing| standing.has_cheated);
        let list = rows(table, 2, table.height.saturating_sub(2 + u16::from(has_key)));
        if has_key {
            let key = [
                (CHEAT_MARK, bold(theme.bad)),
                (" has used a cheat. The judges have made a note.", ink(theme.dim)),
            ];
            page.spans(columns(last_row(table), RANK_WIDTH, u16::MAX), &key);
        }
        for index in 0..list.height {
            page.fill(
                columns(row(list, index), 0, list.width - 2),
                [theme.background, theme.panel][usize::from(index % 2)],
            );
        }
        if board.rows().len() == 0 {
            page.centre(row(list, 2), "No one has registered yet. The judges are waiting.", ink(theme.dim));
        }
        let lines = self.scroll.layout(page, list, board.rows().len(), 1, Message::Scroll);
        let first = lines.first().map_or(0, |(rank, _)| *rank);
        let mut scores = Vec::new();
        for ((rank, line), standing) in lines.into_iter().zip(board.rows().skip(first)) {
            let is_mine = mine == Some(rank);
            let style = if is_mine { bold(theme.accent) } else { ink(theme.text) };
            if is_mine {
                page.fill(line, theme.selected);
            }
            page.text(line, &format!("{}{:>5}", if is_mine { "▸" } else { " " }, rank + 1), style);
            for (column, cell) in cells(line) {
                // The mark has room of its own, so that no name is long enough to hide it.
                let mark = if column == Column::Username && standing.has_cheated { 2 } else { 0 };
                let room = columns(cell, 0, cell.width.saturating_sub(1 + mark));
                let used = room.width - page.text(room, &standing.cell(column), style).width;
                page.text(columns(cell, used + 1, mark / 2), CHEAT_MARK, bold(theme.bad));
                scores.extend(
                    (column == Column::Meowpoints && standing.figure(column) > 0).then_some((cell, standing)),
                );
            }
        }
        self.offer_replays(page, &scores);
    }

    /// Each score is a way into its replay.
    fn offer_replays(&self, page: &mut Page<Message>, scores: &[(Rect, &Standing)]) {
        let (theme, picked) = (page.theme, self.picked.checked_rem_euclid(scores.len() as isize));
        for (place, &(cell, standing)) in (0..).zip(scores) {
            let watch = Action::run("watch", Replays::Best(standing.username.to_string()).into());
            let is_picked = picked == Some(place);
            let style = if is_picked { selected(&theme) } else { bold(theme.accent) };
            page.text(cell, &format!("{}▸", standing.cell(Column::Meowpoints)), style);
            page.hotspot(cell, if is_picked { watch.key('v') } else { watch });
        }
        if scores.len() > 1 {
            page.bind(Action::tell("next score", Message::Pick(1)).code(KeyCode::Tab).quiet());
            page.bind(Action::tell("", Message::Pick(-1)).code(KeyCode::BackTab).listed(Listing::Nowhere));
        }
    }
}

impl Screen for LeaderboardScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let top = page.art_size() as u16 * 3 / 4 + u16::from(!page.is_roomy());
        let area = header(page, "Leaderboard", app);
        draw_bench(page, rows(area, 0, top), app);
        let sheet = rows(area, top, u16::MAX);
        let table = centred(sheet, sheet.width.min(132), u16::MAX);
        on_paper(page, sheet, |page| self.draw_table(page, table, app));
    }

    fn update(&mut self, message: Message, app: &mut App) {
        match message {
            Message::Scroll(by) => self.scroll.by(by),
            Message::Pick(by) => self.picked += by,
            Message::Find(rank) => self.scroll = Scroll::starting_at(rank.saturating_sub(3)),
            Message::Sort(column) => {
                self.scroll = Scroll::default();
                app.run_quietly(Leaderboard::Sort { column: column.to_string(), direction: None }.into());
            }
        }
    }
}
