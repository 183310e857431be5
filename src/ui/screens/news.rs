//! The news: a front page with a picture for each item.

use ratatui::layout::{Margin, Rect};

use crate::app::App;
use crate::command::News;
use crate::content::{LevelId, Sprite};
use crate::player::{Player, Topic};
use crate::ui::canvas::Brush;
use crate::ui::surface::{bold, columns, ink, row, rows};
use crate::ui::widgets::{Binding, Scroll, header, on_paper, plant_portrait, zombie_portrait};
use crate::ui::{Page, Screen};

pub struct NewsScreen {
    scroll: Scroll,
    /// Which items were unread on arriving; they keep their mark until the player leaves.
    fresh: Vec<bool>,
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

fn draw_picture(page: &mut Page<isize>, area: Rect, topic: &Topic) {
    let size = i32::from(area.height) * 2;
    let name = match *topic {
        Topic::Plant(plant) => return plant_portrait(page, area, plant, size, Brush::default()),
        Topic::Zombie(zombie) => return zombie_portrait(page, area, zombie, size, Brush::default()),
        Topic::Level(LevelId::Minigame(..)) => "icon-travel-log",
        Topic::Level(_) => "icon-adventure",
        Topic::Message { .. } => "icon-profile",
        Topic::Prize { .. } => "trophy",
    };
    page.sprite(area, Sprite::get(name, size), Brush::default());
}

impl NewsScreen {
    fn draw_paper(&mut self, page: &mut Page<isize>, paper: Rect, player: &Player) {
        let (theme, items, height) = (page.theme, player.news.items(), page.art_size().min(12) as u16 / 2);
        let masthead = row(paper, 1).inner(Margin::new(1, 0));
        for rule in [0, 2] {
            page.text(row(paper, rule), &"═".repeat(paper.width.into()), ink(theme.text));
        }
        page.text(masthead, &format!("No. {}", items.len() + 1), ink(theme.dim));
        page.centre(masthead, "T H E   D A I L Y   S P R O U T", bold(theme.text));
        page.right(masthead, &player.today().to_string(), ink(theme.dim));
        let list = rows(paper, 3, u16::MAX);
        if items.is_empty() {
            page.sprite(rows(list, 2, 8), Sprite::get("icon-news", 12), Brush::default());
            page.centre(
                row(list, 11),
                "Nothing yet. New plants, zombies, levels and messages appear here.",
                ink(theme.dim),
            );
        }
        for (back, area) in self.scroll.layout(page, list, items.len(), height + 1, |by| by) {
            let (index, area) = (items.len() - 1 - back, rows(area, 0, height));
            let (topic, is_fresh) = (&items[index].topic, self.fresh.get(index).copied().unwrap_or(true));
            page.fill(area, if is_fresh { theme.selected.mix(theme.panel, 50) } else { theme.panel });
            draw_picture(page, columns(area, 1, height * 2 + 2), topic);
            let text =
                columns(rows(area, height / 6, u16::MAX), height * 2 + 5, area.width - height * 2 - 12);
            let rest = page.paragraph(text, &topic.to_string(), bold(theme.text));
            let more = match topic {
                Topic::Plant(plant) => &plant.def().about,
                Topic::Zombie(zombie) => &zombie.def().about,
                Topic::Level(id) => &id.level().about,
                _ => "",
            };
            page.paragraph(rest, more, ink(theme.dim));
            page.right(area, if is_fresh { "● new " } else { "" }, bold(theme.bad));
        }
    }
}

impl Screen for NewsScreen {
    type Message = isize;

    fn draw(&mut self, page: &mut Page<isize>, app: &App) {
        let Some(player) = app.player() else { return };
        let area = header(page, "News", app);
        on_paper(page, area, Binding::Loose, |page, paper| self.draw_paper(page, paper, player));
    }

    fn update(&mut self, by: isize, _: &mut App) {
        self.scroll.by(by);
    }
}
