//! A pack's sprites and figures, by name.

use std::fmt;
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
use serde::{Deserialize, Deserializer, de};

use super::sheet::{DRAWN_AT, Sheet, Sketch};
use super::yaml::Mistake;
use super::{Fault, Pack, Sprite, names};

/// The tile sizes that art is drawn for, and those made from it.
const SIZES: [i32; 8] = [6, 8, 12, 16, 18, 24, 30, 36];
const PALETTE: &str = "sprites/palette.txt";

/// One pose as drawn at 8 and at 12, and each size as it is first needed.
#[derive(Default)]
struct Pose {
    name: &'static str,
    sketches: [Option<Sketch>; 2],
    /// Boxed, since most are never made.
    sizes: [OnceLock<Box<Sprite>>; SIZES.len()],
}

#[derive(Default)]
pub(super) struct Gallery {
    /// The plain sprite is the pose "".
    sprites: HashMap<&'static str, Vec<Pose>>,
    figures: HashMap<&'static str, Vec<&'static str>>,
}

impl Gallery {
    /// From each file's path and text. A later file's drawing replaces an earlier one of its name.
    pub fn read(files: &[(&'static str, &'static str)]) -> Result<Self, Fault> {
        let (mut gallery, mut shared) = (Self::default(), Arc::new([None; 128]));
        for &(path, text) in files.iter().filter(|file| file.0 == PALETTE) {
            Sheet::read(text, &mut shared).map_err(|mistake| Fault::new(path, mistake))?;
        }
        let mut places = Vec::new();
        for &(path, text) in files {
            let sheet =
                Sheet::read(text, &mut shared.clone()).map_err(|mistake| Fault::new(path, mistake))?;
            gallery.figures.extend(sheet.figures);
            for sketch in sheet.sketches {
                places.push((path, sketch.line, sketch.name));
                gallery.hang(sketch);
            }
        }
        for (path, line, full_name) in places {
            let (name, pose) = split(full_name);
            let is_whole =
                |pose| gallery.pose(name, pose).is_some_and(|it| it.sketches.iter().all(Option::is_some));
            if !is_whole(pose) || !is_whole("") {
                let message =
                    format!("{} needs a plain sprite, and each pose, at both 8 and 12.", names::quote(name));
                return Err(Fault::new(path, Mistake { line: Some(line), message }));
            }
        }
        Ok(gallery)
    }

    fn hang(&mut self, sketch: Sketch) {
        let (name, pose) = split(sketch.name);
        let poses = self.sprites.entry(name).or_default();
        let index = poses.iter().position(|known| known.name == pose).unwrap_or_else(|| {
            poses.push(Pose { name: pose, ..Pose::default() });
            poses.len() - 1
        });
        let slot = usize::from(sketch.size == DRAWN_AT[1]);
        poses[index].sketches[slot] = Some(sketch);
    }

    fn pose(&self, name: &str, pose: &str) -> Option<&Pose> {
        // `==` on two empty strings is a slow case of glibc's `memcmp`: a tenth of a busy frame.
        self.sprites.get(name)?.iter().find(|known| known.name.bytes().eq(pose.bytes()))
    }

    pub fn has(&self, name: &str, pose: &str) -> bool {
        self.pose(name, pose).is_some()
    }
}

fn split(name: &str) -> (&str, &str) {
    name.split_once('/').unwrap_or((name, ""))
}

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
        let Pose { sketches, sizes, .. } = Pack::current().gallery().pose(name, pose)?;
        let size = Self::size_for(size);
        let sketch = sketches[usize::from(size >= DRAWN_AT[1])].as_ref()?;
        Some(sizes[slot(size)].get_or_init(|| {
            Box::new(match sketch.coloured() {
                drawn if size == sketch.size => drawn,
                drawn => drawn.doubled().doubled().resized(size, sketch.size * 4),
            })
        }))
    }

    /// Like [`Sprite::find`], but a pose that was not drawn gives the plain sprite.
    ///
    /// # Panics
    /// If code names a sprite that the built-in pack lacks. A name from a file is checked as its pack is read, and
    /// no pack can take a sprite away.
    pub fn posed(name: &str, pose: &str, size: i32) -> &'static Self {
        let found = Self::find(name, pose, size).or_else(|| Self::find(name, "", size));
        found.unwrap_or_else(|| panic!("the pack has no sprite called {name}"))
    }

    /// A pose's name as the pack holds it, if the sprite has that pose.
    pub fn pose_name(name: &str, pose: &str) -> Option<&'static str> {
        Pack::current().gallery().pose(name, pose).map(|pose| pose.name)
    }

    pub fn get(name: &str, size: i32) -> &'static Self {
        Self::posed(name, "", size)
    }

    /// The rows of letters that stand for a sprite where there are no pixels. Every unit has them.
    pub fn figure(name: &str) -> Option<&'static [&'static str]> {
        Pack::current().gallery().figures.get(name).map(Vec::as_slice)
    }

    /// Every sprite's name and pose.
    #[cfg(feature = "internals")]
    pub fn names() -> impl Iterator<Item = (&'static str, &'static str)> {
        let sprites = Pack::current().gallery().sprites.iter();
        sprites.flat_map(|(name, poses)| poses.iter().map(|pose| (*name, pose.name)))
    }
}

/// The name of a sprite that the pack is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Art(&'static str);

impl Art {
    pub fn find(name: &str) -> Option<Self> {
        Pack::current().gallery().sprites.get_key_value(name).map(|(name, _)| Self(name))
    }

    pub fn name(self) -> &'static str {
        self.0
    }
}

impl<'de> Deserialize<'de> for Art {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Art(""))
    }
}

impl de::Visitor<'_> for Art {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the name of a sprite")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self, E> {
        Self::find(text)
            .ok_or_else(|| E::custom(format!("there is no sprite called {}.", names::quote(text))))
    }
}
