//! A written wave, as a street: a lane for each row, and its machines as far back as they come late.

use crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::bars::keyed;
use super::cast::Cast;
use super::chart::written_cost;
use super::dial::{Dial, Dials};
use super::message::{Choosing, Message, Purpose, SheetMessage};
use super::stroke::Stroke;
use crate::app::App;
use crate::content::{Level, MachineId, Named, Sent, Terrain, Time, inline, yaml};
use crate::editor::Edit;
use crate::ui::canvas::Brush;
use crate::ui::stage::swatch;
use crate::ui::surface::{bold, columns, ink, last_row, row, rows, selected};
use crate::ui::widgets::{mark, picture};
use crate::ui::{Action, Page};

/// The cells at the left of a lane, for its name.
const KERB: u16 = 4;

pub struct Street {
    pub wave: u32,
    /// The entry that the dials are for.
    pub part: usize,
    /// Each lane with its row; the last is for any row.
    lanes: Vec<(Option<i32>, Rect)>,
    /// The seconds that a lane shows, and the width of a machine in it.
    scale: (i32, u16),
    placed: Vec<Rect>,
    drag: Option<(Stroke, u16)>,
}

fn parts_of(level: &Level, wave: u32) -> &[Sent] {
    level.waves.as_ref().and_then(|waves| waves.set.get(&wave)).map_or(&[], Vec::as_slice)
}

impl Street {
    pub fn new(wave: u32) -> Self {
        Self { wave, part: 0, lanes: Vec::new(), scale: (1, 0), placed: Vec::new(), drag: None }
    }

    fn key(&self, part: usize) -> String {
        format!("waves.set.{}.{}", self.wave, part + 1)
    }

    fn choose(&self, purpose: Purpose, now: Option<&Sent>) -> Message {
        let (title, now) = (format!("Wave {}", self.wave), now.map(|part| part.send.kind()));
        Message::Choose(Choosing { title, cast: Cast::Walkers, purpose, now })
    }

    pub fn dials(&mut self, d: &Dials) -> Vec<Dial> {
        let parts = parts_of(d.level, self.wave);
        self.part = self.part.min(parts.len().saturating_sub(1));
        let add = Dial::line("", "...", None, self.choose(Purpose::AddToWave, parts.get(self.part))).about(
            "Add a machine",
            "A wave with nothing written is drawn from the roster. A click on a lane adds a machine too.",
        );
        let Some(part) = parts.get(self.part) else { return vec![add] };
        let key = |name| format!("{}.{name}", self.key(self.part));
        let beside = |by| Message::Sheet(SheetMessage::Part((self.part + by) % parts.len()));
        let place = format!("{} of {}", self.part + 1, parts.len());
        let (times, row) = (key("times"), key("row"));
        vec![
            add,
            Dial::line("", place, Some([beside(parts.len() - 1), beside(1)]), beside(1))
                .about("Entry", "The one that the dials below are for. Drag it to another lane or time."),
            Dial::line("", part.send.name(), None, self.choose(Purpose::Set(key("send")), Some(part)))
                .about("Machine", "What comes."),
            d.optional((&times, &times), (2, 1), "", "1").about("How many", "They come nose to tail."),
            d.optional((&row, &row), (1, 1), "", "any")
                .about("Row", "With none, each takes a row at random."),
            d.number(&key("after"), 1, " s").about("Late by", "From the start of the wave."),
        ]
    }

    fn send(&mut self, part: Sent, app: &mut App) {
        app.run_quietly(Edit::Send { wave: self.wave, part }.into());
        self.part = usize::MAX;
    }

    pub fn add(&mut self, machine: MachineId, app: &mut App) {
        self.send(Sent { send: machine, row: None, after: Time::ZERO, times: None }, app);
    }

    /// The row and the time of a machine whose left edge is at a cell.
    fn slot_at(&self, cell: Position, grip: u16) -> Option<(Option<i32>, Time)> {
        let (&(row, lane), (span, wide)) = (self.lanes.iter().find(|it| it.1.contains(cell))?, self.scale);
        let (along, room) = (cell.x.saturating_sub(lane.x + KERB + grip), lane.width - KERB - wide);
        Some((row, Time::secs(((i32::from(along) * span + i32::from(room) / 2) / i32::from(room)).min(span))))
    }

    pub fn input(&mut self, mouse: &MouseEvent, app: &mut App) -> bool {
        let Some(level) = app.desk().map(|desk| desk.level().clone()) else { return false };
        let (cell, parts) = (Position::new(mouse.column, mouse.row), parts_of(&level, self.wave));
        let under = self.placed.iter().rposition(|area| area.contains(cell));
        let slot = self.slot_at(cell, self.drag.as_ref().map_or(self.scale.1 / 2, |drag| drag.1));
        match (mouse.kind, under, slot) {
            (MouseEventKind::Down(MouseButton::Left), Some(part), _) => {
                (self.part, self.drag) = (part, Some((Stroke::default(), cell.x - self.placed[part].x)))
            }
            (MouseEventKind::Down(MouseButton::Right), Some(part), _) => {
                app.run_quietly(Edit::Unset(self.key(part)).into())
            }
            (MouseEventKind::Down(MouseButton::Left), None, Some((row, after))) => {
                let first = level.waves.as_ref().and_then(|waves| waves.roster.first().copied());
                let machine = parts.get(self.part).map(|part| part.send).or(first);
                machine.into_iter().for_each(|send| self.send(Sent { send, row, after, times: None }, app));
            }
            (MouseEventKind::Drag(_), _, Some((row, after))) => {
                let moved =
                    parts.get(self.part).and_then(|part| yaml::to_tree(&Sent { row, after, ..*part }).ok());
                let edit = moved.map(|moved| Edit::set(self.key(self.part), inline(&moved)));
                self.drag.as_mut().zip(edit).into_iter().for_each(|(drag, edit)| drag.0.add(edit, app));
            }
            (MouseEventKind::Up(_), ..) => self.drag = None,
            _ => return false,
        }
        true
    }

    pub fn draw(&mut self, page: &mut Page<Message>, area: Rect, level: &Level) {
        let Some(waves) = &level.waves else { return };
        let (theme, parts, top) = (page.theme, parts_of(level, self.wave), row(area, 0));
        page.fill(area, theme.panel);
        page.fill(top, theme.raised);
        let cost = written_cost(waves, self.wave).unwrap_or(0);
        let title = format!(" Wave {}: {cost} of {} ", self.wave, waves.budget_of(self.wave));
        page.text(top, &title, bold(theme.text));
        let remove = Action::tell("remove", Message::Change(vec![Edit::Unset(self.key(self.part))]));
        let remove =
            remove.key('x').code(KeyCode::Delete).unless(parts.is_empty().then_some("nothing is written."));
        let rest = keyed(page, columns(top, top.width - 20, 20), remove, false);
        keyed(
            page,
            rest,
            Action::tell("done", Message::Sheet(SheetMessage::Write(None))).code(KeyCode::Esc),
            false,
        );

        let (road, art) = (rows(area, 1, area.height - 2), page.art_size() as u16);
        let pitch = road.height / (level.rows as u16 + 1);
        let rows_of = (1..=level.rows).map(Some).chain([None]);
        let first = road.height - pitch * (level.rows as u16 + 1);
        self.lanes =
            (0..).zip(rows_of).map(|(lane, it)| (it, rows(road, first + lane * pitch, pitch))).collect();
        for &(number, lane) in &self.lanes {
            swatch(page, lane, level, if number.is_some() { Terrain::Tarmac } else { Terrain::Cracked });
            page.text(
                row(lane, (pitch - 1) / 2),
                &number.map_or("any".into(), |it| format!(" {it}")),
                bold(theme.text),
            );
        }
        // The scale holds still during a drag, or the machine would run from the pointer.
        if self.drag.is_none() {
            let latest = parts.iter().map(|part| part.after.whole_secs()).max().unwrap_or(0);
            self.scale = (((latest / 10 + 1) * 10).clamp(20, 60), art + 2);
        }
        let (span, wide) = self.scale;
        let along =
            |seconds: i32| KERB + (seconds.min(span) * i32::from(road.width - KERB - wide) / span) as u16;
        for seconds in (0..=4).map(|step| step * span / 4) {
            page.centre(
                columns(last_row(area), along(seconds), wide),
                &format!("{seconds} s"),
                ink(theme.dim),
            );
        }
        let lane_of =
            |part: &Sent| self.lanes.iter().find(|it| it.0 == part.row).map_or(Rect::ZERO, |it| it.1);
        self.placed =
            parts.iter().map(|part| columns(lane_of(part), along(part.after.whole_secs()), wide)).collect();
        let mut order: Vec<usize> = (0..parts.len()).collect();
        order.sort_by_key(|&index| (index == self.part, self.placed[index].y));
        for index in order {
            let (part, spot, is_lit) = (parts[index], self.placed[index], index == self.part);
            let face =
                Rect { y: spot.bottom().saturating_sub(art / 2), height: art / 2, ..spot }.intersection(road);
            let brush = Brush { halo: is_lit.then_some(theme.cursor), ..Brush::default() };
            picture(page, face, part.send.sprite(), art.into(), brush);
            part.times
                .filter(|&it| it > 1)
                .iter()
                .for_each(|it| mark(page, last_row(spot), &format!("×{it}"), theme.text));
            page.text(
                last_row(spot),
                &(index + 1).to_string(),
                if is_lit { selected(&theme) } else { ink(theme.text) },
            );
        }
    }
}
