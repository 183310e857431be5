//! Text on the lawn: amounts that float up and, where there are no pixels, a label on everything.

use ratatui::style::{Modifier, Style};

use super::View;
use super::airborne::sun_spot;
use super::field::Spot;
use super::motion::Kind;
use crate::battle::{Ground, ObstacleKind, SunKind, Tile, Treasure, VaseMark, Zombie};
use crate::content::{Dist, House, Pos, Rgb, Slide};
use crate::ui::canvas::{BLACK, WHITE, color};
use crate::ui::surface::{Surface, bold, width_of};

const PLANT: Rgb = Rgb::hex(0x80f040);
const ZOMBIE: Rgb = Rgb::hex(0xff6050);
const SUN: Rgb = Rgb::hex(0xffe03c);

fn marks<const N: usize>(marks: [(bool, char); N]) -> String {
    marks.into_iter().filter(|mark| mark.0).map(|mark| mark.1).collect()
}

fn zombie_label(zombie: &Zombie) -> String {
    let label = &zombie.kind.def().label;
    let status = marks([
        (!zombie.armor.is_empty(), '^'),
        (zombie.chilled.is_running() || zombie.frozen.is_running(), '*'),
        (zombie.stunned.is_running(), 'z'),
        (zombie.poison.is_some(), '%'),
        (zombie.submerged, '~'),
        (zombie.glowing, '+'),
        (zombie.hypnotised, '@'),
        (zombie.health * 2 < zombie.max_health, '!'),
    ]);
    if zombie.pace > Dist::ZERO { format!("{label}{status}>") } else { format!("<{label}{status}") }
}

fn plant_label(tile: &Tile) -> Option<String> {
    let labels: Vec<&str> = tile.plants().map(|plant| plant.kind.def().label.as_str()).collect();
    let plant = tile.plants().next()?;
    let status =
        marks([(tile.frost > 0, '*'), (plant.guarded, '$'), (plant.health * 2 < plant.max_health, '!')]);
    Some(if tile.cat.is_some() { "cat".into() } else { format!("{}{status}", labels.join("/")) })
}

fn ground_label(tile: &Tile) -> Option<&'static str> {
    Some(match (tile.obstacle.map(|obstacle| obstacle.kind), tile.vase.map(|vase| vase.mark), tile.ground) {
        (Some(ObstacleKind::Grave(Some(Treasure::Sun))), ..) => "sun",
        (Some(ObstacleKind::Grave(Some(Treasure::PlantFood))), ..) => "food",
        (Some(ObstacleKind::Grave(None)), ..) => "RIP",
        (Some(other), ..) => other.name(),
        (_, Some(VaseMark::Plain), _) => "?",
        (_, Some(VaseMark::Plant), _) => "plant",
        (_, Some(VaseMark::Giant), _) => "GG",
        (_, _, Ground::Crater) => "crater",
        (_, _, Ground::Slider(Slide::Up)) => "^^^",
        (_, _, Ground::Slider(Slide::Down)) => "vvv",
        _ => return None,
    })
}

impl View<'_> {
    fn write(&self, surface: &mut Surface, pixel: (i32, i32), text: &str, style: Style) {
        surface.text(self.field.cells(pixel, width_of(text)), text, style);
    }

    pub(super) fn write_amounts(&self, surface: &mut Surface) {
        for effect in &self.motion.effects {
            if let Kind::Amount(amount) = effect.kind {
                let spot = effect.at.shifted(0.0, -0.4 * effect.part(self.clock));
                self.write(
                    surface,
                    self.field.centre(spot),
                    &format!("+{amount}"),
                    bold(SUN).bg(color(BLACK)),
                );
            }
        }
    }

    pub(super) fn write_labels(&self, surface: &mut Surface) {
        let (field, battle) = (self.field, self.battle);
        let low = |spot: Spot| (field.foot(spot).0, field.foot(spot).1 - 1);
        let tagged = |colour| bold(colour).add_modifier(Modifier::REVERSED);
        for (at, tile) in battle.tiles() {
            if battle.is_water(at.x) {
                self.write(surface, low(at.into()), "~ ~ ~ ~", bold(Rgb::hex(0x50a0ff)));
            }
            ground_label(tile).inspect(|label| {
                self.write(surface, (field.foot(at).0, field.foot(at).1 - 5), label, bold(WHITE))
            });
            plant_label(tile)
                .inspect(|label| self.write(surface, low(at.into()), &format!("[{label}]"), bold(PLANT)));
        }
        for row in (1..=field.rows).filter(|&row| battle.is_guarded(row)) {
            let label = if battle.level().house == House::Brains { "BRN" } else { "MOW" };
            self.write(surface, low(Spot::from(Pos::new(0, row)).shifted(0.2, 0.0)), label, bold(WHITE));
        }
        for plant in battle.plants().filter(|plant| plant.guarded) {
            self.write(surface, (field.right() + 1, low(plant.at.into()).1), "|>", tagged(SUN));
        }
        for zombie in battle.zombies() {
            let (x, y) = field.foot(self.spot_of(zombie));
            self.write(surface, (x, y - field.tile_height.min(8)), &zombie_label(zombie), tagged(ZOMBIE));
        }
        for dropped in battle.dropped() {
            self.write(
                surface,
                field.centre(dropped.at),
                &format!("{{{}}}", dropped.plant.def().label),
                tagged(PLANT),
            );
        }
        for sun in battle.suns() {
            let label =
                if sun.kind == SunKind::Radioactive { "(!!)".into() } else { format!("(*{})", sun.amount) };
            self.write(surface, field.centre(sun_spot(sun, self.between)), &label, tagged(SUN));
        }
    }
}
