//! A control for one key of a level: what it reads, and what turning or opening it does.

use super::cast::{Cast, listed};
use super::message::{Choosing, Message, Purpose, Typing};
use super::shelf::Bare;
use crate::content::yaml::Value;
use crate::content::{Kind, Level, inline};
use crate::editor::{Edit, keys};

pub enum Face {
    /// One line, with its value in words.
    Line(String),
    /// Pictures of the units that it lists.
    Shelf(Vec<Kind>, Bare),
    /// The waves, as a chart.
    Chart,
}

pub struct Dial {
    pub key: String,
    pub label: &'static str,
    pub help: &'static str,
    pub face: Face,
    /// To the left, and to the right.
    pub turns: Option<[Message; 2]>,
    pub open: Message,
}

impl Dial {
    pub fn about(self, label: &'static str, help: &'static str) -> Self {
        Self { label, help, ..self }
    }

    pub fn line(key: &str, shown: impl Into<String>, turns: Option<[Message; 2]>, open: Message) -> Self {
        Self { key: key.into(), label: "", help: "", face: Face::Line(shown.into()), turns, open }
    }
}

/// Makes the dials of a level.
pub struct Dials<'a> {
    pub level: &'a Level,
    tree: Value,
}

impl<'a> Dials<'a> {
    pub fn of(level: &'a Level) -> Self {
        Self { level, tree: level.to_tree() }
    }

    pub fn value(&self, key: &str) -> &Value {
        keys::find(&self.tree, key)
    }

    fn typed(&self, key: &str) -> String {
        match self.value(key) {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            value => inline(value).trim_matches(['[', ']']).into(),
        }
    }

    fn typing(&self, key: &str) -> Message {
        Message::Type(Typing { key: key.into(), text: self.typed(key), label: "", help: "" })
    }

    /// Words, or a short list, with what is shown for none.
    pub fn text(&self, key: &str, none: &str) -> Dial {
        let text = self.typed(key).replace('\n', " ");
        Dial::line(key, if text.is_empty() { none.into() } else { text }, None, self.typing(key))
    }

    /// The level's own check says where it ends: a whole step is tried, and then a step of one.
    pub fn number(&self, key: &str, step: i64, unit: &str) -> Dial {
        self.stepped(key, step, unit, None)
    }

    fn stepped(&self, key: &str, step: i64, unit: &str, below: Option<Edit>) -> Dial {
        let now = self.value(key).as_f64().unwrap_or(0.0) as i64;
        let steps = |way: i64| [step, 1].map(|by| Edit::set(key, now.saturating_add(by * way)));
        let turns = [steps(-1).into_iter().chain(below).collect(), steps(1).into()].map(Message::Change);
        Dial::line(key, format!("{}{unit}", self.typed(key)), Some(turns), self.typing(key))
    }

    /// A number that may be left out. It starts at `first`, and turning it below its least removes `section`.
    pub fn optional(
        &self,
        (key, section): (&str, &str),
        (first, step): (i64, i64),
        unit: &str,
        none: &str,
    ) -> Dial {
        if self.value(key).is_null() {
            let turns = [Vec::new(), vec![Edit::set(key, first)]].map(Message::Change);
            return Dial::line(key, none, Some(turns), self.typing(key));
        }
        let (unset, now) = (Edit::Unset(section.into()), self.value(key).as_f64().unwrap_or(0.0) as i64);
        let mut dial = self.stepped(key, step, unit, Some(unset.clone()));
        if let Some([less, _]) = dial.turns.as_mut().filter(|_| now <= step) {
            *less = Message::Change(vec![unset]);
        }
        dial
    }

    /// One of some choices, each a label and a value.
    pub fn among(&self, key: &str, choices: Vec<(String, String)>, now: Option<usize>) -> Dial {
        let beside = |by: usize| {
            let next = choices.get((now.unwrap_or(0) + by) % choices.len().max(1));
            Message::Change(next.map(|it| Edit::set(key, &it.1)).into_iter().collect())
        };
        let shown = now.map_or_else(|| self.typed(key), |now| choices[now].0.clone());
        Dial::line(key, shown, Some([beside(choices.len().saturating_sub(1)), beside(1)]), beside(1))
    }

    /// The same, for values that are plain words.
    pub fn words<S: ToString>(&self, key: &str, choices: impl IntoIterator<Item = (S, S)>) -> Dial {
        let choices: Vec<_> = choices.into_iter().map(|it| (it.0.to_string(), it.1.to_string())).collect();
        let now = choices.iter().position(|it| it.1 == inline(self.value(key)));
        self.among(key, choices, now)
    }

    pub fn switch(&self, key: &str) -> Dial {
        self.words(key, [("no", "false"), ("yes", "true")])
    }

    pub fn shelf(&self, key: &str, (cast, counts): (Cast, bool), none: Bare) -> Dial {
        let units = listed(self.level, key);
        let purpose = Purpose::List { key: key.into(), counts };
        let open =
            Message::Choose(Choosing { title: String::new(), cast, purpose, now: units.first().copied() });
        Dial { face: Face::Shelf(units, none), ..Dial::line(key, "", None, open) }
    }
}

impl Dial {
    /// What opening it does, under its own name.
    pub fn opened(&self) -> Message {
        match self.open.clone() {
            Message::Type(typing) => Message::Type(Typing { label: self.label, help: self.help, ..typing }),
            Message::Choose(choosing) => Message::Choose(Choosing { title: self.label.into(), ..choosing }),
            other => other,
        }
    }
}
