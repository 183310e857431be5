//! Units in seed beds, group by group. Their labels stand in two ranks, so that no name is cut short.

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;

use super::scroll::{pointed_at, scroll_bar};
use super::{Dusk, mark, picture};
use crate::content::{Kind, Named, Rgb, Side};
use crate::ui::canvas::{BLACK, Brush, color};
use crate::ui::surface::{Surface, bold, columns, ink, row, rows, selected, width_of};
use crate::ui::{Action, Listing, Page};

pub struct Group {
    pub title: &'static str,
    /// Follows the title, where there is room.
    pub gloss: String,
    pub colour: Rgb,
    pub members: Vec<Kind>,
}

/// What a screen has to say about one unit.
pub struct Tile<M> {
    /// What Enter or a click does.
    pub action: Option<Action<M>>,
    pub is_dimmed: bool,
    /// It is an empty frame, with no name.
    pub is_unknown: bool,
    pub badge: Option<(String, Rgb)>,
}

/// The rows of one bed: its pictures, and the two ranks of labels.
pub fn bed_height(surface: &Surface) -> u16 {
    surface.art_size() as u16 / 2 + 2
}

/// The pictures' areas in a bed that has room for `across`.
pub fn slots(bed: Rect, across: usize) -> impl Iterator<Item = Rect> {
    let edge = move |slot: usize| (usize::from(bed.width) * slot / across) as u16;
    let ground = rows(bed, 0, bed.height.saturating_sub(2));
    (0..across).map(move |slot| columns(ground, edge(slot), (edge(slot + 1) - edge(slot)).saturating_sub(1)))
}

/// Where labels go in a row: each as near under its picture as its neighbours allow.
pub fn spread(line: Rect, wanted: &[(Rect, u16)]) -> Vec<Rect> {
    let (mut lefts, mut free) = (Vec::new(), line.x);
    for &(under, width) in wanted {
        lefts.push((under.x + under.width / 2).saturating_sub(width / 2).max(free));
        free = lefts[lefts.len() - 1] + width;
    }
    let mut limit = line.right();
    for (left, (_, width)) in lefts.iter_mut().zip(wanted).rev() {
        *left = (*left).min(limit.saturating_sub(*width)).max(line.x);
        limit = *left;
    }
    lefts.into_iter().zip(wanted).map(|(left, (_, width))| columns(line, left - line.x, *width)).collect()
}

/// Draws one bed. Gives the areas of each unit's picture and label, with the unit's place in the bed.
pub fn draw_bed<M>(
    page: &mut Page<M>,
    bed: Rect,
    across: usize,
    units: &[(Kind, Tile<M>)],
    lit: Option<usize>,
) -> Vec<(usize, Rect)> {
    let (theme, size, faces) = (page.theme, page.art_size(), slots(bed, across).collect::<Vec<_>>());
    let is_paved = units.first().is_some_and(|(kind, _)| kind.def().side() == Side::Machines);
    let ground = match page.display.has_scenery() {
        true if is_paved => Dusk::TARMAC,
        true => Dusk::GREEN,
        false => theme.background,
    };
    page.fill(bed, theme.panel);
    faces.iter().for_each(|&face| page.fill(face, ground));
    for (index, ((kind, tile), &face)) in units.iter().zip(&faces).enumerate() {
        if lit == Some(index) && page.display.has_scenery() {
            page.fill(face, ground.mix(theme.cursor, 20));
        }
        if tile.is_unknown {
            page.border(
                columns(face, 1, face.width - 2),
                ratatui::widgets::BorderType::Rounded,
                theme.border,
            );
        } else {
            let brush =
                if tile.is_dimmed { Brush::tinted(ground.mix(BLACK, 20), 52) } else { Brush::default() };
            picture(page, face, kind.sprite(), size, brush);
        }
        tile.badge.iter().for_each(|(text, colour)| mark(page, face, text, *colour));
    }
    let label =
        |index: usize| format!(" {} ", if units[index].1.is_unknown { "?" } else { units[index].0.name() });
    let mut placed: Vec<(usize, Rect)> = faces.iter().copied().enumerate().take(units.len()).collect();
    for rank in 0..2 {
        let indices = (rank..units.len()).step_by(2);
        let wanted: Vec<(Rect, u16)> = indices.clone().map(|it| (faces[it], width_of(&label(it)))).collect();
        for (index, area) in indices.zip(spread(row(bed, bed.height - 2 + rank as u16), &wanted)) {
            let plain =
                ink(if units[index].1.is_dimmed { theme.dim } else { theme.text }).bg(color(theme.panel));
            page.text(area, &label(index), if lit == Some(index) { selected(&theme) } else { plain });
            placed.push((index, area));
        }
    }
    placed
}

/// Fills beds in order. A group is split only if no bed could hold it.
pub(super) fn plan(groups: &[Group], across: usize) -> Vec<Vec<(&Group, &[Kind])>> {
    let (mut beds, mut room) = (Vec::<Vec<_>>::new(), 0);
    for (group, part) in groups.iter().flat_map(|it| it.members.chunks(across).map(move |part| (it, part))) {
        match beds.last_mut().filter(|_| part.len() <= room) {
            Some(bed) => bed.push((group, part)),
            None => {
                beds.push(vec![(group, part)]);
                room = across;
            }
        }
        room -= part.len();
    }
    beds
}

fn draw_heading(surface: &mut Surface, line: Rect, group: &Group) {
    let theme = surface.theme;
    let swatch = if width_of(group.title) + 2 <= line.width { "▌" } else { "" };
    let rest = surface.spans(line, &[(swatch, ink(group.colour)), (group.title, bold(theme.text))]);
    if width_of(&group.gloss) + 2 <= rest.width {
        surface.text(columns(rest, 2, u16::MAX), &group.gloss, ink(theme.dim));
    }
}

/// Beds that scroll, with one unit selected.
#[derive(Default)]
pub struct Beds {
    /// Counted through all the groups.
    pub selected: usize,
    /// No unit is selected, until a key or the mouse turns to the beds.
    pub is_idle: bool,
    top: usize,
    placed: Vec<(usize, Rect)>,
}

impl Beds {
    pub fn select(&mut self, index: usize) {
        (self.selected, self.is_idle) = (index, false);
    }

    /// Selects the unit that is clicked or, if `follows`, passed over.
    pub fn point(&mut self, event: &Event, follows: bool) {
        pointed_at(&self.placed, event, follows).into_iter().for_each(|index| self.select(index));
    }

    /// Draws the beds in view, `across` units wide, takes the arrows, and gives the selected unit.
    pub fn draw<M: Clone>(
        &mut self,
        page: &mut Page<M>,
        area: Rect,
        (groups, across): (&[Group], usize),
        tile: impl Fn(Kind) -> Tile<M>,
        select: impl Fn(usize) -> M,
    ) -> Option<Kind> {
        let (beds, pitch, theme) = (plan(groups, across), bed_height(page) + 1, page.theme);
        let all: Vec<Kind> = groups.iter().flat_map(|group| group.members.iter().copied()).collect();
        page.fill(area, theme.background);
        self.placed.clear();
        self.selected = self.selected.min(all.len().checked_sub(1)?);
        let mut starts = vec![0];
        for bed in &beds {
            starts.push(starts[starts.len() - 1] + bed.iter().map(|(_, part)| part.len()).sum::<usize>());
        }
        let (at, in_view) =
            (starts.partition_point(|&it| it <= self.selected) - 1, usize::from(area.height / pitch).max(1));
        self.top =
            self.top.min(beds.len().saturating_sub(in_view)).clamp((at + 1).saturating_sub(in_view), at);
        let in_bed = |bed: usize| {
            let bed = bed.min(beds.len() - 1);
            select((starts[bed] + self.selected - starts[at]).min(starts[bed + 1] - 1))
        };
        page.bind_arrows("move", |(dx, dy)| match dy {
            _ if self.is_idle => select(self.selected),
            0 => select(self.selected.saturating_add_signed(dx as isize)),
            _ => in_bed(at.saturating_add_signed(dy as isize)),
        });
        let is_long = beds.len() > in_view;
        if is_long {
            let turns = [in_bed(self.top.saturating_sub(in_view)), in_bed(self.top + in_view * 2 - 1)];
            scroll_bar(page, area, self.top..self.top + in_view, beds.len(), turns);
        }
        for (slot, index) in (0..).zip(self.top..beds.len()).take(in_view) {
            let plot = columns(rows(area, slot * pitch, pitch), 0, area.width - u16::from(is_long));
            let lit = (index == at && !self.is_idle).then(|| self.selected - starts[at]);
            let placed = Self::draw_plot(page, plot, (&beds[index], across), &tile, lit);
            self.placed.extend(placed.into_iter().map(|(unit, area)| (starts[index] + unit, area)));
        }
        Some(all[self.selected]).filter(|_| !self.is_idle)
    }

    /// One bed under its groups' headings, with its units' actions.
    fn draw_plot<M: Clone>(
        page: &mut Page<M>,
        plot: Rect,
        (parts, across): (&[(&Group, &[Kind])], usize),
        tile: impl Fn(Kind) -> Tile<M>,
        lit: Option<usize>,
    ) -> Vec<(usize, Rect)> {
        let (faces, mut units) = (slots(plot, across).collect::<Vec<_>>(), Vec::new());
        for (index, (group, part)) in parts.iter().enumerate() {
            let left = faces[units.len()].x;
            units.extend(part.iter().map(|&kind| (kind, tile(kind))));
            let right = if index + 1 == parts.len() { plot.right() } else { faces[units.len()].x };
            draw_heading(page, Rect::new(left, plot.y, right - left, 1), group);
        }
        let placed = draw_bed(page, rows(plot, 1, u16::MAX), across, &units, lit);
        for &(index, area) in &placed {
            if let Some(action) = units[index].1.action.clone() {
                let is_lit = lit == Some(index);
                page.hotspot(
                    area,
                    if is_lit { action.code(KeyCode::Enter) } else { action.listed(Listing::Nowhere) },
                );
            }
        }
        placed
    }
}
