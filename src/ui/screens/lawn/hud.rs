//! The bar above the lawn: the meters, and the buttons among them.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::meters::{draw_goal, draw_green, draw_next, draw_purse};
use super::pause::Pause;
use super::{HAND, LawnScreen, Message, Phase, Tool};
use crate::app::Play;
use crate::battle::{Cheat, MAX_COMPOST, Order};
use crate::content::{LevelId, Side};
use crate::matches::Mode;
use crate::player::{Control, Settings};
use crate::ui::canvas::color;
use crate::ui::surface::{bold, columns, ink, selected, width_of};
use crate::ui::{Action, Page, keys};

/// Draws something to click at the left of a row, and gives the rest of it. Its key is declared with the others.
fn button(page: &mut Page<Message>, line: Rect, text: &str, style: Style, action: Action<Message>) -> Rect {
    page.hotspot(columns(line, 0, width_of(text)), action);
    page.text(line, text, style)
}

impl LawnScreen {
    pub(super) fn draw_bar(
        &self,
        page: &mut Page<Message>,
        bar: Rect,
        play: &Play,
        cards: usize,
        settings: &Settings,
    ) {
        let (theme, view) = (page.theme, play.view());
        page.fill(bar, theme.background);
        let mut rest = draw_purse(page, columns(bar, 0, bar.width), play.foreseen(), play.side);
        rest = self.draw_speed(page, rest, play);
        if play.side == Side::Plants {
            let heaps = "●".repeat(view.compost.into()) + &"○".repeat((MAX_COMPOST - view.compost).into());
            let style = if self.tool == Tool::Compost { selected(&theme) } else { ink(theme.good) };
            rest = button(page, rest, &heaps, style, Action::tell("", Message::Take(Tool::Compost)));
            rest = columns(rest, 2, u16::MAX);
        }
        if let Some(partner) = play.partner() {
            rest = Self::draw_partner(page, rest, &partner);
        }
        if play.mode != Mode::Sandbox || page.is_roomy() {
            rest = draw_green(page, rest, view, matches!(play.id(), Some(LevelId::Story(..))));
        }
        if !view.level.tools.is_empty() {
            let (text, style) =
                (format!(" Tools {} ", view.level.tools.len()), ink(theme.text).bg(color(theme.raised)));
            let first = rest.width.saturating_sub(width_of(&text));
            button(
                page,
                columns(rest, first, u16::MAX),
                &text,
                style,
                Action::tell("", Message::Pause(Pause::Tools)),
            );
            rest = columns(rest, 0, first);
        }
        if let Some(points) = play.points() {
            let unit = if page.is_roomy() { "meowpoints" } else { "pts" };
            rest = page.right(rest, &format!(" {points} {unit}"), bold(theme.gem));
        }
        if play.mode == Mode::Sandbox {
            rest = self.draw_sandbox_tools(page, rest, cards);
        }
        rest = draw_goal(page, rest, view);
        let key = keys::name(keys::from_char(settings.key(Control::Waves)));
        let call = format!(" {key} {} ", if view.awaits_call { "start" } else { "call" });
        let is_offered = play.side == Side::Plants
            && !matches!(self.phase, Phase::Paused(_))
            && !view.coming.is_empty()
            && width_of(&call) <= rest.width;
        let names = columns(rest, 0, rest.width - if is_offered { width_of(&call) } else { 0 });
        let named = names.width - draw_next(page, names, view).width;
        if is_offered && view.can_call {
            let style =
                if view.awaits_call { selected(&theme) } else { bold(theme.accent).bg(color(theme.raised)) };
            button(
                page,
                columns(rest, named, u16::MAX),
                &call,
                style,
                Action::run("", Order::StartWaves.into()),
            );
        }
    }

    /// Draws the speed and the pause button at the right of a row, and gives the rest of it.
    fn draw_speed(&self, page: &mut Page<Message>, line: Rect, play: &Play) -> Rect {
        let theme = page.theme;
        let Some(clock) = play.clock() else {
            let (text, style) = if play.is_paused_by_all() {
                (" Paused ", selected(&theme))
            } else {
                (" ×1 ", ink(theme.dim))
            };
            return page.right(line, text, style);
        };
        let (speed, face) = (clock.speed(), |style: Style| style.bg(color(theme.raised)));
        let is_end = |by| clock.shifted(by) == speed;
        let arrow = |by| face(if is_end(by) { ink(theme.dim) } else { bold(theme.accent) });
        // A click on the figure goes round all the speeds.
        let round = Message::Speed(if is_end(1) { isize::MIN } else { 1 });
        let (figure, lit) =
            (format!("×{}", speed as f32 / 100.0), if speed == 100 { theme.text } else { theme.accent });
        let (slower, faster) = if page.is_roomy() { (" ◂ ", " ▸ ") } else { ("◂", "▸") };
        let pause = match self.is_paused(play) {
            true => (" Paused ", selected(&theme), Message::Resume),
            false => (
                if page.is_roomy() { " || " } else { "||" },
                face(ink(theme.text)),
                Message::Pause(Pause::Menu),
            ),
        };
        let parts = [
            (pause, 1),
            ((faster, arrow(1), Message::Speed(1)), 0),
            ((&figure, face(bold(lit)), round), 0),
            ((slower, arrow(-1), Message::Speed(-1)), 1),
        ];
        parts.into_iter().fold(line, |rest, ((text, style, message), gap)| {
            let first = rest.width.saturating_sub(width_of(text));
            button(page, columns(rest, first, u16::MAX), text, style, Action::tell("", message));
            columns(rest, 0, first.saturating_sub(gap))
        })
    }

    fn draw_sandbox_tools(&self, page: &mut Page<Message>, line: Rect, cards: usize) -> Rect {
        let pages = format!("{}/{}", self.first_card / HAND + 1, cards.div_ceil(HAND));
        let tell = |message| Action::tell("", message);
        let tools = [
            (" ◂ ", tell(Message::Turn(-1)), 0),
            (&pages, tell(Message::Turn(1)), 0),
            (" ▸ ", tell(Message::Turn(1)), 1),
            (" F5 supplies ", tell(Message::Supplies), 1),
            (" F6 clear ", Action::run("", Order::Cheat(Cheat::Nuke).into()), 1),
        ];
        let style = ink(page.theme.text).bg(color(page.theme.raised));
        let place =
            |rest, (text, action, gap)| columns(button(page, rest, text, style, action), gap, u16::MAX);
        tools.into_iter().fold(line, place)
    }
}
