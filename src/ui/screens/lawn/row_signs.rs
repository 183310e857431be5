//! Each row's number, on the shed. That of a row in danger is lit, with `!`, or `!!` where no goose is left.

use ratatui::style::Modifier;

use crate::battle::View;
use crate::content::Pos;
use crate::ui::canvas::color;
use crate::ui::stage::Field;
use crate::ui::surface::{Surface, bold, columns, ink, rows, width_of};

/// In percent, at the shed.
const GLOW: i32 = 30;

pub fn draw(surface: &mut Surface, field: &Field, view: &View, warns: bool) {
    let (theme, in_danger) = (surface.theme, if warns { view.rows_in_danger() } else { Vec::new() });
    for row in 1..=field.rows {
        let (top, length) = (field.corner(Pos::new(1, row)).1, field.left + field.tile_width);
        let alarm = bold(theme.bad).bg(color(theme.background)).add_modifier(Modifier::REVERSED);
        let (sign, style) = match (in_danger.contains(&row), view.has_goose(row)) {
            (false, _) => (row.to_string(), ink(theme.dim).bg(color(theme.background))),
            (true, true) => (format!("{row}!"), alarm),
            (true, false) => (format!("{row}!!"), alarm),
        };
        if in_danger.contains(&row) && surface.display.has_scenery() {
            let bed = rows(field.area, top as u16 / 2, field.tile_height as u16 / 2);
            surface.paint(columns(bed, 0, length as u16), |canvas| {
                let strength = |x| GLOW * (length - x) / length;
                (0..length).for_each(|x| canvas.light(x, 0, 1, field.tile_height, theme.bad, strength(x)));
            });
        }
        surface.text(field.cells((0, top), width_of(&sign)), &sign, style);
    }
}
