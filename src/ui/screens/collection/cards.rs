//! A plant's seed packet, and a machine's returns slip.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use crate::app::{machine_facts, plant_facts};
use crate::content::{MachineId, Named, PlantId};
use crate::player::{Player, upgrade_price};
use crate::ui::page::button_width;
use crate::ui::surface::{Surface, bold, columns, ink, last_row, row, rows};
use crate::ui::widgets::{gift_of, notice, plate};
use crate::ui::{Action, Page};

/// Of the words that head a card's entries.
const MARGIN: u16 = 9;

/// Writes wrapped text after a word in the margin, and gives the area below.
fn entry(surface: &mut Surface, area: Rect, word: &str, text: &str, style: Style) -> Rect {
    surface.text(area, word, bold(surface.theme.accent));
    let below = surface.paragraph(columns(area, MARGIN, u16::MAX), text, style);
    rows(area, area.height - below.height, u16::MAX)
}

fn list_figures(surface: &mut Surface, area: Rect, facts: &[(&str, String)]) {
    let theme = surface.theme;
    for (index, (name, value)) in (0..).zip(facts) {
        let rest = surface.text(row(area, index), name, ink(theme.dim));
        surface.right(rest, value, ink(theme.text));
    }
}

/// Divides a card into its picture, its figures and its words. A narrow card has the figures under the picture.
fn divide(surface: &Surface, card: Rect, figures: usize) -> [Rect; 3] {
    if surface.is_roomy() {
        let [picture, figures] = [(0, 26), (28, 18)].map(|(x, width)| columns(card, x, width));
        return [rows(picture, 0, card.height - 1), figures, columns(card, 49, u16::MAX)];
    }
    let (side, picture) = (columns(card, 0, 16), card.height.saturating_sub(figures as u16).clamp(4, 8));
    [rows(side, 0, picture), rows(side, picture, u16::MAX), columns(card, 18, u16::MAX)]
}

fn list_upgrades(surface: &mut Surface, area: Rect, plant: PlantId, level: Option<u8>) -> Rect {
    let theme = surface.theme;
    (2..).zip(&plant.def().upgrades).fold(area, |rest, (rank, upgrade)| {
        let (tick, style) = match level {
            Some(level) if level >= rank => (" ✓", ink(theme.good)),
            Some(level) if level + 1 == rank => ("", ink(theme.text)),
            _ => ("", ink(theme.dim)),
        };
        entry(surface, rest, &format!("Level {rank}"), &format!("{}{tick}", upgrade.about), style)
    })
}

/// `spend` is the button that buys or upgrades it.
pub fn draw_packet<M>(page: &mut Page<M>, area: Rect, plant: PlantId, player: &Player, spend: Action<M>) {
    let (def, level, held) = (plant.def(), player.plants.level(plant).ok(), player.plants.packets(plant));
    let standing = match level.map(|level| (level, upgrade_price(level))) {
        Some((level, Some((needed, _)))) => format!("level {level}, {held}/{needed} packets"),
        Some((level, None)) => format!("level {level}"),
        None => "not yet yours".into(),
    };
    notice(page, area, &format!("{plant}: {standing}"), |page, card| {
        let theme = page.theme;
        let mut facts = plant_facts(plant, level.unwrap_or(1));
        facts.retain(|(name, _)| !matches!(*name, "family" | "tags" | "gift"));
        let [picture, figures, words] = divide(page, card, facts.len());
        plate(page, picture, plant.sprite(), 24, false);
        list_figures(page, figures, &facts);
        let mut rest = page.paragraph(words, &def.about, bold(theme.text));
        if page.is_roomy() {
            let family = format!("{}. {}", plant.family(), plant.family().def().about);
            rest = entry(page, rest, "Family", &family, ink(theme.text));
        }
        let gift = format!("To the plant ahead, if of another family: {}.", gift_of(plant.family()));
        rest = entry(page, rest, "Gift", &gift, ink(theme.text));
        if let Some(power) = &def.compost {
            rest = entry(page, rest, "Compost", &power.about, ink(theme.text));
        }
        rest = list_upgrades(page, rest, plant, level);
        if let Some(fact) = &def.note {
            entry(page, rest, "Fact", fact, ink(theme.text).add_modifier(Modifier::ITALIC));
        }
        let (width, is_possible) = (button_width(&spend), spend.disabled.is_none());
        page.chip(columns(row(area, 0), area.width.saturating_sub(width), width), spend, is_possible);
    });
}

/// The slip of a machine that has been met, or else a blank one.
pub fn draw_slip<M>(page: &mut Page<M>, area: Rect, machine: Option<MachineId>) {
    let heading = format!("Returns slip: {}", machine.map_or("not met yet", Named::name));
    notice(page, area, &heading, |page, card| {
        let (theme, picture) = (page.theme, columns(rows(card, 0, card.height - 1), 0, card.width * 3 / 8));
        let words = columns(rows(card, 1, u16::MAX), picture.width + 2, u16::MAX);
        let Some(machine) = machine else {
            plate(page, picture, "parcel", 16, true);
            page.paragraph(
                words,
                "A slip is made out once a machine has turned up in a level.",
                ink(theme.dim),
            );
            return;
        };
        plate(page, picture, machine.sprite(), 24, true);
        let mut rest = entry(page, words, "Fault", &machine.def().about, bold(theme.text));
        if let Some(note) = &machine.def().note {
            rest = entry(page, rest, "Reason", note, ink(theme.text).add_modifier(Modifier::ITALIC));
        }
        let (below, facts) = (rows(rest, 1, u16::MAX), machine_facts(machine));
        let facts: Vec<String> = facts.iter().map(|(name, value)| format!("{name}: {value}")).collect();
        let separator = if usize::from(below.height) > facts.len() { "\n" } else { "; " };
        entry(page, below, "Tested", &facts.join(separator), ink(theme.dim));
        page.right(last_row(card), "[ NO REFUND ]", bold(theme.bad));
    });
}
