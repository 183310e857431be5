//! Where each thing that the lawn has to say goes, and which comes first.

use super::cards::Card;
use super::layout::Layout;
use super::words::{self, Words};
use super::{GLANCE, LawnScreen, Message, Phase, tray};
use crate::app::{App, Play};
use crate::ui::Page;
use crate::ui::log::Tone;
use crate::ui::surface::{bold, centred, row, width_of};
use crate::ui::widgets::on_paper;

/// Something that is said until a time on the screen's clock.
pub struct Passing {
    pub text: String,
    pub tone: Tone,
    pub until: f32,
}

impl LawnScreen {
    /// The one line that matters most now: news, then what is in hand, then what is pointed at.
    fn words(
        &self,
        page: &Page<Message>,
        play: &Play,
        cards: &[Card],
        hovered: Option<Card>,
    ) -> Option<Words> {
        let (theme, room) = (&page.theme, page.area.width - 2);
        let remark = self.remark.as_ref().map(|it| vec![(it.text.clone(), it.tone.style(theme))]);
        let pointed = || words::pointed(play.view(), self.cursor, theme, room);
        let placing = || words::placing(play, self.held(cards)?, self.cursor, theme, room);
        remark
            .or_else(|| hovered.map(|card| words::about(card, theme, room)))
            .or_else(placing)
            .or_else(|| pointed().filter(|_| self.clock < self.aimed_at + GLANCE))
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
        let (spare, hovered) = self.draw_tray(page, layout.tray, play.view(), cards, tip.is_some());
        let homeless = tip.as_ref().filter(|tip| !tray::pin_tip(page, spare, tip));
        if tip.is_none() {
            tray::draw_coming(page, spare, play.view());
        }
        let tip = homeless.map(|tip| vec![(tip.clone(), bold(page.theme.accent))]);
        let words = self.words(page, play, cards, hovered).or(tip).filter(|_| is_running).unwrap_or_default();
        if !layout.words.is_empty() {
            words::draw(page, layout.words, &words);
        } else if self.pointer.is_none_or(|pointer| pointer.y < page.area.bottom()) {
            // The hints come back when the mouse goes to them.
            page.words = words;
        }
    }

    pub(super) fn draw_banner(&self, page: &mut Page<Message>) {
        if let Some(Passing { text, .. }) = &self.banner {
            let line = row(self.field.area, (self.field.top / 2 - 1).max(0) as u16);
            let area = centred(line, width_of(text) + 4, 1);
            on_paper(page, area, |page| {
                let style = bold(page.theme.text);
                page.centre(area, text, style);
            });
        }
    }
}
