//! What each kind of ground looks like, pixel by pixel. A bed is seen from the side: dusk behind, and a floor.
//!
//! Nobody need see hue to tell the three that matter. Wet tar is darkest, and lies in glossy waves; green is next, and
//! has upright tufts; tarmac is lightest, and has level courses of grit.

use super::inks::{CREAM, GRASS, ICE, MOSS, NIGHT, SHOOT, SOIL, STEEL, TAR, WATER};
use super::{Field, Landscape};
use crate::battle::{Cover, Feature, Tile};
use crate::content::{Art, Rgb, Sprite};
use crate::player::ColorDepth;
use crate::ui::canvas::{BLACK, WHITE, noise};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bed {
    Green,
    Tar,
    Tarmac,
    Cracked,
    Mossy,
    Salted,
    Water,
    Gap,
}

impl Bed {
    pub fn of(tile: &Tile) -> Self {
        match tile.cover {
            _ if tile.feature == Some(Feature::Gap) => Self::Gap,
            _ if tile.water => Self::Water,
            _ if tile.salt.is_running() => Self::Salted,
            Cover::Green => Self::Green,
            Cover::Tar { .. } => Self::Tar,
            Cover::Tarmac => Self::Tarmac,
            Cover::Cracked { .. } => Self::Cracked,
            Cover::Mossy => Self::Mossy,
        }
    }

    pub fn is_paved(self) -> bool {
        matches!(self, Self::Tarmac | Self::Cracked | Self::Mossy)
    }

    /// The letters that repeat along its floor where there are no pixels, and their colour.
    pub fn letters(self) -> (&'static str, Rgb) {
        match self {
            Self::Green => (",  ,", GRASS),
            Self::Tar => ("%", Rgb::hex(0x6a3c8c)),
            Self::Tarmac => ("=", Rgb::hex(0xb8bdd0)),
            Self::Cracked => ("=/=\\", STEEL),
            Self::Mossy => ("=,", MOSS),
            Self::Salted => (":", CREAM),
            Self::Water => ("~", ICE),
            Self::Gap => (" ", BLACK),
        }
    }
}

/// A place's grounds, at one size and in the colours that a terminal has.
#[derive(Clone, Copy)]
pub struct Grounds {
    field: Field,
    /// What is behind a green bed, and behind a paved one.
    dusk: (Rgb, Rgb),
    turf: Rgb,
    soil: Rgb,
    slab: Rgb,
    /// The chippings that show in a paved bed.
    grit: Rgb,
    slick: Slick,
    /// With fewer colours, faint scenery comes out as blotches.
    pub is_detailed: bool,
    kerb: Option<&'static Sprite>,
    frieze: Option<&'static Sprite>,
}

/// The colours of wet tar.
#[derive(Clone, Copy)]
struct Slick {
    behind: Rgb,
    body: Rgb,
    /// The surface of its waves, low and high, and the light on the high.
    trough: Rgb,
    crest: Rgb,
    glint: Rgb,
}

impl Slick {
    /// A palette's green bed is nearly black, so there the tar is quite black, and has less shine.
    fn new(green: Rgb, colours: ColorDepth) -> Self {
        let (sheen, plum, violet) = (Rgb::hex(0x5a3f70), Rgb::hex(0x5f005f), Rgb::hex(0x8700af));
        let (behind, body, trough, crest, glint) = match colours {
            ColorDepth::Truecolor => (green.mix(TAR, 80), TAR, sheen, sheen, STEEL),
            ColorDepth::Ansi256 => (BLACK, BLACK, plum, plum, violet),
            _ => (BLACK, BLACK, BLACK, violet, violet),
        };
        Self { behind, body, trough, crest, glint }
    }
}

impl Grounds {
    pub fn new(field: Field, landscape: Landscape, colours: ColorDepth) -> Self {
        let scenery = landscape.scenery();
        let (green, tarmac) = (landscape.land(), landscape.lit(scenery.tarmac));
        let hex = Rgb::hex;
        let (dusk, turf, soil, slab) = match colours {
            ColorDepth::Truecolor => {
                let soil = green.mix(SOIL, 22).mix(BLACK, 25);
                let turf = scenery.turf.map_or(green.mix(GRASS, 58), |turf| green.mix(turf, 70));
                ((green, tarmac), turf, soil, tarmac.mix(STEEL, 46))
            }
            // Entries of the palette. It has no dark green, so the turf alone is green.
            ColorDepth::Ansi256 => {
                ((hex(0x1c1c1c), hex(0x3a3a3a)), hex(0x005f00), hex(0x262626), hex(0x767676))
            }
            _ => ((BLACK, BLACK), GRASS, BLACK, STEEL.mix(WHITE, 20)),
        };
        let grit = match colours {
            ColorDepth::Truecolor => tarmac.mix(STEEL, 16),
            ColorDepth::Ansi256 => hex(0x4e4e4e),
            _ => hex(0x707070),
        };
        let is_detailed = colours == ColorDepth::Truecolor;
        let drawn =
            |art: Option<Art>| art.filter(|_| is_detailed).map(|art| Sprite::get(art.name(), field.art));
        Self {
            field,
            dusk,
            turf,
            soil,
            slab,
            grit,
            slick: Slick::new(green, colours),
            is_detailed,
            kerb: drawn(scenery.kerb),
            frieze: drawn(scenery.frieze),
        }
    }

    /// The colour of a pixel of the scene, if its tile were of some ground.
    pub fn colour(&self, bed: Bed, x: i32, y: i32) -> Rgb {
        let Field { left, top, tile_width, tile_height, .. } = self.field;
        let (row, down) = ((y - top) / tile_height, (y - top) % tile_height);
        // `up` is 0 at the surface, and less in the floor.
        let (across, up) = ((x - left).rem_euclid(tile_width), tile_height - self.field.floor() - down);
        let place = Place { x: x + row * 5, across, up, speck: noise(x, y) };
        let colour = match bed {
            Bed::Green => self.green(place),
            Bed::Tar => self.tar(place),
            Bed::Tarmac => self.tarmac(place),
            Bed::Cracked => self.cracked(place),
            Bed::Mossy => self.mossy(place),
            Bed::Salted => self.salted(place),
            Bed::Water => self.water(place),
            Bed::Gap => self.gap(place),
        };
        // The frieze hangs along the top of the lawn, and wherever the machines have the ground.
        let strength = if row == 0 { 32 } else { 13 * i32::from(bed.is_paved() || bed == Bed::Water) };
        let hung = self.frieze.and_then(|frieze| frieze.pixel((x + row * 11) % frieze.width.max(1), down));
        hung.map_or(colour, |hung| colour.mix(hung, strength))
    }

    fn green(&self, Place { across, up, speck, .. }: Place) -> Rgb {
        // A tuft at each tile's edge lets the columns be counted.
        let tuft = if across == 0 { self.field.scaled(2) } else { i32::from(speck % 11 == 0) };
        match up {
            ..0 => self.soil,
            _ if up <= tuft => self.turf,
            _ => self.dusk.0,
        }
    }

    fn tar(&self, Place { x, up, .. }: Place) -> Rgb {
        let swell = self.field.scaled(2) + (x / 2 % 2);
        match x % 4 {
            _ if up > swell => self.slick.behind,
            _ if up < swell => self.slick.body,
            2 => self.slick.glint,
            3 => self.slick.crest,
            _ => self.slick.trough,
        }
    }

    fn tarmac(&self, Place { x, across, up, .. }: Place) -> Rgb {
        let base = self.dusk.1.mix(BLACK, 35);
        match up {
            1.. if up % 3 == 2 && (x + up) % 4 == 0 => self.grit,
            1.. => self.dusk.1,
            0 if across == 0 => base,
            0 => self.slab,
            _ => {
                let marking =
                    self.kerb.and_then(|kerb| kerb.pixel(x % kerb.width.max(1), (kerb.height + up).max(0)));
                marking.map_or(base, |marking| base.mix(marking, 38))
            }
        }
    }

    fn cracked(&self, place: Place) -> Rgb {
        let (Place { across, up, .. }, width) = (place, self.field.tile_width);
        let zigzag = [0, 1, 0, -1][up.rem_euclid(4) as usize];
        let is_main = across == width / 3 + zigzag && up <= self.field.art * 2 / 3;
        let is_branch = across == width * 3 / 4 - zigzag && up <= self.field.art / 3;
        match up {
            _ if !is_main && !is_branch => self.tarmac(place).mix(self.dusk.0, 30),
            ..=1 => SHOOT.mix(GRASS, 60),
            _ => TAR,
        }
    }

    fn mossy(&self, place: Place) -> Rgb {
        let cushion = i32::from(place.x % 4 != 0) * self.field.scaled(1);
        match place.up {
            ..0 => self.tarmac(place),
            up if up <= cushion => MOSS.mix(self.dusk.1, 20 + place.x / 2 % 2 * 20),
            _ => self.dusk.1.mix(self.dusk.0, 45).mix(GRASS, 12),
        }
    }

    fn salted(&self, Place { x, up, speck, .. }: Place) -> Rgb {
        match up {
            0 => CREAM.mix(STEEL, x % 2 * 40),
            1 if x % 3 == 0 => CREAM.mix(STEEL, 50),
            ..0 if speck % 2 == 0 => STEEL,
            ..0 => self.slab,
            _ => self.dusk.1.mix(STEEL, 22),
        }
    }

    fn water(&self, Place { x, up, .. }: Place) -> Rgb {
        match up - self.field.scaled(2) {
            0 if x % 6 < 2 => ICE,
            -1..=0 => WATER,
            ..-1 => WATER.mix(NIGHT, 35),
            _ => self.dusk.0.mix(WATER, 24),
        }
    }

    /// No floor, and the lit windows of the street a long way down.
    fn gap(&self, Place { up, speck, .. }: Place) -> Rgb {
        if up < 2 && speck % 9 == 0 { NIGHT.mix(SOIL, 55) } else { NIGHT.mix(WHITE, up.clamp(0, 4)) }
    }
}

/// Where a pixel is.
#[derive(Clone, Copy)]
struct Place {
    /// Along the row, offset so that patterns do not line up from row to row.
    x: i32,
    /// From its tile's left edge, and above its floor.
    across: i32,
    up: i32,
    /// A number of its own, for scatter.
    speck: i32,
}
