//! What the release printed for an account, and the successors of the names in it.

use lastlawn::content::{LevelId, Named, PlaceId};

use crate::folder::tests_folder;

pub struct Printed {
    pub name: String,
    text: String,
}

impl Printed {
    pub fn all() -> Vec<Self> {
        let files = tests_folder("released/expected").read_dir().unwrap();
        let all: Vec<Self> =
            files.map(|it| Self::of(it.unwrap().path().file_stem().unwrap().to_str().unwrap())).collect();
        assert_eq!(all.len(), 25);
        all
    }

    pub fn of(name: &str) -> Self {
        let text = std::fs::read_to_string(tests_folder(&format!("released/expected/{name}.txt"))).unwrap();
        Self { name: name.into(), text }
    }

    /// Empty if the command was not given.
    pub fn reply(&self, command: &str) -> Vec<&str> {
        let from = self.text.lines().skip_while(|line| line.strip_prefix("> ") != Some(command));
        from.skip(1).take_while(|line| !line.starts_with("> ")).collect()
    }

    /// What follows `start` in a line of a reply.
    pub fn fact(&self, command: &str, start: &str) -> Option<&str> {
        self.reply(command).into_iter().find_map(|line| line.strip_prefix(start))
    }

    pub fn suspended(&self) -> Option<LevelId> {
        let titles = self.text.lines().filter_map(|line| line.split_once(" is suspended; "));
        titles.map(|(title, _)| level(title)).next()
    }
}

#[track_caller]
pub fn successor<T: Named>(name: &str) -> T {
    T::parse(name).unwrap()
}

/// From an old title or id. Levels 1 to 4 of a world are levels 1, 4, 7 and 10 of its place.
pub fn level(old: &str) -> LevelId {
    let Some((series, number)) =
        old.rsplit_once([' ', '-']).and_then(|(a, b)| Some((a, b.parse::<u8>().ok()?)))
    else {
        return LevelId::Scored;
    };
    match (PlaceId::parse(series), Named::parse(series)) {
        (Ok(place), _) => LevelId::Story(place, number * 3 - 2),
        (_, Ok(game)) => LevelId::Minigame(game, number),
        _ => LevelId::Challenge(number),
    }
}
