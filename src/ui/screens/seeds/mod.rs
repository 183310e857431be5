//! The seed choice: the slots, the plants to fill them from, and who is coming.

mod preview;

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;

use crate::app::{App, BOOST_GEMS, Lineup};
use crate::command::{Menu, Seeds};
use crate::content::{LevelId, Named, PlantId, Seed};
use crate::player::Player;
use crate::ui::canvas::{Brush, color};
use crate::ui::page::button_width;
use crate::ui::surface::{bold, centred, columns, ink, last_row, row, rows};
use crate::ui::widgets::{Picker, PickerMessage, Tile, header, plant_portrait};
use crate::ui::{Action, Listing, Page, Screen, Theme};

#[derive(Clone, Debug)]
pub enum Message {
    Picker(PickerMessage),
    /// The Imitater is waiting to be shown what to copy, or no longer.
    Copying(Option<PlantId>),
    Choose(Seeds),
    /// Opens or closes the page about the level.
    Brief(bool),
}

pub struct SeedsScreen {
    picker: Picker,
    copying: Option<PlantId>,
    is_briefing: bool,
}

/// The action that boosts a plant, in a level that takes boosts.
fn boost(plant: PlantId, lineup: &Lineup) -> Option<Action<Message>> {
    (lineup.id != Some(LevelId::Scored))
        .then(|| Action::run(format!("Boost ◆{BOOST_GEMS}"), Seeds::Boost(plant.into()).into()))
}

fn draw_slots(page: &mut Page<Message>, area: Rect, lineup: &Lineup) {
    let (theme, art) = (page.theme, page.art_size());
    let pitch = (area.width / 8).min(art as u16 + 3);
    let shelf = centred(area, pitch * lineup.slots() as u16, area.height);
    for slot in 0..lineup.slots() {
        let (card, seed) = (columns(shelf, slot as u16 * pitch, pitch - 1), lineup.chosen.get(slot));
        page.fill(card, if seed.is_some() { theme.raised } else { theme.panel });
        if let Some(&seed) = seed {
            let brush =
                if seed.imitater.is_some() { Brush::tinted(theme.text, 35) } else { Brush::default() };
            plant_portrait(page, card, seed.plant, art, brush);
            let badge = |colour| bold(colour).bg(color(theme.background));
            page.right(card, if lineup.is_fixed(seed) { "!" } else { "" }, badge(theme.good));
            let remove = Action::tell("put back", Message::Choose(Seeds::Remove(seed)))
                .key(char::from(b'1' + slot as u8));
            page.hotspot(
                card,
                remove.shown_as("1-8").listed(if slot == 0 { Listing::HelpOnly } else { Listing::Nowhere }),
            );
            let corner = columns(last_row(card), card.width - 2, 2);
            if lineup.boosts.contains(&seed.plant) {
                page.right(corner, "★", badge(theme.sun));
            } else if let Some(action) = boost(seed.plant, lineup) {
                page.text(corner, &format!("◆{BOOST_GEMS}"), badge(theme.gem));
                page.hotspot(corner, action);
            }
        }
        page.text(card, &(slot + 1).to_string(), ink(theme.dim).bg(color(theme.panel)));
    }
}

impl SeedsScreen {
    /// Starts from the last choice, as far as this level allows it; or, the first time, from every plant.
    pub fn open(app: &mut App) -> Self {
        let usual = |player: &Player| match player.last_choice.as_slice() {
            [] => player.plants.owned().filter(|plant| plant.def().starter).map(Seed::from).collect(),
            last => last.to_vec(),
        };
        let is_new =
            matches!(app.visit().from, Some(Menu::Main | Menu::Game | Menu::TravelLog | Menu::Register));
        for seed in app.player().filter(|_| is_new).map(usual).unwrap_or_default() {
            if app
                .lineup()
                .zip(app.player())
                .is_some_and(|(lineup, player)| lineup.check(seed, player).is_ok())
            {
                app.run_quietly(Seeds::Add(seed).into());
            }
        }
        // With plants already chosen, Enter starts the level until the player turns to the cards.
        let mut picker = Picker::new(true);
        picker.has_focus = app.lineup().is_some_and(|lineup| lineup.chosen.is_empty());
        Self { picker, copying: None, is_briefing: false }
    }

    /// The selected plant, or else the level's advice, and the button that starts.
    fn draw_foot(
        &self,
        page: &mut Page<Message>,
        foot: Rect,
        selected: Option<PlantId>,
        lineup: &Lineup,
        player: &Player,
    ) {
        let theme = page.theme;
        page.fill(foot, theme.panel);
        let none_chosen = lineup.chosen.is_empty().then_some("choose at least one plant first.");
        let start = Action::run("Let's rock!", Seeds::Start.into()).unless(none_chosen);
        let button = columns(foot, foot.width - button_width(&start), u16::MAX);
        let keys: &[KeyCode] = if self.picker.has_focus { &[] } else { &[KeyCode::Enter] };
        page.chip(button, start.clone(), !self.picker.has_focus);
        page.centre(
            row(button, 1),
            "Space",
            ink(if self.picker.has_focus { theme.dim } else { theme.on_accent }),
        );
        page.bind(keys.iter().fold(start, |action, &key| action.code(key)).key(' ').key('s'));
        let text = columns(foot, 1, foot.width - button.width - 2);
        let Some(plant) = selected else {
            page.paragraph(text, &lineup.level.about, ink(theme.text));
            return;
        };
        let mut first = row(text, 0);
        if let Some(action) = boost(plant, lineup).map(|action| action.key('b')) {
            first.width -= button_width(&action);
            page.chip(columns(row(text, 0), first.width, u16::MAX), action, false);
        }
        let level = lineup.level_of(plant, player);
        let figures = &plant.def().at(level).figures;
        let facts = format!("  level {level}, {} sun, {}s", figures.cost.max(0), figures.recharge);
        page.spans(first, &[(plant.name(), bold(theme.accent)), (&facts, ink(theme.dim))]);
        let about = if self.copying.is_some() { "Choose the plant to copy." } else { &plant.def().about };
        page.text(row(text, 1), about, ink(theme.text));
    }

    fn tile(
        copying: Option<PlantId>,
        plant: PlantId,
        lineup: &Lineup,
        player: &Player,
        theme: &Theme,
    ) -> Tile<Message> {
        let taken = lineup.chosen.iter().copied().find(|seed| seed.card() == plant);
        let seed = Seed { plant, imitater: copying };
        let action = match taken {
            _ if copying.is_some() => Action::tell("copy", Message::Choose(Seeds::Add(seed))),
            Some(taken) => Action::tell("put back", Message::Choose(Seeds::Remove(taken))),
            None if plant.def().imitates() => Action::tell("take", Message::Copying(Some(plant))),
            None => Action::tell("take", Message::Choose(Seeds::Add(seed))),
        };
        let cost = plant.def().at(lineup.level_of(plant, player)).figures.cost.max(0);
        let is_barred = taken.is_none() && lineup.bars(plant).is_some();
        let badge = match taken {
            Some(_) => ("✓".to_owned(), theme.good),
            None if is_barred => ("barred".to_owned(), theme.bad),
            None => (cost.to_string(), theme.sun),
        };
        Tile { action, is_dimmed: is_barred || (taken.is_some() && copying.is_none()), badge: Some(badge) }
    }
}

impl Screen for SeedsScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let (Some(lineup), Some(player)) = (app.lineup(), app.player()) else { return };
        let (theme, art, gap) = (page.theme, page.art_size() as u16, u16::from(page.is_roomy()));
        if self.copying.is_some() {
            page.escape(Action::tell("cancel", Message::Copying(None)));
        }
        let title = lineup
            .id
            .map_or(lineup.level.name.clone(), |id| format!("{}: {}", id.title(), lineup.level.name));
        let area = header(page, &title, app);
        page.fill(area, theme.background);
        draw_slots(page, rows(area, gap, art / 2), lineup);
        let middle = rows(area, art / 2 + gap * 2, area.height - art / 2 - gap * 3 - 2);
        let side = middle.width * 3 / 10;
        preview::draw_side(page, columns(middle, middle.width - side, side), &lineup.level);
        let plants = lineup.plants(player);
        let tile = |plant| Self::tile(self.copying, plant, lineup, player, &theme);
        let selected = self.picker.draw(
            page,
            columns(middle, gap, middle.width - side - gap),
            (&plants, player),
            tile,
            Message::Picker,
        );
        self.draw_foot(page, rows(area, area.height - 2, 2), selected, lineup, player);
        if self.is_briefing {
            preview::draw_briefing(page, &lineup.level);
        }
    }

    fn update(&mut self, message: Message, app: &mut App) {
        match message {
            Message::Picker(message) => self.picker.update(message),
            Message::Brief(is_open) => self.is_briefing = is_open,
            Message::Copying(card) => (self.copying, self.picker) = (card, Picker::new(true)),
            Message::Choose(command) => {
                self.copying = None;
                app.run_quietly(command.into());
            }
        }
    }

    fn input(&mut self, event: &Event, _: &mut App) -> bool {
        !self.is_briefing && self.picker.input(event)
    }

    fn is_typing(&self) -> bool {
        self.picker.is_typing()
    }
}
