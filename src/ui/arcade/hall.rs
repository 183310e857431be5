//! The arcade's hall: a cabinet for each game.

use ratatui::layout::{Margin, Rect};
use ratatui::widgets::BorderType;

use super::paint::{LETTER_HEIGHT, glow, lettering, lettering_width, stroke};
use super::scores::{self, Showing};
use super::{doodle, kick};
use crate::app::App;
use crate::arcade::kick::SHOOT_OUT_KICKS;
use crate::command::Arcade;
use crate::content::Rgb;
use crate::ui::canvas::{BLACK, Canvas, WHITE, noise};
use crate::ui::surface::{Surface, bold, centred, columns, ink, row, rows};
use crate::ui::widgets::header;
use crate::ui::{Action, Page, Screen};

const WALL: Rgb = Rgb::hex(0x1a1030);
const NEON: [Rgb; 3] = [Rgb::hex(0xf04898), Rgb::hex(0x40d8e8), Rgb::hex(0xffd23c)];
const BEZEL: Rgb = Rgb::hex(0x101018);

struct Cabinet {
    name: &'static str,
    key: char,
    command: Arcade,
    paint: Rgb,
    poster: fn(&mut Surface, Rect),
    best: String,
}

#[derive(Default)]
pub struct HallScreen {
    scores: Showing,
}

impl Screen for HallScreen {
    type Message = Showing;

    fn draw(&mut self, page: &mut Page<Showing>, app: &App) {
        let (area, record) = (header(page, "Arcade", app), app.arcade_record());
        let height = (area.height - 1).min(area.width * 3 / 10);
        let width = (height * 8 / 5).min(area.width / 2 - 6) / 2 * 2;
        let pair = centred(area, width * 2 + width / 5, height);
        paint_room(page, area, pair.bottom() - area.y - height / 5);
        let cabinets = [
            Cabinet {
                name: "Doodle Jump",
                key: 'd',
                command: Arcade::Doodle,
                paint: Rgb::hex(0x58b030),
                poster: doodle::draw_poster,
                best: format!("Best {}", record.best_doodle()),
            },
            Cabinet {
                name: "Goal Kick",
                key: 'g',
                command: Arcade::Kick,
                paint: Rgb::hex(0xd84830),
                poster: kick::draw_poster,
                best: format!("Best {}/{SHOOT_OUT_KICKS}", record.best_kick),
            },
        ];
        for (cabinet, left) in cabinets.iter().zip([0, pair.width - width]) {
            cabinet.draw(page, columns(pair, left, width));
        }
        page.bind(Action::tell("scores", Some(0)).key('s'));
        if let Some(showing) = self.scores {
            scores::dialog(page, app, showing, |showing| showing);
        }
    }

    fn update(&mut self, showing: Showing, _: &mut App) {
        self.scores = showing;
    }
}

/// A wall with neon tubes, down to the row `floor`, and a carpet.
fn paint_room(surface: &mut Surface, area: Rect, floor: u16) {
    let (mut canvas, floor) = (Canvas::new(area, BLACK), i32::from(floor) * 2);
    if surface.display.has_scenery() {
        canvas.gradient(0, floor, WALL.mix(BLACK, 40), WALL.mix(NEON[0], 10));
        canvas.gradient(floor, canvas.height - floor, WALL.mix(BLACK, 55), WALL.mix(NEON[1], 8));
        for (y, colour) in [(floor / 4, NEON[0]), (floor / 4 + 4, NEON[1])] {
            for (spread, percent) in [(3, 6), (1, 14), (0, 85)] {
                canvas.wash(0, y - spread, canvas.width, 2 * spread + 1, colour, percent);
            }
        }
        for fleck in 0..canvas.width * (canvas.height - floor) / 22 {
            let (x, y) =
                (noise(fleck, 0) % canvas.width, floor + 1 + noise(fleck, 1) % (canvas.height - floor));
            canvas.wash(x, y, 1 + fleck % 2, 1, NEON[fleck as usize % 3], 35);
        }
    }
    surface.show(area, &canvas);
}

impl Cabinet {
    fn draw(&self, page: &mut Page<Showing>, area: Rect) {
        let label = format!("Play {}", self.name);
        let is_lit = page.target(area, Action::run(label, self.command.into()));
        let name = self.name.to_uppercase();
        let has_sign = page.display.has_pixels() && area.width >= 50;
        let (marquee, deck, base) = (if has_sign { 5 } else { 3 }, area.height / 8, area.height / 10 + 2);
        let screen = rows(area, marquee, area.height - marquee - deck - base).inner(Margin::new(3, 0));
        let foot = rows(area, area.height - base, base);
        if page.display.has_pixels() {
            let edges =
                [marquee, area.height - base - deck, area.height - base].map(|row| i32::from(row) * 2);
            page.paint(area, |canvas| self.paint(canvas, edges, is_lit, has_sign.then_some(&name)));
        } else {
            page.border(area, BorderType::Plain, self.paint);
            page.border(
                Rect::new(screen.x - 1, screen.y - 1, screen.width + 2, screen.height + 2),
                BorderType::Plain,
                WHITE,
            );
            page.centre(row(area, area.height - base - 1), "_O_      (o) (o) (o)", ink(NEON[2]));
        }
        if !has_sign {
            let pen = if page.display.has_pixels() { BEZEL } else { WHITE };
            page.centre(
                row(area, 1),
                &name.chars().flat_map(|letter| [' ', letter]).skip(1).collect::<String>(),
                bold(pen),
            );
        }
        (self.poster)(page, screen);
        page.centre(row(foot, base - 2), &self.best, ink(WHITE));
        let play = Action::run("Play", self.command.into()).key(self.key);
        page.chip(centred(row(foot, base - 3), 16, 1), play, is_lit);
    }

    /// `edges` are the pixel rows at which the screen, the control deck and the base begin.
    fn paint(
        &self,
        canvas: &mut Canvas,
        [screen, deck, base]: [i32; 3],
        is_lit: bool,
        sign: Option<&String>,
    ) {
        let (width, height) = (canvas.width, canvas.height);
        let body = self.paint.mix(BLACK, if is_lit { 0 } else { 35 });
        canvas.block(1, 2, width - 2, height - 2, body.mix(BLACK, 45));
        for x in [1, width - 2] {
            canvas.block(x, 2, 1, height - 2, body);
        }
        canvas.block(2, screen - 1, width - 4, deck - screen + 2, BEZEL);
        canvas.block(0, 0, width, screen - 1, body);
        canvas.block(
            1,
            1,
            width - 2,
            screen - 3,
            if is_lit { Rgb::hex(0xfff4c0) } else { Rgb::hex(0xa89c80) },
        );
        if let Some(sign) = sign.filter(|sign| lettering_width(sign) < width) {
            lettering(canvas, sign, (width / 2, (screen - 1 - LETTER_HEIGHT) / 2), 1, body.mix(BLACK, 35));
        }
        canvas.block(1, deck + 1, width - 2, base - deck - 2, body);
        canvas.block(0, base - 2, width, 2, body.mix(WHITE, 25));
        canvas.wash(1, base, width - 2, 1, BLACK, 40);
        let (level, size) = ((deck + base) as f32 / 2.0, (base - deck) as f32 / 5.0);
        let stick = (width / 4) as f32 + 0.5;
        glow(canvas, (stick, level + 0.5), (size * 4.0, size * 1.4), BLACK, 0.9);
        stroke(canvas, (stick, level), (stick, level - size), 0.5, WHITE);
        stroke(canvas, (stick, level - size * 1.5), (stick, level - size * 1.5), size + 0.5, NEON[0]);
        for (index, colour) in (0..).zip([NEON[2], NEON[1], WHITE]) {
            canvas.block(
                width / 2 + index * width / 8 + 1,
                level as i32 - 1,
                width / 14,
                size.ceil() as i32,
                colour,
            );
        }
        for x in [4, width - 6] {
            canvas.block(x, base + 2, 2, 3, BEZEL);
            canvas.block(x, base + 3, 2, 1, Rgb::hex(0xff8c1c));
        }
    }
}
