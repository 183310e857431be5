//! Pixel art, read from the text files in `assets/sprites/`. `docs/art.md` gives their format.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};

use super::{Pixel, Rgb};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sprites");

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sprite {
    pub width: i32,
    pub height: i32,
    pixels: Vec<Pixel>,
}

/// The tile sizes that art is drawn for, then those made by enlarging it.
const SIZES: [i32; 8] = [6, 8, 12, 16, 18, 24, 30, 36];

/// A sprite's drawings at 8 and 12, and the sizes made from them on first use.
#[derive(Default)]
struct Drawings([OnceLock<Sprite>; SIZES.len()]);

/// By name, then by pose; the plain sprite is the pose "".
static ART: LazyLock<HashMap<&str, Vec<(&str, Drawings)>>> = LazyLock::new(|| {
    let mut art: HashMap<&str, Vec<(&str, Drawings)>> = HashMap::new();
    let text =
        |file: &include_dir::File<'static>| std::str::from_utf8(FILES.get_file(file.path())?.contents()).ok();
    let mut shared = [None; 128];
    read_file(FILES.get_file("palette.txt").and_then(text).unwrap_or(""), &mut shared);
    for sketch in FILES.files().filter_map(text).flat_map(|text| read_file(text, &mut shared.clone())) {
        let (name, pose) = sketch.name.split_once('/').unwrap_or((sketch.name, ""));
        let poses = art.entry(name).or_default();
        let index = poses.iter().position(|(known, _)| *known == pose).unwrap_or_else(|| {
            poses.push((pose, Drawings::default()));
            poses.len() - 1
        });
        poses[index].1.0[slot(sketch.size)].get_or_init(|| sketch.coloured());
    }
    art
});

fn slot(size: i32) -> usize {
    SIZES.iter().rposition(|&known| known <= size).unwrap_or(0)
}

impl Sprite {
    /// The size of art that fits a tile of `size` pixels.
    pub fn size_for(size: i32) -> i32 {
        SIZES[slot(size)]
    }

    /// A pose of a sprite for a tile of `size` pixels, if that pose was drawn.
    pub fn find(name: &str, pose: &str, size: i32) -> Option<&'static Self> {
        let (_, Drawings(sizes)) = ART.get(name)?.iter().find(|(known, _)| *known == pose)?;
        let size = Self::size_for(size);
        let drawn_at = if size < 12 { 8 } else { 12 };
        let drawn = sizes[slot(drawn_at)].get()?;
        Some(sizes[slot(size)].get_or_init(|| drawn.doubled().doubled().resized(size, drawn_at * 4)))
    }

    /// Like [`Sprite::find`], but a missing pose gives the plain sprite, and a missing sprite an empty one.
    pub fn posed(name: &str, pose: &str, size: i32) -> &'static Self {
        static EMPTY: Sprite = Sprite { width: 0, height: 0, pixels: Vec::new() };
        Self::find(name, pose, size).or_else(|| Self::find(name, "", size)).unwrap_or(&EMPTY)
    }

    pub fn get(name: &str, size: i32) -> &'static Self {
        Self::posed(name, "", size)
    }

    /// Every sprite's name and pose.
    #[cfg(feature = "internals")]
    pub fn names() -> impl Iterator<Item = (&'static str, &'static str)> {
        ART.iter().flat_map(|(name, poses)| poses.iter().map(|(pose, _)| (*name, *pose)))
    }

    pub fn pixel(&self, x: i32, y: i32) -> Option<Rgb> {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        inside.then(|| self.row(y)[x as usize]).filter(|pixel| pixel.is_figure()).map(Pixel::colour)
    }

    pub fn row(&self, y: i32) -> &[Pixel] {
        &self.pixels[(y * self.width) as usize..][..self.width as usize]
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self.pixel(y, self.height - 1 - x))
    }

    fn from_fn(width: i32, height: i32, pixel: impl Fn(i32, i32) -> Option<Rgb>) -> Self {
        let packed =
            |i| pixel(i % width, i / width).map_or(Pixel::default(), |colour| Pixel::new(colour, true));
        Self { width, height, pixels: (0..width * height).map(packed).collect() }
    }

    /// Twice the size by the Scale2x rule, which smooths diagonals and adds no colours.
    fn doubled(&self) -> Self {
        Self::from_fn(self.width * 2, self.height * 2, |x, y| {
            let (dx, dy, x, y) = (x % 2 * 2 - 1, y % 2 * 2 - 1, x / 2, y / 2);
            let (beside, over) = (self.pixel(x + dx, y), self.pixel(x, y + dy));
            let is_corner =
                beside == over && beside != self.pixel(x, y - dy) && over != self.pixel(x - dx, y);
            if is_corner { beside } else { self.pixel(x, y) }
        })
    }

    fn resized(&self, to: i32, from: i32) -> Self {
        let source = |n: i32| (2 * n + 1) * from / (2 * to);
        let scale = |n: i32| (n * to + from / 2) / from;
        Self::from_fn(scale(self.width), scale(self.height), |x, y| self.pixel(source(x), source(y)))
    }
}

type Palette = [Option<Rgb>; 128];

/// A sprite as written: letters, and the colours that they stand for.
struct Sketch {
    name: &'static str,
    size: i32,
    /// Grids laid over each other, joined at the middle of their bottom rows.
    layers: Vec<Vec<&'static [u8]>>,
    recolours: Vec<&'static str>,
    palette: Palette,
}

impl Sketch {
    fn coloured(&self) -> Sprite {
        let width = self.layers.iter().flatten().map(|row| row.len()).max().unwrap_or(0) as i32;
        let height = self.layers.iter().map(Vec::len).max().unwrap_or(0) as i32;
        Sprite::from_fn(width, height, |x, y| {
            let letter = self.layers.iter().rev().find_map(|layer| {
                let row = layer.get(usize::try_from(y - height + layer.len() as i32).ok()?)?;
                row.get(usize::try_from(x - (width - row.len() as i32) / 2).ok()?).filter(|&&c| c != b'.')
            })?;
            let colour = self.palette[usize::from(letter & 127)];
            assert!(colour.is_some() || *letter == b'_', "{}: no colour for {}", self.name, *letter as char);
            colour
        })
    }
}

fn recolour<'a>(palette: &mut Palette, entries: impl Iterator<Item = &'a str>) {
    for (letter, colour) in entries.filter_map(|entry| entry.split_once('=')) {
        palette[usize::from(letter.bytes().next().unwrap_or(0) & 127)] = Rgb::parse(colour);
    }
}

fn read_file(text: &'static str, palette: &mut Palette) -> Vec<Sketch> {
    let mut sketches: Vec<Sketch> = Vec::new();
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(entries) = line.strip_prefix("palette ") {
            recolour(palette, entries.split_whitespace());
        } else if let Some(heading) = line.strip_prefix("sprite ") {
            let words: Vec<&str> = heading.split_whitespace().collect();
            let (name, size) = (words[0], words.get(1).and_then(|size| size.parse().ok()).unwrap_or(12));
            let base = words.get(3).filter(|_| words[2] == "from").map(|base| {
                let earlier = sketches.iter().find(|sketch| sketch.name == *base && sketch.size == size);
                earlier.unwrap_or_else(|| panic!("{name}: no earlier sprite {base}"))
            });
            let (mut layers, mut recolours) =
                base.map(|b| (b.layers.clone(), b.recolours.clone())).unwrap_or_default();
            layers.push(Vec::new());
            recolours.extend(words);
            let mut palette = *palette;
            recolour(&mut palette, recolours.iter().copied());
            sketches.push(Sketch { name, size, layers, recolours, palette });
        } else if let Some(layer) = sketches.last_mut().and_then(|sketch| sketch.layers.last_mut()) {
            layer.push(line.as_bytes());
        }
    }
    sketches
}
