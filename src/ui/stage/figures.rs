//! Where there are no pixels, what stands on the lawn is drawn in letters. Its label says exactly what it is.

use super::View;
use super::field::Spot;
use crate::battle::{Doing, Obstacle, ObstacleKind, Tile, Zombie};
use crate::content::{Class, Dist, Family, Layer, PlantId, Rgb, Sprite};
use crate::ui::Sketch;
use crate::ui::canvas::WHITE;
use crate::ui::surface::Surface;

type Figure = [&'static str; 3];

const GRAVE: Figure = [" .---. ", " |   | ", " |___| "];
const BLOCK: Figure = ["+----+", "|    |", "+----+"];
const VASE: Figure = ["  )-(  ", "(     )", " \\___/ "];
const CAT: Figure = ["/\\_/\\", "(o.o)", " > < "];
const STONE: Rgb = Rgb::hex(0xb0b0b8);
const CLAY: Rgb = Rgb::hex(0xd89050);

pub const ZOMBIE_FIGURE: Figure = [" (oo)", "==##|", "  /\\ "];

/// A plant's figure, and its colour.
pub fn plant_figure(plant: PlantId) -> (Figure, Rgb) {
    (family_figure(plant), colour_of(Sprite::get(&plant.def().id, 8)))
}

fn family_figure(plant: PlantId) -> Figure {
    let def = plant.def();
    match def.family {
        _ if def.layer == Layer::Pad => ["", "", "(___)"],
        Family::Sun => [" \\|/ ", "-(\")-", " /|\\ "],
        Family::Shooter => [" __  ", "(o_=O", " \\|/ "],
        Family::StrikeThrough => [" ,^. ", "(o_=>", " _|_ "],
        Family::Homing => [" ^ ^ ", "(o.o)", " \\|/ "],
        Family::Lobber => ["O.   ", " \\__ ", " (oo)"],
        Family::Explosive => ["  ,* ", "(> <)", " `-' "],
        Family::Melee => [" ,,, ", "(oo)@", " ||  "],
        Family::Wall => [" .-. ", "|o o|", "|___|"],
        Family::Modifier => [" ~~~ ", "(o o)", " | | "],
        Family::Mint => [" /|\\ ", "<o|o>", " \\|/ "],
    }
}

/// The mean of a sprite's lit pixels.
pub(super) fn colour_of(sprite: &Sprite) -> Rgb {
    let pixels = (0..sprite.height)
        .flat_map(|y| sprite.row(y))
        .map(|pixel| pixel.colour())
        .filter(|it| it.brightness() > 90);
    (1..).zip(pixels).fold(WHITE, |mean, (count, pixel)| mean.mix(pixel, 100 / count))
}

impl View<'_> {
    pub(super) fn write_figures(&self, surface: &mut Surface) {
        let mut sketch = Sketch { surface, area: self.field.area };
        let mut stand = |lines: &[&str], spot: Spot, lift: i32, colour| {
            let (x, y) = self.field.foot(spot);
            sketch.stand(lines, (x, (y - 1).div_euclid(2) - lift), colour);
        };
        for (at, tile) in self.battle.tiles() {
            if let Some((figure, colour)) = self.tile_figure(tile) {
                stand(&figure, at.into(), 1, colour);
            }
        }
        for zombie in self.battle.zombies().iter().filter(|it| it.kind.def().class != Class::Boss) {
            let colour = self.tint_of(zombie).map_or(STONE, |(tint, _)| tint.mix(WHITE, 25));
            stand(&self.zombie_figure(zombie), self.spot_of(zombie), 0, colour);
        }
    }

    fn tile_figure(&self, tile: &Tile) -> Option<(Figure, Rgb)> {
        match tile.obstacle {
            Some(Obstacle { kind: ObstacleKind::Grave(_), .. }) => Some((GRAVE, STONE)),
            Some(_) => Some((BLOCK, super::plants::ICE)),
            None if tile.vase.is_some() => Some((VASE, CLAY)),
            None if tile.cat.is_some() => Some((CAT, WHITE)),
            None => {
                let plant = tile.plant(Layer::Main).or(tile.plants().next())?;
                Some(plant_figure(plant.kind))
            }
        }
    }

    fn zombie_figure(&self, zombie: &Zombie) -> Figure {
        let (pose, [head, body, legs]) = (self.pose_of(zombie).0, ZOMBIE_FIGURE);
        let head = if zombie.doing == Doing::Eating && pose == "eat" { " (><)" } else { head };
        let body = if zombie.pace > Dist::ZERO { " |##==" } else { body };
        match zombie.kind.def().class {
            Class::Thing => BLOCK,
            _ if zombie.submerged => ["", "  |  ", " ~|~ "],
            _ => [head, body, if pose == "walk" { "  || " } else { legs }],
        }
    }
}
