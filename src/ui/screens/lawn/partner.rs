//! The other player of a pair: their cursor and their sun, marks on the lawn, and the sheet of things to say.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::cursor::paint_loop;
use super::{LawnScreen, Message, Phase, Tool};
use crate::app::{App, Partner, Play};
use crate::battle::Order;
use crate::command::Coop;
use crate::content::{Named, Pos, Rgb, Sprite};
use crate::hub::Phrase;
use crate::matches::HANDFUL;
use crate::player::{Control, Settings};
use crate::ui::canvas::{Brush, Canvas, color};
use crate::ui::surface::{bold, columns, ink, last_row, row, width_of};
use crate::ui::widgets::on_paper;
use crate::ui::{Action, Listing, Page, Theme};

/// Seconds for which a mark stands.
const MARK_STANDS: f32 = 6.0;
/// Of a name in the bar.
const NAME_WIDTH: usize = 8;

#[derive(Default)]
pub struct Pairwork {
    /// This player's and their partner's, each with when it was made.
    marks: [Option<(Pos, f32)>; 2],
    /// What the partner was last told.
    pointed_at: Option<Pos>,
    has_asked_pause: bool,
    pub is_talking: bool,
}

fn colours(theme: &Theme) -> [Rgb; 2] {
    [theme.cursor, theme.gem]
}

fn give(label: impl Into<String>, play: &Play) -> Action<Message> {
    let order = Order::PassSun(HANDFUL.min(play.view().sun(play.side)).max(1));
    Action::tell(label.into(), Message::Together(order.into()))
}

impl LawnScreen {
    pub(super) fn note_mark(&mut self, at: Pos, is_partners: bool) {
        self.pair.marks[usize::from(is_partners)] = Some((at, self.clock));
    }

    /// Each with its colour and its age.
    fn marks(&self, theme: &Theme) -> impl Iterator<Item = (Pos, Rgb, f32)> {
        let marks = self.pair.marks.into_iter().zip(colours(theme));
        marks
            .filter_map(|(mark, colour)| mark.map(|(at, made)| (at, colour, self.clock - made)))
            .filter(|it| it.2 < MARK_STANDS)
    }

    /// Tells the table where the cursor is, and whether the menu is open.
    pub(super) fn keep_partner_told(&mut self, app: &mut App) {
        if !app.play().is_some_and(|play| play.is_live() && play.is_for_two()) {
            return;
        }
        if self.pair.pointed_at.replace(self.cursor) != Some(self.cursor) {
            app.point_at(self.cursor);
        }
        let wants_pause = matches!(self.phase, Phase::Paused(_));
        if std::mem::replace(&mut self.pair.has_asked_pause, wants_pause) != wants_pause {
            app.run_quietly(Coop::Pause(wants_pause).into());
        }
    }

    pub(super) fn paint_partner(&self, canvas: &mut Canvas, play: &Play, theme: &Theme) {
        if let Some(at) = play.partner().and_then(|partner| partner.cursor) {
            paint_loop(canvas, &self.field, at, colours(theme)[1]);
        }
        for (at, colour, age) in self.marks(theme) {
            let ((x, y), field) = (self.field.corner(at), &self.field);
            let glow = if age < 1.5 && age % 0.5 < 0.25 { 50 } else { 22 };
            canvas.light(x, y, field.tile_width, field.tile_height - 1, colour, glow);
            let brush = Brush { halo: Some(theme.background), ..Brush::tinted(colour, 55) };
            canvas.stamp(Sprite::get("marker", field.art), field.foot(at), brush);
        }
    }

    /// The same where there are no pixels.
    pub(super) fn write_partner(&self, page: &mut Page<Message>, play: &Play) {
        let (theme, field) = (page.theme, self.field);
        let cursor =
            play.partner().and_then(|partner| partner.cursor).map(|at| (at, ["{", "}"], colours(&theme)[1]));
        for (at, [left, right], colour) in
            cursor.into_iter().chain(self.marks(&theme).map(|it| (it.0, ["!", "!"], it.1)))
        {
            let ((x, y), style) = (field.corner(at), bold(colour).add_modifier(Modifier::REVERSED));
            page.text(field.cells((x + 1, y), 1), left, style);
            page.text(field.cells((x + field.tile_width - 2, y), 1), right, style);
        }
    }

    /// Their name and sun, at the left of a row. A click opens the sheet.
    pub(super) fn draw_partner(page: &mut Page<Message>, line: Rect, partner: &Partner) -> Rect {
        let (theme, name) = (page.theme, partner.name.chars().take(NAME_WIDTH).collect::<String>());
        let text =
            format!(" {name}{} ☼{} ", if partner.is_away { " (away)" } else { "" }, partner.sun.min(9999));
        page.hotspot(columns(line, 0, width_of(&text)), Action::tell("", Message::Talk(true)));
        let style = if partner.is_away { ink(theme.dim) } else { bold(colours(&theme)[1]) };
        columns(page.text(line, &text, style.bg(color(theme.raised))), 1, u16::MAX)
    }

    /// Any control that the player has put on one of these letters comes first.
    pub(super) fn declare_pairwork(&self, page: &mut Page<Message>, play: &Play, settings: &Settings) {
        let with = |action: Action<Message>, letter, function| {
            let is_free = Control::all().all(|control| settings.key(control) != letter);
            if is_free { action.key(letter) } else { action }.code(KeyCode::F(function))
        };
        page.bind(with(Action::tell("talk", Message::Talk(true)), 't', 4));
        page.bind(with(give("give sun", play), 'g', 5));
        let mark = Action::tell("mark", Message::Together(Coop::Mark(self.cursor).into()));
        page.bind(with(mark, 'p', 6).listed(Listing::Nowhere));
        page.bind(Action::tell("mark", Message::Take(Tool::Marker)).shown_as("p"));
    }

    /// It takes the tray's place, and the game goes on.
    pub(super) fn draw_talk(page: &mut Page<Message>, sheet: Rect, play: &Play) {
        page.enter_layer("talk");
        on_paper(page, sheet, |_| {});
        let say = |(phrase, key): (Phrase, char)| {
            Action::tell(phrase.words(), Message::Together(Coop::Say(phrase).into())).key(key)
        };
        let mut upper: Vec<_> = Phrase::all().zip('1'..).map(say).collect();
        let mut lower = upper.split_off(3);
        lower.push(Action::tell("Mark", Message::Take(Tool::Marker)).key('p'));
        upper.push(give("Give", play).key('g'));
        page.chips(row(sheet, (sheet.height - 1) / 3), upper.into_iter().map(Action::quiet).collect(), None);
        page.chips(last_row(sheet), lower.into_iter().map(Action::quiet).collect(), None);
        page.bind(Action::tell("close", Message::Talk(false)).code(KeyCode::Esc).key('t'));
    }
}
