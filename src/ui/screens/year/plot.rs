//! A plan of the lawn as it stands between months.

use ratatui::layout::Rect;

use super::Message;
use crate::battle::Plot;
use crate::content::{Level, Pos, Rgb, Sprite, Terrain};
use crate::ui::Page;
use crate::ui::canvas::{BLACK, Brush, Canvas};
use crate::ui::surface::{bold, centred, columns, ink, row};
use crate::ui::widgets::Dusk;

const GOOSE: Rgb = Rgb::hex(0xf6f1e0);
const BEAK: Rgb = Rgb::hex(0xf08a3c);
const WATER: Rgb = Rgb::hex(0x24487c);
/// The least tile, in pixels, that holds a plant's own sprite. A smaller has a sprig in its family's colour.
const SPRITE: i32 = 6;

fn paint(area: Rect, level: &Level, plot: &Plot, tile: i32) -> Canvas {
    let scenery = level.season.map(|season| &season.def().scenery);
    let (green, tarmac) = scenery.map_or((Dusk::GREEN, Dusk::TARMAC), |it| (it.green, it.tarmac));
    let turf = scenery.and_then(|it| it.turf).unwrap_or(Dusk::GRASS);
    let mut canvas = Canvas::new(area, green.mix(BLACK, 45));
    for at in level.tiles() {
        let (back, floor) = match level.terrain(at) {
            Terrain::Green => (green, turf.mix(green, 45)),
            Terrain::Tarmac | Terrain::Cracked => (tarmac, tarmac.mix(GOOSE, 14)),
            Terrain::Water => (WATER, WATER),
            Terrain::Gap => (BLACK, BLACK),
        };
        canvas.fill(at.x * tile, (at.y - 1) * tile, tile, tile, back);
        canvas.fill(at.x * tile, at.y * tile - 1, tile, 1, floor);
    }
    let geese =
        (1..=level.rows).filter(|row| !plot.unguarded.contains(row)).map(|row| (None, Pos::new(0, row)));
    for (plant, at) in geese.chain(plot.plants.iter().map(|&(plant, at)| (Some(plant), at))) {
        let (x, y) = (at.x * tile + tile / 2, at.y * tile);
        if tile >= SPRITE {
            canvas.stamp(
                Sprite::get(plant.map_or("goose", |it| it.sprite()), tile),
                (x, y),
                Brush::default(),
            );
        } else if let Some(plant) = plant {
            canvas.block(x - 1, y - 3, 2, 2, plant.family().def().colour);
            canvas.dot(x - 1, y - 1, Dusk::GRASS);
        } else {
            canvas.block(x - 2, y - 2, 3, 1, GOOSE);
            canvas.dot(x, y - 3, GOOSE);
            canvas.dot(x + 1, y - 3, BEAK);
        }
    }
    canvas
}

fn write(page: &mut Page<Message>, area: Rect, level: &Level, plot: &Plot) {
    let (theme, wide, tall) =
        (page.theme, area.width / (level.columns as u16 + 1), area.height / level.rows as u16);
    let cell = |at: Pos| columns(row(area, (at.y as u16 - 1) * tall.max(1)), at.x as u16 * wide, wide);
    for at in level.tiles() {
        match plot.plants.iter().find(|it| it.1 == at) {
            Some((plant, _)) => page.text(cell(at), &plant.def().label, bold(plant.family().def().colour)),
            None => page.text(cell(at), &level.terrain(at).mark().to_string().repeat(2), ink(theme.dim)),
        };
    }
    for row in (1..=level.rows).filter(|row| !plot.unguarded.contains(row)) {
        page.text(cell(Pos::new(0, row)), "g>", bold(theme.text));
    }
}

/// Draws it at the left of an area, in at most half of that, and gives the rest.
pub fn draw(page: &mut Page<Message>, area: Rect, level: &Level, plot: &Plot) -> Rect {
    let across = level.columns + 1;
    let tile = (i32::from(area.width) / 2 / across).min(i32::from(area.height) * 2 / level.rows);
    let tile = if tile >= SPRITE { Sprite::size_for(tile) } else { tile.clamp(1, 4) };
    let side = columns(area, 0, (tile * across) as u16 + 1);
    let plan = centred(side, side.width - 1, ((tile * level.rows) as u16).div_ceil(2));
    if page.display.has_scenery() {
        page.show(plan, &paint(plan, level, plot, tile));
    } else {
        write(page, plan, level, plot);
    }
    columns(area, side.width, u16::MAX)
}
