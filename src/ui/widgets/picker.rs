//! Plants in their families' beds, or in another order, with search and favourites.

use crossterm::event::{Event, KeyCode, KeyEventKind};
use ratatui::layout::Rect;

use super::beds::plan;
use super::{Beds, Group, TextField, Tile};
use crate::command::Collection;
use crate::content::{FamilyId, Kind, Named, PlantId, Rgb, names};
use crate::player::{Player, SeedOrder};
use crate::ui::keys::key_of;
use crate::ui::surface::{bold, columns, ink, row, rows, selected, width_of};
use crate::ui::{Action, Listing, Page};

/// A whole family fills one bed.
const ACROSS: usize = 9;
/// Of a bed that is no one family's.
const MIXED_BED: Rgb = super::Dusk::GRASS;

#[derive(Clone, Copy, Debug)]
pub enum PickerMessage {
    Select(usize),
    Search,
    StopSearch,
    OnlyFavourites,
}

pub struct Picker {
    pub beds: Beds,
    search: TextField,
    is_searching: bool,
    only_favourites: bool,
    /// Passing over a plant selects it.
    follows_mouse: bool,
}

/// What a family's gift does, in a few words.
pub fn gift_of(family: FamilyId) -> &'static str {
    let gift = family.def().gift;
    gift.def().about.as_deref().unwrap_or(gift.key())
}

fn by_family(plants: impl Iterator<Item = PlantId> + Clone) -> Vec<Group> {
    let group = |family: FamilyId| Group {
        title: family.name(),
        gloss: format!("Gift to the plant ahead: {}", gift_of(family)),
        colour: family.def().colour,
        members: plants.clone().filter(|plant| plant.family() == family).map(PlantId::kind).collect(),
    };
    FamilyId::all().map(group).filter(|group| !group.members.is_empty()).collect()
}

/// Plants that are already in the player's order, under their headings.
fn arranged(plants: impl Iterator<Item = PlantId> + Clone, order: SeedOrder) -> Vec<Group> {
    let title = match order {
        SeedOrder::Family => return by_family(plants),
        SeedOrder::Cost => "Cheapest first",
        SeedOrder::Recharge => "Quickest to recharge first",
        SeedOrder::Level => "Highest level first",
        SeedOrder::Name => "From A to Z",
    };
    let members: Vec<Kind> = plants.map(PlantId::kind).collect();
    Vec::from_iter((!members.is_empty()).then(|| Group {
        title,
        gloss: String::new(),
        colour: MIXED_BED,
        members,
    }))
}

/// The button that goes on to the next order, at the right of a line. Gives the rest of the line.
fn draw_sorter<M>(page: &mut Page<M>, line: Rect, order: SeedOrder) -> Rect {
    // The families' names need nearly all of a narrow line.
    let is_tight = order == SeedOrder::Family && !page.is_roomy();
    let (theme, label) = (page.theme, if is_tight { " ↑↓".into() } else { format!(" ↑↓ by {order} ") });
    let rest = page.right(line, &label, bold(theme.accent));
    let next = SeedOrder::all().find(|&other| other > order).unwrap_or(SeedOrder::Family);
    page.hotspot(
        columns(line, rest.width, u16::MAX),
        Action::run("sort", Collection::Sort(next).into()).key('t'),
    );
    rest
}

impl Picker {
    pub fn new(follows_mouse: bool) -> Self {
        let (beds, search) = (Beds::default(), TextField::new(40));
        Self { beds, search, is_searching: false, only_favourites: false, follows_mouse }
    }

    /// How many beds some plants take, with no filter on.
    pub fn beds_for(plants: &[PlantId], player: &Player) -> u16 {
        plan(&arranged(plants.iter().copied(), player.seed_order()), ACROSS).len() as u16
    }

    pub fn is_typing(&self) -> bool {
        self.is_searching
    }

    pub fn input(&mut self, event: &Event) -> bool {
        match event {
            Event::Mouse(_) => {
                self.beds.point(event, self.follows_mouse);
                false
            }
            _ if !self.is_searching => false,
            _ if self.search.input(event) => {
                self.beds.select(0);
                true
            }
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                let is_cancelled = key_of(key) == Some(KeyCode::Esc);
                if is_cancelled {
                    self.search.set_text("");
                }
                self.is_searching = false;
                is_cancelled
            }
            _ => false,
        }
    }

    pub fn update(&mut self, message: PickerMessage) {
        match message {
            PickerMessage::Select(index) => return self.beds.select(index),
            PickerMessage::Search | PickerMessage::StopSearch => {
                self.is_searching = matches!(message, PickerMessage::Search);
                self.search.set_text("");
            }
            PickerMessage::OnlyFavourites => self.only_favourites ^= true,
        }
        self.beds.select(0);
    }

    fn groups(&self, plants: &[PlantId], player: &Player) -> Vec<Group> {
        let sought = names::fold(self.search.text());
        let passing = plants.iter().copied().filter(|&plant| {
            (!self.only_favourites || player.plants.is_favourite(plant))
                && [plant.name(), plant.family().name()]
                    .iter()
                    .any(|word| names::fold(word).contains(&sought))
        });
        arranged(passing, player.seed_order())
    }

    /// Draws the filters and the beds of those `plants` that pass them. Gives the selected plant.
    pub fn draw<M: Clone>(
        &mut self,
        page: &mut Page<M>,
        area: Rect,
        (plants, player): (&[PlantId], &Player),
        tile: impl Fn(PlantId) -> Tile<M>,
        wrap: impl Fn(PickerMessage) -> M,
    ) -> Option<PlantId> {
        let (theme, groups, beds) = (page.theme, self.groups(plants, player), rows(area, 1, u16::MAX));
        let starred = |kind: Kind| {
            let plant = kind.plant().expect("the groups hold only plants");
            let mut tile = tile(plant);
            if player.plants.is_favourite(plant) {
                tile.badge.get_or_insert((String::new(), theme.sun)).0.insert(0, '★');
            }
            tile
        };
        let chosen =
            self.beds.draw(page, beds, (&groups, ACROSS), starred, |it| wrap(PickerMessage::Select(it)));
        if groups.is_empty() {
            page.centre(row(beds, 2), "Nothing of that description is grown here.", ink(theme.dim));
        }
        self.draw_filters(page, row(area, 0), (&groups, player.seed_order()), wrap);
        let plant = chosen?.plant()?;
        page.bind(Action::run("favourite", Collection::Favourite(plant).into()).key('v'));
        Some(plant)
    }

    fn draw_filters<M>(
        &self,
        page: &mut Page<M>,
        line: Rect,
        (groups, order): (&[Group], SeedOrder),
        wrap: impl Fn(PickerMessage) -> M,
    ) {
        let theme = page.theme;
        page.fill(line, theme.raised);
        let star = if self.only_favourites { selected(&theme) } else { ink(theme.sun) };
        let rest = page.right(line, " ★ ", star);
        let favourites = Action::tell("only favourites", wrap(PickerMessage::OnlyFavourites));
        page.hotspot(columns(line, rest.width, 3), favourites.key('o').quiet());
        let rest = draw_sorter(page, rest, order);
        let search = Action::tell("search", wrap(PickerMessage::Search)).key('/').quiet();
        if self.is_searching || !self.search.text().is_empty() {
            let field = page.right(rest, " × clear ", ink(theme.text));
            page.hotspot(
                columns(rest, field.width, u16::MAX),
                Action::tell("", wrap(PickerMessage::StopSearch)),
            );
            page.hotspot(field, search);
            let field = page.text(field, " / ", bold(theme.accent));
            self.search.draw(page, field, self.is_searching, &[]);
        } else {
            let button = columns(rest, rest.width - 9, 9);
            page.spans(button, &[(" / ", bold(theme.accent)), ("search", ink(theme.dim))]);
            page.hotspot(button, search);
            if order == SeedOrder::Family {
                self.draw_families(page, columns(rest, 0, rest.width - 9), groups, wrap);
            }
        }
    }

    /// The families' names, each of which leads to its bed.
    fn draw_families<M>(
        &self,
        page: &mut Page<M>,
        line: Rect,
        groups: &[Group],
        wrap: impl Fn(PickerMessage) -> M,
    ) {
        let start = |index: usize| groups[..index].iter().map(|group| group.members.len()).sum();
        let Some(now) = (0..groups.len()).rfind(|&index| start(index) <= self.beds.selected) else { return };
        let go_to =
            |index: usize| Action::tell("family", wrap(PickerMessage::Select(start(index % groups.len()))));
        page.bind(go_to(now + 1).key('f').key(']'));
        page.bind(go_to(now + groups.len() - 1).key('[').listed(Listing::Nowhere));
        let (theme, mut rest) = (page.theme, line);
        let gap = 1 + u16::from(page.is_roomy()) * 2;
        for (index, group) in groups.iter().enumerate() {
            let area = columns(rest, gap, width_of(group.title));
            if area.width < width_of(group.title) {
                break;
            }
            let is_open = index == now && !self.beds.is_idle;
            let open = bold(theme.accent).add_modifier(ratatui::style::Modifier::UNDERLINED);
            page.text(area, group.title, if is_open { open } else { ink(theme.text) });
            page.hotspot(area, go_to(index));
            rest = columns(rest, gap + area.width, u16::MAX);
        }
    }
}
