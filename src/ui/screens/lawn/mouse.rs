//! What the mouse means on the lawn.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::controls::safe_collection;
use super::pause::Pause;
use super::{LawnScreen, Phase, Tool};
use crate::app::App;
use crate::battle::{Order, Sun};
use crate::content::{Pos, Side};
use crate::ui::stage::sun_spot;

/// How near the mouse must come to a sun, in tiles.
const SUN_REACH: f32 = 0.55;

impl LawnScreen {
    /// Says whether the event was the lawn's.
    pub(super) fn point(&mut self, mouse: &MouseEvent, app: &mut App) -> bool {
        let cell = Position::new(mouse.column, mouse.row);
        let was_dragging_card = self.is_dragging_card;
        self.pointer = Some(cell);
        match mouse.kind {
            MouseEventKind::Down(_) => {
                let has_labels = matches!(self.phase, Phase::Running | Phase::Paused(Pause::Planning));
                self.is_dragging_card = has_labels && self.tray.contains(cell);
            }
            MouseEventKind::Up(_) => self.is_dragging_card = false,
            MouseEventKind::ScrollDown | MouseEventKind::ScrollUp => {
                self.turn_cards(if mouse.kind == MouseEventKind::ScrollUp { -1 } else { 1 }, app);
                return true;
            }
            _ => {}
        }
        let (Some(play), Some(at)) = (app.play(), self.field.tile_at(cell)) else { return false };
        if self.is_paused(play) {
            self.aim_at(at);
            self.point_while_paused(mouse.kind, was_dragging_card, app);
            return true;
        }
        let (spot, is_click) =
            (self.field.spot_at(cell), mouse.kind == MouseEventKind::Down(MouseButton::Left));
        let is_under = |sun: &&Sun| sun_spot(sun, 0.0).distance_to(spot) <= SUN_REACH;
        let sun = play.view().suns.iter().find(is_under).filter(|_| play.side == Side::Plants);
        let is_free = self.tool == Tool::Hand;
        let collection = sun.and_then(|sun| {
            safe_collection(play.view(), sun.at)
                .or((is_click && is_free).then_some(Order::CollectSun(sun.at)))
        });
        self.aim_at(at);
        collection.into_iter().for_each(|order| app.run(order.into()));
        match mouse.kind {
            _ if is_click && is_free && collection.is_some() => {}
            MouseEventKind::Down(MouseButton::Left) => self.use_tool(app, true),
            MouseEventKind::Down(_) => self.tool = Tool::Hand,
            MouseEventKind::Drag(MouseButton::Left) if matches!(self.tool, Tool::Swap(from) if from != at) => {
                if let Tool::Swap(from) = std::mem::take(&mut self.tool) {
                    let (dx, dy) = (at.x - from.x, at.y - from.y);
                    let way = if dx.abs() >= dy.abs() { (dx.signum(), 0) } else { (0, dy.signum()) };
                    app.run(Order::Swap(from, Pos::new(from.x + way.0, from.y + way.1)).into());
                }
            }
            MouseEventKind::Up(MouseButton::Left) if was_dragging_card => self.use_tool(app, true),
            _ => {}
        }
        true
    }
}
