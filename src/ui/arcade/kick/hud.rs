//! What lies over Goal Kick's scene: the panels, the button, the status line and the notices.

use ratatui::layout::{Margin, Rect};

use super::camera::Camera;
use super::scene::GOLD;
use super::words::{self, Language, Voice};
use crate::arcade::kick::{Kick, Mode, Outcome, SHOOT_OUT_KICKS};
use crate::content::Rgb;
use crate::ui::arcade::paint::{mix, plate};
use crate::ui::canvas::{BLACK, Canvas, WHITE, color};
use crate::ui::surface::{Surface, bold, centred, columns, ink, last_row, row, rows, width_of};

const GLASS: Rgb = Rgb::hex(0x020c10);
const PALE: Rgb = Rgb::hex(0xb0d4c8);
const GREEN: Rgb = Rgb::hex(0x48dc60);
const ORANGE: Rgb = Rgb::hex(0xff8c1c);
const RED: Rgb = Rgb::hex(0xff5044);
const NOTICE_TIME: f32 = 1.3;
/// In cells. `PARTING` is the least between the power bar's name and the title.
const TALLY_WIDTH: u16 = 2 * SHOOT_OUT_KICKS as u16 - 1;
const LONGEST_BAR: u16 = 24;
const PARTING: u16 = 4;

/// Where everything goes in a window. The scene fills it, so its cells are the window's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hud {
    pub area: Rect,
    pub camera: Camera,
    panel: Rect,
    counter: Rect,
    /// The button's face, without its rim.
    button: Rect,
}

impl Hud {
    pub fn new(area: Rect, voice: Voice) -> Self {
        let bar = centred(rows(area, 1, 3), (area.width - 2).min(104), 3);
        let (counter, panel) = (TALLY_WIDTH + 2, bar.width - TALLY_WIDTH - 3);
        let (counter_at, panel_at) = if voice.is_right_to_left() { (0, counter + 1) } else { (panel + 1, 0) };
        let is_roomy = area.height >= 35;
        let height = if is_roomy && voice.language == Language::Both { 2 } else { 1 };
        let button = centred(rows(area, area.height - 2 - height, height), 28, height);
        let (top, ball) = if is_roomy { (15, area.height * 2 - 11) } else { (10, area.height * 2 - 8) };
        Self {
            area,
            camera: Camera::fit(f32::from(area.width), top as f32, f32::from(ball)),
            panel: columns(bar, panel_at, panel),
            counter: columns(bar, counter_at, counter),
            button,
        }
    }

    /// Where a click kicks.
    pub fn button(&self) -> Rect {
        Rect { y: self.button.y - 1, height: self.button.height + 2, ..self.button }
    }

    /// The places on the left and right of the button.
    pub fn sides(&self) -> [Rect; 2] {
        let line = Rect { y: self.button.bottom() - 1, height: 1, ..self.area };
        [columns(line, 1, 22), columns(line, line.width - 23, 22)]
    }

    /// The see-through plates and the button, which are part of the picture.
    pub fn paint(&self, canvas: &mut Canvas, game: &Kick) {
        for panel in [self.panel, self.counter] {
            plate(canvas, panel, 0.0, 0.66, |_, _| GLASS);
        }
        canvas.wash(0, canvas.height - 2, canvas.width, 2, GLASS, 66);
        let pressed = if game.can_kick() { 0.0 } else { 0.35 };
        plate(canvas, self.button, 1.0, 0.35, |_, _| BLACK);
        plate(canvas, self.button, 0.0, 1.0, |_, down| {
            mix(mix(Rgb::hex(0xffe450), ORANGE, down), GLASS, pressed)
        });
    }

    /// The same where there are no pixels.
    pub fn outline(&self, surface: &mut Surface) {
        for (area, colour) in [(self.panel, PALE), (self.counter, PALE), (self.button, GOLD)] {
            let rim = Rect { y: area.y - 1, height: area.height + 2, ..area };
            surface.fill(rim, BLACK);
            surface.border(rim, ratatui::widgets::BorderType::Rounded, colour);
        }
        surface.fill(last_row(self.area), BLACK);
    }

    /// `has_aimed` once the player has moved on from the last result.
    pub fn write(&self, surface: &mut Surface, game: &Kick, voice: Voice, has_aimed: bool) {
        self.write_panel(surface, game, voice);
        self.write_counter(surface, game, voice);
        let label =
            if self.button.height > 1 { voice.lines(words::BUTTON) } else { vec![voice.line(words::BUTTON)] };
        let pen = if surface.display.has_pixels() { Rgb::hex(0x402000) } else { GOLD };
        for (index, line) in (0..).zip(label) {
            surface.centre(row(self.button, index), &line, bold(pen));
        }
        let status = match (game.flight, game.latest()) {
            (Some(flight), _) if flight.outcome.is_none() => words::IN_FLIGHT,
            (_, Some((outcome, _))) if !has_aimed => words::encouragement(outcome),
            _ => words::WAITING,
        };
        surface.centre(last_row(self.area), &voice.line(status), ink(WHITE));
        if let Some((outcome, age @ ..NOTICE_TIME)) = game.latest() {
            let risen = if surface.display.calm { 1 } else { (age / NOTICE_TIME * 3.0) as u16 };
            let text = format!("  {}  ", voice.line(words::notice(outcome)));
            let style = bold(if surface.display.has_pixels() { GLASS } else { tint(outcome) });
            let paper = if surface.display.has_pixels() { tint(outcome).mix(WHITE, 25) } else { BLACK };
            surface.centre(row(self.area, self.button.y - 3 - risen), &text, style.bg(color(paper)));
        }
    }

    /// The power bar has the end of a row to itself, with its name before it and the longest text clear of it.
    fn write_panel(&self, surface: &mut Surface, game: &Kick, voice: Voice) {
        let inside = self.panel.inner(Margin::new(2, 0));
        let is_flipped = voice.is_right_to_left();
        let mut start = |area: Rect, text: &str, style| match is_flipped {
            true => surface.right(area, text, style),
            false => surface.text(area, text, style),
        };
        let beside_title = start(row(inside, 0), &voice.line(words::TITLE), bold(GOLD));
        let advice = if game.mode == Mode::ShootOut { words::WARNING } else { words::INSTRUCTIONS };
        for (index, (line, colour)) in (1..).zip(voice.lines(advice).iter().zip([WHITE, PALE])) {
            start(row(inside, index), line, ink(colour));
        }
        let label = voice.line(words::POWER);
        let room = if voice.language == Language::Both { beside_title } else { row(inside, 2) };
        let width = (room.width - PARTING).min(width_of(&label) + 1 + LONGEST_BAR);
        let is_at_left = (voice.language == Language::Both) == is_flipped;
        let rest =
            start(columns(room, if is_at_left { 0 } else { room.width - width }, width), &label, ink(PALE));
        let bar = columns(rest, u16::from(!is_flipped), rest.width - 1);
        for index in 0..bar.width {
            let share = f32::from(index) / f32::from(bar.width) * 2.0;
            let colour = if share < 1.0 { mix(GREEN, GOLD, share) } else { mix(GOLD, RED, share - 1.0) };
            let at = if is_flipped { bar.width - 1 - index } else { index };
            surface.text(columns(bar, at, 1), "━", bold(colour));
        }
    }

    fn write_counter(&self, surface: &mut Surface, game: &Kick, voice: Voice) {
        let lines = voice.count(words::GOALS, game.goals());
        let first = u16::from(lines.len() == 1 && game.mode == Mode::Endless);
        for (index, (line, style)) in (first..).zip(lines.iter().zip([bold(WHITE), ink(PALE)])) {
            surface.centre(row(self.counter, index), line, style);
        }
        if game.mode == Mode::ShootOut {
            tally(surface, last_row(self.counter), game, voice);
        }
    }
}

fn tint(outcome: Outcome) -> Rgb {
    match outcome {
        Outcome::Goal => GOLD,
        Outcome::Saved => RED,
        Outcome::Wide => PALE,
    }
}

/// A mark for each kick of a shoot-out, in reading order: scored, saved, wide, the one to take, and those to come.
pub fn tally(surface: &mut Surface, area: Rect, game: &Kick, voice: Voice) {
    let marks = centred(area, TALLY_WIDTH, 1);
    for kick in 0..SHOOT_OUT_KICKS {
        let (mark, colour) = match game.attempts.get(kick).map(|attempt| attempt.outcome) {
            Some(Outcome::Goal) => ("●", GREEN),
            Some(Outcome::Saved) => ("×", RED),
            Some(Outcome::Wide) => ("–", ORANGE),
            None if kick == game.attempts.len() => ("▼", GOLD),
            None => ("○", PALE),
        };
        let place = if voice.is_right_to_left() { SHOOT_OUT_KICKS - 1 - kick } else { kick };
        surface.text(columns(marks, 2 * place as u16, 1), mark, bold(colour));
    }
}
