//! The bars above and below the lawn.

use ratatui::layout::Rect;

use super::cards::{Card, draw_card};
use super::{HAND, LawnScreen, Message, Tool};
use crate::app::{Play, minutes};
use crate::battle::{Battle, MAX_FOOD, Side};
use crate::content::{Sprite, Time};
use crate::ui::canvas::{Brush, color};
use crate::ui::surface::{Surface, bold, columns, ink, last_row, row};
use crate::ui::{Action, Listing, Page};

/// The rows that the cards take in a window.
pub fn bar_height(window: Rect) -> u16 {
    match (window.width, window.height) {
        (150.., 48..) => 6,
        (110.., 36..) | (110.., 26..=33) => 4,
        _ => 2,
    }
}

impl LawnScreen {
    /// The buttons that turn the cards and bring supplies, at the right of a row. Gives the rest of it.
    pub(super) fn draw_sandbox_tools(&self, page: &mut Page<Message>, line: Rect, cards: usize) -> Rect {
        let pages = format!("{}/{}", self.first_card / HAND + 1, cards.div_ceil(HAND));
        let tools = [
            ("F5 supplies", Message::Supplies),
            ("◂", Message::Turn(-1)),
            (&pages, Message::Turn(1)),
            ("▸", Message::Turn(1)),
        ];
        let style = ink(page.theme.text).bg(color(page.theme.raised));
        tools.into_iter().rev().fold(line, |rest, (label, message)| {
            let left = page.right(rest, &format!(" {label} "), style);
            page.hotspot(columns(rest, left.width, u16::MAX), Action::tell("", message));
            left
        })
    }

    pub(super) fn draw_top(&self, page: &mut Page<Message>, bar: Rect, play: &Play, cards: &[Card]) {
        let (theme, battle) = (page.theme, &play.battle);
        let picture = if bar.height >= 4 && page.display.has_pixels() { bar.height * 2 } else { 0 };

        let purse = columns(bar, 0, picture.max(2) + 6);
        let rest = columns(bar, purse.width, u16::MAX);
        // An upgrade's card shows two plants.
        let is_upgrades = battle.level().swaps.is_some();
        let widest = if picture > 0 { picture + 4 } else { 12 } * (1 + u16::from(is_upgrades));
        let pitch = (rest.width / cards.len().clamp(1, HAND) as u16).min(widest);
        let in_hand = cards.len().saturating_sub(self.first_card).min(HAND) as u16;
        let belt_width =
            battle.belt_wait().map_or(0, |_| (rest.width / HAND as u16).min(widest) * HAND as u16);
        // A bar of pictures leaves the skyline in view past its last card.
        let covered = if picture > 0 { purse.width + belt_width.max(pitch * in_hand + 1) } else { bar.width };
        page.fill(columns(bar, 0, covered), theme.background);
        let figures =
            Rect { y: purse.y + (bar.height - 2) / 2, height: 2, ..columns(purse, picture, u16::MAX) };
        if picture > 0 {
            let sun = Sprite::get("sun", i32::from(picture) * 4 / 3);
            page.paint(columns(purse, 0, picture), |canvas| {
                canvas.stamp_centred(sun, (canvas.width / 2, canvas.height / 2), Brush::default());
            });
        }
        let sun = battle.sun(play.side);
        let sun = if sun > 99_999 { format!("{}k", sun / 1000) } else { sun.to_string() };
        page.text(figures, &format!("{}{sun}", if picture > 0 { " " } else { "☼ " }), bold(theme.sun));
        if play.side == Side::Plants {
            let food = "●".repeat(battle.food().into()) + &"○".repeat((MAX_FOOD - battle.food()).into());
            let mark = if self.tool == Tool::Food { "▸" } else { " " };
            page.spans(row(figures, 1), &[(mark, bold(theme.accent)), (&food, ink(theme.good))]);
            page.hotspot(row(figures, 1), Action::tell("", Message::Take(Tool::Food)));
        }

        if let Some(wait) = battle.belt_wait() {
            let belt = last_row(columns(rest, 0, belt_width));
            let shift = (wait.0 / 300 % 3) as usize;
            page.fill(belt, theme.panel);
            let treads: String = "‹──".chars().cycle().skip(2 - shift).take(belt.width.into()).collect();
            page.text(belt, &treads, ink(theme.border));
            if cards.len() + 2 <= HAND {
                page.right(belt, &format!(" next in {}s ", wait.whole_secs()), ink(theme.text));
            }
        }
        for (slot, card) in cards.iter().enumerate().skip(self.first_card).take(HAND) {
            let place = (slot - self.first_card) as u16;
            let area = columns(rest, place * pitch + 1, pitch - 1);
            draw_card(page, area, card, usize::from(place) + 1, self.tool == Tool::Card(slot));
            if !page.display.has_scenery() {
                (0..bar.height).for_each(|line| {
                    page.text(columns(row(rest, line), place * pitch, 1), "│", ink(theme.dim));
                });
            }
            let key = char::from(b'1' + place as u8);
            let action =
                Action::tell(if is_upgrades { "upgrade" } else { "pick" }, Message::Take(Tool::Card(slot)))
                    .key(key);
            let listing = if place == 0 { Listing::HintBar } else { Listing::Nowhere };

            page.hotspot(
                area,
                action
                    .shown_as(if in_hand > 1 { format!("1-{in_hand}") } else { "1".into() })
                    .listed(listing),
            );
        }
    }
}

/// Draws how the level stands at the left of a row, and gives the rest of it.
pub fn draw_progress(surface: &mut Surface, line: Rect, battle: &Battle) -> Rect {
    let theme = surface.theme;
    let gauge = (line.width / 8).min(24);
    let mut rest = columns(line, 1, u16::MAX);
    if let Some(parts) = battle.boss_health() {
        rest = surface.text(rest, "Zomboss ", bold(theme.bad));
        for (left, whole) in parts.into_iter().rev() {
            surface.gauge(columns(rest, 0, gauge * 2 / 3), left as u32, whole as u32, theme.bad);
            rest = columns(rest, gauge * 2 / 3 + 1, u16::MAX);
        }
    } else if let Some(wait) = battle.first_wave_wait().filter(|_| battle.wave_count().is_some()) {
        rest = surface.text(rest, &format!("Zombies in {}s ", wait.whole_secs()), ink(theme.text));
    } else if let Some(progress) = battle.progress() {
        rest = surface.text(
            rest,
            &format!("{} {}/{} ", progress.what, progress.done, progress.needed),
            ink(theme.text),
        );
        surface.gauge(columns(rest, 0, gauge), progress.done, progress.needed, theme.good);
        rest = surface.text(columns(rest, gauge, u16::MAX), "⚑ ", ink(theme.bad));
    }
    if let Some(left) = battle.time_left() {
        let colour = if left <= Time::secs(20) { theme.bad } else { theme.accent };
        rest = surface.text(rest, &format!("{} left ", minutes(left.whole_secs() as u64)), bold(colour));
    }
    if let Some(most) = battle.level().lose.plants {
        rest = surface.text(rest, &format!("Lost {}/{most} ", battle.plants_lost()), bold(theme.bad));
    }
    columns(rest, 1, u16::MAX)
}
