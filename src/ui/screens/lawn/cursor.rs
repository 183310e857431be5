//! The cursor, and what it foretells: the plant that would go there, its reach, its gifts and its shade.

use ratatui::style::Modifier;

use super::cards::{Card, Goods};
use super::planning::is_planned;
use super::words::units_on;
use super::{LawnScreen, Tool, trail};
use crate::app::Play;
use crate::battle::{ParcelMark, Reach, Refusal, Roll, View};
use crate::content::{FamilyId, Kind, Pos, Rgb, Side, Sprite};
use crate::ui::Theme;
use crate::ui::canvas::{Brush, Canvas};
use crate::ui::stage::{Field, paint_root, paint_shade, stamp_unit, write_root};
use crate::ui::surface::{Surface, bold, ink};

/// What would come of planting what is in hand.
#[derive(Default)]
struct Foresight {
    shade: Vec<Pos>,
    /// Each with the tile that would have the gift.
    roots: Vec<(Pos, FamilyId)>,
}

/// A loop of garden twine round a tile, with lamplight in it.
pub(super) fn paint_loop(canvas: &mut Canvas, field: &Field, at: Pos, colour: Rgb) {
    let ((x, y), width, height) = (field.corner(at), field.tile_width, field.tile_height - 1);
    canvas.light(x, y, width, height, colour, 16);
    canvas.light(x + 1, y, width - 2, 1, colour, 85);
    canvas.light(x + 1, y + height - 1, width - 2, 1, colour, 85);
    [x, x + width - 1].into_iter().for_each(|side| canvas.wash(side, y + 1, 1, height - 2, colour, 85));
}

/// Where the first move is likeliest: on a labelled parcel, by the red line for the machines, or else by the shed.
pub fn starting_tile(play: &Play) -> Pos {
    let (view, level) = (play.view(), &play.view().level);
    let column = match play.side {
        Side::Machines => level.red_line.map_or(level.columns - 1, |line| line + 1),
        Side::Plants => 1,
    };
    let middle = Pos::new(column.clamp(1, level.columns), (level.rows + 1) / 2);
    let labelled = view.places().filter(|(_, tile)| tile.parcel == Some(ParcelMark::Seeds));
    labelled.map(|(at, _)| at).min_by_key(|at| at.steps_to(middle)).unwrap_or(middle)
}

impl LawnScreen {
    /// The two tiles of the best swap, blinking, once the player has gone a while without a line.
    fn hinted(&self, play: &Play) -> Vec<Pos> {
        play.view()
            .hint
            .filter(|_| self.clock % 1.0 < 0.7)
            .map_or(Vec::new(), |(first, second)| vec![first, second])
    }

    /// Where the marrow in hand would go from the cursor.
    fn roll(&self, play: &Play, cards: &[Card]) -> Option<Roll> {
        let Goods::Seed(plant, _) = self.held(cards)?.goods else { return None };
        play.roll(plant, self.cursor)
    }

    /// Why what is in hand cannot be used at the cursor.
    fn refusal(&self, play: &Play, cards: &[Card]) -> Option<Refusal> {
        play.check(self.use_here(play, cards).1.filter(|_| self.tool != Tool::Hand)?).err()
    }

    /// What is in hand, if the cursor's tile would take it. A packet that is not yet ready can still be planned with.
    fn placeable(&self, play: &Play, cards: &[Card]) -> Option<Goods> {
        let (view, at) = (play.foreseen(), self.cursor);
        let is_open = match self.refusal(play, cards) {
            None => view.tile(at).is_some_and(|tile| tile.parcel.is_none()),
            Some(Refusal::TooLittleSun { .. } | Refusal::Recharging { .. }) => view.plant_at(at).is_none(),
            Some(_) => false,
        };
        self.held(cards).filter(|_| is_open).map(|card| card.goods)
    }

    /// The tiles that the packet in hand would reach from the cursor, or else those that the units there do.
    fn reached(&self, play: &Play, cards: &[Card], theme: &Theme) -> Vec<(Pos, Rgb)> {
        let at = self.cursor;
        let view = if is_planned(play, at) { play.foreseen() } else { play.view() };
        let reaches = match self.placeable(play, cards) {
            Some(Goods::Seed(plant, level)) => vec![(plant.kind(), play.foreseen().reach(plant, level, at))],
            _ if self.is_glancing() => {
                units_on(view, at).into_iter().map(|it| (it.kind, view.reach_of(it))).collect()
            }
            _ => Vec::new(),
        };
        // To light every tile would tell nothing, and the words say so instead.
        let is_telling = |(_, reach): &(Kind, Reach)| reach.tiles.len() < view.tiles.len();
        let lit = reaches.into_iter().filter(is_telling).flat_map(|(kind, reach)| {
            let colour = kind.def().family.map_or(theme.bad, |family| family.def().colour);
            reach.tiles.into_iter().map(move |tile| (tile, colour))
        });
        lit.filter(|(tile, _)| *tile != at).collect()
    }

    fn foresee(&self, view: &View, goods: Option<Goods>) -> Foresight {
        let (Some(Goods::Seed(plant, level)), at) = (goods, self.cursor) else { return Foresight::default() };
        let prospect = view.prospect(plant, level, at);
        let roots = [(at, prospect.gets), (Pos::new(at.x + 1, at.y), prospect.gives)];
        Foresight {
            shade: prospect
                .shades
                .into_iter()
                .filter(|&at| view.level.holds(at) && !view.is_shaded(at))
                .collect(),
            roots: roots.into_iter().filter_map(|(to, family)| Some((to, family?))).collect(),
        }
    }

    pub(super) fn paint_cursor(&self, canvas: &mut Canvas, play: &Play, cards: &[Card], theme: &Theme) {
        let (field, goods) = (&self.field, self.placeable(play, cards));
        let Foresight { shade, roots } = self.foresee(play.foreseen(), goods);
        shade.into_iter().for_each(|at| paint_shade(canvas, field, at));
        for (at, glow) in self.reached(play, cards, theme) {
            let ((x, y), air) = (field.corner(at), field.tile_height - field.floor());
            canvas.light(x, y, field.tile_width, air, glow, 10);
            // Dots along the ground, which show in any number of colours.
            (1..field.tile_width).step_by(4).for_each(|dx| canvas.wash(x + dx, y + air, 1, 1, glow, 55));
        }
        for at in play.view().counted_from(self.cursor) {
            let (x, y) = field.corner(at);
            canvas.light(x, y, field.tile_width, field.tile_height - 1, theme.accent, 22);
        }
        self.roll(play, cards).into_iter().for_each(|roll| trail::paint(canvas, field, &roll));
        self.hinted(play).into_iter().for_each(|at| paint_loop(canvas, field, at, theme.gem));
        if let Tool::Swap(from) = self.tool {
            paint_loop(canvas, field, from, theme.good);
        }
        // What has just been planted is no mistake.
        let is_wrong = self.refusal(play, cards).is_some_and(|why| !matches!(why, Refusal::Occupied { .. }));
        let colour = if is_wrong { theme.bad } else { theme.cursor };
        paint_loop(canvas, field, self.cursor, colour);
        roots.into_iter().for_each(|(to, family)| paint_root(canvas, field, to, family));
        let (foot, in_hand) =
            (field.foot(self.cursor), Brush { halo: Some(theme.background), ..Brush::default() });
        match (self.tool, goods) {
            (Tool::Compost, _) => canvas.stamp(Sprite::get("compost", field.art), foot, in_hand),
            (Tool::Marker, _) => canvas.stamp(Sprite::get("marker", field.art), foot, in_hand),
            (Tool::Trowel, _) => canvas.stamp(Sprite::get("trowel", field.art), foot, in_hand),
            (_, Some(goods)) => {
                stamp_unit(canvas, goods.kind(), field.art, foot, Brush { fade: 40, ..Brush::default() })
            }
            _ => {}
        }
    }

    /// The same where there are no pixels: a bar of letters down each side of a tile.
    pub(super) fn write_cursor(&self, surface: &mut Surface, play: &Play, cards: &[Card]) {
        let (field, theme) = (self.field, surface.theme);
        let Foresight { shade, roots } = self.foresee(play.foreseen(), self.placeable(play, cards));
        let reach = self.reached(play, cards, &theme).into_iter().map(|(at, _)| at).collect();
        for (tiles, mark) in [(reach, "+"), (shade, "/")] {
            tiles
                .into_iter()
                .for_each(|at| _ = surface.text(field.cells(field.corner(at), 1), mark, ink(theme.accent)));
        }
        roots.into_iter().for_each(|(to, family)| write_root(surface, &field, to, family));
        self.roll(play, cards).into_iter().for_each(|roll| trail::write(surface, &field, &roll));
        let cursor = match self.tool {
            _ if self.refusal(play, cards).is_some() => (["x", "x"], theme.bad),
            Tool::Swap(_) => (["<", ">"], theme.accent),
            _ => (["[", "]"], theme.cursor),
        };
        let hints = self.hinted(play).into_iter().map(|at| (at, (["?", "?"], theme.gem)));
        for (at, ([left, right], colour)) in hints.chain([(self.cursor, cursor)]) {
            let ((x, top), style) = (field.corner(at), bold(colour).add_modifier(Modifier::REVERSED));
            for y in (top..top + field.tile_height - 2).step_by(2) {
                surface.text(field.cells((x, y), 1), left, style);
                surface.text(field.cells((x + field.tile_width - 1, y), 1), right, style);
            }
        }
    }
}
