//! What is said of a level before it is picked: its idea, and its prize or its lock.

use ratatui::layout::Rect;

use crate::content::{LevelId, Named, PlaceId};
use crate::player::Player;
use crate::ui::canvas::Brush;
use crate::ui::surface::{Surface, bold, columns, ink, row, rows, sentence, wrap};
use crate::ui::widgets::{leaves, picture};

/// How many of a place's levels are won, and out of how many. Optional levels do not count.
pub fn won_in(place: PlaceId, player: &Player) -> (usize, usize) {
    let levels = || place.levels().filter(|id| !id.is_optional());
    (levels().filter(|&id| player.progress.is_won(id)).count(), levels().count())
}

pub fn why_locked(id: LevelId, player: &Player) -> Option<String> {
    match (id, id.level().needs_leaves) {
        _ if player.progress.is_open(id) => None,
        (LevelId::Story(place, _), Some(needed)) => {
            Some(format!("it takes {needed} leaves here; you have {}.", player.progress.leaves_in(place)))
        }
        _ => Some("win the level before it first.".into()),
    }
}

fn prize(id: LevelId) -> String {
    let reward = &id.level().reward;
    let amounts = [(reward.coins, "coins"), (reward.gems, "gems"), (reward.packets, "packets")];
    let amounts =
        amounts.into_iter().filter(|(amount, _)| *amount > 0).map(|(amount, of)| format!("{amount} {of}"));
    reward.plants.iter().map(|plant| plant.name().to_owned()).chain(amounts).collect::<Vec<_>>().join(", ")
}

pub fn draw_card(surface: &mut Surface, area: Rect, id: LevelId, player: &Player) {
    let (theme, level, art, gap) =
        (surface.theme, id.level(), surface.art_size(), u16::from(surface.is_roomy()));
    surface.fill(area, theme.panel);
    let mut inside = columns(rows(area, gap, area.height - gap), 1 + gap, area.width - 2 - gap * 2);
    if let Some(plant) = level.reward.plants.first().filter(|_| gap > 0) {
        inside.width -= art as u16 + 2;
        let beside = Rect { x: inside.right() + 2, width: art as u16, ..rows(inside, 0, inside.height - 1) };
        picture(surface, beside, plant.sprite(), art, Brush::default());
    }
    let earned = player.progress.leaves(id);
    let title = surface.right(row(inside, 0), &leaves(earned), bold(theme.good));
    let number = format!("{}. ", id.number().unwrap_or_default());
    surface.spans(title, &[(&number, ink(theme.dim)), (&level.name, bold(theme.accent))]);
    let (foot, colour) = match why_locked(id, player) {
        Some(why) => (format!("Locked. {}", sentence(&why)), theme.bad),
        None if player.progress.is_won(id) => {
            (format!("Leaves: a win, {}% green, every goose kept.", level.green), theme.good)
        }
        None => (format!("Prize: {}", prize(id)), theme.sun),
    };
    let foot_rows = wrap(&foot, inside.width).len() as u16;
    let body = rows(inside, 1, inside.height.saturating_sub(1 + foot_rows + gap));
    let rest = surface.paragraph(body, &level.idea, ink(theme.text));
    surface.paragraph(rest, &level.goals().join(" "), ink(theme.dim));
    surface.paragraph(rows(inside, body.height + 1, foot_rows), &foot, ink(colour));
}
