//! The player's replays: a sheet hung in the shed, on which the chosen one's last minute is thrown, over the film.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};

use super::strip::{Message, Strip};
use super::transport::Transport;
use crate::app::{App, Error, MOST_STARRED};
use crate::command::Replays;
use crate::content::Rgb;
use crate::replays::Playhead;
use crate::store::{LATEST_KEPT, Reel};
use crate::ui::canvas::{BLACK, Brush};
use crate::ui::stage::{Field, Stage};
use crate::ui::surface::{bold, centred, columns, ink, last_row, row, rows, sentence};
use crate::ui::widgets::{LAMPLIGHT, header, notice, on_paper, picture, shed_wall};
use crate::ui::{Action, FRAME, Listing, Page, Screen};

const LINEN: Rgb = Rgb::hex(0xe8dcc0);
/// The size of art on a sheet that is too small for a whole lawn.
const CLOSE_UP: i32 = 8;

/// What is on the sheet.
struct Trailer {
    serial: u32,
    playhead: Result<Playhead, Error>,
    stage: Stage,
}

pub struct FilmShowScreen {
    chosen: usize,
    strip: Strip,
    trailer: Option<Trailer>,
    transport: Transport,
}

impl Trailer {
    fn of(reel: &Reel, app: &App) -> Self {
        let playhead = app.unreel(reel).map(|recording| {
            let (from, mut playhead) = (recording.turning_point(), Playhead::new(recording));
            playhead.seek(from);
            playhead
        });
        Self { serial: reel.slot.serial, playhead, stage: Stage::default() }
    }
}

/// The whole lawn or, where that would make its art too small to read, a close-up of where the game was decided.
fn framed(sheet: Rect, playhead: &Playhead, has_pixels: bool) -> Field {
    let (level, recording) = (&playhead.view().level, playhead.recording());
    let whole = Field::fit(sheet, 0, level);
    if whole.art >= CLOSE_UP {
        return whole;
    }
    let [width, height] = [(level.columns + 1) * CLOSE_UP, level.rows * CLOSE_UP / 2];
    let close = Field::fit(Rect::new(0, 0, width as u16, (height as u16).max(sheet.height)), 0, level);
    let (row, in_view) =
        (recording.intruders_row().unwrap_or((level.rows + 1) / 2), i32::from(sheet.height) * 2 / CLOSE_UP);
    let above = (row - 1 - in_view / 2).min(level.rows - in_view).max(0);
    let behind = if recording.intruders_row().is_some() || !has_pixels {
        0
    } else {
        (width - i32::from(sheet.width)).max(0)
    };
    Field { area: sheet, left: close.left - behind, top: close.top - above * CLOSE_UP, ..close }
}

fn write_on_sheet(page: &mut Page<Message>, sheet: Rect, text: &str) {
    on_paper(page, sheet, |page| {
        let style = ink(page.theme.text);
        page.paragraph(centred(sheet, sheet.width.saturating_sub(8).min(44), 5), text, style);
    });
}

impl FilmShowScreen {
    /// It opens at the replay that was last watched.
    pub fn open(app: &mut App) -> Self {
        app.look_at_reels();
        let watched = app.last_watched().and_then(|serial| app.reel_of(serial));
        let chosen = watched.map_or(0, |(number, _)| number - 1);
        Self { chosen, strip: Strip::default(), trailer: None, transport: Transport::default() }
    }

    fn is_running(&self, is_covered: bool, app: &App) -> bool {
        let playhead = self.trailer.as_ref().and_then(|trailer| trailer.playhead.as_ref().ok());
        playhead.is_some_and(|it| !it.is_at_end()) && !is_covered && !app.settings().reduced_motion
    }

    fn draw_sheet(&mut self, page: &mut Page<Message>, sheet: Rect, reel: &Reel, app: &App) {
        self.trailer.take_if(|trailer| trailer.serial != reel.slot.serial);
        let Trailer { playhead, stage, .. } = self.trailer.get_or_insert_with(|| Trailer::of(reel, app));
        match playhead {
            Ok(playhead) => {
                let field = framed(sheet, playhead, page.display.has_pixels());
                stage.draw(page, field, playhead.view(), self.transport.between(), |_| {});
            }
            Err(error) => write_on_sheet(page, sheet, &sentence(&error.to_string())),
        }
        page.hotspot(sheet, Action::tell("", Message::Watch));
    }

    fn draw_programme(&self, page: &mut Page<Message>, area: Rect, reels: &[Reel]) {
        let reel = &reels[self.chosen];
        let starred = reels.iter().filter(|reel| reel.slot.is_starred).count();
        notice(page, area, &format!("{} of {}", self.chosen + 1, reels.len()), |page, inside| {
            let (theme, mut rest) = (page.theme, rows(inside, 0, inside.height.saturating_sub(4)));
            if let Ok(card) = &reel.card {
                rest = page.paragraph(rest, &card.heading(), bold(theme.text));
                rest = rows(rest, u16::from(rest.height > 7), u16::MAX);
                let facts =
                    [format!("{}% green", card.game.green), format!("difficulty {}", card.game.difficulty)];
                for remark in card.remarks().into_iter().chain(facts) {
                    rest = page.paragraph(rest, &sentence(&remark), ink(theme.text));
                }
            }
            let (foot, is_starred) = (rows(inside, inside.height.saturating_sub(3), 3), reel.slot.is_starred);
            page.centre(last_row(foot), &format!("★ {starred} of {MOST_STARRED}"), ink(theme.dim));
            page.chip(row(foot, 0), Action::tell("Watch", Message::Watch), true);
            let label = if is_starred { "Unstar" } else { "Star" };
            page.chip(row(foot, 1), Action::tell(label, Message::Star(!is_starred)).key('s'), false);
        });
    }
}

fn declare_keys(page: &mut Page<Message>) {
    let go = |message| Action::tell("choose", message);
    page.bind(go(Message::Move(-1)).code(KeyCode::Left).key('h').code(KeyCode::Up).key('k').shown_as("←→"));
    for other in [
        go(Message::Move(1)).code(KeyCode::Right).key('l').code(KeyCode::Down).key('j'),
        go(Message::Turn(-1)).code(KeyCode::PageUp),
        go(Message::Turn(1)).code(KeyCode::PageDown),
        go(Message::Choose(0)).code(KeyCode::Home),
        go(Message::Choose(usize::MAX)).code(KeyCode::End),
    ] {
        page.bind(other.listed(Listing::Nowhere));
    }
    page.bind(Action::tell("watch", Message::Watch).code(KeyCode::Enter).key(' '));
}

impl Screen for FilmShowScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let (reels, art, is_roomy) = (app.reels(), page.art_size().min(12), page.is_roomy());
        self.chosen = self.chosen.min(reels.len().saturating_sub(1));
        if !reels.is_empty() {
            declare_keys(page);
        }
        let area = header(page, "Replays", app);
        let film = rows(area, area.height - art as u16 / 2 - 3, u16::MAX);
        let room = rows(area, 0, area.height - film.height);
        let inside = centred(room.inner(Margin::new(if is_roomy { 3 } else { 2 }, 1)), 170, 44);
        let side = if is_roomy { 29 } else { 20 };
        let sheet = columns(inside, 0, inside.width - side - if is_roomy { 3 } else { 2 });
        let sheet = rows(sheet, sheet.height % 2, sheet.height / 2 * 2);
        let beside = columns(inside, inside.width - side, side);
        let stand = if reels.is_empty() || beside.height >= 22 { art as u16 / 2 + 1 } else { 0 };
        let projector = rows(Rect { y: room.y, height: room.height, ..beside }, room.height - stand, stand);
        shed_wall(page, room, |canvas| {
            let (left, top) = (i32::from(sheet.x - room.x), i32::from(sheet.y - room.y) * 2);
            let (width, height) = (i32::from(sheet.width), i32::from(sheet.height) * 2);
            canvas.wash(0, 0, canvas.width, canvas.height, BLACK, 25);
            canvas.fill(left - 1, top - 1, width + 2, height + 2, LINEN);
            // The beam, from the lens to the sheet's edge.
            let (lens, level) =
                (i32::from(projector.x - room.x + side / 2) - art * 2 / 3, canvas.height - art * 5 / 12);
            for x in (left + width + 1..lens).filter(|_| stand > 0) {
                canvas.wash(x, level - 1 - (lens - x) * 2 / 3, 1, 2 + (lens - x) * 5 / 6, LAMPLIGHT, 22);
            }
        });
        if stand > 0 {
            picture(page, projector, "projector", art, Brush::default());
        }
        match reels.get(self.chosen) {
            Some(reel) => {
                self.draw_sheet(page, sheet, reel, app);
                self.draw_programme(
                    page,
                    rows(beside, 0, beside.height.saturating_sub(stand + u16::from(stand > 0)).min(18)),
                    reels,
                );
            }
            None => {
                let text = format!(
                    "Nothing has been filmed yet.\n\nEvery level that you finish is shown here. The last {LATEST_KEPT} are kept, and any that you star."
                );
                write_on_sheet(page, sheet, &text);
            }
        }
        self.strip.draw(page, film, reels, self.chosen);
    }

    fn update(&mut self, message: Message, app: &mut App) {
        let number = Some(self.chosen + 1);
        match message {
            Message::Choose(index) => self.chosen = index.min(app.reels().len().saturating_sub(1)),
            Message::Move(by) => self.update(Message::Choose(self.chosen.saturating_add_signed(by)), app),
            Message::Turn(by) => self.update(Message::Move(by * self.strip.in_view as isize), app),
            Message::Watch => app.run(Replays::Watch(number).into()),
            Message::Star(is_starred) if !is_starred && self.chosen + 1 >= LATEST_KEPT => {
                app.run(Replays::Star(number, is_starred).into());
            }
            Message::Star(is_starred) => app.run_quietly(Replays::Star(number, is_starred).into()),
        }
    }

    fn advance(&mut self, elapsed: Duration, is_covered: bool, app: &mut App) {
        if self.is_running(is_covered, app)
            && let Some(Trailer { playhead: Ok(playhead), stage, .. }) = &mut self.trailer
        {
            let (seconds, ticks) = self.transport.run(elapsed);
            stage.advance(seconds);
            playhead.roll(ticks, |_, event| stage.observe(&event));
            if playhead.is_at_end() {
                stage.settle();
            }
        }
    }

    fn next_frame(&self, is_covered: bool, app: &App) -> Option<Duration> {
        self.is_running(is_covered, app).then_some(FRAME)
    }
}
