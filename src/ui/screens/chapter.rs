//! A chapter's path of levels, through its own landscape.

use ratatui::layout::Rect;

use super::map::{View, trail};
use crate::app::App;
use crate::command::Lobby;
use crate::content::{Chapter, Level, LevelId, Named, Sprite, ZombieId};
use crate::player::Player;
use crate::ui::canvas::{BLACK, Brush};
use crate::ui::stage::{Scenery, stamp_zombie};
use crate::ui::surface::{bold, centred, columns, ink, last_row, rows};
use crate::ui::widgets::{backdrop, header_with, plant_portrait};
use crate::ui::{Action, Page};

/// The zombie that stands for a level: its boss, or the costliest that no earlier level has.
fn mascot(id: LevelId) -> Option<ZombieId> {
    let earlier: Vec<ZombieId> =
        LevelId::story().take_while(|&other| other < id).flat_map(|other| other.level().zombies()).collect();
    id.level().boss.or(id
        .level()
        .zombies()
        .into_iter()
        .max_by_key(|zombie| (!earlier.contains(zombie), zombie.def().cost)))
}

pub fn draw(page: &mut Page<View>, app: &App, player: &Player, chapter: Chapter) {
    page.enter_layer(chapter.title());
    let area = header_with(page, chapter.title(), app, Action::tell("back", View::Worlds));
    let (theme, art) = (page.theme, page.art_size());
    let land = rows(area, 0, area.height - art as u16 / 2 - 3);
    backdrop(page, land, Scenery::of(Some(chapter)).distant(), land.height * 2 / 5);
    // The last stop is the tallest, and so stands lowest.
    let stop = |index: u16| {
        let (foot, width) =
            (land.height - [1, 4, 2, 0][usize::from(index)] * land.height / 20, land.width / 4);
        columns(rows(land, 0, foot), index * width, width)
    };
    let pad = |at: Rect| (i32::from(at.x + at.width / 2), i32::from(at.height) * 2 - 5);
    let stone = Scenery::of(Some(chapter)).land.mix(BLACK, 38);
    page.paint(land, |canvas| {
        (1..4).for_each(|index| trail(canvas, pad(stop(index - 1)), pad(stop(index)), stone.mix(BLACK, 25)))
    });
    let unwon = || chapter.levels().filter(|&id| !player.progress.is_won(id));
    let to_play = unwon().find(|&id| Some(id) == app.last_level()).or(unwon().next());
    let mut focused = None;
    for (index, id) in (0..).zip(chapter.levels()) {
        let (is_open, is_won, at) = (player.progress.is_open(id), player.progress.is_won(id), stop(index));
        if Some(id) == to_play {
            page.focus_next();
        }
        let is_kept = player.suspended.as_ref().is_some_and(|kept| kept.id == id);
        let play =
            if is_kept { Lobby::Resume } else { Lobby::Chapter { chapter, level: Some(index as u8 + 1) } };
        let action = Action::run(id.title(), play.into()).key(char::from(b'1' + index as u8)).quiet();
        let has_focus = page.target(
            rows(at, land.height / 4, u16::MAX),
            action.unless((!is_open).then_some("win the level before it first.")),
        );
        focused = has_focus.then_some(id).or(focused);
        page.paint(land, |canvas| {
            let ((x, y), half) = (pad(at), art * 3 / 4);
            let top = if has_focus { theme.accent } else { stone.mix(theme.text, 35) };
            for (dy, inset, colour) in [(-1, 2, top), (0, 0, top), (1, 0, stone), (2, 2, stone)] {
                canvas.block(x - half + inset, y + dy, (half - inset) * 2, 1, colour);
            }
            let brush = if is_open { Brush::default() } else { Brush::tinted(stone, 86) };
            mascot(id).into_iter().for_each(|zombie| stamp_zombie(canvas, zombie, art, (x, y + 1), brush));
            if is_won || !is_open {
                canvas.stamp(
                    Sprite::get(if is_won { "star" } else { "padlock" }, (art * 2 / 3).max(8)),
                    (x + half, y + 2),
                    Brush::default(),
                );
            }
        });
        let state = if is_kept {
            "resume"
        } else if is_won {
            "won"
        } else if is_open {
            "play"
        } else {
            "locked"
        };
        page.name_strip(
            centred(last_row(at), 12, 1),
            &format!("{}: {state}", index + 1),
            !is_open,
            has_focus,
        );
    }
    let details = rows(area, land.height, u16::MAX);
    page.fill(details, theme.panel);
    focused.inspect(|&id| draw_details(page, details, id.level(), player.progress.is_won(id)));
}

fn draw_details(page: &mut Page<View>, area: Rect, level: &Level, is_won: bool) {
    let (theme, art) = (page.theme, page.art_size());
    let inside = page.panel(area, &level.name);
    let pitch = art as u16 + 4;
    let text = columns(inside, 0, inside.width - pitch * level.reward.plants.len() as u16 - 1);
    let rest = page.paragraph(text, &level.goals().join(" "), bold(theme.text));
    page.paragraph(rows(rest, 0, rest.height.saturating_sub(1)), &level.about, ink(theme.dim));
    let prize = format!("First win: {} coins, {} packets", level.reward.coins, level.reward.packets);
    page.text(
        last_row(text),
        if is_won { "✓ Won" } else { &prize },
        ink(if is_won { theme.good } else { theme.sun }),
    );
    for (index, &plant) in (0..).zip(&level.reward.plants) {
        let card = columns(inside, text.width + 2 + index * pitch, pitch - 1);
        plant_portrait(page, rows(card, 0, card.height - 1), plant, art, Brush::default());
        page.centre(last_row(card), plant.name(), ink(theme.dim));
    }
}
