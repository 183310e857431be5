//! The marks on the lawn's tiles: the cursor, what is about to go under it, and the hint of a swap.

use ratatui::style::Modifier;

use super::cards::{Card, Goods};
use super::{LawnScreen, Tool};
use crate::app::Play;
use crate::battle::Battle;
use crate::content::{Pos, Rgb, Sprite};
use crate::ui::Theme;
use crate::ui::canvas::{Brush, Canvas, WHITE};
use crate::ui::stage::stamp_zombie;
use crate::ui::surface::{Surface, bold};

const HINT: Rgb = Rgb::hex(0x60f0ff);

impl LawnScreen {
    /// The two tiles of the best swap, blinking, once the player has gone a while without a line.
    fn hinted(&self, battle: &Battle) -> Vec<Pos> {
        let best = || battle.open_swaps().into_iter().max_by_key(|swap| swap.2);
        let swap = (self.clock > self.hint_at && self.clock % 1.0 < 0.7).then(best).flatten();
        swap.map_or(Vec::new(), |(first, second, _)| vec![first, second])
    }

    /// Whether what is in hand cannot be used at the cursor.
    fn is_refused(&self, play: &Play, cards: &[Card]) -> bool {
        let order = self.use_here(play, cards).1.filter(|_| self.tool != Tool::Hand);
        order.is_some_and(|order| play.battle.check(play.side, order).is_err())
    }

    pub(super) fn paint_cursor(&self, canvas: &mut Canvas, play: &Play, cards: &[Card], theme: &Theme) {
        let (field, is_refused) = (self.field, self.is_refused(play, cards));
        let frame = |canvas: &mut Canvas, at, colour| {
            let (x, y) = field.corner(at);
            canvas.outline(x, y, field.tile_width, field.tile_height, colour);
        };
        self.hinted(&play.battle).into_iter().for_each(|at| frame(canvas, at, HINT));
        let (foot, ghost) = (field.foot(self.cursor), Brush { fade: 45, ..Brush::default() });
        match (self.tool, self.held(cards).map(|card| card.goods)) {
            (Tool::Swap(from), _) => {
                let (x, y) = field.corner(from);
                canvas.wash(x, y, field.tile_width, field.tile_height, WHITE, 35);
            }
            (Tool::Food, _) => canvas.stamp(Sprite::get("plant-food", field.art), foot, Brush::default()),
            (Tool::Shovel, _) => canvas.stamp(Sprite::get("shovel", field.art), foot, Brush::default()),
            _ if is_refused => {}
            (_, Some(Goods::Seed(seed))) => {
                canvas.stamp(Sprite::get(&seed.plant.def().id, field.art), foot, ghost)
            }
            (_, Some(Goods::Zombie(kind) | Goods::Specimen(kind))) => {
                stamp_zombie(canvas, kind, field.art, foot, ghost)
            }
            _ => {}
        }
        frame(canvas, self.cursor, if is_refused { theme.bad } else { theme.cursor });
    }

    /// The same where there are no pixels: a bar of letters down each side of a tile.
    pub(super) fn write_cursor(&self, surface: &mut Surface, play: &Play, cards: &[Card]) {
        let (field, theme) = (self.field, surface.theme);
        let cursor = match self.tool {
            _ if self.is_refused(play, cards) => (["x", "x"], theme.bad),
            Tool::Swap(_) => (["<", ">"], theme.accent),
            _ => (["[", "]"], WHITE),
        };
        let hints = self.hinted(&play.battle).into_iter().map(|at| (at, (["?", "?"], HINT)));
        for (at, ([left, right], colour)) in hints.chain([(self.cursor, cursor)]) {
            let ((x, top), style) = (field.corner(at), bold(colour).add_modifier(Modifier::REVERSED));
            for y in (top..top + field.tile_height).step_by(2) {
                surface.text(field.cells((x, y), 1), left, style);
                surface.text(field.cells((x + field.tile_width - 1, y), 1), right, style);
            }
        }
    }
}
