//! The notices pinned over the lawn: their sheet, and the briefing.

use crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::BorderType;

use super::Message;
use crate::app::Play;
use crate::battle::View;
use crate::command::General;
use crate::content::{LevelId, MachineId, Seeds, Side};
use crate::player::{Control, Settings};
use crate::ui::log::Tone;
use crate::ui::surface::{bold, centred, columns, last_row, row, rows, wrap};
use crate::ui::widgets::{Dusk, LEAF, line_up, on_paper};
use crate::ui::{Action, Page, keys};

pub const WIDTH: u16 = 78;
/// What the border and the margins leave of that.
pub const TEXT_WIDTH: u16 = WIDTH - 6;

pub type Line = (String, Tone);

/// Each text that there is, wrapped, with a blank line after it.
pub fn paragraphs(texts: impl IntoIterator<Item = Line>) -> Vec<Line> {
    let texts = texts.into_iter().filter(|(text, _)| !text.is_empty());
    let lines = |(text, tone): Line| {
        wrap(&text, TEXT_WIDTH).into_iter().chain([String::new()]).map(move |it| (it, tone))
    };
    texts.flat_map(lines).collect()
}

/// A sheet with a strip of dusk for pictures, then lines, then buttons.
pub struct Notice<'a> {
    pub title: &'a str,
    /// The rows of the strip.
    pub strip: u16,
    pub lines: Vec<Line>,
    pub buttons: Vec<Action<Message>>,
}

impl Notice<'_> {
    /// The rows that are neither strip nor lines.
    pub const FRAME: u16 = 4;

    /// Pins it up as a new layer, and gives its strip.
    pub fn pin(self, page: &mut Page<Message>) -> Rect {
        self.pin_over(page, 0).0
    }

    /// The same, with some rows left free under its lines. Gives those as well.
    pub fn pin_over(self, page: &mut Page<Message>, free: u16) -> (Rect, Rect) {
        let (window, lines) = (page.area, self.lines.len() as u16);
        // A sheet that is short of room gives up its strip first.
        let text = lines + free + Self::FRAME;
        let strip = if text + self.strip <= window.height { self.strip } else { 0 };
        let sheet = centred(window, WIDTH, text + strip);
        let inside = sheet.inner(Margin::new(3, 1));
        page.enter_layer(if self.buttons.is_empty() { "unanswerable" } else { self.title });
        page.dim(window);
        on_paper(page, sheet, |page| {
            let paper = page.theme;
            page.border(sheet, BorderType::Plain, paper.border);
            page.centre(sheet, &format!(" {} ", self.title), bold(paper.text));
            let body = rows(inside, strip + 1, inside.height.saturating_sub(strip + 2));
            for (index, (line, tone)) in (0..body.height).zip(&self.lines) {
                let style: Style = if *tone == Tone::Strong { bold(paper.text) } else { tone.style(&paper) };
                page.text(row(body, index), line, style);
            }
        });
        page.buttons(last_row(inside), self.buttons);
        let wide = sheet.inner(Margin::new(2, 1));
        (rows(wide, 0, strip), rows(wide, strip + 1 + lines, free))
    }
}

/// How this kind of level is played, by keys and by mouse.
pub fn how_to(play: &Play) -> &'static str {
    let level = &play.view().level;
    match level.seeds {
        _ if play.side == Side::Machines => {
            "Pick a machine by its number, then press Enter or click right of the red line."
        }
        _ if level.swaps.is_some() => {
            "Drag a plant onto its neighbour, or press Enter and then an arrow. The number keys buy upgrades."
        }
        _ if level.parcels.is_some() => {
            "Enter or a click opens a parcel, and again takes any packet that falls out. Then plant it."
        }
        Seeds::All => "[ and ] turn the labels, Tab shows the machines, F5 brings supplies and F6 clears up.",
        Seeds::Belt(_) if level.red_line.is_some() => {
            "Pick a marrow by its number, move to see its path, then press Enter or click left of the red line."
        }
        Seeds::Belt(_) => {
            "Packets come free, by post. Pick one by its number, then press Enter or click a tile."
        }
        _ => "Pick a label by its number, then press Enter or click a tile.",
    }
}

pub fn title_of(play: &Play) -> String {
    let name = &play.view().level.name;
    play.id()
        .map(LevelId::title)
        .filter(|title| title != name)
        .map_or(name.clone(), |title| format!("{title}: {name}"))
}

/// What the three leaves are for, in a level that awards them.
pub fn leaf_rules(play: &Play) -> String {
    let green = play.view().level.green;
    match play.id() {
        Some(LevelId::Story(..)) => {
            format!("{LEAF} Win   {LEAF} {green}% green at the last wave   {LEAF} Spend no goose")
        }
        _ => String::new(),
    }
}

pub fn briefing(page: &mut Page<Message>, play: &Play, settings: &Settings) {
    let level = &play.view().level;
    let lines = paragraphs([
        (level.goals().join(" "), Tone::Strong),
        (level.about.clone(), Tone::Plain),
        (leaf_rules(play), Tone::Good),
        (how_to(play).to_owned(), Tone::Faint),
    ]);
    let start = Action::tell("Start", Message::Resume).code(keys::from_char(settings.key(Control::Pause)));
    let buttons = vec![start, Action::run("Back", General::Exit.into()).code(KeyCode::Esc)];
    let mut expected = level.machines();
    expected.sort_by_key(|&machine| Some(machine) != level.boss);
    expected.extend(play.view().offers.iter().map(|offer| offer.machine));
    let strip = if expected.is_empty() { 0 } else { page.art_size().min(12) as u16 / 2 + 1 };
    let strip = Notice { title: &title_of(play), strip, lines, buttons }.pin(page);
    if !strip.is_empty() {
        draw_sides(page, strip, play.view(), &expected);
    }
}

/// The goose and a few weeds on their green, facing what is expected on the tarmac.
fn draw_sides(page: &mut Page<Message>, strip: Rect, view: &View, expected: &[MachineId]) {
    let pitch = page.art_size().min(12) as u16 + 3;
    let paved = (expected.len() as u16 * pitch + 2).min(strip.width - pitch);
    let frontier = strip.width - paved;
    Dusk::meadow(0).amid(view.level.look()).paved_from(frontier.into()).draw(page, strip);
    let weeds = view.cards.iter().map(|card| card.plant.sprite());
    line_up(page, columns(strip, 0, frontier - 1), ["goose"].into_iter().chain(weeds));
    line_up(page, columns(strip, frontier + 2, u16::MAX), expected.iter().map(|machine| machine.sprite()));
}
