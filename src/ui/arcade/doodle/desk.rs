//! Where Doodle Jump's page lies in the window, and the desk and notes around it.

use ratatui::layout::{Margin, Rect};
use ratatui::widgets::BorderType;

use super::ascii;
use super::scene::{self, RED_PEN, View};
use crate::arcade::doodle::{Doodle, Footing, Monster, Platform, Species, Track, VIEW, WIDTH};
use crate::content::Rgb;
use crate::ui::Sketch;
use crate::ui::arcade::paint::{LETTER_HEIGHT, lettering, lettering_width, present};
use crate::ui::canvas::{BLACK, Canvas, WHITE};
use crate::ui::surface::{Surface, bold, centred, columns, row, rows};

const PENCIL: Rgb = Rgb::hex(0x38302c);
/// The width of the spiral binding, and the least for the notes, in the course's units.
const BINDING: f32 = 3.0;
const NOTES: f32 = 21.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Desk {
    area: Rect,
    binding: Rect,
    pub paper: Rect,
    pub notes: Rect,
    pub scale: f32,
}

impl Desk {
    /// The course is as large as fits. A wider window shows more desk, and a taller one more of the climb.
    pub fn new(area: Rect) -> Self {
        let (width, height) = (f32::from(area.width), f32::from(area.height) * 2.0);
        let scale = ((width - NOTES) / (BINDING + WIDTH)).min(height / VIEW);
        let [binding, paper, notes] = [BINDING, WIDTH, NOTES].map(|units| (units * scale).round() as u16);
        let all = centred(area, binding + paper + notes, area.height);
        Self {
            area,
            binding: columns(all, 0, binding),
            paper: columns(all, binding, paper),
            notes: columns(all, binding + paper, notes).inner(Margin::new(1, 0)),
            scale,
        }
    }

    pub fn view(&self, game: &Doodle) -> View {
        View::new(game, self.scale, self.paper.height)
    }

    /// Draws the desk and the game on it, with a line at the height `mark`.
    pub fn draw(&self, surface: &mut Surface, game: &Doodle, mark: Option<f32>) {
        let view = self.view(game);
        if surface.display.has_pixels() {
            let mut canvas = Canvas::new(self.area, BLACK);
            if surface.display.has_scenery() {
                canvas.wash(i32::from(self.paper.right() - self.area.x), 0, 1, canvas.height, BLACK, 45);
            }
            self.paint_binding(&mut canvas, view, game);
            surface.show(self.area, &canvas);
        } else {
            surface.fill(self.area, BLACK);
            let mut sketch = Sketch { surface, area: self.area };
            let (left, right) =
                (i32::from(self.paper.x - self.area.x), i32::from(self.paper.right() - self.area.x));
            for y in 0..i32::from(self.area.height) {
                let is_ring = (y - view.y(0.0).div_euclid(2)) % 2 == 0;
                sketch.stand(&[if is_ring { "(=|" } else { "  |" }], (left - 2, y), WHITE);
                sketch.put(right, y, '|', WHITE);
            }
        }
        draw_page(surface, self.paper, view, game, mark);
    }

    fn paint_binding(&self, canvas: &mut Canvas, view: View, game: &Doodle) {
        let (left, width) = (i32::from(self.binding.x - self.area.x), i32::from(self.binding.width));
        let (paper, pitch) = (scene::paper_at(game.camera), view.x(4.0));
        canvas.fill(left + 1, 0, width - 1, canvas.height, paper.mix(BLACK, 8));
        canvas.fill(left + width - 1, 0, 1, canvas.height, paper.mix(RED_PEN, 45));
        for y in (view.y(0.0).rem_euclid(pitch)..canvas.height).step_by(pitch as usize) {
            canvas.block(left, y, width - 2, 1, Rgb::hex(0x9ca8b4));
            canvas.dot(left + width - 2, y, PENCIL);
        }
    }

    /// The game's name, across the top of the paper.
    pub fn draw_title(&self, surface: &mut Surface) {
        if !surface.display.has_pixels() {
            let inside = surface.panel(centred(rows(self.paper, 2, 3), 29, 3), "");
            return surface.centre(row(inside, 0), "D O O D L E   J U M P", bold(surface.theme.accent));
        }
        let dot = (i32::from(self.paper.width) - 4) / lettering_width("DOODLE");
        let dot = dot.min((self.scale * 1.6).round() as i32);
        surface.paint(self.paper, |canvas| {
            for (line, (word, colour)) in (0..).zip([("DOODLE", RED_PEN), ("JUMP", scene::GREENS[1])]) {
                let (x, y) = (canvas.width / 2, dot + line * dot * (LETTER_HEIGHT + 1));
                for (dx, dy) in [(-1, -1), (1, -1), (-1, 2), (2, 2), (2, 0)] {
                    lettering(canvas, word, (x + dx, y + dy), dot, WHITE);
                }
                lettering(canvas, word, (x, y + 1), dot, colour.mix(BLACK, 55));
                lettering(canvas, word, (x, y), dot, colour);
            }
        });
    }
}

fn draw_page(surface: &mut Surface, area: Rect, view: View, game: &Doodle, mark: Option<f32>) {
    if surface.display.has_pixels() {
        let mut canvas = Canvas::new(area, WHITE);
        if surface.display.has_scenery() {
            scene::paint_paper(&mut canvas, view);
        }
        mark.into_iter().for_each(|height| scene::paint_mark(&mut canvas, view, height));
        scene::paint_game(&mut canvas, view, game);
        present(surface, area, &canvas);
    } else {
        let sketch = &mut Sketch { surface, area };
        ascii::draw_paper(sketch, view);
        mark.into_iter().for_each(|height| ascii::draw_mark(sketch, view, height));
        ascii::draw_game(sketch, view, game);
    }
}

/// A sticky note. Gives the area to write in, and the colour to write with.
pub fn note(surface: &mut Surface, area: Rect, colour: Rgb) -> (Rect, Rgb) {
    if !surface.display.has_scenery() {
        surface.fill(area, BLACK);
        surface.border(area, BorderType::Plain, colour);
        return (area.inner(Margin::new(1, 1)), WHITE);
    }
    surface.paint(area, |canvas| {
        let (width, height) = (canvas.width, canvas.height);
        canvas.wash(1, height - 1, width - 1, 1, BLACK, 40);
        canvas.fill(0, 1, width, height - 2, colour);
        canvas.wash(width / 2 - 3, 0, 6, 2, WHITE, 50);
    });
    (area.inner(Margin::new(1, 1)), PENCIL)
}

/// A moment of a game, posed to fit a cabinet's screen.
pub fn draw_poster(surface: &mut Surface, area: Rect) {
    let scale = (f32::from(area.height / 6) / 2.0).max(1.0);
    let (width, height) = (f32::from(area.width) / scale, f32::from(area.height) * 2.0 / scale);
    let at = |share: f32| Track::still(width * share);
    let platform =
        |x, y, footing| Platform { track: at(x), y: height * y, width: 10.0, footing, used_at: None };
    let mut game = Doodle::new(0);
    game.course.platforms = vec![
        platform(0.25, 0.16, Footing::Solid),
        platform(0.72, 0.22, Footing::Spring(1.0)),
        platform(0.2, 0.88, Footing::Brittle),
    ];
    game.course.monsters =
        vec![Monster { species: Species::Blob, track: at(0.76), y: height * 0.62, shot_at: None }];
    (game.camera, game.jumper.x, game.jumper.y) = (0.0, width * 0.3, height * 0.36);
    game.jumper.bounced_at = -1.0;
    draw_page(surface, area, View::new(&game, scale, area.height), &game, None);
}
