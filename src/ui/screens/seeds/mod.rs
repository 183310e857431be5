//! The seed choice: what is coming, the beds to pick from, and the tray to fill. It uses `app`, `command`, `content`
//! and `player`.

mod kept;
mod preview;

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;

use crate::app::{App, BOOST_GEMS, Lineup, Pairing};
use crate::command::{Menu, Seeds};
use crate::content::{LevelId, Named, PlantId};
use crate::player::Player;
use crate::ui::canvas::color;
use crate::ui::surface::{bold, columns, ink, last_row, row, rows};
use crate::ui::widgets::{
    Picker, PickerMessage, Scroll, Tile, bed_height, draw_bed, gift_of, header, mark, slots,
};
use crate::ui::{Action, Listing, Page, Screen, Theme};
use kept::{Rack, RackMessage};

/// The rows that describe the selected plant.
const ABOUT_ROWS: u16 = 3;
const BUTTON_WIDTH: u16 = 16;
/// A tray is never drawn with fewer places than this, so that a short one is not stretched.
const TRAY_PLACES: usize = 8;

#[derive(Clone, Debug)]
pub enum Message {
    Picker(PickerMessage),
    Choose(Seeds),
    /// Puts one plant back, and takes another.
    Swap(PlantId, PlantId),
    /// Opens or closes the page about the level.
    Brief(bool),
    Scroll(isize),
    Rack(RackMessage),
}

pub struct SeedsScreen {
    picker: Picker,
    briefing: Option<Scroll>,
    rack: Rack,
}

/// The action that boosts a plant, in a level that takes boosts.
fn boost(plant: PlantId, lineup: &Lineup) -> Option<Action<Message>> {
    (lineup.id() != Some(LevelId::Scored) && lineup.pairing.is_none() && !lineup.boosts.contains(&plant))
        .then(|| Action::run(format!("Boost ◆{BOOST_GEMS}"), Seeds::Boost(plant).into()))
}

fn draw_tray(page: &mut Page<Message>, area: Rect, lineup: &Lineup) {
    let (theme, across) = (page.theme, lineup.slots().max(TRAY_PLACES));
    let seed = |&plant: &PlantId| {
        let badge = lineup.is_fixed(plant).then(|| ("set".to_owned(), theme.good));
        (plant.kind(), Tile { action: None, is_dimmed: false, is_unknown: false, badge })
    };
    let placed = draw_bed(page, area, across, &lineup.chosen.iter().map(seed).collect::<Vec<_>>(), None);
    for (slot, area) in placed {
        let remove = Action::tell("put back", Message::Choose(Seeds::Remove(lineup.chosen[slot])));
        let remove = char::from_digit(slot as u32 + 1, 10).into_iter().fold(remove, Action::key);
        page.hotspot(
            area,
            remove.shown_as("1-8").listed(if slot == 0 { Listing::HelpOnly } else { Listing::Nowhere }),
        );
    }
    for (slot, face) in slots(area, across).enumerate() {
        if slot >= lineup.slots() {
            page.fill(face, theme.background);
            continue;
        }
        page.text(face, &(slot + 1).to_string(), ink(theme.dim).bg(color(theme.background)));
        let (Some(&plant), corner) = (lineup.chosen.get(slot), columns(last_row(face), face.width - 2, 2))
        else {
            continue;
        };
        if lineup.boosts.contains(&plant) {
            mark(page, corner, "★", theme.sun);
        } else if let Some(action) = boost(plant, lineup) {
            mark(page, corner, &format!("◆{BOOST_GEMS}"), theme.gem);
            page.hotspot(corner, action);
        }
    }
    let theirs = lineup.pairing.iter().flat_map(Pairing::partners_seeds).map(|plant| {
        let badge = Some(("theirs".to_owned(), theme.gem));
        (plant.kind(), Tile::<Message> { action: None, is_dimmed: false, is_unknown: false, badge })
    });
    let theirs: Vec<_> = theirs.take(across - lineup.slots()).collect();
    if let Some(first) = slots(area, across).nth(across - theirs.len()) {
        draw_bed(page, columns(area, first.x - area.x, u16::MAX), theirs.len(), &theirs, None);
    }
}

fn tile(plant: PlantId, lineup: &Lineup, player: &Player, theme: &Theme) -> Tile<Message> {
    let is_taken = lineup.chosen.contains(&plant);
    let rival = lineup.in_way_of(plant);
    let is_barred = !is_taken && rival.is_none() && lineup.bars(plant).is_some();
    let action = Some(match rival {
        _ if is_taken => Action::tell("put back", Message::Choose(Seeds::Remove(plant))),
        Some(rival) => Action::tell(format!("swap for {}", rival.name()), Message::Swap(rival, plant)),
        None => Action::tell("take", Message::Choose(Seeds::Add(plant))),
    });
    let cost = plant.def().at(lineup.level_of(plant, player)).cost;
    let badge = match (is_taken, is_barred) {
        (true, _) => ("✓".to_owned(), theme.good),
        (_, true) => ("barred".to_owned(), theme.bad),
        _ if rival.is_some() => (format!("↔{cost}"), theme.sun),
        _ => (cost.to_string(), theme.sun),
    };
    Tile { action, is_dimmed: is_barred || is_taken, is_unknown: false, badge: Some(badge) }
}

fn describe(page: &mut Page<Message>, area: Rect, plant: PlantId, lineup: &Lineup, player: &Player) {
    let (theme, level) = (page.theme, lineup.level_of(plant, player));
    let stats = plant.def().at(level);
    let facts = format!("  L{level}  ☼{}  {}s  ", stats.cost, stats.recharge);
    let rest = page.spans(area, &[(plant.name(), bold(theme.accent)), (&facts, ink(theme.dim))]);
    page.text(
        Rect { width: rest.width + BUTTON_WIDTH, ..rest },
        &format!("Gift: {}", gift_of(plant.family())),
        ink(theme.good),
    );
    page.paragraph(rows(area, 1, u16::MAX), &plant.def().about, ink(theme.text));
}

impl SeedsScreen {
    /// Starts from the player's usual seeds, as far as this level allows them.
    pub fn open(app: &mut App) -> Self {
        let is_new = matches!(
            app.visit().from,
            Some(Menu::Main | Menu::Game | Menu::TravelLog | Menu::Register | Menu::Network)
        );
        let usual = app.lineup().zip(app.player()).map(|(lineup, player)| lineup.usual(player));
        for plant in usual.filter(|_| is_new).unwrap_or_default() {
            if app
                .lineup()
                .zip(app.player())
                .is_some_and(|(lineup, player)| lineup.check(plant, player).is_ok())
            {
                app.run_quietly(Seeds::Add(plant).into());
            }
        }
        // With plants already chosen, Enter starts the level until the player turns to the beds.
        let mut picker = Picker::new(true);
        picker.beds.is_idle = app.lineup().is_some_and(|lineup| !lineup.chosen.is_empty());
        Self { picker, briefing: None, rack: Rack::Closed }
    }

    /// The buttons that start and boost. Gives the area left of them.
    fn draw_buttons(
        &self,
        page: &mut Page<Message>,
        area: Rect,
        selected: Option<PlantId>,
        lineup: &Lineup,
    ) -> Rect {
        let (none_chosen, is_idle) = (lineup.chosen.is_empty(), self.picker.beds.is_idle);
        let start = Action::run("Dig in", Seeds::Start.into())
            .unless(none_chosen.then_some("choose at least one plant first."));
        let corner = columns(rows(area, 1, u16::MAX), area.width - BUTTON_WIDTH, BUTTON_WIDTH);
        page.chip(row(corner, 1), start.clone().key('s'), !none_chosen);
        page.bind(is_idle.then_some(KeyCode::Enter).into_iter().fold(start, Action::code).key(' '));
        if let Some(action) = selected.and_then(|plant| boost(plant, lineup)) {
            page.chip(row(corner, 0), action.key('b'), false);
        }
        columns(area, 1, area.width - BUTTON_WIDTH - 2)
    }
}

impl Screen for SeedsScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let (Some(lineup), Some(player)) = (app.lineup(), app.player()) else { return };
        let (theme, bed, level) = (page.theme, bed_height(page), &lineup.level);
        let title = lineup.id().map_or(level.name.clone(), |id| format!("{}: {}", id.title(), level.name));
        let with = lineup.pairing.as_ref().map(|pairing| format!(", with {}", pairing.partner()));
        let title = with.map_or(title, |with| lineup.id().map(|id| id.title()).unwrap_or_default() + &with);
        let area = header(page, &title, app);
        let plants = lineup.plants(player);
        // The street has whatever rows the beds do not need.
        let room = area.height - bed - ABOUT_ROWS - 1;
        let beds =
            (room.saturating_sub(4) / (bed + 1)).min(Picker::beds_for(&plants, player)).max(1) * (bed + 1);
        let street = preview::draw_street(page, rows(area, 0, room - beds), level, Message::Brief(true));
        kept::draw_stakes(page, row(street, 0), player, Message::Rack);
        let (plot, tile) = (rows(area, room - beds, beds + 1), |plant| tile(plant, lineup, player, &theme));
        let selected = self.picker.draw(page, plot, (&plants, player), tile, Message::Picker);
        let about = rows(area, room + 1, ABOUT_ROWS);
        page.fill(about, theme.background);
        let words = self.draw_buttons(page, about, selected, lineup);
        match selected {
            Some(plant) => describe(page, words, plant, lineup, player),
            None => drop(page.paragraph(words, &level.about, ink(theme.text))),
        }
        draw_tray(page, rows(area, area.height - bed, bed), lineup);
        self.rack.draw(page, (lineup, player), Message::Rack);
        if let Some(list) = &mut self.briefing {
            preview::draw_briefing(page, level, list, Message::Scroll, Message::Brief(false));
        }
    }

    fn update(&mut self, message: Message, app: &mut App) {
        match message {
            Message::Picker(message) => self.picker.update(message),
            Message::Brief(is_open) => self.briefing = is_open.then(Scroll::default),
            Message::Scroll(by) => self.briefing.iter_mut().for_each(|list| list.by(by)),
            Message::Rack(message) => self.rack.update(message, app),
            Message::Choose(command) => app.run_quietly(command.into()),
            Message::Swap(old, new) => {
                [Seeds::Remove(old), Seeds::Add(new)].into_iter().for_each(|it| app.run_quietly(it.into()));
            }
        }
    }

    fn input(&mut self, event: &Event, _: &mut App) -> bool {
        match self.rack {
            Rack::Closed => self.briefing.is_none() && self.picker.input(event),
            _ => self.rack.input(event),
        }
    }

    fn is_typing(&self) -> bool {
        self.picker.is_typing() || matches!(self.rack, Rack::Naming(..))
    }
}
