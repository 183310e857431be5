//! All that stands still behind the units. It is painted again only when some ground changes hands, or a shade
//! or a gift comes or goes.

use super::companions::{Companion, companions, paint_companions};
use super::ground::{Bed, Grounds};
use super::inks::{SHOOT, STEEL};
use super::{Field, Landscape, shed};
use crate::battle::View;
use crate::content::{Pos, Sprite};
use crate::player::ColorDepth;
use crate::ui::canvas::{BLACK, Brush, Canvas, noise};

/// Seconds that new ground takes to cross a tile.
const SWEEP: f32 = 0.7;

pub struct Backdrop {
    setting: (Field, Landscape, ColorDepth),
    grounds: Grounds,
    /// Row by row.
    beds: Vec<Bed>,
    painted: Canvas,
    changes: Vec<Change>,
    /// With the shade and the roots of these plants. It is not kept while ground is being swept.
    planted: Option<(Vec<Companion>, Canvas)>,
}

/// A tile whose old ground is still being swept off it.
struct Change {
    at: Pos,
    from: Bed,
    to: Bed,
    start: f32,
}

impl Backdrop {
    /// The backdrop for a view, which is `last` itself if that still holds.
    pub fn following(last: Option<Self>, field: Field, view: &View, colours: ColorDepth, clock: f32) -> Self {
        let setting @ (_, landscape, _) = (field, Landscape::of_level(&view.level), colours);
        let beds = view.tiles.iter().map(Bed::of);
        let mut changes = Vec::new();
        if let Some(last) = last.filter(|last| last.setting == setting) {
            if last.beds.iter().copied().eq(beds.clone()) {
                return last;
            }
            changes = last.changes;
            let tiles = view.level.tiles().zip(last.beds).zip(beds.clone());
            let changed = tiles.filter(|((_, from), to)| from != to);
            changes.extend(changed.map(|((at, from), to)| Change { at, from, to, start: clock }));
        }
        let (grounds, painted) = (Grounds::new(field, landscape, colours), Canvas::default());
        let mut backdrop = Self { setting, grounds, beds: beds.collect(), painted, changes, planted: None };
        backdrop.painted = backdrop.paint();
        backdrop
    }

    /// The ground at a pixel. Edges are ragged, and the last column runs on to the edge of the window.
    fn bed_at(&self, x: i32, y: i32) -> Bed {
        let field = self.setting.0;
        let row = (y - field.top) / field.tile_height;
        let bed = |x: i32| {
            let column = ((x - field.left) / field.tile_width).clamp(0, field.columns - 1);
            self.beds[(row * field.columns + column) as usize]
        };
        let is_floor = y > field.subsoil(row + 1) - field.floor();
        let (own, beside) = (bed(x), bed(x + noise(y / field.scaled(2), 9) % 3 - 1));
        if is_floor || own == Bed::Gap || beside == Bed::Gap { own } else { beside }
    }

    fn paint(&self) -> Canvas {
        let (field, landscape, colours) = self.setting;
        let mut canvas = Canvas::new(field.area, BLACK);
        let colour = |x, y| self.grounds.colour(self.bed_at(x, y), x, y);
        canvas.pattern(0, field.top, canvas.width, field.height(), colour);
        if colours != ColorDepth::Ansi16 {
            landscape.paint_sky(&mut canvas, &field);
            shed::paint_shed(&mut canvas, &field);
        }
        if self.grounds.is_detailed {
            self.paint_scenery(&mut canvas);
        }
        canvas
    }

    /// A few of the place's things at the back of the beds, faint, and fainter where plants go.
    fn paint_scenery(&self, canvas: &mut Canvas) {
        let (field, props) = (self.setting.0, &self.setting.1.scenery().props);
        let tiles = Pos::grid(field.columns, field.rows).zip(&self.beds);
        let chosen = tiles.filter(|(at, _)| at.x > 3 && (at.x + at.y * 3) % 4 == 0);
        for ((at, bed), prop) in chosen.zip(props.iter().cycle()) {
            let fade = match bed {
                Bed::Tarmac | Bed::Water => 82,
                Bed::Green => 84,
                _ => continue,
            };
            let (x, y) = field.foot(at);
            canvas.stamp(
                Sprite::get(prop.name(), field.art),
                (x, y - 1),
                Brush { fade, ..Brush::backdrop() },
            );
        }
    }

    /// A copy to paint a frame on.
    pub fn canvas(&mut self, view: &View, clock: f32) -> Canvas {
        if let Some((plants, canvas)) = &self.planted
            && companions(view).eq(plants.iter().copied())
        {
            return canvas.clone();
        }
        self.changes.retain(|change| clock < change.start + SWEEP);
        let mut canvas = self.swept(clock);
        paint_companions(&mut canvas, &self.setting.0, view);
        self.planted = self.changes.is_empty().then(|| (companions(view).collect(), canvas.clone()));
        canvas
    }

    /// Green sweeps in from the shed's side, and all else from the machines'.
    fn swept(&self, clock: f32) -> Canvas {
        let (field, mut canvas) = (self.setting.0, self.painted.clone());
        for change in self.changes.iter().rev() {
            let (x, y) = field.corner(change.at);
            let swept = ((clock - change.start) / SWEEP * field.tile_width as f32) as i32;
            let left = field.tile_width - swept;
            let is_gain = matches!(change.to, Bed::Green | Bed::Mossy | Bed::Cracked);
            let (old, edge, colour) =
                if is_gain { (x + swept, x + swept, SHOOT) } else { (x, x + left - 1, STEEL) };
            canvas.pattern(old, y, left, field.tile_height, |x, y| self.grounds.colour(change.from, x, y));
            for down in 0..field.tile_height {
                canvas.light(edge, y + down, 1, 1, colour, 20 + 70 * down / field.tile_height);
            }
        }
        canvas
    }
}
