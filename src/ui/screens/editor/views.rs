//! What a page's dials come to, where it has no shelves.

use ratatui::layout::Rect;

use super::message::{Message, Tab};
use super::plan::draw_plan;
use crate::content::{Level, PlaceId, PlantId, Seeds};
use crate::ui::Page;
use crate::ui::surface::{bold, columns, ink, rows};
use crate::ui::widgets::{Dusk, line_up, notice, place_picture};

/// The sections that have no control on any page.
const WITHOUT_CONTROLS: [&str; 13] = [
    "scenery",
    "parcels",
    "horde",
    "swaps",
    "reward",
    "tutorial",
    "teaches",
    "story_only",
    "needs_leaves",
    "season",
    "forecast",
    "tools",
    "tougher",
];

pub fn draw(page: &mut Page<Message>, area: Rect, tab: Tab, level: &Level) {
    let art = page.art_size() as u16;
    let (above, below) = match tab {
        Tab::Place => (rows(area, 0, area.height / 2), rows(area, area.height / 2, u16::MAX)),
        _ => (rows(area, 0, art / 2 + 3), rows(area, art / 2 + 3, u16::MAX)),
    };
    let (dusk, ground) = (
        Dusk::meadow(above.height.saturating_sub(art / 4 + 1)).at(level.place),
        rows(above, 0, above.height - 1),
    );
    match tab {
        Tab::Place => {
            dusk.draw(page, above);
            level.place.into_iter().for_each(|place: PlaceId| place_picture(page, ground, place, (1, 2)));
            if level.is_night() {
                page.dim(above);
            }
            return draw_plan(page, below, level);
        }
        Tab::Seeds => {
            dusk.draw(page, above);
            let plants = PlantId::collection().step_by(10).filter(|_| level.seeds == Seeds::All);
            line_up(page, columns(ground, 1, u16::MAX), plants.map(PlantId::sprite));
        }
        _ => {
            dusk.paved_from(3).draw(page, above);
            let mut machines = level.machines();
            machines.sort_by_key(|machine| (Some(*machine) != level.boss, -machine.def().at(1).cost));
            line_up(page, columns(ground, 4, u16::MAX), machines.iter().map(|machine| machine.sprite()));
        }
    }
    notice(page, below, &level.name, |page, inside| draw_briefing(page, inside, level));
}

/// As a player will read it, and then what the level has that only commands can change.
fn draw_briefing(page: &mut Page<Message>, area: Rect, level: &Level) {
    let theme = page.theme;
    let (tree, plain) = (level.to_tree(), Level::default().to_tree());
    let kept: Vec<&str> = WITHOUT_CONTROLS.into_iter().filter(|&key| tree[key] != plain[key]).collect();
    let kept =
        (!kept.is_empty()).then(|| format!("Kept as written: {}. See the set command.", kept.join(", ")));
    let coming: Vec<String> = level.machines().iter().map(ToString::to_string).collect();
    let parts = [
        (level.idea.clone(), ink(theme.dim)),
        (level.goals().join(" "), bold(theme.text)),
        (level.about.clone(), ink(theme.text)),
        (
            if coming.is_empty() { String::new() } else { format!("Coming: {}.", coming.join(", ")) },
            ink(theme.text),
        ),
        (kept.unwrap_or_default(), ink(theme.dim)),
    ];
    let said = parts.into_iter().filter(|part| !part.0.is_empty());
    said.fold(area, |rest, (text, style)| page.paragraph(rows(rest, 1, u16::MAX), &text, style));
}
