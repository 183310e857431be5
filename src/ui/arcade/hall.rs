//! The arcade's hall: two cabinets on the allotment at dusk, run off the shed's socket.

use ratatui::layout::{Margin, Rect};
use ratatui::widgets::BorderType;

use super::paint::{LETTER_HEIGHT, art, bands, blade, lettering, lettering_width};
use super::scores::{self, Showing};
use super::{kick, springtail};
use crate::app::App;
use crate::arcade::kick::SHOOT_OUT_KICKS;
use crate::command::Arcade;
use crate::content::Rgb;
use crate::ui::canvas::{Brush, Canvas, noise};
use crate::ui::surface::{Surface, bold, centred, columns, ink, last_row, row, rows};
use crate::ui::widgets::header;
use crate::ui::{Action, Page, Screen};

const NIGHT: Rgb = Rgb::hex(0x14121e);
const SKY: [Rgb; 2] = [Rgb::hex(0x221e40), Rgb::hex(0x9c5050)];
const HEDGE: Rgb = Rgb::hex(0x102622);
const GRASS: [Rgb; 2] = [Rgb::hex(0x14322c), Rgb::hex(0x1f5c48)];
const CREAM: Rgb = Rgb::hex(0xf6f1e0);
const STEEL: Rgb = Rgb::hex(0x555a70);
const RUST: Rgb = Rgb::hex(0xb8582c);
const BULBS: [Rgb; 3] = [Rgb::hex(0xf2c14e), Rgb::hex(0xf2a0cc), Rgb::hex(0x9cd4ec)];
const NOTICE: &str = "These two never got up. Members are asked not to give them ideas.";

struct Cabinet {
    name: &'static str,
    key: char,
    command: Arcade,
    /// Its face, and its shaded side.
    enamel: [Rgb; 2],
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
        let height = (area.height * 7 / 8 - 1).min(area.width * 3 / 10);
        let width = (height * 5 / 3).min(area.width * 3 / 8) / 2 * 2;
        let pair = centred(rows(area, 2, area.height - 3), width * 2 + width * 2 / 5, height);
        paint_allotment(page, area, pair.bottom() - area.y - height / 5);
        let cabinets = [
            Cabinet {
                name: "Springtail",
                key: 'p',
                command: Arcade::Springtail { daily: false },
                enamel: [Rgb::hex(0xe8dcc0), Rgb::hex(0xb0a488)],
                poster: springtail::draw_poster,
                best: format!("Best {}", record.best_climb()),
            },
            Cabinet {
                name: "Goal Kick",
                key: 'g',
                command: Arcade::Kick,
                enamel: [Rgb::hex(0x4fa8b0), Rgb::hex(0x2c6c78)],
                poster: kick::draw_poster,
                best: format!("Best {}/{SHOOT_OUT_KICKS}", record.best_kick),
            },
        ];
        for (cabinet, left) in cabinets.iter().zip([0, pair.width - width]) {
            cabinet.draw(page, columns(pair, left, width));
        }
        page.centre(last_row(area), NOTICE, ink(Rgb::hex(0x8fb0a0)));
        page.bind(Action::run("daily course", Arcade::Springtail { daily: true }.into()).key('d'));
        page.bind(Action::tell("scores", Some(0)).key('s'));
        if let Some(showing) = self.scores {
            scores::dialog(page, app, showing, |showing| showing);
        }
    }

    fn update(&mut self, showing: Showing, _: &mut App) {
        self.scores = showing;
    }
}

/// The sky, the hedge, the shed and its flex, the grass from the row `horizon` down, and a string of bulbs.
fn paint_allotment(surface: &mut Surface, area: Rect, horizon: u16) {
    let (mut canvas, horizon, size) = (Canvas::new(area, NIGHT), i32::from(horizon) * 2, surface.art_size());
    if surface.display.has_scenery() {
        let (width, height) = (canvas.width, canvas.height);
        bands(&mut canvas, horizon - size, SKY[0], SKY[1]);
        canvas.fill(0, horizon - size, width, size, HEDGE);
        for x in (0..width + size).step_by(size as usize * 3 / 4) {
            canvas.disc((x, horizon - size + noise(x, 0) % 3), size / 2, HEDGE, 100);
        }
        canvas.fill(0, horizon, width, height, GRASS[0]);
        for tuft in 0..width * (height - horizon) / 40 {
            let (x, y) = (noise(tuft, 1) % width, horizon + noise(tuft, 2) % (height - horizon - 3).max(1));
            canvas.fill(x, y - tuft % 2, 1, 1 + tuft % 2, GRASS[1]);
        }
        canvas.stamp(art("arcade-shed", "", size), (width / 2, horizon + 1), Brush::backdrop());
        for side in [-1, 1] {
            let knee = (width / 2 + side * size / 3, horizon + size / 2);
            canvas.line((width / 2, horizon + 1), knee, RUST);
            canvas.line(knee, (width / 2 + side * width / 6, knee.1 + 1), RUST);
        }
        paint_bulbs(&mut canvas, size);
    }
    surface.show(area, &canvas);
}

fn paint_bulbs(canvas: &mut Canvas, size: i32) {
    let (swag, dot) = (canvas.width as f32 / 3.0, size / 8);
    for x in 0..canvas.width {
        let along = (x as f32 / swag).fract();
        let y = (along * (1.0 - along) * 1.4 * size as f32).round() as i32;
        canvas.fill(x, y, 1, 1, NIGHT);
        if x % (size * 3 / 4) == 3 {
            let colour = BULBS[(x / (size * 3 / 4)) as usize % BULBS.len()];
            canvas.disc((x, y + dot), dot, colour, 22);
            canvas.fill(x, y + 1, dot, dot, colour);
        }
    }
}

impl Cabinet {
    fn draw(&self, page: &mut Page<Showing>, area: Rect) {
        let is_lit = page.target(area, Action::run(format!("Play {}", self.name), self.command.into()));
        let (name, has_pixels) = (self.name.to_uppercase(), page.display.has_pixels());
        let has_sign = has_pixels && area.width >= 42;
        let (marquee, deck, base) = (if has_sign { 5 } else { 3 }, area.height / 8, 3 + area.height / 20);
        let screen = rows(area, marquee, area.height - marquee - deck - base).inner(Margin::new(3, 0));
        let foot = rows(area, area.height - base, base);
        if has_pixels {
            let edges =
                [marquee, area.height - base - deck, area.height - base].map(|row| i32::from(row) * 2);
            page.paint(area, |canvas| self.paint(canvas, edges, is_lit, has_sign.then_some(&name)));
        } else {
            page.border(area, BorderType::Plain, self.enamel[0]);
            let bezel = Rect::new(screen.x - 1, screen.y - 1, screen.width + 2, screen.height + 2);
            page.border(bezel, BorderType::Plain, CREAM);
            page.centre(row(area, area.height - base - 1), "_O_     (o) (o)", ink(BULBS[0]));
        }
        if !has_sign {
            let spaced: String = name.chars().flat_map(|letter| [' ', letter]).skip(1).collect();
            page.centre(row(area, 1), &spaced, bold(if is_lit { BULBS[0] } else { CREAM }));
        }
        (self.poster)(page, screen);
        let play = Action::run("Play", self.command.into()).key(self.key);
        page.chip(centred(row(foot, base - 3), 14, 1), play, is_lit);
        page.centre(row(foot, base - 2), &self.best, bold(if has_pixels { NIGHT } else { CREAM }));
    }

    /// `edges` are the pixel rows at which the screen, the control deck and the base begin.
    fn paint(
        &self,
        canvas: &mut Canvas,
        [screen, deck, base]: [i32; 3],
        is_lit: bool,
        sign: Option<&String>,
    ) {
        let (width, sill) = (canvas.width, canvas.height - 2);
        let [face, side] = self.enamel.map(|enamel| enamel.mix(NIGHT, if is_lit { 0 } else { 25 }));
        canvas.block(1, 1, width - 2, sill - 1, face);
        canvas.block(width - 2, 1, 1, sill - 1, side);
        canvas.block(1, 0, width - 2, 1, face);
        canvas.block(0, 1, width, screen - 2, face);
        canvas.block(1, 1, width - 2, screen - 3, NIGHT);
        if let Some(sign) = sign.filter(|sign| lettering_width(sign) < width - 2) {
            let colour = if is_lit { BULBS[0] } else { CREAM.mix(NIGHT, 35) };
            lettering(canvas, sign, (width / 2, (screen - 1 - LETTER_HEIGHT) / 2), 1, colour);
        }
        canvas.block(2, screen - 1, width - 4, deck - screen + 2, NIGHT);
        canvas.block(0, base - 2, width, 1, face);
        canvas.block(1, base - 1, width - 2, 1, side);
        let (level, size) = (base - 2, (base - deck) / 4);
        canvas.block(width / 4, level - size - 1, 1, size + 1, STEEL);
        canvas.block(width / 4 - 1, level - 2 * size - 1, 3, size + 1, Rgb::hex(0xd8584c));
        for (index, colour) in (0..).zip([Rgb::hex(0xf08a3c), Rgb::hex(0x8a6cd0)]) {
            canvas.block(width * 5 / 8 + index * width / 7, level - size, width / 12, size, colour);
        }
        for (x, y, across) in
            [(1, sill - 1, 4), (1, sill - 2, 2), (width - 5, 0, 3), (width - 3, base + 1, 2)]
        {
            canvas.block(x, y, across, 1, RUST);
        }
        for x in [3, width - 6] {
            canvas.block(x + 1, sill, 1, 1, STEEL);
            canvas.block(x, sill + 1, 3, 1, STEEL);
        }
        // Ivy has got up its side.
        let reach = width as f32 / 11.0;
        for leaf in 0..6 {
            let (y, out) =
                (sill as f32 + 1.0 - leaf as f32 * reach * 1.2, if leaf % 2 == 0 { 1.0 } else { 0.55 });
            let colour = [Rgb::hex(0x3f9058), Rgb::hex(0x2c7444)][leaf % 2];
            blade(canvas, (0.0, y), (reach * out + 0.5, y - reach), reach * 0.4, colour, 1.0);
        }
    }
}
