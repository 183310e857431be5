//! Where each thing that the lawn has to say goes, and which comes first.

use ratatui::layout::Rect;

use super::cards::Card;
use super::layout::Layout;
use super::pause::Pause;
use super::planning::is_planned;
use super::words::{self, Words};
use super::{GLANCE, LawnScreen, Message, Phase, tray};
use crate::app::{App, Play};
use crate::ui::log::Tone;
use crate::ui::surface::{bold, centred, row, selected, width_of};
use crate::ui::widgets::{on_paper, tool_rail};
use crate::ui::{Action, Page};

/// Something that is said until a time on the screen's clock.
pub struct Passing {
    pub text: String,
    pub tone: Tone,
    pub until: f32,
}

impl LawnScreen {
    /// Whether the player is looking at the cursor's tile: they have just moved to it, or have paused to look.
    pub(super) fn is_glancing(&self) -> bool {
        match self.phase {
            Phase::Running => self.clock < self.aimed_at + GLANCE,
            Phase::Paused(Pause::Planning) => true,
            Phase::Paused(_) => self.pointer.is_some_and(|cell| self.field.tile_at(cell).is_some()),
            _ => false,
        }
    }

    /// What the packet in hand would do at the cursor, or else what is there.
    fn about_cursor(&self, page: &Page<Message>, play: &Play, cards: &[Card]) -> Option<Words> {
        let (theme, room, at) = (&page.theme, page.area.width - 2, self.cursor);
        if is_planned(play, at) {
            let planned = ("Planned: ".to_owned(), bold(theme.gem));
            let about = words::pointed(play.foreseen(), at, theme, room - width_of(&planned.0))?;
            return Some([vec![planned], about].concat());
        }
        let placing = self.held(cards).and_then(|card| {
            let placing = words::placing(play, card, at, theme, room)?;
            // Keys cannot hover over a label, so picking one says what it does, unless its tile has more to say.
            let is_read =
                self.is_reading_label && card.cost.is_some() && !words::has_neighbour(play.foreseen(), at);
            Some(if is_read { words::about(card, theme, room) } else { placing })
        });
        placing.or_else(|| words::pointed(play.view(), at, theme, room))
    }

    /// The one line that matters most now: news, a label, the cursor's tile, and then a tip.
    fn words(
        &self,
        page: &Page<Message>,
        (play, cards): (&Play, &[Card]),
        hovered: Option<Card>,
        tip: Option<&String>,
        has_own_row: bool,
    ) -> Option<Words> {
        let (theme, room) = (&page.theme, page.area.width - 2);
        let remark = self.remark.as_ref().map(|it| vec![(it.text.clone(), it.tone.style(theme))]);
        let cursor = |is_wanted: bool| is_wanted.then(|| self.about_cursor(page, play, cards)).flatten();
        // With no sky to hang in, a banner would cover the top row.
        let banner = self.banner.as_ref().filter(|_| self.sky().is_none() && self.phase == Phase::Running);
        remark
            .or_else(|| banner.map(|banner| vec![(format!(" {} ", banner.text), selected(theme))]))
            .or_else(|| hovered.map(|card| words::about(card, theme, room)))
            .or_else(|| cursor(self.is_glancing()))
            .or_else(|| tip.map(|tip| vec![(tip.clone(), bold(theme.accent))]))
            .or_else(|| cursor(has_own_row && self.phase == Phase::Running))
    }

    /// Draws the tray, and says what there is to say. A tip goes beside the labels if they leave it room.
    pub(super) fn draw_foot(
        &mut self,
        page: &mut Page<Message>,
        layout: &Layout,
        play: &Play,
        cards: &[Card],
        app: &App,
    ) {
        let is_running = self.phase == Phase::Running;
        let tip = self.coach.tip(play, self.tool, app.settings()).filter(|_| is_running);
        let (spare, hovered) = match self.phase {
            Phase::Paused(pause) if pause != Pause::Planning => {
                self.draw_menu(page, layout.tray, play, app, pause);
                (Rect::ZERO, None)
            }
            _ => self.draw_tray(page, layout.tray, play.view(), cards, tip.is_some()),
        };
        let homeless = tip.as_ref().filter(|tip| !tray::pin_tip(page, spare, tip));
        if tip.is_none() && !play.view().level.tools.is_empty() {
            tool_rail(page, spare, &play.view().level.tools);
            page.hotspot(spare, Action::tell("", Message::Pause(Pause::Tools)));
        } else if tip.is_none() {
            tray::draw_coming(page, spare, play.view());
        }
        let words = self.words(page, (play, cards), hovered, homeless, !layout.words.is_empty());
        let words =
            words.filter(|_| matches!(self.phase, Phase::Running | Phase::Paused(_))).unwrap_or_default();
        if !layout.words.is_empty() {
            words::draw(page, layout.words, &words);
        } else if self.pointer.is_none_or(|pointer| pointer.y < page.area.bottom()) {
            // The hints come back when the mouse goes to them.
            page.words = words;
        }
    }

    /// The row of sky above the lawn, if there is one.
    fn sky(&self) -> Option<Rect> {
        u16::try_from(self.field.top / 2 - 1).ok().map(|sky| row(self.field.area, sky))
    }

    pub(super) fn draw_banner(&self, page: &mut Page<Message>) {
        if let Some((Passing { text, .. }, sky)) = self.banner.as_ref().zip(self.sky()) {
            let area = centred(sky, width_of(text) + 4, 1);
            on_paper(page, area, |page| {
                let style = bold(page.theme.text);
                page.centre(area, text, style);
            });
        }
    }
}
