//! The news: the allotments' noticeboard, with the latest notice pinned first.

use ratatui::layout::Rect;

use crate::app::App;
use crate::command::News;
use crate::content::{LevelId, Rgb};
use crate::player::Topic;
use crate::ui::canvas::{BLACK, Canvas};
use crate::ui::surface::{bold, centred, columns, ink, row, rows, wrap};
use crate::ui::widgets::{Dusk, Scroll, header, notice, plate};
use crate::ui::{Page, Screen};

const ROOF: Rgb = Rgb::hex(0xc05a24);
const FRAME: Rgb = Rgb::hex(0x946a48);
const BAIZE: Rgb = Rgb::hex(0x1d3f38);
/// The least that a notice needs, and the most that the board takes.
const NOTICE_WIDTH: u16 = 52;
const WIDEST: u16 = 170;

pub struct NewsScreen {
    scroll: Scroll,
    /// Which items were unread on arriving; they keep their mark until the player leaves.
    fresh: Vec<bool>,
}

/// A notice's heading, its picture, and its words.
fn wording(topic: &Topic) -> (String, &'static str, String) {
    match topic {
        Topic::Plant(plant) => (format!("New plant: {plant}"), plant.sprite(), plant.def().about.to_string()),
        Topic::Machine(machine) => {
            (format!("Sighted: {machine}"), machine.sprite(), machine.def().about.to_string())
        }
        Topic::Level(id) => {
            let sprite =
                if let LevelId::Minigame(game, _) = id { game.def().sprite.name() } else { "icon-adventure" };
            (format!("Now open: {}", id.title()), sprite, format!("{}. {}", id.level().name, id.level().idea))
        }
        Topic::Message { .. } => ("Left for you".into(), "letter", topic.to_string()),
        Topic::Replanted => ("To all plot holders".into(), "sprout", topic.to_string()),
        Topic::Prize { .. } => ("From the judges".into(), "icon-scored", topic.to_string()),
    }
}

/// A roofed board on two posts, around `face`, which is in pixels.
fn paint_board(canvas: &mut Canvas, (x, y, width, height): (i32, i32, i32, i32)) {
    for post in [x + 6, x + width - 9] {
        canvas.fill(post, y, 3, canvas.height, FRAME.mix(BLACK, 35));
    }
    canvas.fill(x - 1, y - 1, width + 2, height + 2, FRAME);
    canvas.fill(x, y, width, height, BAIZE);
    canvas.fill(x - 3, y - 2, width + 6, 1, ROOF.mix(BLACK, 25));
    canvas.fill(x - 1, y - 3, width + 2, 1, ROOF);
}

fn draw_item(
    page: &mut Page<isize>,
    area: Rect,
    (heading, sprite, words): (String, &str, String),
    is_fresh: bool,
) {
    notice(page, area, &heading, |page, inside| {
        let (theme, art) = (page.theme, page.art_size().min(12) as u16);
        let mut text = columns(inside, art * 3 / 2 + 4, u16::MAX);
        // A long notice has no room for a picture.
        if wrap(&words, text.width).len() > text.height.into() {
            text = inside;
        } else {
            plate(page, columns(inside, 0, art * 3 / 2 + 2), sprite, art.into(), false);
        }
        page.paragraph(text, &words, ink(theme.text));
        page.right(row(area, 0), if is_fresh { " ● new " } else { "" }, bold(theme.bad));
    });
}

impl NewsScreen {
    /// Showing the news reads it.
    pub fn open(app: &mut App) -> Self {
        let fresh =
            app.player().iter().flat_map(|player| player.news.items()).map(|item| !item.is_read).collect();
        app.run_quietly(News::ShowUnread.into());
        Self { scroll: Scroll::default(), fresh }
    }
}

impl Screen for NewsScreen {
    type Message = isize;

    fn draw(&mut self, page: &mut Page<isize>, app: &App) {
        let Some(player) = app.player() else { return };
        let (area, items, gap) =
            (header(page, "Noticeboard", app), player.news.items(), u16::from(page.is_roomy()));
        let face =
            centred(rows(area, 2 + gap, area.height - 3 - gap * 4), WIDEST.min(area.width - 8), u16::MAX);
        let [x, y, width, height] =
            [face.x, (face.y - area.y) * 2, face.width, face.height * 2].map(i32::from);
        Dusk::meadow(area.height * 3 / 5)
            .draw_with(page, area, |canvas| paint_board(canvas, (x, y, width, height)));
        let (across, tall) =
            ((face.width / NOTICE_WIDTH).max(1), page.art_size().min(12) as u16 / 2 + 1 + gap);
        if items.is_empty() {
            let words =
                "There are no notices. New plants, machines, levels and messages will be pinned here.";
            let blank = ("Notice".into(), "goose", words.into());
            return draw_item(page, centred(face, NOTICE_WIDTH, tall), blank, false);
        }
        let (ranks, pins) =
            (items.len().div_ceil(across.into()), columns(rows(face, gap, u16::MAX), 2, u16::MAX));
        for (rank, line) in self.scroll.layout(page, pins, ranks, tall + 1, |by| by) {
            let (width, newest_first) = ((line.width + 2) / across, items.iter().enumerate().rev());
            for (file, (index, item)) in (0..across).zip(newest_first.skip(rank * usize::from(across))) {
                let is_fresh = self.fresh.get(index).copied().unwrap_or(true);
                draw_item(
                    page,
                    columns(rows(line, 0, tall), file * width, width - 2),
                    wording(&item.topic),
                    is_fresh,
                );
            }
        }
    }

    fn update(&mut self, by: isize, _: &mut App) {
        self.scroll.by(by);
    }
}
