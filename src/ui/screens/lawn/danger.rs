//! A warning sign at the shed's end of each row in danger: `!`, or `!!` where no goose is left.

use ratatui::style::Modifier;

use crate::battle::View;
use crate::content::Pos;
use crate::ui::canvas::color;
use crate::ui::stage::Field;
use crate::ui::surface::{Surface, bold, width_of};

pub fn draw(surface: &mut Surface, field: &Field, view: &View) {
    let theme = surface.theme;
    for row in view.rows_in_danger() {
        let sign = if view.has_goose(row) { " ! " } else { " !! " };
        let style = bold(theme.bad).bg(color(theme.background)).add_modifier(Modifier::REVERSED);
        if surface.display.has_scenery() {
            // A glow from the shed, which fades along the row.
            surface.paint(field.area, |canvas| {
                let (top, length) = (field.corner(Pos::new(1, row)).1, field.left + field.tile_width);
                (0..length).for_each(|x| {
                    canvas.light(x, top, 1, field.tile_height, theme.bad, 30 * (length - x) / length)
                });
            });
        }
        surface.text(field.cells((0, field.corner(Pos::new(1, row)).1), width_of(sign)), sign, style);
    }
}
