//! The bar above the lawn: the meters, and the buttons among them.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::meters::{draw_goal, draw_green, draw_next, draw_purse};
use super::{HAND, LawnScreen, Message, Tool};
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
        let mut rest = draw_purse(page, columns(bar, 0, bar.width - 1), view, play.side);
        if play.side == Side::Plants {
            let heaps = "●".repeat(view.compost.into()) + &"○".repeat((MAX_COMPOST - view.compost).into());
            let style = if self.tool == Tool::Compost { selected(&theme) } else { ink(theme.good) };
            rest = button(page, rest, &heaps, style, Action::tell("", Message::Take(Tool::Compost)));
            rest = columns(rest, 2, u16::MAX);
        }
        if play.mode != Mode::Sandbox || page.is_roomy() {
            rest = draw_green(page, rest, view, matches!(play.id(), Some(LevelId::Story(..))));
        }
        if let Some(speed) = play.clock().map(|clock| clock.speed()).filter(|&speed| speed != 100) {
            rest = page.right(rest, &format!(" ×{}", speed as f32 / 100.0), bold(theme.accent));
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
        let is_offered =
            play.side == Side::Plants && !view.coming.is_empty() && width_of(&call) <= rest.width;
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
