//! A plant's seed packet, and a machine's returns slip.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use crate::app::{machine_facts, plant_facts};
use crate::content::{MachineId, Named, PlantId};
use crate::player::{Player, upgrade_price};
use crate::ui::page::button_width;
use crate::ui::surface::{Surface, bold, columns, ink, last_row, row, rows, wrap};
use crate::ui::widgets::{Vignette, gift_of, notice, plate};
use crate::ui::{Action, Page};

/// Of the words that head a card's entries.
const MARGIN: u16 = 9;
const FIGURES_WIDTH: u16 = 16;
/// The least that the words beside a scene need.
const WORDS_WIDTH: u16 = 62;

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

fn list_details(page: &mut Surface, area: Rect, plant: PlantId, level: Option<u8>) {
    let (def, theme) = (plant.def(), page.theme);
    let gift = format!("To the plant ahead, if of another family: {}.", gift_of(plant.family()));
    let mut rest = entry(page, area, "Gift", &gift, ink(theme.text));
    if let Some(power) = &def.compost {
        rest = entry(page, rest, "Compost", &power.about, ink(theme.text));
    }
    rest = list_upgrades(page, rest, plant, level);
    if let Some(fact) = &def.note {
        rest = entry(page, rest, "Fact", fact, ink(theme.text).add_modifier(Modifier::ITALIC));
    }
    let family = format!("{}. {}", plant.family(), plant.family().def().about);
    if wrap(&family, rest.width - MARGIN).len() <= rest.height.into() {
        entry(page, rest, "Family", &family, ink(theme.text));
    }
}

/// What is on a packet's buttons, and which side is up.
pub struct Packet<M> {
    /// Buys or upgrades the plant.
    pub spend: Action<M>,
    pub replay: Action<M>,
    /// In a small window the scene is on the front, and the details are on the back.
    pub turn: Action<M>,
    pub is_turned: bool,
}

pub fn draw_packet<M>(
    page: &mut Page<M>,
    area: Rect,
    vignette: &mut Vignette,
    player: &Player,
    packet: Packet<M>,
) {
    let (plant, Packet { spend, replay, turn, is_turned }) = (vignette.plant(), packet);
    let (def, level, held) = (plant.def(), player.plants.level(plant).ok(), player.plants.packets(plant));
    let standing = match level.map(|level| (level, upgrade_price(level))) {
        // A long name leaves no room for the word beside a small packet's two buttons.
        Some((level, Some((needed, _)))) if !page.is_roomy() && plant.name().len() > 10 => {
            format!("level {level}, {held}/{needed}")
        }
        Some((level, Some((needed, _)))) => format!("level {level}, {held}/{needed} packets"),
        Some((level, None)) => format!("level {level}"),
        None => "not yet yours".into(),
    };
    let (is_roomy, mut facts) = (page.is_roomy(), plant_facts(plant, level.unwrap_or(1)));
    facts.retain(|(name, _)| !matches!(*name, "family" | "tags" | "gift"));
    let stage = notice(page, area, &format!("{plant}: {standing}"), |page, card| {
        let (theme, mut sizes) = (page.theme, [18, 12].into_iter().map(Vignette::size));
        let fitting = sizes.find(|size| size.height <= card.height && size.width + WORDS_WIDTH <= card.width);
        let scene = fitting.unwrap_or(Vignette::size(8));
        let stage = (is_roomy || !is_turned).then(|| columns(rows(card, 0, scene.height), 0, scene.width));
        let words = columns(card, stage.map_or(FIGURES_WIDTH + 2, |stage| stage.width + 2), u16::MAX);
        let rest = page.paragraph(words, &def.about, bold(theme.text));
        if is_roomy {
            let figures: Vec<String> = facts.iter().map(|(name, value)| format!("{name} {value}")).collect();
            let rest = entry(page, rest, "Figures", &figures.join(", "), ink(theme.dim));
            list_details(page, rest, plant, level);
        } else if is_turned {
            let side = columns(card, 0, FIGURES_WIDTH);
            let picture = card.height.saturating_sub(facts.len() as u16).clamp(4, 8);
            plate(page, rows(side, 0, picture), plant.sprite(), 24, false);
            list_figures(page, rows(side, picture, u16::MAX), &facts);
            list_details(page, rest, plant, level);
        } else {
            list_figures(
                page,
                rows(rest, u16::from(usize::from(rest.height) > facts.len()), u16::MAX),
                &facts,
            );
        }
        let (mut line, is_possible) = (row(area, 0), spend.disabled.is_none());
        for (action, is_lit) in [(spend, is_possible)].into_iter().chain((!is_roomy).then_some((turn, false)))
        {
            let left = line.width.saturating_sub(button_width(&action));
            page.chip(columns(line, left, u16::MAX), action, is_lit);
            line = columns(line, 0, left);
        }
        stage
    });
    if let Some(stage) = stage {
        vignette.draw(page, stage);
        page.hotspot(stage, replay);
    }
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
