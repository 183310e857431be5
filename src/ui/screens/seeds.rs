//! The seed choice: the slots, the plants to fill them from, and who is coming.

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;

use crate::app::{App, BOOST_GEMS, Lineup};
use crate::command::{Menu, Seeds};
use crate::content::{Level, Named, PlantId, Seed};
use crate::player::Player;
use crate::ui::canvas::Brush;
use crate::ui::page::button_width;
use crate::ui::stage::{Scenery, stamp_zombie};
use crate::ui::surface::{bold, centred, columns, ink, last_row, row, rows};
use crate::ui::widgets::{Picker, PickerMessage, Tile, backdrop, header, plant_portrait};
use crate::ui::{Action, Listing, Page, Screen, Theme};

#[derive(Clone, Debug)]
pub enum Message {
    Picker(PickerMessage),
    /// The Imitater is waiting to be shown what to copy, or no longer.
    Copying(Option<PlantId>),
    Choose(Seeds),
}

pub struct SeedsScreen {
    picker: Picker,
    copying: Option<PlantId>,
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
            if !page.display.has_pixels() {
                page.centre(last_row(card), seed.plant.name(), ink(theme.text));
            }
            let mark = [(lineup.boosts.contains(&seed.plant), "★"), (lineup.is_fixed(seed), "!")]
                .into_iter()
                .find(|mark| mark.0);
            page.right(card, mark.map_or("", |mark| mark.1), bold(theme.good));
            let remove = Action::tell("put back", Message::Choose(Seeds::Remove(seed)))
                .key(char::from(b'1' + slot as u8));
            page.hotspot(
                card,
                remove.shown_as("1-8").listed(if slot == 0 { Listing::HelpOnly } else { Listing::Nowhere }),
            );
        }
        page.text(card, &(slot + 1).to_string(), ink(theme.dim));
    }
}

/// The goal, and the level's zombies loitering in its landscape.
fn draw_preview(page: &mut Page<Message>, area: Rect, level: &Level) {
    let (theme, art) = (page.theme, page.art_size());
    page.fill(area, theme.panel);
    let mut rest =
        page.paragraph(columns(area, 1, area.width - 2), &level.goals().join(" "), bold(theme.text));
    if page.is_roomy() {
        rest = page.paragraph(rest, &level.about, ink(theme.dim));
    }
    let street = rows(area, area.height - rest.height, u16::MAX);
    let zombies = level.zombies();
    let across = (i32::from(street.width) / art).max(1);
    let ranks = (zombies.len() as i32 + across - 1) / across;
    let horizon = street.height.saturating_sub((ranks * art / 2) as u16 + 1).max(2);
    backdrop(page, street, Scenery::of_level(level).bare(), horizon);
    page.paint(street, |canvas| {
        let pitch = ((canvas.height - 2 - art) / (ranks - 1).max(1)).min(art);
        for (rank, line) in (0..).zip(zombies.chunks(across as usize)) {
            for (file, &zombie) in (0..).zip(line) {
                let x = canvas.width * (file * 2 + 1) / (line.len() as i32 * 2);
                stamp_zombie(
                    canvas,
                    zombie,
                    art,
                    (x, canvas.height - 1 - (ranks - 1 - rank) * pitch),
                    Brush::default(),
                );
            }
        }
    });
    page.tag(row(street, 0), "Coming for you", theme.bad);
    if !page.display.has_pixels() {
        let names: Vec<&str> = zombies.iter().map(|zombie| zombie.name()).collect();
        page.paragraph(rows(street, 1, u16::MAX), &names.join(", "), ink(theme.text));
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
        Self { picker: Picker::new(true), copying: None }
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
        draw_preview(page, columns(middle, middle.width - side, side), &lineup.level);
        let plants = lineup.plants(player);
        let tile = |plant| Self::tile(self.copying, plant, lineup, player, &theme);
        let selected = self.picker.draw(
            page,
            columns(middle, gap, middle.width - side - gap),
            (&plants, player),
            tile,
            Message::Picker,
        );
        let foot = rows(area, area.height - 2, 2);
        page.fill(foot, theme.panel);
        let none_chosen = lineup.chosen.is_empty().then_some("choose at least one plant first.");
        let start = Action::run("Let's rock!", Seeds::Start.into())
            .code(KeyCode::Char(' '))
            .key('s')
            .unless(none_chosen);
        let (is_ready, width) = (start.disabled.is_none(), button_width(&start) + 2);
        page.bind(start.clone());
        page.chip(columns(foot, foot.width - width, width), start.listed(Listing::Nowhere), is_ready);
        let Some(plant) = selected else { return };
        let boost = Action::run(format!("Boost ◆{BOOST_GEMS}"), Seeds::Boost(plant.into()).into()).key('b');
        let text = columns(foot, 1, foot.width - width - 2);
        page.chip(columns(row(text, 0), text.width - button_width(&boost), u16::MAX), boost.clone(), false);
        let level = lineup.level_of(plant, player);
        let figures = &plant.def().at(level).figures;
        let facts = format!("  level {level}, {} sun, {}s", figures.cost.max(0), figures.recharge);
        page.spans(
            columns(text, 0, text.width - button_width(&boost)),
            &[(plant.name(), bold(theme.accent)), (&facts, ink(theme.dim))],
        );
        let about = if self.copying.is_some() {
            "Choose the plant for the Imitater to copy."
        } else {
            &plant.def().about
        };
        page.text(row(text, 1), about, ink(theme.text));
    }

    fn update(&mut self, message: Message, app: &mut App) {
        match message {
            Message::Picker(message) => self.picker.update(message),
            Message::Copying(card) => self.copying = card,
            Message::Choose(command) => {
                self.copying = None;
                app.run_quietly(command.into());
            }
        }
    }

    fn input(&mut self, event: &Event, _: &mut App) -> bool {
        self.picker.input(event)
    }

    fn is_typing(&self) -> bool {
        self.picker.is_typing()
    }
}
