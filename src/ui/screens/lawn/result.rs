//! The notice at the end of a level: how it went, the leaves that it earned and why, and what it paid.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::Message;
use super::dialogs::{Line, Notice, TEXT_WIDTH, paragraphs};
use crate::app::{Finished, minutes};
use crate::battle::Leaves;
use crate::command::{Command, Lobby, Menu};
use crate::content::{House, LevelId, Named, Side, Sprite};
use crate::ui::canvas::Brush;
use crate::ui::log::Tone;
use crate::ui::surface::{bold, centred, columns, ink, last_row, rows, width_of, wrap};
use crate::ui::widgets::{Dusk, LEAF, picture};
use crate::ui::{Action, Listing, Page, voice};

/// Each leaf: whether it was earned, and why or why not.
fn reasons(finished: &Finished, leaves: Leaves) -> [(bool, String); 3] {
    let view = finished.play.view();
    let geese = match view.level.rows as usize - view.geese() {
        _ if view.level.house != House::Geese => "No geese were on duty".into(),
        0 => "No goose was disturbed".into(),
        1 => "A goose had to step in".into(),
        spent => format!("{spent} geese had to step in"),
    };
    let green = format!("{}% green at the last wave, with {}% asked", leaves.green, view.level.green);
    [(true, "The level was won".into()), (leaves.is_green_enough, green), (leaves.has_every_goose, geese)]
}

fn lines(finished: &Finished, room: usize) -> Vec<Line> {
    let view = finished.play.view();
    let wrapped = |text: &str, tone| wrap(text, TEXT_WIDTH).into_iter().map(move |line| (line, tone));
    let mut lines: Vec<Line> = wrapped(&voice::verdict(finished.outcome), Tone::Strong).collect();
    let time = minutes(view.now.whole_secs() as u64);
    lines.extend(paragraphs([(format!("Time {time} · {}% green held", view.green), Tone::Faint)]));
    for (is_earned, why) in finished.leaves.into_iter().flat_map(|leaves| reasons(finished, leaves)) {
        lines.push(if is_earned {
            (format!("{LEAF} {why}."), Tone::Good)
        } else {
            (format!("· {why}."), Tone::Faint)
        });
    }
    if !finished.plants.is_empty() {
        let names: Vec<&str> = finished.plants.iter().map(|plant| plant.name()).collect();
        lines.extend(wrapped(&format!("New to the plot: {}.", names.join(", ")), Tone::Strong));
    }
    lines.extend(finished.summary.iter().flat_map(|text| wrapped(text, Tone::Plain)));
    for (quest, gain) in &finished.play.quests_done {
        lines.extend(wrapped(&format!("✓ {quest}: {gain}"), Tone::Good));
    }
    if lines.len() >= room {
        lines.truncate(room - 2);
        lines.push(("The log (F3) has the rest.".into(), Tone::Faint));
    }
    if lines.last().is_some_and(|(line, _)| !line.is_empty()) {
        lines.push((String::new(), Tone::Plain));
    }
    lines
}

/// The leaves, which unfurl one by one, and any new plants; or else who had the socket in the end.
fn draw_strip(page: &mut Page<Message>, strip: Rect, finished: &Finished, shown: f32) {
    let (art, theme) = (page.art_size().min(12), page.theme);
    let ground = Dusk::meadow(0).at(finished.play.view().level.place);
    if finished.outcome.winner == Side::Plants { ground } else { ground.paved() }.draw(page, strip);
    let pitch = art as u16 + 2;
    let plants: Vec<_> =
        finished.plants.iter().map(|plant| (plant, width_of(plant.name()).max(pitch) + 2)).collect();
    let signs = if finished.leaves.is_some() { Leaves::MOST.into() } else { 2 };
    let mut rest = centred(strip, signs * pitch + plants.iter().map(|it| it.1).sum::<u16>(), strip.height);
    for place in 0..signs {
        let area = rows(columns(rest, 0, pitch), 0, strip.height.saturating_sub(1));
        let is_earned = finished.leaves.is_some_and(|it| place < it.count().into())
            && shown * 3.0 > f32::from(place) + 0.5;
        let (name, pose) = match (finished.outcome.winner, place) {
            _ if finished.leaves.is_some() => ("leaf", if is_earned { "" } else { "empty" }),
            (Side::Plants, 0) => ("socket", ""),
            (Side::Plants, _) => ("goose", ""),
            (Side::Machines, 0) => ("socket", "taken"),
            (Side::Machines, _) => (finished.outcome.intruder.map_or("toaster", |it| it.0.sprite()), ""),
        };
        if page.display.has_pixels() {
            page.paint(columns(rest, 0, pitch), |canvas| {
                canvas.stamp_centred(
                    Sprite::posed(name, pose, art),
                    (canvas.width / 2, canvas.height / 2),
                    Brush::default(),
                );
            });
        } else if name == "leaf" {
            page.centre(last_row(area), if is_earned { "(*)" } else { "( )" }, bold(theme.good));
        } else {
            picture(page, area, name, art, Brush::default());
        }
        rest = columns(rest, pitch, u16::MAX);
    }
    for (plant, width) in plants {
        let area = columns(rest, 0, width);
        if area.width == width {
            picture(
                page,
                rows(area, 0, area.height.saturating_sub(1)),
                plant.sprite(),
                art,
                Brush::default(),
            );
            page.centre(last_row(area), plant.name(), ink(theme.text));
        }
        rest = columns(rest, width, u16::MAX);
    }
}

fn buttons(finished: &Finished) -> Vec<Action<Message>> {
    let go = |label, command: Option<Command>| Action::tell(label, Message::Leave(command));
    let next = finished.next().map(|_| go("Next level", Some(Lobby::Next.into())).key('n'));
    let retry = (!finished.play.is_live()).then(|| go("Retry", Some(Lobby::Retry.into())).key('r'));
    // A win ends at the main menu, but what it has turned green is on the map.
    let to_map = finished.is_won && matches!(finished.play.id(), Some(LevelId::Story(..)));
    let on = go("Continue", to_map.then_some(Command::Shortcut(Menu::Game)))
        .code(KeyCode::Esc)
        .listed(Listing::HintBar);
    let actions = if finished.is_won { [next, Some(on), retry] } else { [retry, Some(on), None] };
    actions.into_iter().flatten().collect()
}

/// `shown` goes from 0 as it appears to 1 when it can be answered.
pub fn draw(page: &mut Page<Message>, finished: &Finished, shown: f32) {
    let title = match (finished.is_won, finished.play.side) {
        (true, _) if finished.play.id() == LevelId::story().last() => "The town is green",
        (true, Side::Plants) => "The lawn holds",
        (true, Side::Machines) => "Plugged in",
        (false, Side::Plants) => "The lawn is lost",
        (false, Side::Machines) => "Unplugged",
    };
    let lines = lines(finished, usize::from(page.area.height - Notice::FRAME));
    let buttons = if shown < 0.99 { Vec::new() } else { buttons(finished) };
    let strip = Notice { title, strip: page.art_size().min(12) as u16 / 2 + 1, lines, buttons }.pin(page);
    if !strip.is_empty() {
        draw_strip(page, strip, finished, shown);
    }
}
