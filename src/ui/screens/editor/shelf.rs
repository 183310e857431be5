//! A key that lists units, as their pictures: each kind once, with how many times it is there.

use ratatui::layout::Rect;

use super::message::Message;
use crate::content::{Kind, PlantId};
use crate::editor::Edit;
use crate::ui::canvas::{BLACK, Brush, color};
use crate::ui::surface::{bold, columns, ink, last_row, row, rows};
use crate::ui::widgets::{Dusk, Tile, bed_height, draw_bed, paint_shelf, picture};
use crate::ui::{Action, Page};

/// What a shelf shows when its list is empty.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bare {
    Pots,
    /// For a list that narrows a choice.
    EveryPlant,
    Street,
}

/// The change that gives a list one more of a kind, or one fewer.
pub fn recount(key: &str, mut list: Vec<Kind>, kind: Kind, by: i32) -> Message {
    match list.iter().rposition(|&other| other == kind) {
        Some(last) if by < 0 => _ = list.remove(last),
        None if by < 0 => {}
        last => list.insert(last.unwrap_or(list.len()), kind),
    }
    let keys: Vec<&str> = list.into_iter().map(Kind::key).collect();
    Message::Change(vec![Edit::set(key, format!("{keys:?}"))])
}

pub fn draw(page: &mut Page<Message>, (heading, area): (Rect, Rect), key: &str, units: &[Kind], none: Bare) {
    let (theme, tall) = (page.theme, bed_height(page));
    let mut kinds: Vec<Kind> = Vec::new();
    units.iter().for_each(|kind| kinds.extend((!kinds.contains(kind)).then_some(*kind)));
    let is_wide = kinds.iter().any(|kind| kind.machine().is_some());
    let across = usize::from(area.width / (page.art_size() as u16 + if is_wide { 4 } else { 1 })).max(1);
    let beds = usize::from(area.height / tall).max(1);
    let unseen = kinds.len().saturating_sub(across * beds);
    page.right(
        heading,
        &if unseen > 0 { format!("and {unseen} more  + add ") } else { "+ add ".into() },
        ink(theme.dim),
    );
    if kinds.is_empty() {
        draw_empty(page, rows(area, 0, tall), none);
    }
    let tile = |&kind: &Kind| {
        let count = units.iter().filter(|&&other| other == kind).count();
        let badge = (count > 1).then(|| (format!("×{count}"), theme.accent));
        (kind, Tile::<Message> { action: None, is_dimmed: false, is_unknown: false, badge })
    };
    for (bed, kinds) in (0..).zip(kinds.chunks(across).take(beds)) {
        let tiles: Vec<_> = kinds.iter().map(tile).collect();
        let placed = draw_bed(page, rows(area, bed * tall, tall), across, &tiles, None);
        for (index, face) in placed.into_iter().take(kinds.len()) {
            page.text(face, "−", bold(theme.dim).bg(color(theme.background)));
            let fewer = recount(key, units.to_vec(), kinds[index], -1);
            page.hotspot(columns(row(face, 0), 0, 2), Action::tell("", fewer));
        }
    }
}

fn draw_empty(page: &mut Page<Message>, area: Rect, bare: Bare) {
    let (theme, art, above) = (page.theme, page.art_size() as u16, rows(area, 0, area.height - 1));
    if bare == Bare::Street {
        Dusk::meadow(area.height - 2).paved().draw(page, area);
        return page.tag(last_row(area), "Nothing is coming.", theme.text);
    } else if page.display.has_scenery() {
        page.paint(last_row(area), |canvas| paint_shelf(canvas, 1, 0, canvas.width - 2));
    }
    let count = area.width / (art + 1);
    let plants = PlantId::collection().step_by(PlantId::collection().count() / usize::from(count).max(1) + 1);
    for (place, plant) in (0..count).zip(plants) {
        let (sprite, brush) = if bare == Bare::Pots {
            ("pot", Brush::tinted(BLACK, 45))
        } else {
            (plant.sprite(), Brush::default())
        };
        picture(
            page,
            columns(above, place * area.width / count, area.width / count),
            sprite,
            art.into(),
            brush,
        );
    }
    page.tag(last_row(area), if bare == Bare::Pots { "Nothing." } else { "Every plant." }, theme.text);
}
