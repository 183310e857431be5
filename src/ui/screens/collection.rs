//! The collection: a grid of plants or zombies, and a page for the one selected.

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;

use crate::app::{App, plant_facts, zombie_facts};
use crate::command::Collection;
use crate::content::{MAX_PLANT_LEVEL, Named, PlantId, ZombieId};
use crate::player::{PLANT_PRICE, Player, upgrade_price};
use crate::ui::canvas::Brush;
use crate::ui::surface::{bold, centred, columns, ink, last_row, row, rows};
use crate::ui::widgets::{
    Grid, Picker, PickerMessage, Tile, header, meadow, plant_portrait, tabs, zombie_portrait,
};
use crate::ui::{Action, Listing, Page, Screen};

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Picker(PickerMessage),
    Step((i32, i32)),
    ShowZombies(bool),
    /// Asks before coins are spent on a plant, or stops asking.
    Confirm(Option<PlantId>),
    Spend(Collection),
}

pub struct CollectionScreen {
    picker: Picker,
    zombies: Grid,
    shows_zombies: bool,
    confirming: Option<PlantId>,
}

/// What can be done with a plant next: the words for it, the command, and why not.
fn next_step(plant: PlantId, player: &Player) -> (String, Collection, Option<String>) {
    match player.plants.level(plant) {
        Ok(level) => {
            let label =
                upgrade_price(level).map_or("Highest level".into(), |(_, price)| format!("Upgrade: {price}"));
            (label, Collection::Upgrade(plant), player.check_upgrade(plant).err().map(|why| why.to_string()))
        }
        Err(_) => (
            format!("Buy: {PLANT_PRICE}"),
            Collection::Purchase(plant),
            player.check_purchase(plant).err().map(|why| why.to_string()),
        ),
    }
}

/// The top of a detail page: a picture on a patch of lawn, with facts beside it. Gives both areas left to fill.
fn draw_plate(page: &mut Page<Message>, inside: Rect, facts: &[(&str, String)]) -> (Rect, Rect) {
    let (theme, size) = (page.theme, plate_art(page) as u16);
    let picture = columns(rows(inside, 0, size / 2 + 2), 0, size + 2);
    meadow(page, picture, picture.height * 2 / 3);
    let beside = columns(inside, picture.width + 1, u16::MAX);
    for (index, (name, value)) in (0..picture.height).zip(facts) {
        page.spans(
            row(beside, index),
            &[(name, ink(theme.dim)), (" ", ink(theme.dim)), (value, ink(theme.text))],
        );
    }
    (
        rows(picture, 0, picture.height - 1),
        rows(inside, picture.height + u16::from(page.is_roomy()), u16::MAX),
    )
}

fn plate_art(page: &Page<Message>) -> i32 {
    if page.is_roomy() { 24 } else { 12 }
}

fn draw_plant(page: &mut Page<Message>, area: Rect, plant: PlantId, player: &Player) {
    let (theme, def, level) = (page.theme, plant.def(), player.plants.level(plant).ok());
    let (inside, size) = (page.panel(area, plant.name()), plate_art(page));
    let mut facts = plant_facts(plant, level.unwrap_or(1));
    let tags: Vec<String> = facts
        .extract_if(.., |(name, _)| matches!(*name, "family" | "tags"))
        .map(|(_, value)| value)
        .collect();
    let (picture, mut rest) = draw_plate(page, inside, &facts);
    plant_portrait(page, picture, plant, size, Brush::default());
    let foot = rows(inside, inside.height - 5, 5);
    rest.height -= foot.height;
    rest = page.paragraph(rest, &def.about, ink(theme.text));
    if !def.about_food.is_empty() {
        rest = page.paragraph(rest, &format!("Plant food: {}", def.about_food), ink(theme.good));
    }
    page.paragraph(rest, &tags.join("; "), ink(theme.dim));
    for (index, upgrade) in (0..).zip(&def.upgrades) {
        let (mark, style) = match level.map(u16::from) {
            Some(level) if level > index + 1 => ("✓", ink(theme.good)),
            Some(level) if level == index + 1 => ("▸", bold(theme.accent)),
            _ => (" ", ink(theme.dim)),
        };
        page.text(row(foot, index), &format!("{mark} L{}: {upgrade}", index + 2), style);
    }
    if let Some((needed, _)) = level.and_then(upgrade_price) {
        let have = player.plants.packets(plant);
        let bar = page.text(row(foot, 3), &format!("Packets {have}/{needed} "), ink(theme.text));
        page.gauge(bar, have, needed, theme.good);
    }
    let (label, _, refusal) = next_step(plant, player);
    let is_possible = refusal.is_none();
    page.chip(
        last_row(foot),
        Action::tell(label, Message::Confirm(Some(plant))).key('u').unless(refusal),
        is_possible,
    );
}

impl Default for CollectionScreen {
    fn default() -> Self {
        Self { picker: Picker::new(false), zombies: Grid::default(), shows_zombies: false, confirming: None }
    }
}

impl CollectionScreen {
    fn draw_zombies(&mut self, page: &mut Page<Message>, [grid, detail]: [Rect; 2], player: &Player) {
        let (theme, art) = (page.theme, page.art_size());
        let all: Vec<ZombieId> = ZombieId::collection().collect();
        let is_met = |zombie| player.zombies_met.contains(&zombie);
        let size = (art as u16 + 2, (art as u16 * 5 / 4).div_ceil(2) + 1);
        for (index, card) in self.zombies.layout(page, grid, all.len(), size, Message::Step) {
            let (zombie, is_selected, face) =
                (all[index], index == self.zombies.selected, rows(card, 0, card.height - 1));
            page.fill(
                card,
                if is_selected {
                    theme.selected
                } else if is_met(zombie) {
                    theme.raised
                } else {
                    theme.panel
                },
            );
            if is_met(zombie) {
                zombie_portrait(page, face, zombie, art, Brush::default());
            } else {
                page.border(face, ratatui::widgets::BorderType::Rounded, theme.border);
            }
            page.name_strip(
                last_row(card),
                if is_met(zombie) { zombie.name() } else { "?" },
                !is_met(zombie),
                is_selected,
            );
        }
        let zombie = all[self.zombies.selected];
        let inside = page.panel(detail, if is_met(zombie) { zombie.name() } else { "Not met yet" });
        if !is_met(zombie) {
            page.paragraph(
                rows(inside, 1, u16::MAX),
                "A zombie gets its page once you have faced it in a level.",
                ink(theme.dim),
            );
            return;
        }
        let (size, picture) = (
            plate_art(page),
            centred(rows(inside, 0, plate_art(page) as u16 * 3 / 4 + 1), inside.width, u16::MAX),
        );
        meadow(page, picture, picture.height * 2 / 3);
        zombie_portrait(page, rows(picture, 0, picture.height - 1), zombie, size, Brush::default());
        let mut rest =
            page.paragraph(rows(inside, picture.height, u16::MAX), &zombie.def().about, ink(theme.text));
        for (name, value) in zombie_facts(zombie) {
            rest = page.paragraph(rest, &format!("{name}: {value}"), ink(theme.dim));
        }
    }

    fn confirm(page: &mut Page<Message>, plant: PlantId, player: &Player) {
        let (theme, (label, command, _)) = (page.theme, next_step(plant, player));
        let inside = page.dialog(plant.name(), 60, 6);
        let level = player.plants.level(plant).ok();
        let gain = level.and_then(|level| {
            Some((plant.def().upgrades.get(usize::from(level) - 1)?, upgrade_price(level)?.0))
        });
        let text = gain.map_or("Add it to your garden for good?".into(), |(adds, packets)| {
            format!("{packets} packets: {adds}")
        });
        page.centre(row(inside, 1), &text, ink(theme.text));
        let cancel = Action::tell("Cancel", Message::Confirm(None)).code(KeyCode::Esc);
        page.buttons(last_row(inside), vec![Action::tell(label, Message::Spend(command)), cancel]);
    }
}

impl Screen for CollectionScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let Some(player) = app.player() else { return };
        let (theme, gap) = (page.theme, u16::from(page.is_roomy()));
        let area = header(page, "Collection", app);
        page.fill(area, theme.background);
        let side = (area.width * 2 / 5 + 2).min(64);
        let (left, detail) =
            (columns(area, gap, area.width - side - gap), columns(area, area.width - side, side));
        let names = [
            format!("Plants {}/{}", player.plants.owned().count(), PlantId::collection().count()),
            format!("Zombies {}/{}", player.zombies_met.len(), ZombieId::collection().count()),
        ];
        tabs(page, row(left, gap), &names, self.shows_zombies.into(), |tab| Message::ShowZombies(tab == 1));
        let grid = rows(left, 1 + gap * 2, u16::MAX);
        if self.shows_zombies {
            return self.draw_zombies(page, [rows(grid, 1 - gap, u16::MAX), detail], player);
        }
        let tile = |plant| {
            let (level, refusal) = (player.plants.level(plant).ok(), next_step(plant, player).2);
            let badge = level.map(|level| match level {
                MAX_PLANT_LEVEL => ("max".into(), theme.accent),
                _ if refusal.is_none() => (format!("↑L{level}"), theme.good),
                _ => (format!("L{level}"), theme.text),
            });
            // A click only selects, so that looking never spends.
            let action = Action::tell("", Message::Confirm(None)).listed(Listing::Nowhere);
            Tile { action, is_dimmed: level.is_none(), badge }
        };
        let plants: Vec<PlantId> = PlantId::collection().collect();
        let selected = self.picker.draw(page, grid, (&plants, player), tile, Message::Picker);
        match selected {
            Some(plant) => draw_plant(page, detail, plant, player),
            None => page.fill(detail, theme.panel),
        }
        self.confirming.into_iter().for_each(|plant| Self::confirm(page, plant, player));
    }

    fn update(&mut self, message: Message, app: &mut App) {
        match message {
            Message::Picker(message) => self.picker.update(message),
            Message::Step(way) => self.zombies.step(way),
            Message::ShowZombies(shows) => self.shows_zombies = shows,
            Message::Confirm(plant) => self.confirming = plant,
            Message::Spend(command) => {
                self.confirming = None;
                app.run(command.into());
            }
        }
    }

    fn input(&mut self, event: &Event, _: &mut App) -> bool {
        match self.confirming {
            Some(_) => false,
            None if self.shows_zombies => {
                self.zombies.point(event, false);
                false
            }
            None => self.picker.input(event),
        }
    }

    fn is_typing(&self) -> bool {
        self.picker.is_typing()
    }
}
