//! One form of a command, with its keywords and parameters read from its usage line.

use super::{Currency, Menu, ParseError, Scope};
use crate::battle::SunKind;
use crate::content::{GameId, MachineId, Named, PlaceId, PlantId, QuestPage, Side};
use crate::player::{Column, Control, Gender, Item, SeedOrder, Setting};

pub struct Form {
    pub usage: &'static str,
    pub summary: &'static str,
    pub scope: Scope,
    pub keywords: Vec<&'static str>,
    pub params: Vec<Param>,
}

/// A flag with what follows it, or the text between the keywords and the first flag.
pub struct Param {
    /// Empty for the text before the first flag.
    pub flag: &'static str,
    /// The value as the usage shows it: `<count> ticks`. Empty for a switch.
    pub shape: String,
    pub optional: bool,
    hidden: Option<Hidden>,
}

/// A flag whose value must never be shown or kept.
#[derive(Clone, Copy)]
pub enum Hidden {
    /// So many words.
    Passwords(&'static str, usize),
    Answer(&'static str),
}

impl Hidden {
    fn flag(self) -> &'static str {
        let (Self::Passwords(flag, _) | Self::Answer(flag)) = self;
        flag
    }
}

/// How the words of a value are told from those around it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Switch,
    Word,
    /// So many words, each taken as typed, even if it looks like a flag.
    Passwords(usize),
    /// Any words, up to a flag that has not been given yet.
    Text,
    /// Text that must stay secret.
    Answer,
    /// Names, numbers and places.
    Plain,
}

impl Form {
    pub fn new(scope: Scope, usage: &'static str, summary: &'static str, secrets: &[Hidden]) -> Self {
        let is_keyword = |word: &&str| word.starts_with(char::is_alphabetic);
        let keywords: Vec<_> = usage.split(' ').take_while(is_keyword).collect();
        let mut params: Vec<Param> = Vec::new();
        for word in usage.split(' ').skip(keywords.len()) {
            let (optional, bare) = (word.starts_with('['), word.trim_matches(['[', ']']));
            match params.last_mut() {
                _ if bare.starts_with('-') => {
                    let hidden = secrets.iter().copied().find(|hidden| hidden.flag() == bare);
                    params.push(Param { flag: bare, shape: String::new(), optional, hidden })
                }
                None => params.push(Param { flag: "", shape: bare.into(), optional, hidden: None }),
                Some(last) if last.shape.is_empty() => last.shape = bare.into(),
                Some(last) => last.shape += &format!(" {}", if optional { word } else { bare }),
            }
        }
        Self { usage, summary, scope, keywords, params }
    }

    pub fn name(&self) -> String {
        self.keywords.join(" ")
    }

    /// The keywords in full and, for such as `menu profile show-info`, the last one alone.
    pub fn spellings(&self) -> impl Iterator<Item = &[&'static str]> {
        let short = match &self.keywords[..] {
            ["menu", .., last] if last.contains('-') => Some(std::slice::from_ref(last)),
            _ => None,
        };
        std::iter::once(&self.keywords[..]).chain(short)
    }

    pub fn has_secrets(&self) -> bool {
        self.params.iter().any(|param| param.kind().is_secret())
    }

    pub fn misuse(&self, problem: impl Into<String>) -> ParseError {
        ParseError::Usage { problem: problem.into(), usage: self.usage }
    }
}

impl Kind {
    pub fn is_secret(self) -> bool {
        matches!(self, Self::Passwords(_) | Self::Answer)
    }
}

impl Param {
    pub fn kind(&self) -> Kind {
        match (self.hidden, self.shape.as_str()) {
            (Some(Hidden::Passwords(_, count)), _) => Kind::Passwords(count),
            (Some(Hidden::Answer(_)), _) => Kind::Answer,
            (None, "") => Kind::Switch,
            (None, "<username>" | "<email>" | "<gender>" | "<number>") => Kind::Word,
            (None, "<nickname>" | "<title>" | "<text>" | "<value>" | "command") => Kind::Text,
            (None, _) => Kind::Plain,
        }
    }

    /// The names that the value may be.
    pub fn choices(&self) -> Vec<&'static str> {
        fn names<T: Named>() -> Vec<&'static str> {
            T::all().map(T::name).collect()
        }
        match self.shape.as_str() {
            "<menu>" => names::<Menu>(),
            "<chapter>" => names::<PlaceId>(),
            "<minigame>" => names::<GameId>(),
            "<plant>" => names::<PlantId>(),
            "<zombie>" => names::<MachineId>(),
            "<ground>" => names::<crate::content::Terrain>(),
            "<obstacle>" => names::<crate::editor::Fitting>(),
            "<level_id>" => crate::content::LevelId::all().map(Named::name).collect(),
            "<sun>" => names::<SunKind>(),
            "<gender>" => names::<Gender>(),
            "<order>" => names::<SeedOrder>(),
            "<page>" => names::<QuestPage>(),
            "<item_id>" => names::<Item>(),
            "<column> [asc/desc]" => names::<Column>(),
            "<name>" => [names::<Setting>(), names::<Control>()].concat(),
            "plants/zombies" => names::<Side>(),
            "<n> <coin/diamond>" => names::<Currency>(),
            _ => Vec::new(),
        }
    }

    /// As the usage shows it, without its brackets.
    pub fn label(&self) -> String {
        format!("{} {}", self.flag, self.shape).trim().to_owned()
    }
}
