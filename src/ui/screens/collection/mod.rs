//! The collection: beds of plants or rows of machines, over the card of the one selected. It uses `app`, `command`,
//! `content` and `player`.

mod cards;

use std::time::Duration;

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;

use crate::app::App;
use crate::command::Collection;
use crate::content::{Class, Kind, LevelId, MachineId, Named, PlantId};
use crate::player::{PLANT_PRICE, Player, upgrade_price};
use crate::ui::surface::{ink, last_row, row, rows};
use crate::ui::widgets::{Beds, Group, Picker, PickerMessage, Tile, Vignette, bed_height, header, tabs};
use crate::ui::{Action, Page, Screen};
use cards::{Packet, draw_packet, draw_slip};

/// The fewest rows that hold any card whole.
const CARD_ROWS: u16 = 13;
/// Machines are wider than plants.
const MACHINES_ACROSS: usize = 6;

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Picker(PickerMessage),
    SelectMachine(usize),
    ShowMachines(bool),
    /// Asks before coins are spent on a plant, or stops asking.
    Confirm(Option<PlantId>),
    Spend(Collection),
    Replay,
    TurnPacket,
}

pub struct CollectionScreen {
    picker: Picker,
    machines: Beds,
    shows_machines: bool,
    confirming: Option<PlantId>,
    /// Of the selected plant.
    vignette: Option<Vignette>,
    is_turned: bool,
    /// The last frame had the scene in it.
    shows_scene: bool,
}

/// What can be done with a plant next: the words for it, the command, and why not.
fn next_step(plant: PlantId, player: &Player) -> (String, Collection, Option<String>) {
    let (label, command, check) = match player.plants.level(plant) {
        Ok(level) => (
            upgrade_price(level).map_or("Highest level".into(), |(_, price)| format!("Upgrade: {price}")),
            Collection::Upgrade(plant),
            player.check_upgrade(plant).err(),
        ),
        Err(_) => {
            (format!("Buy: {PLANT_PRICE}"), Collection::Purchase(plant), player.check_purchase(plant).err())
        }
    };
    (label, command, check.map(|why| why.to_string()))
}

fn is_known(machine: MachineId, player: &Player) -> bool {
    let is_its_level = |id: &LevelId| id.level().boss == Some(machine);
    player.machines_met.contains(&machine)
        || LevelId::story().filter(is_its_level).any(|id| player.progress.is_won(id))
}

fn confirm(page: &mut Page<Message>, plant: PlantId, player: &Player) {
    let (theme, (label, command, _)) = (page.theme, next_step(plant, player));
    let inside = page.dialog(plant.name(), 64, 7);
    let gain = player.plants.level(plant).ok().and_then(|level| {
        let (upgrade, (packets, _)) =
            plant.def().upgrades.get(usize::from(level) - 1).zip(upgrade_price(level))?;
        Some(format!("For {packets} packets, level {}: {}", level + 1, upgrade.about))
    });
    page.paragraph(
        rows(inside, 1, 2),
        &gain.unwrap_or("Add it to your plot for good?".into()),
        ink(theme.text),
    );
    let cancel = Action::tell("Cancel", Message::Confirm(None)).code(KeyCode::Esc);
    page.buttons(last_row(inside), vec![Action::tell(label, Message::Spend(command)), cancel]);
}

impl Default for CollectionScreen {
    fn default() -> Self {
        Self {
            picker: Picker::new(false),
            machines: Beds::default(),
            shows_machines: false,
            confirming: None,
            vignette: None,
            is_turned: false,
            shows_scene: false,
        }
    }
}

impl CollectionScreen {
    fn draw_machines(&mut self, page: &mut Page<Message>, [yard, card]: [Rect; 2], player: &Player) {
        let colour = page.theme.bad;
        let groups =
            [("Returned goods", Class::Common), ("Bulky waste", Class::Boss)].map(|(title, class)| {
                let members =
                    MachineId::all().filter(|it| it.def().class == class).map(MachineId::kind).collect();
                Group { title, gloss: String::new(), colour, members }
            });
        let known = |kind: Kind| kind.machine().filter(|&machine| is_known(machine, player));
        let tile = |kind| {
            let is_unknown = known(kind).is_none();
            Tile { action: None, is_dimmed: is_unknown, is_unknown, badge: None }
        };
        let selected =
            self.machines.draw(page, yard, (&groups, MACHINES_ACROSS), tile, Message::SelectMachine);
        draw_slip(page, card, selected.and_then(known));
    }

    fn draw_plants(&mut self, page: &mut Page<Message>, [beds, card]: [Rect; 2], player: &Player) {
        let theme = page.theme;
        let tile = |plant| {
            let level = player.plants.level(plant).ok();
            let badge = level.and_then(|level| match player.check_upgrade(plant) {
                Ok(_) => Some((format!("↑L{level}"), theme.good)),
                Err(_) => (level > 1).then(|| (format!("L{level}"), theme.text)),
            });
            // A click only selects, so that looking never spends.
            Tile { action: None, is_dimmed: level.is_none(), is_unknown: false, badge }
        };
        let plants = player.sorted_seeds(PlantId::collection());
        if let Some(plant) = self.picker.draw(page, beds, (&plants, player), tile, Message::Picker) {
            let (label, _, refusal) = next_step(plant, player);
            let spend = Action::tell(label, Message::Confirm(Some(plant))).key('u').unless(refusal);
            let vignette = self.vignette.take().filter(|it| it.plant() == plant);
            let vignette = self.vignette.insert(vignette.unwrap_or_else(|| Vignette::new(plant)));
            let (is_turned, replay) = (self.is_turned, Action::tell("replay", Message::Replay).key('r'));
            let turn = Action::tell(if is_turned { "Scene" } else { "More" }, Message::TurnPacket).key('m');
            draw_packet(page, card, vignette, player, Packet { spend, replay, turn, is_turned });
            self.shows_scene = (page.is_roomy() || !is_turned) && self.confirming.is_none();
        }
    }
}

impl Screen for CollectionScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let Some(player) = app.player() else { return };
        let (theme, pitch, area) = (page.theme, bed_height(page) + 1, header(page, "Collection", app));
        page.fill(area, theme.background);
        self.shows_scene = false;
        let met = MachineId::collection().filter(|machine| player.machines_met.contains(machine)).count();
        let names = [
            format!("Plants {}/{}", player.plants.owned().count(), PlantId::collection().count()),
            format!("Machines {met}/{}", MachineId::collection().count()),
        ];
        tabs(page, row(area, 0), &names, self.shows_machines.into(), |tab| Message::ShowMachines(tab == 1));
        let beds = (area.height - 2 - CARD_ROWS) / pitch * pitch;
        let card = rows(area, 2 + beds, u16::MAX);
        if self.shows_machines {
            self.draw_machines(page, [rows(area, 2, beds), card], player);
        } else {
            self.draw_plants(page, [rows(area, 1, beds + 1), card], player);
        }
        self.confirming.into_iter().for_each(|plant| confirm(page, plant, player));
    }

    fn update(&mut self, message: Message, app: &mut App) {
        match message {
            Message::Picker(message) => self.picker.update(message),
            Message::SelectMachine(index) => self.machines.select(index),
            Message::ShowMachines(shows) => self.shows_machines = shows,
            Message::Confirm(plant) => self.confirming = plant,
            Message::Replay => self.vignette = None,
            Message::TurnPacket => self.is_turned ^= true,
            Message::Spend(command) => {
                self.confirming = None;
                app.run(command.into());
            }
        }
    }

    fn input(&mut self, event: &Event, _: &mut App) -> bool {
        match self.confirming {
            Some(_) => false,
            None if self.shows_machines => {
                self.machines.point(event, false);
                false
            }
            None => self.picker.input(event),
        }
    }

    fn advance(&mut self, elapsed: Duration, is_covered: bool, app: &mut App) {
        if let Some(vignette) = self.vignette.as_mut().filter(|_| self.shows_scene && !is_covered) {
            vignette.advance(elapsed, app.settings().reduced_motion);
        }
    }

    fn next_frame(&self, is_covered: bool, app: &App) -> Option<Duration> {
        self.vignette
            .as_ref()
            .filter(|_| self.shows_scene && !is_covered)?
            .next_frame(app.settings().reduced_motion)
    }

    fn is_typing(&self) -> bool {
        self.picker.is_typing()
    }
}
