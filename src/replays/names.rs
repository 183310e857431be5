//! The keys that a track uses. Its rows hold their numbers, from 1; the file lists them, a line each.

use std::collections::HashMap;

use super::ReplayError;
use crate::content::names::{is_key, printable};
use crate::content::{
    Art, CasingId, Class, FamilyId, Flight, Kind, MachineId, Named, PlantId, ShotId, StatusId, Trait, Traits,
};

const MOST_NAMES: usize = 2000;
const LONGEST_LINE: usize = 600;

/// What one name is to the pack in use.
#[derive(Clone, Debug)]
pub enum Part {
    Unit(Kind),
    Family(FamilyId),
    Status(StatusId),
    Casing(CasingId),
    Shot(ShotId),
    Sprite(Art),
    Traits(Traits),
    /// A pose, or what a goal counts.
    Word(String),
}

/// A line is a sort, a key and, for what cannot be left out of the picture, what else would do for it.
#[derive(Default)]
pub struct Names {
    lines: Vec<String>,
    numbers: HashMap<(&'static str, &'static str), i32>,
    traits: Vec<(Traits, i32)>,
}

fn class_word(class: Class) -> &'static str {
    match class {
        Class::Common | Class::SideGame => "walker",
        Class::Boss => "boss",
        Class::Part => "part",
        Class::Fixture => "fixture",
    }
}

fn flight_word(flight: Flight) -> &'static str {
    match flight {
        Flight::Straight => "straight",
        Flight::Rolling => "rolling",
        Flight::Lobbed => "lobbed",
        Flight::Drifting => "drifting",
        Flight::Signalled => "signalled",
    }
}

/// A unit's family or class.
fn likeness(kind: Kind) -> &'static str {
    kind.def().family.map_or(class_word(kind.def().class), FamilyId::key)
}

impl Names {
    pub fn number(&mut self, sort: &'static str, key: &'static str, like: &str) -> i32 {
        let Self { lines, numbers, .. } = self;
        *numbers.entry((sort, key)).or_insert_with(|| {
            lines.push(format!("{sort}\t{key}\t{like}"));
            lines.len() as i32
        })
    }

    pub fn unit(&mut self, kind: Kind) -> i32 {
        self.number(if kind.def().family.is_some() { "plant" } else { "machine" }, kind.key(), likeness(kind))
    }

    pub fn shot(&mut self, shot: ShotId) -> i32 {
        self.number("shot", shot.key(), flight_word(shot.def().flight))
    }

    pub fn traits(&mut self, traits: Traits) -> i32 {
        if let Some(known) = self.traits.iter().find(|known| known.0 == traits) {
            return known.1;
        }
        let mut keys: Vec<&str> = traits.iter().map(Named::name).collect();
        keys.sort_unstable();
        self.lines.push(format!("traits\t{}\t", keys.join(" ")));
        self.traits.push((traits, self.lines.len() as i32));
        self.lines.len() as i32
    }

    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [line, "\n"]).collect()
    }
}

/// A file's names, looked up once.
#[derive(Debug, Default)]
pub struct Cast {
    parts: Vec<Option<Part>>,
    /// Each unit that the pack lacks, and what is shown in its place.
    pub stand_ins: Vec<(String, Kind)>,
}

/// By its key or, if it has been renamed, by the successor of that.
pub fn find<T: Named>(key: &str) -> Option<T> {
    let by_key = |key: &str| T::all().find(|it| it.name() == key || it.aliases().any(|alias| alias == key));
    let successor = || crate::content::Pack::current().former().successor::<T>(key);
    is_key(key).then(|| by_key(key).or_else(|| by_key(successor()?))).flatten()
}

/// The first that is alike, or else the first.
fn stand_in<T: Named>(is_alike: impl Fn(T) -> bool) -> Option<T> {
    T::all().find(|&it| is_alike(it)).or_else(|| T::all().next())
}

impl Cast {
    pub fn read(text: &str) -> Result<Self, ReplayError> {
        if text.lines().count() > MOST_NAMES || text.lines().any(|line| line.len() > LONGEST_LINE) {
            return Err(ReplayError::TooLarge("it names too many things"));
        }
        let mut cast = Self::default();
        for line in text.lines() {
            let mut words = line.split('\t');
            let [sort, key, like] = [(); 3].map(|()| words.next().unwrap_or_default());
            let part = cast.look_up(sort, key, like);
            cast.parts.push(part);
        }
        Ok(cast)
    }

    fn look_up(&mut self, sort: &str, key: &str, like: &str) -> Option<Part> {
        Some(match sort {
            "plant" => self.unit(key, like, PlantId::kind)?,
            "machine" => self.unit(key, like, MachineId::kind)?,
            "family" => Part::Family(find(key)?),
            "status" => Part::Status(find(key)?),
            "casing" => Part::Casing(find(key).or_else(|| CasingId::all().next())?),
            "shot" => {
                Part::Shot(find(key).or_else(|| stand_in(|it: ShotId| flight_word(it.def().flight) == like))?)
            }
            "sprite" => Part::Sprite(Art::find(key)?),
            "traits" => {
                Part::Traits(Trait::all().filter(|it| key.split(' ').any(|key| key == it.name())).collect())
            }
            "word" => Part::Word(key.to_owned()),
            _ => return None,
        })
    }

    fn unit<T: Named>(&mut self, key: &str, like: &str, kind_of: fn(T) -> Kind) -> Option<Part> {
        if let Some(found) = find(key) {
            return Some(Part::Unit(kind_of(found)));
        }
        let kind = kind_of(stand_in(|it| likeness(kind_of(it)) == like)?);
        self.stand_ins.push((printable(&key.chars().take(40).collect::<String>()), kind));
        Some(Part::Unit(kind))
    }

    pub fn part(&self, number: i32) -> Option<&Part> {
        self.parts.get(usize::try_from(number).ok()?.checked_sub(1)?)?.as_ref()
    }
}
