//! The travel log: a notebook of quests, with the challenges and the mini-games on their pages.

use ratatui::layout::Rect;

use crate::app::App;
use crate::command::{Command, Lobby};
use crate::content::{LevelId, Minigame, Named, Sprite};
use crate::player::{Player, Priority, QuestPage, QuestRow};
use crate::ui::canvas::Brush;
use crate::ui::stage::Scenery;
use crate::ui::surface::{bold, centred, columns, ink, last_row, row, rows, sentence, width_of};
use crate::ui::widgets::{Binding, Scroll, backdrop, header, on_paper, tabs};
use crate::ui::{Action, Page, Screen};

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Scroll(isize),
    Turn(QuestPage),
}

#[derive(Default)]
pub struct TravelLogScreen {
    scroll: Scroll,
}

/// The sprites that stand for a mini-game, and what it is in a line.
fn poster(game: Minigame) -> ([&'static str; 2], &'static str) {
    match game {
        Minigame::Vasebreaker => (["vase", "vase-plant"], "Break every vase, and survive what comes out."),
        Minigame::Bowling => {
            (["bowling-wall-nut", "basic"], "Roll nuts into the horde, and make them bounce.")
        }
        Minigame::IZombie => (["brain", "imp"], "Change sides: buy zombies, and eat all five brains."),
        Minigame::Beghouled => {
            (["puff-shroom", "snow-pea"], "Swap plants into lines of three while they fight.")
        }
        Minigame::Zombotany => {
            (["peashooter", "peashooter-zombie"], "The zombies have plant heads, and they shoot back.")
        }
    }
}

fn level_action(label: String, id: LevelId, command: Lobby, player: &Player) -> Action<Message> {
    let mark = if player.progress.is_won(id) { " ★" } else { "" };
    Action::run(label + mark, command.into())
        .unless((!player.progress.is_open(id)).then_some("win the level before it first."))
}

fn draw_quest(page: &mut Page<Message>, area: Rect, quest: &QuestRow) {
    let theme = page.theme;
    page.fill(area, if quest.is_done() { theme.panel } else { theme.raised });
    let size = i32::from(area.height) * 2;
    let brush = if quest.is_done() { Brush::tinted(theme.panel, 55) } else { Brush::default() };
    let picture = columns(area, 0, size as u16 + 2);
    page.paint(picture, |canvas| {
        canvas.stamp_centred(Sprite::get(quest.icon, size), (canvas.width / 2, canvas.height / 2), brush)
    });
    let text =
        columns(centred(area, u16::MAX, area.height / 2), picture.width + 1, area.width - picture.width - 2);
    let (state, colour) = match quest.priority {
        _ if quest.is_done() => ("✓ done", theme.good),
        Priority::Critical => ("critical", theme.bad),
        Priority::High => ("high", theme.accent),
        other => (other.name(), theme.dim),
    };
    let first = row(text, 0);
    let first = if width_of(&quest.text) + width_of(state) < first.width {
        page.right(first, state, bold(colour))
    } else {
        first
    };
    page.text(first, &quest.text, if quest.is_done() { ink(theme.dim) } else { bold(theme.text) });
    let second = page.right(last_row(text), &format!(" {}", quest.reward), ink(theme.sun));
    let bar = columns(second, 0, text.width / 5);
    page.gauge(bar, quest.progress, quest.goal, theme.good);
    page.text(
        columns(second, bar.width + 1, u16::MAX),
        &format!("{}/{}", quest.progress, quest.goal),
        ink(theme.dim),
    );
}

fn draw_minigames(page: &mut Page<Message>, area: Rect, player: &Player, last: Option<LevelId>) {
    let (theme, art, pitch) = (page.theme, page.art_size(), area.width / 5);
    let picture = (art as u16 * 5 / 4).min(area.height - 11);
    let cards = centred(rows(area, 0, area.height - 2), pitch * 5, picture + 9);
    for (index, game) in (0..).zip(Minigame::all()) {
        let (card, (sprites, about)) = (columns(cards, index * pitch, pitch - 1), poster(game));
        page.fill(card, theme.panel);
        backdrop(page, rows(card, 0, picture), Scenery::of(None).bare(), picture * 2 / 5);
        page.paint(rows(card, 0, picture), |canvas| {
            for (name, (x, lift)) in sprites
                .into_iter()
                .zip([(canvas.width / 3, (canvas.height - art) / 2 + 1), (canvas.width * 2 / 3, 1)])
            {
                canvas.stamp(Sprite::get(name, art), (x, canvas.height - lift), Brush::default());
            }
        });
        let name = if game.title().len() > usize::from(card.width) {
            sentence(game.name())
        } else {
            game.title().into()
        };
        page.centre(row(card, picture + 1), &name, bold(theme.accent));
        for (number, id) in (1..).zip(game.levels()) {
            let action = level_action(
                format!("Level {number}"),
                id,
                Lobby::Minigame { game, level: Some(number) },
                player,
            );
            if last == Some(id) {
                page.focus_next();
            }
            if page.button(columns(row(card, picture + 1 + u16::from(number) * 2), 1, card.width - 2), action)
            {
                page.centre(
                    row(area, area.height - 2),
                    &format!("{}: {}", id.title(), id.level().name),
                    bold(theme.text),
                );
                page.centre(last_row(area), about, ink(theme.dim));
            }
        }
    }
}

impl TravelLogScreen {
    fn draw_book(&mut self, page: &mut Page<Message>, book: Rect, app: &App, player: &Player) {
        let open = app.quest_page();
        let pages: Vec<QuestPage> = QuestPage::all().collect();
        let names: Vec<String> = pages.iter().map(|page| sentence(page.name())).collect();
        tabs(page, row(book, 0), &names, open as usize, |tab| Message::Turn(pages[tab]));
        let mut list = rows(book, 2, u16::MAX);
        if open == QuestPage::Minigames {
            return draw_minigames(page, list, player, app.last_level());
        } else if open == QuestPage::Epic {
            let challenge = |number| {
                let id = LevelId::Challenge(number);
                level_action(format!("Challenge: {}", id.level().name), id, Lobby::Challenge(number), player)
            };
            page.buttons(row(list, 0), (1..=LevelId::CHALLENGES).map(challenge).collect());
            list = rows(list, 2, u16::MAX);
        }
        let (quests, height) = (player.quest_page(open), page.art_size().min(12) as u16 / 2);
        for (index, area) in self.scroll.layout(page, list, quests.len(), height + 1, Message::Scroll) {
            draw_quest(page, rows(area, 0, height), &quests[index]);
        }
    }
}

impl Screen for TravelLogScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let Some(player) = app.player() else { return };
        let area = header(page, "Travel log", app);
        on_paper(page, area, Binding::Spiral, |page, book| self.draw_book(page, book, app, player));
    }

    fn update(&mut self, message: Message, app: &mut App) {
        match message {
            Message::Scroll(by) => self.scroll.by(by),
            Message::Turn(page) => {
                self.scroll = Scroll::default();
                app.run_quietly(Command::TravelLog(page.to_string()));
            }
        }
    }
}
