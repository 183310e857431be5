//! Teaches the first level by doing: one prompt at a time, each gone once the player has done it.

use super::Tool;
use crate::app::Play;
use crate::battle::{Battle, Event, Packet, Side};
use crate::content::{Family, PlantId};
use crate::player::{Control, Settings};
use crate::ui::keys;

#[derive(Default)]
pub struct Coach {
    has_collected: bool,
    has_fed: bool,
}

fn is_fighter(plant: PlantId) -> bool {
    matches!(plant.def().family, Family::Shooter | Family::Lobber)
}

/// A match starts at once, with no briefing to read.
pub fn versus_prompt(play: &Play) -> Option<String> {
    let prompt = match play.side {
        Side::Plants => "No mowers: plant left of the red line, and outlast the clock.",
        Side::Zombies => "Your sun grows by itself. When the cards are ready, go right of the red line.",
    };
    play.is_live().then(|| prompt.into())
}

impl Coach {
    pub fn observe(&mut self, event: &Event) {
        self.has_collected |= matches!(event, Event::SunCollected { .. });
        self.has_fed |= matches!(event, Event::Fed { .. });
    }

    pub fn prompt(&self, battle: &Battle, tool: Tool, settings: &Settings) -> Option<String> {
        let key = |control| keys::name(keys::from_char(settings.key(control)));
        let find = |wanted: fn(PlantId) -> bool| {
            battle.packets().iter().enumerate().find(|(_, it)| wanted(it.seed.plant))
        };
        let teach = |(slot, packet): (usize, &Packet), why: &str, place: &str| {
            let plant = packet.seed.plant;
            battle.can_use(packet).ok().map(|()| match tool {
                Tool::Card(held) if held == slot => {
                    format!("Move with the arrows and press Enter, or click, {place}.")
                }
                _ => format!("{why} Press {} or click the {plant}.", slot + 1),
            })
        };
        let is_open = |row: &i32| !battle.plants().any(|plant| plant.at.y == *row && is_fighter(plant.kind));
        let open_row = battle.zombies().iter().map(|zombie| zombie.row).find(is_open);
        let producers = battle.plants().filter(|plant| plant.kind.def().makes_sun()).count();
        let defend = || {
            let row = open_row?;
            teach(
                find(is_fighter)?,
                &format!("A zombie in row {row}!"),
                &format!("near the left of row {row}"),
            )
        };
        let collect = || {
            let is_due = !battle.suns().is_empty() && (!self.has_collected || battle.suns().len() > 3);
            is_due.then(|| {
                format!(
                    "Sun pays for plants. Press {}, or move over it, to collect it.",
                    key(Control::Collect)
                )
            })
        };
        let invest = || {
            let why = if producers == 0 { "First, you need sun." } else { "More flowers, more sun." };
            teach(
                find(|plant| plant.def().makes_sun()).filter(|_| producers < 4 && open_row.is_none())?,
                why,
                "near the house",
            )
        };
        let feed = || {
            let is_due = battle.food() > 0 && !self.has_fed;
            is_due.then(|| {
                format!(
                    "Plant food! Move onto a plant and press {}, or click the green dots.",
                    key(Control::Feed)
                )
            })
        };
        defend().or_else(collect).or_else(invest).or_else(feed)
    }
}
