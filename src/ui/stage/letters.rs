//! The scene where there are no pixels: each unit's own figure, on a floor of letters that tells the ground.

use ratatui::style::{Modifier, Style};

use super::Scene;
use super::airborne::{SWOLLEN, sun_spot};
use super::companions::{gifts, shaded_tiles, write_root};
use super::field::Spot;
use super::ground::Bed;
use super::inks::{CREAM, DANGER, GOLD, ICE, SHOOT, SMOKE, SOIL, STEEL, colour_of};
use super::motion::Show;
use super::props::parcel_art;
use super::units::is_under;
use crate::battle::{Feature, Find, ObstacleKind, Tile, UnitView};
use crate::content::{Class, Flight, House, Kind, Pos, Rgb, Side, Slide, Sprite, Trait};
use crate::ui::Sketch;
use crate::ui::canvas::{BLACK, WHITE};
use crate::ui::surface::{Surface, bold, ink, width_of};

/// A unit's figure, and its colour.
fn figure_of(kind: Kind) -> (&'static [&'static str], Rgb) {
    let own = || colour_of(Sprite::get(kind.sprite(), 8));
    (figure(kind.sprite()), kind.def().family.map_or_else(own, |family| family.def().colour))
}

fn figure(name: &str) -> &'static [&'static str] {
    Sprite::figure(name).unwrap_or_default()
}

fn reversed(colour: Rgb) -> Style {
    bold(colour).add_modifier(Modifier::REVERSED)
}

/// The letters under a unit for what its figure cannot show. `docs/art.md` lists them.
fn signs(unit: &UnitView, tile: Option<&Tile>) -> String {
    let is_plant = unit.kind.def().side() == Side::Plants;
    let signs = [
        (unit.guarded, '$'),
        (unit.side != unit.kind.def().side(), '>'),
        (!unit.casings.is_empty(), '['),
        (unit.encased || (is_plant && tile.is_some_and(|tile| tile.frost > 0)), '*'),
        (unit.is(Trait::Halted), 'z'),
        (!unit.statuses.is_empty(), '&'),
        (unit.glowing, '+'),
        (is_under(unit, 2), '!'),
        (is_under(unit, 1), '!'),
    ];
    signs.into_iter().filter(|sign| sign.0).map(|sign| sign.1).collect()
}

impl Scene<'_> {
    fn put(&self, surface: &mut Surface, pixel: (i32, i32), text: &str, style: Style) {
        surface.text(self.field.cells(pixel, width_of(text)), text, style);
    }

    /// The pixel in the row of cells that holds the floor under a spot.
    fn underfoot(&self, spot: impl Into<Spot>) -> (i32, i32) {
        let (x, y) = self.field.foot(spot);
        (x, y + self.field.floor() - 2)
    }

    fn stand(&self, surface: &mut Surface, lines: &[&str], (x, y): (i32, i32), colour: Rgb) {
        Sketch { surface, area: self.field.area }.stand(lines, (x, y.div_euclid(2) - 1), colour);
    }

    pub(super) fn write(&self, surface: &mut Surface) {
        surface.fill(self.field.area, BLACK);
        self.view.places().for_each(|(at, tile)| self.write_floor(surface, at, tile));
        self.write_margins(surface);
        gifts(self.view).for_each(|(to, family)| write_root(surface, &self.field, to, family));
        self.view.places().for_each(|(at, tile)| self.write_props(surface, at, tile));
        for unit in self.units_in_order() {
            let ((lines, colour), foot) = (figure_of(unit.kind), self.underfoot(self.spot_of(unit)));
            self.stand(
                surface,
                lines,
                foot,
                self.tint_of(unit).map_or(colour, |(tint, by)| colour.mix(tint, by)),
            );
            if unit.kind.def().class != Class::Boss {
                self.put(surface, foot, &signs(unit, self.view.tile(unit.tile())), reversed(colour));
            }
        }
        self.write_airborne(surface);
        self.write_counts(surface);
        self.write_numbers(surface);
    }

    fn write_floor(&self, surface: &mut Surface, at: Pos, tile: &Tile) {
        let (letters, colour) = Bed::of(tile).letters();
        let floor: String = letters.chars().cycle().take(self.field.tile_width as usize).collect();
        self.put(surface, self.underfoot(at), &floor, ink(colour));
    }

    /// The shade, the lines across the lawn, the geese, and how many machines are coming down each row.
    fn write_margins(&self, surface: &mut Surface) {
        let (field, view) = (self.field, self.view);
        for at in shaded_tiles(self.view) {
            let hatching = "/ ".repeat(field.tile_width as usize / 2);
            self.put(surface, (field.foot(at).0, field.corner(at).1), &hatching, ink(SMOKE.mix(STEEL, 30)));
        }
        for (at, colour) in self.lines() {
            let (x, top) = field.corner(at);
            (top..top + field.tile_height)
                .step_by(2)
                .for_each(|y| self.put(surface, (x, y), "|", bold(colour)));
        }
        for row in 1..=field.rows {
            let (x, y) = (self.post(row).0, field.subsoil(row));
            if view.has_goose(row) {
                self.stand(surface, figure("goose"), (x, y), CREAM);
            } else if view.level.house != House::Sockets || view.is_guarded(row) {
                self.stand(surface, figure("socket"), (x, y), STEEL);
            }
            if self.coming_in(row) > 0 {
                self.put(
                    surface,
                    (field.right() + 1, y),
                    &format!("<{}", self.coming_in(row).min(9)),
                    bold(DANGER),
                );
            }
        }
        for &at in
            view.level.hazards.tide.iter().flat_map(|tide| &tide.drains).chain(&view.level.hazards.marked)
        {
            self.put(surface, self.underfoot(at), "[||]", ink(STEEL));
        }
    }

    fn write_props(&self, surface: &mut Surface, at: Pos, tile: &Tile) {
        let foot = self.underfoot(at);
        if let Some(Feature::Roller(slide)) = tile.feature {
            self.put(surface, foot, if slide == Slide::Up { "o^^^^o" } else { "ovvvvo" }, bold(GOLD));
        }
        if let Some(kind) = tile.obstacle.map(|obstacle| obstacle.kind) {
            self.stand(
                surface,
                figure(kind.name()),
                foot,
                if kind == ObstacleKind::Ice { ICE } else { STEEL },
            );
            if let ObstacleKind::Manhole(Some(find)) = kind {
                self.put(surface, foot, if find == Find::Sun { "sun" } else { "compost" }, bold(GOLD));
            }
        }
        if let Some(mark) = tile.parcel {
            self.stand(surface, figure(parcel_art(mark)), foot, SOIL.mix(CREAM, 40));
        }
    }

    fn write_airborne(&self, surface: &mut Surface) {
        let field = self.field;
        for shot in &self.view.shots {
            let (def, spot) = (shot.kind.def(), self.shot_spot(shot));
            let letter = match def.flight {
                Flight::Straight => "-",
                Flight::Rolling if shot.gained < 0 => "(.)",
                Flight::Rolling if shot.gained >= SWOLLEN => "(@@@)",
                Flight::Rolling => "(@)",
                Flight::Lobbed | Flight::Signalled => "o",
                Flight::Drifting => "'",
            };
            let colour = colour_of(Sprite::get(def.sprite.name(), 8)).mix(WHITE, 30);
            self.put(surface, field.centre(spot), letter, bold(colour));
        }
        for effect in &self.motion.effects {
            let centre = field.centre(effect.at);
            match effect.show {
                Show::Sprite { name, .. } => {
                    self.put(surface, centre, "**", bold(colour_of(Sprite::get(name, 8))))
                }
                Show::Impact(_) => self.put(surface, centre, "*", bold(CREAM)),
                Show::Wreck { .. } => {
                    self.stand(surface, &[" . ,", "_x#x_"], self.underfoot(effect.at), STEEL)
                }
                Show::Goose => {
                    self.stand(surface, figure("goose"), self.underfoot(effect.goose_spot(self.clock)), CREAM)
                }
                _ => {}
            }
        }
        self.threatened().for_each(|at| self.put(surface, self.underfoot(at), ">>XX<<", reversed(DANGER)));
        for dropped in &self.view.dropped {
            self.put(
                surface,
                field.centre(dropped.at),
                &format!("{{{}}}", &*dropped.plant.def().label),
                reversed(SHOOT),
            );
        }
        for sun in &self.view.suns {
            let label = if sun.is_live() { "(!!)".into() } else { format!("*{}", sun.amount) };
            self.put(surface, field.centre(sun_spot(sun, self.between)), &label, reversed(GOLD));
        }
    }
}
