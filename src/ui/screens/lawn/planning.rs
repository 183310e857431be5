//! The paused lawn under the cursor: looking about, and planting ghosts that take root on resuming.

use crossterm::event::{KeyCode, MouseButton, MouseEventKind};
use ratatui::layout::Rect;

use super::controls::EMPTY_HAND;
use super::pause::Pause;
use super::{LawnScreen, Message, Phase, Tool};
use crate::app::{App, Error, Play};
use crate::command::Lawn;
use crate::content::Pos;
use crate::matches::Planned;
use crate::player::{Control, Settings};
use crate::ui::canvas::{Brush, Canvas};
use crate::ui::log::Tone;
use crate::ui::stage::{Field, paint_root, stamp_unit};
use crate::ui::surface::{Surface, selected, sentence, width_of};
use crate::ui::widgets::picture;
use crate::ui::{Action, Listing, Page, Theme, keys};

const ONLY_PLANTING: &str = "Only planting can be planned. Resume for that.";

pub fn is_planned(play: &Play, at: Pos) -> bool {
    play.plan().iter().any(|step| step.at() == at)
}

/// Each is pale, in a frame of dashes, with the roots that it would give and get.
pub fn paint_ghosts(canvas: &mut Canvas, field: &Field, play: &Play, theme: &Theme) {
    let had_gift = |at| play.view().plant_at(at).is_some_and(|plant| plant.gift.is_some());
    for plant in play.foreseen().plants().filter(|plant| !play.plan().is_empty() && !had_gift(plant.tile())) {
        plant.gift.into_iter().for_each(|family| paint_root(canvas, field, plant.tile(), family));
    }
    for step in play.plan() {
        let ((left, top), width, height) = (field.corner(step.at()), field.tile_width, field.tile_height - 1);
        for y in (top + 1..top + height).step_by(2) {
            [left, left + width - 1].into_iter().for_each(|x| canvas.wash(x, y, 1, 1, theme.gem, 70));
        }
        let brush = Brush { fade: 35, ..Brush::tinted(theme.gem, 45) };
        stamp_unit(canvas, step.kind(), field.art, field.foot(step.at()), brush);
    }
}

/// Each ghost's turn in the plan, and its figure where there are no pixels.
pub fn write_ghosts(surface: &mut Surface, field: &Field, play: &Play) {
    let theme = surface.theme;
    for (turn, step) in (1..).zip(play.plan()) {
        let ((left, top), turn) = (field.corner(step.at()), format!("{turn}"));
        if !surface.display.has_pixels() {
            let line = field.cells((left + field.tile_width / 2, top), field.tile_width as u16);
            let tile = Rect { height: field.tile_height as u16 / 2 - 1, ..line };
            picture(surface, tile, step.kind().sprite(), field.art, Brush::tinted(theme.gem, 45));
        }
        surface.text(field.cells((left + 1, top), width_of(&turn)), &turn, selected(&theme));
    }
}

impl LawnScreen {
    pub(super) fn declare_planning(&self, page: &mut Page<Message>, play: &Play, settings: &Settings) {
        let key = |control| keys::from_char(settings.key(control));
        page.bind(Action::tell("resume", Message::Resume).code(key(Control::Pause)));
        if self.tool != Tool::Hand {
            page.bind(Action::tell("put back", Message::Take(Tool::Hand)).code(KeyCode::Esc).quiet());
        }
        page.bind(Action::tell("menu", Message::Pause(Pause::Menu)).code(KeyCode::Tab).code(KeyCode::Esc));
        let is_ghost = is_planned(play, self.cursor);
        let mark = Action::tell(if is_ghost { "unplan" } else { "plan" }, Message::Use);
        let mark = mark.code(key(Control::Plant)).code(KeyCode::Enter);
        let mark = if is_ghost { mark.code(key(Control::Dig)).code(KeyCode::Backspace) } else { mark };
        page.bind(if play.bars_planning().is_some() { mark.quiet() } else { mark });
        for control in [Control::Collect, Control::Dig, Control::Feed, Control::Waves] {
            let refused = Action::tell("", Message::Take(Tool::Trowel)).code(key(control));
            page.bind(refused.listed(Listing::Nowhere));
        }
    }

    pub(super) fn object(&mut self, text: &str) {
        self.remark = self.passing(text.into(), Tone::Bad, super::REMARK);
    }

    fn object_to(&mut self, error: Error) {
        self.object(&sentence(&error.to_string()));
    }

    /// Takes up a label to plan with. No other tool works on a paused lawn.
    pub(super) fn take_for_plan(&mut self, tool: Tool, play: &Play) {
        self.phase = Phase::Paused(Pause::Planning);
        let card = if let Tool::Card(slot) = tool { self.cards(play).get(slot).copied() } else { None };
        match play.bars_planning() {
            _ if tool == Tool::Hand => self.tool = tool,
            Some(error) => self.object_to(error),
            None if card.is_some_and(|card| Planned::of(card.goods.order(self.cursor)).is_some()) => {
                self.tool = tool
            }
            None => self.object(ONLY_PLANTING),
        }
    }

    /// Plans what is in hand at the cursor, or takes back what is planned there.
    pub(super) fn plan_here(&mut self, app: &mut App, by_mouse: bool) {
        let Some(play) = app.play() else { return };
        let (at, cards) = (self.cursor, self.cards(play));
        let step = self.held(&cards).map(|card| Planned::of(card.goods.order(at)));
        match (play.bars_planning(), step) {
            _ if is_planned(play, at) => app.run_quietly(Lawn::Unplan(at).into()),
            (_, None) if by_mouse => {}
            (Some(error), _) => self.object_to(error),
            (_, None) => self.object(EMPTY_HAND),
            (_, Some(None)) => self.object(ONLY_PLANTING),
            (_, Some(Some(step))) => {
                app.run_quietly(Lawn::Plan(step).into());
                // Its packet is now recharging, or gone.
                if app.play().is_some_and(|play| is_planned(play, at)) {
                    self.tool = Tool::Hand;
                }
            }
        }
    }

    /// What the mouse does on the tile at the cursor.
    pub(super) fn point_while_paused(
        &mut self,
        kind: MouseEventKind,
        was_dragging_card: bool,
        app: &mut App,
    ) {
        match kind {
            MouseEventKind::Down(button) => {
                self.phase = Phase::Paused(Pause::Planning);
                if button != MouseButton::Left {
                    self.tool = Tool::Hand;
                }
                self.plan_here(app, true);
            }
            MouseEventKind::Up(MouseButton::Left) if was_dragging_card => self.plan_here(app, true),
            _ => {}
        }
    }
}
