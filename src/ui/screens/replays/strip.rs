//! The list of replays, as a strip of film with a frame for each.

use ratatui::layout::Rect;

use crate::content::Rgb;
use crate::replays::{Card, clock_time};
use crate::store::Reel;
use crate::ui::canvas::{BLACK, Brush, Canvas, color};
use crate::ui::surface::{Surface, bold, centred, columns, ink, last_row, row, rows, selected};
use crate::ui::widgets::{Dusk, LAMPLIGHT, picture};
use crate::ui::{Action, Page};

const CELLULOID: Rgb = Rgb::hex(0x120c10);
/// Room for the longest title.
const NARROWEST: u16 = 16;

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Choose(usize),
    /// By frames, and by all that are in view.
    Move(isize),
    Turn(isize),
    Watch,
    Star(bool),
}

#[derive(Default)]
pub struct Strip {
    first: usize,
    /// How many frames were last in view.
    pub in_view: usize,
}

/// The lawn as it ended, behind whoever had most to do with that.
fn draw_still(surface: &mut Surface, area: Rect, card: &Card) {
    let frontier = i32::from(area.width + 2) * i32::from(card.game.green) / 100;
    Dusk::meadow(area.height / 2).at(card.place()).paved_from(frontier).draw(surface, area);
    if surface.display.has_pixels() && !surface.display.has_scenery() {
        // Art is drawn for a dark ground, which the theme's may not be.
        surface.fill(area, BLACK);
    }
    let art = surface.art_size().min(12);
    picture(surface, area, card.emblem().map_or("goose", |kind| kind.sprite()), art, Brush::default());
}

fn draw_frame(surface: &mut Surface, area: Rect, number: usize, reel: &Reel, is_lit: bool) {
    let (theme, still) = (surface.theme, rows(area, 1, area.height.saturating_sub(3)));
    let film = color(if surface.display.has_scenery() { CELLULOID } else { theme.background });
    let (title, result) = match &reel.card {
        Ok(card) => {
            draw_still(surface, still, card);
            let (word, colour) = if card.game.won { ("won", theme.good) } else { ("lost", theme.bad) };
            let result = (format!("{word} {}", clock_time(card.game.length)), colour);
            (card.title.strip_prefix("The ").unwrap_or(&card.title), result)
        }
        Err(_) => {
            surface.fill(still, theme.raised);
            ("Fogged", (String::new(), theme.dim))
        }
    };
    if !is_lit {
        surface.dim(still);
    }
    let style = if is_lit {
        selected(&theme)
    } else {
        ink(if film == color(CELLULOID) { LAMPLIGHT } else { theme.text }).bg(film)
    };
    let label = row(area, area.height - 2);
    surface.text(label, &" ".repeat(label.width.into()), style);
    surface.centre(label, title, style);
    let star = if reel.slot.is_starred { "★ " } else { "" };
    let edge = [
        (format!(" {number} "), ink(theme.dim)),
        (format!("{} ", result.0), ink(result.1)),
        (star.into(), bold(theme.sun)),
    ];
    let width = edge.iter().map(|(text, _)| text.chars().count() as u16).sum();
    edge.iter().fold(centred(last_row(area), width, 1), |rest, (text, style)| {
        surface.text(rest, text, style.bg(film))
    });
}

impl Strip {
    pub fn draw(&mut self, page: &mut Page<Message>, area: Rect, reels: &[Reel], chosen: usize) {
        let theme = page.theme;
        let count = ((area.width + 1) / (NARROWEST + if page.is_roomy() { 4 } else { 0 })).max(1);
        let pitch = (area.width + 1) / count;
        self.in_view = count.into();
        // The frames on both sides of the chosen one stay in view.
        self.first =
            self.first.clamp((chosen + 2).saturating_sub(self.in_view.max(3)), chosen.saturating_sub(1));
        self.first = self.first.min(reels.len().saturating_sub(self.in_view));
        self.draw_film(page, area);
        let frames = centred(area, pitch * count - 1, area.height);
        for (place, index) in (0..count).zip(self.first..) {
            let frame = columns(frames, place * pitch, pitch - 1);
            match reels.get(index) {
                Some(reel) => {
                    draw_frame(page, frame, index + 1, reel, index == chosen);
                    let message = if index == chosen { Message::Watch } else { Message::Choose(index) };
                    page.hotspot(frame, Action::tell("", message));
                }
                None if page.display.has_scenery() => {
                    page.fill(rows(frame, 1, frame.height.saturating_sub(3)), CELLULOID.mix(LAMPLIGHT, 6));
                }
                None => {}
            }
        }
        let (top, style) = (row(area, 0), bold(theme.accent).bg(color(theme.background)));
        if self.first > 0 {
            let rest = page.text(top, &format!(" ◂ {} newer ", self.first), style);
            page.hotspot(columns(top, 0, top.width - rest.width), Action::tell("", Message::Turn(-1)));
        }
        if let older @ 1.. = reels.len().saturating_sub(self.first + self.in_view) {
            let rest = page.right(top, &format!(" {older} older ▸ "), style);
            page.hotspot(columns(top, rest.width, u16::MAX), Action::tell("", Message::Turn(1)));
        }
    }

    fn draw_film(&self, surface: &mut Surface, area: Rect) {
        if !surface.display.has_scenery() {
            surface.fill(area, surface.theme.background);
            let holes: String = "■ ".chars().cycle().take(area.width.into()).collect();
            surface.text(area, &holes, ink(surface.theme.border));
            return;
        }
        let mut canvas = Canvas::new(area, CELLULOID);
        for x in (1..canvas.width).step_by(4) {
            [0, canvas.height - 1]
                .into_iter()
                .for_each(|y| canvas.fill(x, y, 2, 1, LAMPLIGHT.mix(BLACK, 55)));
        }
        surface.show(area, &canvas);
    }
}
