//! Reads a file of sprites and figures. `docs/art.md` gives the format.

use std::str::SplitWhitespace;
use std::sync::Arc;

use super::names::quote;
use super::yaml::Mistake;
use super::{Rgb, Sprite};

/// The tile sizes that art is drawn for.
pub(super) const DRAWN_AT: [i32; 2] = [8, 12];
const MAX_SIDE: usize = 256;
const MAX_LAYERS: usize = 8;

/// By letter. Most sprites share their file's.
pub(super) type Palette = Arc<[Option<Rgb>; 128]>;

/// A sprite as written: letters, and the colours that they stand for.
pub(super) struct Sketch {
    pub name: &'static str,
    pub size: i32,
    pub line: usize,
    /// Grids laid over each other, joined at the middle of their bottom rows. Each is held as the text after its
    /// `sprite` line, since most are never drawn.
    layers: Vec<&'static str>,
    /// The rows in its last layer.
    rows: usize,
    recolours: Vec<&'static str>,
    palette: Palette,
}

#[derive(Default)]
pub(super) struct Sheet {
    pub sketches: Vec<Sketch>,
    /// Each name, with its rows of letters.
    pub figures: Vec<(&'static str, Vec<&'static str>)>,
    is_in_figure: bool,
}

enum Line {
    /// Or a comment.
    Blank,
    Palette(SplitWhitespace<'static>),
    Sprite(SplitWhitespace<'static>),
    Figure(SplitWhitespace<'static>),
    Row(&'static str),
}

impl Line {
    fn of(text: &'static str) -> Self {
        let text = text.trim();
        if text.is_empty() || text.starts_with('#') {
            return Self::Blank;
        }
        let after = |keyword| {
            let rest = text.strip_prefix(keyword)?;
            rest.chars().next().is_none_or(char::is_whitespace).then(|| rest.split_whitespace())
        };
        (after("palette").map(Self::Palette))
            .or_else(|| after("sprite").map(Self::Sprite))
            .or_else(|| after("figure").map(Self::Figure))
            .unwrap_or(Self::Row(text))
    }
}

/// The rows with which a text starts.
fn grid(text: &'static str) -> impl Iterator<Item = &'static [u8]> {
    let lines =
        text.lines().map(Line::of).take_while(|line| !matches!(line, Line::Sprite(_) | Line::Figure(_)));
    lines.filter_map(|line| if let Line::Row(row) = line { Some(row.as_bytes()) } else { None })
}

impl Sketch {
    pub fn coloured(&self) -> Sprite {
        let layers: Vec<Vec<&[u8]>> = self.layers.iter().map(|text| grid(text).collect()).collect();
        let width = layers.iter().flatten().map(|row| row.len()).max().unwrap_or(0) as i32;
        let height = layers.iter().map(Vec::len).max().unwrap_or(0) as i32;
        Sprite::from_fn(width, height, |x, y| {
            let letter = layers.iter().rev().find_map(|layer| {
                let row = layer.get(usize::try_from(y - height + layer.len() as i32).ok()?)?;
                row.get(usize::try_from(x - (width - row.len() as i32) / 2).ok()?).filter(|&&c| c != b'.')
            })?;
            self.palette[usize::from(*letter)]
        })
    }
}

fn recolour<'a>(palette: &mut Palette, mut entries: impl Iterator<Item = &'a str>) -> Result<(), String> {
    entries.try_for_each(|entry| {
        let read = match entry.as_bytes() {
            [letter, b'=', ..] if !b"._".contains(letter) => {
                Rgb::parse(&entry[2..]).map(|rgb| (*letter, rgb))
            }
            _ => None,
        };
        let (letter, colour) =
            read.ok_or_else(|| format!("{} is not a colour: write it as g=3f9068.", quote(entry)))?;
        Arc::make_mut(palette)[usize::from(letter)] = Some(colour);
        Ok(())
    })
}

impl Sheet {
    /// The file's `palette` lines change `palette` as it goes.
    pub fn read(text: &'static str, palette: &mut Palette) -> Result<Self, Mistake> {
        let (mut sheet, mut below) = (Self::default(), text);
        for (line, text) in (1..).zip(text.split_inclusive('\n')) {
            below = &below[text.len()..];
            let read = match Line::of(text) {
                Line::Blank => Ok(()),
                Line::Palette(words) => recolour(palette, words),
                Line::Sprite(words) => sheet.start_sprite(&words.collect::<Vec<_>>(), line, below, palette),
                Line::Figure(mut words) => sheet.start_figure(words.next()),
                Line::Row(row) if sheet.is_in_figure => sheet.add_letters(row),
                Line::Row(row) => sheet.add_pixels(row),
            };
            read.map_err(|message| Mistake { line: Some(line), message })?;
        }
        match sheet.sketches.iter().find(|sketch| sketch.rows == 0 && sketch.layers.len() == 1) {
            Some(empty) => {
                Err(Mistake { line: Some(empty.line), message: "this sprite has no rows.".into() })
            }
            None => Ok(sheet),
        }
    }

    fn start_sprite(
        &mut self,
        words: &[&'static str],
        line: usize,
        below: &'static str,
        palette: &Palette,
    ) -> Result<(), String> {
        let (name, size, rest) = match words {
            [name, "8", rest @ ..] => (*name, 8, rest),
            [name, "12", rest @ ..] => (*name, 12, rest),
            _ => return Err("write `sprite NAME 8` or `sprite NAME 12`.".into()),
        };
        let (mut layers, mut recolours, rest) = match rest {
            ["from", base, rest @ ..] => {
                let earlier =
                    self.sketches.iter().rfind(|sketch| sketch.name == *base && sketch.size == size);
                let base = earlier
                    .ok_or_else(|| format!("no sprite {} of this size comes before it.", quote(base)))?;
                (base.layers.clone(), base.recolours.clone(), rest)
            }
            _ => (Vec::new(), Vec::new(), rest),
        };
        if layers.len() >= MAX_LAYERS {
            return Err(format!("a chain of `from` can be only {MAX_LAYERS} sprites long."));
        }
        layers.push(below);
        recolours.extend(rest);
        let mut palette = Arc::clone(palette);
        recolour(&mut palette, recolours.iter().copied())?;
        self.sketches.push(Sketch { name, size, line, layers, rows: 0, recolours, palette });
        self.is_in_figure = false;
        Ok(())
    }

    fn add_pixels(&mut self, row: &'static str) -> Result<(), String> {
        let Some(Sketch { rows, palette, .. }) = self.sketches.last_mut() else {
            return Err("a row comes before any `sprite` line.".into());
        };
        let is_known =
            |c: char| matches!(c, '.' | '_') || palette.get(c as usize).is_some_and(Option::is_some);
        if let Some(stray) = row.chars().find(|&c| !is_known(c)) {
            return Err(format!("the palette has no colour {}.", quote(&stray.to_string())));
        }
        *rows += 1;
        if row.len().max(*rows) > MAX_SIDE {
            return Err(format!("a sprite can be only {MAX_SIDE} pixels each way."));
        }
        Ok(())
    }

    fn start_figure(&mut self, name: Option<&'static str>) -> Result<(), String> {
        self.figures.push((name.ok_or("write `figure NAME`.")?, Vec::new()));
        self.is_in_figure = true;
        Ok(())
    }

    fn add_letters(&mut self, row: &'static str) -> Result<(), String> {
        let letters = row.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
        let letters =
            letters.filter(|it| it.len() <= MAX_SIDE && it.bytes().all(|c| (b' '..=b'~').contains(&c)));
        let letters = letters.ok_or("a figure's row is plain ASCII between two bars.")?;
        self.figures.last_mut().into_iter().for_each(|(_, rows)| rows.push(letters));
        Ok(())
    }
}
