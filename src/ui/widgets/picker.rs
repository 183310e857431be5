//! A grid of plants, with search, a family filter and favourites.

use crossterm::event::{Event, KeyCode, KeyEventKind};
use ratatui::layout::Rect;

use super::{Grid, TextField, plant_portrait};
use crate::command::Collection;
use crate::content::{Family, Named, PlantId, Rgb, names};
use crate::player::Player;
use crate::ui::canvas::{Brush, color};
use crate::ui::keys::key_of;
use crate::ui::page::button_width;
use crate::ui::surface::{bold, columns, ink, last_row, row, rows};
use crate::ui::{Action, Listing, Page};

/// What a screen has to say about one plant's card.
pub struct Tile<M> {
    /// What Enter or a click does.
    pub action: Action<M>,
    pub is_dimmed: bool,
    /// At the top right.
    pub badge: Option<(String, Rgb)>,
}

#[derive(Clone, Copy, Debug)]
pub enum PickerMessage {
    Step((i32, i32)),
    Search,
    Family(isize),
    OnlyFavourites,
}

pub struct Picker {
    grid: Grid,
    search: TextField,
    is_searching: bool,
    family: Option<Family>,
    only_favourites: bool,
    /// Passing over a card selects it.
    follows_mouse: bool,
    /// Without it no card is selected, until a key or the mouse turns to the cards.
    pub has_focus: bool,
}

impl Picker {
    pub fn new(follows_mouse: bool) -> Self {
        let (grid, search) = (Grid::default(), TextField::new(40));
        Self {
            grid,
            search,
            is_searching: false,
            family: None,
            only_favourites: false,
            follows_mouse,
            has_focus: true,
        }
    }

    pub fn is_typing(&self) -> bool {
        self.is_searching
    }

    pub fn input(&mut self, event: &Event) -> bool {
        match event {
            Event::Mouse(_) => {
                self.has_focus |= self.grid.point(event, self.follows_mouse);
                false
            }
            _ if !self.is_searching => false,
            _ if self.search.input(event) => {
                self.grid.selected = 0;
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
        let had_focus = std::mem::replace(&mut self.has_focus, true);
        match message {
            PickerMessage::Step(_) if !had_focus => return,
            PickerMessage::Step(way) => return self.grid.step(way),
            PickerMessage::Search => {
                self.is_searching = true;
                self.search.set_text("");
            }
            PickerMessage::OnlyFavourites => self.only_favourites ^= true,
            PickerMessage::Family(by) => {
                let all: Vec<Option<Family>> = [None].into_iter().chain(Family::all().map(Some)).collect();
                let now = all.iter().position(|&family| family == self.family).unwrap_or(0);
                self.family = all[(now + all.len()).saturating_add_signed(by) % all.len()];
            }
        }
        self.grid.selected = 0;
    }

    fn admits(&self, plant: PlantId, player: &Player) -> bool {
        let (def, sought) = (plant.def(), names::fold(self.search.text()));
        let words =
            [plant.name()].into_iter().chain(plant.aliases()).chain(def.tags.iter().map(|tag| tag.name()));
        self.family.is_none_or(|family| family == def.family)
            && (!self.only_favourites || player.plants.is_favourite(plant))
            && { words }.any(|word| names::fold(word).contains(&sought))
    }

    /// Draws the filters and the cards of those `plants` that pass them. Gives the selected plant.
    pub fn draw<M: Clone>(
        &mut self,
        page: &mut Page<M>,
        area: Rect,
        (plants, player): (&[PlantId], &Player),
        tile: impl Fn(PlantId) -> Tile<M>,
        wrap: impl Fn(PickerMessage) -> M,
    ) -> Option<PlantId> {
        let (theme, art) = (page.theme, page.art_size());
        let shown: Vec<PlantId> =
            plants.iter().copied().filter(|&plant| self.admits(plant, player)).collect();
        let (cards, size) =
            (rows(area, 1 + u16::from(page.is_roomy()), u16::MAX), (art as u16 + 2, art as u16 / 2 + 1));
        for (index, card) in
            self.grid.layout(page, cards, shown.len(), size, |way| wrap(PickerMessage::Step(way)))
        {
            let (plant, is_selected) = (shown[index], self.has_focus && index == self.grid.selected);
            let Tile { action, is_dimmed, badge } = tile(plant);
            page.fill(card, if is_selected { theme.selected } else { theme.raised });
            let brush = if is_dimmed { Brush::tinted(theme.panel, 62) } else { Brush::default() };
            plant_portrait(page, rows(card, 0, card.height - 1), plant, art, brush);
            page.name_strip(last_row(card), plant.name(), is_dimmed, is_selected);
            if let Some((text, colour)) = badge {
                page.right(card, &text, bold(colour).bg(color(theme.background)));
            }
            if player.plants.is_favourite(plant) {
                page.text(card, "★", bold(theme.sun));
            }
            page.hotspot(
                card,
                if is_selected { action.code(KeyCode::Enter) } else { action.listed(Listing::Nowhere) },
            );
        }
        if shown.is_empty() {
            page.centre(row(cards, 2), "No plant matches.", ink(theme.dim));
        }
        self.draw_filters(page, row(area, 0), wrap);
        let selected = shown.get(self.grid.selected).copied().filter(|_| self.has_focus)?;
        page.bind(Action::run("favourite", Collection::Favourite(selected).into()).key('v').quiet());
        Some(selected)
    }

    fn draw_filters<M>(&self, page: &mut Page<M>, line: Rect, wrap: impl Fn(PickerMessage) -> M) {
        let theme = page.theme;
        let family = self.family.map_or("Any family", Named::name);
        let family = Action::tell(family, wrap(PickerMessage::Family(1))).key('f').key(']');
        let favourites = Action::tell("★ (o)", wrap(PickerMessage::OnlyFavourites));
        page.bind(Action::tell("only favourites", wrap(PickerMessage::OnlyFavourites)).key('o').quiet());
        let widths = (if line.width < 50 { 19 } else { 22 }, button_width(&favourites));
        let search = columns(line, 0, line.width.saturating_sub(widths.0 + widths.1 + 4));
        page.chip(columns(line, search.width + 1, widths.0), family, self.family.is_some());
        page.chip(columns(line, search.width + widths.0 + 2, widths.1), favourites, self.only_favourites);
        page.bind(Action::tell("", wrap(PickerMessage::Family(-1))).key('[').listed(Listing::Nowhere));
        page.fill(search, if self.is_searching { theme.selected } else { theme.raised });
        let rest = page.text(search, " / ", bold(theme.accent));
        if self.is_searching || !self.search.text().is_empty() {
            self.search.draw(page, rest, self.is_searching, &[]);
        } else {
            page.text(rest, "Search", ink(theme.dim));
        }
        page.hotspot(search, Action::tell("search", wrap(PickerMessage::Search)).key('/').quiet());
    }
}
