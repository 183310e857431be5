//! Plants or machines in their beds, to take one of or to make a list from.

use crossterm::event::{Event, KeyCode};

use super::board::Message;
use super::palette::Palette;
use super::{easel, sheet, shelf};
use crate::content::{Class, FamilyId, Kind, Level, MachineId, Named, PlantId, names};
use crate::editor::{Edit, Paint, keys};
use crate::ui::surface::{bold, columns, ink, last_row, row, rows};
use crate::ui::widgets::{Beds, Group, TextField, Tile, gift_of};
use crate::ui::{Action, Page, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cast {
    Plants,
    /// The machines that a wave can bring.
    Walkers,
    /// Those, and fixtures.
    Standing,
}

#[derive(Clone, Debug)]
pub enum Purpose {
    /// In place of this, for painting with.
    Hold(Paint),
    Set(String),
    AddToWave,
    /// A key that lists units. If it `counts`, one may be there several times.
    List {
        key: String,
        counts: bool,
    },
}

#[derive(Clone, Debug)]
pub struct Choosing {
    pub title: String,
    pub cast: Cast,
    pub purpose: Purpose,
    /// Where the selection starts.
    pub now: Option<Kind>,
}

pub struct Chooser {
    choosing: Choosing,
    pub beds: Beds,
    search: TextField,
    is_searching: bool,
}

impl Cast {
    fn groups(self, theme: &Theme) -> Vec<Group> {
        let family = |family: FamilyId| Group {
            title: family.name(),
            gloss: format!("Gift to the plant ahead: {}", gift_of(family)),
            colour: family.def().colour,
            members: PlantId::collection().filter(|it| it.family() == family).map(PlantId::kind).collect(),
        };
        let class = |(title, gloss, class): (_, &str, _)| {
            let is_usable =
                |it: &MachineId| it.can_be_sent() || self == Self::Standing && class == Class::Fixture;
            let mut machines: Vec<_> =
                MachineId::all().filter(|it| it.def().class == class).filter(is_usable).collect();
            machines.sort_by_key(|machine| machine.def().at(1).cost);
            Group {
                title,
                gloss: gloss.into(),
                colour: theme.dim,
                members: machines.iter().map(|it| it.kind()).collect(),
            }
        };
        let classes = [
            ("Machines", "The cheapest first", Class::Common),
            ("From the side games", "", Class::SideGame),
            ("Fixtures", "", Class::Fixture),
        ];
        if self == Self::Plants { FamilyId::all().map(family).collect() } else { classes.map(class).into() }
    }

    pub fn members(self) -> Vec<Kind> {
        self.groups(&Theme::default()).into_iter().flat_map(|group| group.members).collect()
    }
}

/// The units that a key lists.
pub fn listed(level: &Level, key: &str) -> Vec<Kind> {
    let list = keys::get(level, key);
    let unit = |key: &str| Kind::all().find(|kind| kind.key() == key);
    list.as_sequence().into_iter().flatten().filter_map(|item| unit(item.as_str()?)).collect()
}

impl Chooser {
    pub fn new(choosing: Choosing) -> Self {
        let mut beds = Beds::default();
        beds.select(choosing.cast.members().iter().position(|&it| Some(it) == choosing.now).unwrap_or(0));
        Self { choosing, beds, search: TextField::new(40), is_searching: false }
    }

    pub fn is_searching(&self) -> bool {
        self.is_searching
    }

    pub fn input(&mut self, event: &Event) -> bool {
        self.beds.point(event, true);
        let key = super::key_in(event).map(|key| key.code);
        match key {
            Some(KeyCode::Char('/')) if !self.is_searching => self.is_searching = true,
            Some(KeyCode::Esc) if self.is_searching || !self.search.text().is_empty() => {
                self.search.set_text("");
                self.is_searching = false;
            }
            Some(KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down | KeyCode::Enter) => {
                self.is_searching = false;
                return false;
            }
            _ if self.is_searching && self.search.input(event) => self.beds.select(0),
            _ => return false,
        }
        true
    }

    /// What comes of taking one more of a unit, or one fewer; and whether that ends the choosing.
    pub fn take(&self, kind: Kind, by: i32, level: &Level) -> (Option<Message>, bool) {
        let hold = |paint| Message::Easel(easel::Message::Hold(paint));
        let sequel = match &self.choosing.purpose {
            &Purpose::Hold(Paint::Plant { is_guarded, .. }) => {
                kind.plant().map(|plant| hold(Paint::Plant { plant, is_guarded }))
            }
            Purpose::Hold(paint) => {
                let is_frozen = matches!(paint, Paint::Machine { is_frozen: true, .. });
                kind.machine().map(|machine| hold(Palette::machine(machine, is_frozen)))
            }
            Purpose::Set(key) => Some(Message::Change(vec![Edit::set(key, kind.key())])),
            Purpose::AddToWave => kind.machine().map(|it| Message::Sheet(sheet::Message::Add(it))),
            Purpose::List { key, .. } => {
                return (Some(shelf::recount(key, listed(level, key), kind, by)), false);
            }
        };
        (sequel, true)
    }

    pub fn draw(&mut self, page: &mut Page<Message>, level: &Level) {
        let (theme, area, Choosing { title, cast, purpose, .. }) = (page.theme, page.area, &self.choosing);
        page.enter_layer(title);
        page.fill(area, theme.background);
        let (list, counts) = match purpose {
            Purpose::List { key, counts } => (Some(listed(level, key)), *counts),
            _ => (None, false),
        };
        let count = |kind| list.iter().flatten().filter(|&&other| other == kind).count();
        let tile = |kind| {
            let (label, by) = match count(kind) {
                _ if list.is_none() => ("take", 1),
                1.. if !counts => ("remove", -1),
                _ => ("add", 1),
            };
            let badge = (count(kind) > 0)
                .then(|| (if counts { format!("×{}", count(kind)) } else { "✓".into() }, theme.good));
            let is_dimmed = list.is_some() && badge.is_none();
            Tile {
                action: Some(Action::tell(label, Message::Take(kind, by))),
                is_dimmed,
                is_unknown: false,
                badge,
            }
        };
        let (mut groups, sought) = (cast.groups(&theme), names::fold(self.search.text()));
        groups.iter_mut().for_each(|it| it.members.retain(|kind| names::fold(kind.name()).contains(&sought)));
        let across = if *cast == Cast::Plants { 9 } else { 7 };
        let beds = rows(area, 1, area.height - 2);
        let selected = self.beds.draw(page, beds, (&groups, across), tile, Message::Select);
        let (top, foot) = (row(area, 0), last_row(area));
        let total = list.as_ref().map_or(String::new(), |list| format!(": {}", list.len()));
        page.centre(top, &format!("{title}{total}"), bold(theme.accent));
        let close = if list.is_some() { "Done" } else { "Back" };
        page.chip(columns(top, 0, 8), Action::tell(close, Message::Close), false);
        page.escape(Action::tell(close.to_lowercase(), Message::Close));
        let field = page.text(columns(top, top.width - 18, 18), "/ ", bold(theme.accent));
        if self.is_searching || !sought.is_empty() {
            self.search.draw(page, field, self.is_searching, &[]);
        } else {
            page.text(field, "search", ink(theme.dim));
        }
        page.fill(foot, theme.panel);
        let Some(kind) = selected else {
            return page.centre(foot, "Nothing goes by that name.", ink(theme.dim));
        };
        let cost = format!(" {} {}  ", kind.name(), kind.def().at(1).cost);
        page.spans(foot, &[(&cost, bold(theme.text)), (&kind.def().about, ink(theme.text))]);
        if counts {
            let fewer = Action::tell("one fewer", Message::Take(kind, -1));
            page.bind(fewer.key('x').key('-').code(KeyCode::Backspace).code(KeyCode::Delete));
        }
    }
}
