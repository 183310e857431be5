//! The boxes over the lawn: the briefing, the pause and the result.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Message;
use crate::app::{App, Finished, Play, ending_line};
use crate::battle::{Ending, Order, Side};
use crate::command::{Command, General, Lobby};
use crate::content::{Goal, Level, LevelId, Named, PlantId, Rgb, Seeds, Sprite};
use crate::player::{Control, Settings};
use crate::ui::canvas::{Brush, noise};
use crate::ui::surface::{bold, centred, columns, ink, last_row, row, rows, wrap};
use crate::ui::widgets::plant_portrait;
use crate::ui::{Action, Listing, Page, keys};

const WIDTH: u16 = 76;

type Line = (String, Style);

fn lines_of(text: &str, style: Style) -> Vec<Line> {
    wrap(text, WIDTH - 4).into_iter().map(|line| (line, style)).collect()
}

/// How this kind of level is played, by keys and by mouse.
fn how_to(level: &Level, side: Side) -> &'static str {
    match level.seeds {
        _ if side == Side::Zombies => {
            "Pick a zombie with its number, then press Enter or click right of the red line."
        }
        _ if level.swaps.is_some() => {
            "Drag a plant onto its neighbour, or press Enter and then an arrow. The number keys buy upgrades."
        }
        _ if level.vases.is_some() => {
            "Enter or a click breaks a vase, and again takes the packet that falls out. Then plant it."
        }
        Seeds::All => {
            "[ and ] turn the pages of cards, Tab shows the zombies, and F5 brings sun and plant food."
        }
        Seeds::Belt(_) => {
            "The belt brings free packets. Pick one with its number, then press Enter or click a tile."
        }
        _ => "Pick a packet with its number, then press Enter or click a tile.",
    }
}

fn title_of(play: &Play) -> String {
    let name = &play.battle.level().name;
    play.id.map_or(name.clone(), |id| format!("{}: {name}", id.title()))
}

pub fn briefing(page: &mut Page<Message>, play: &Play, settings: &Settings) {
    let (level, theme) = (play.battle.level(), page.theme);
    let texts = [
        (level.goals().join(" "), bold(theme.text)),
        (level.about.clone(), ink(theme.text)),
        (how_to(level, play.side).to_owned(), ink(theme.dim)),
    ];
    let texts: Vec<_> = texts.into_iter().filter(|(text, _)| !text.is_empty()).collect();
    let height: usize = texts.iter().map(|(text, _)| wrap(text, WIDTH - 4).len() + 1).sum();
    let inside = page.dialog(&title_of(play), WIDTH, height as u16 + 4);
    texts.iter().fold(inside, |rest, (text, style)| page.paragraph(rows(rest, 1, u16::MAX), text, *style));
    let start = Action::tell("Start", Message::Resume).code(keys::from_char(settings.key(Control::Pause)));
    page.buttons(last_row(inside), vec![start, Action::run("Back", General::Exit.into()).code(KeyCode::Esc)]);
}

pub fn pause(page: &mut Page<Message>, play: &Play, app: &App) {
    let (level, theme, settings) = (play.battle.level(), page.theme, app.settings());
    let kept = app.player().and_then(|player| player.suspended.as_ref()).filter(|_| play.can_suspend());
    let warning = kept.map(|kept| format!("Leaving now replaces your saved game of {}.", kept.id.title()));
    let texts = [
        (level.goals().join(" "), ink(theme.text)),
        (how_to(level, play.side).to_owned(), ink(theme.dim)),
        (warning.unwrap_or_default(), bold(theme.bad)),
    ];
    let lines: Vec<Line> = texts
        .iter()
        .filter(|(text, _)| !text.is_empty())
        .flat_map(|(text, style)| lines_of(text, *style))
        .collect();
    let title = if play.is_live() { "The match goes on" } else { "Paused" };
    let inside = page.dialog(title, WIDTH, lines.len() as u16 + 7);
    page.centre(row(inside, 1), &title_of(play), bold(theme.text));
    for (index, (line, style)) in (2..).zip(&lines) {
        page.centre(row(inside, index), line, *style);
    }
    let resume = Action::tell("Resume", Message::Resume).code(KeyCode::Esc);
    let mut actions = vec![resume.code(keys::from_char(settings.key(Control::Pause)))];
    if !play.is_live() {
        actions.push(Action::run(
            if play.can_suspend() { "Save and leave" } else { "Leave" },
            General::Exit.into(),
        ));
    }
    if level.win != Goal::Never {
        actions.push(Action::run("Give up", Order::GiveUp.into()));
    }
    page.buttons(last_row(inside), actions);
}

/// The plants that a win has brought, or else a sign of how it went.
fn draw_prizes(page: &mut Page<Message>, area: Rect, finished: &Finished) {
    let (art, theme) = (page.art_size(), page.theme);
    if finished.plants.is_empty() {
        let sign = Sprite::get(if finished.is_won { "trophy" } else { "skull" }, art);
        return page.sprite(rows(area, 0, area.height - 1), sign, Brush::default());
    }
    let mut rest = centred(area, 20 * finished.plants.len() as u16, area.height);
    for &plant in &finished.plants {
        let card = columns(rest, 1, 18);
        page.fill(card, theme.raised);
        plant_portrait(page, rows(card, 0, card.height - 1), plant, art, Brush::default());
        page.text(card, "NEW", bold(theme.good));
        page.name_strip(last_row(card), plant.name(), false, false);
        rest = columns(rest, 20, u16::MAX);
    }
}

/// The garden's bow, after the last boss.
fn draw_finale(page: &mut Page<Message>, area: Rect) {
    let art = page.art_size();
    let cast: Vec<PlantId> = PlantId::collection().filter(|plant| plant.def().starter).collect();
    page.paint(area, |canvas| {
        for spark in 0..canvas.width {
            let colour = Rgb::hex([0xffd23c, 0xff70a0, 0x70d8ff, 0x90f050][spark as usize % 4]);
            canvas.dot(noise(spark, 1) % canvas.width, noise(spark, 2) % canvas.height, colour);
        }
        let (pitch, middle) = (canvas.width / (cast.len() as i32 + 1), cast.len() / 2);
        let mut names: Vec<&str> = cast.iter().map(|plant| plant.def().id.as_str()).collect();
        names.insert(middle, "trophy");
        for (place, name) in (0..).zip(names) {
            canvas.stamp(
                Sprite::get(name, art.min(pitch.max(8))),
                (pitch * place + pitch / 2, canvas.height),
                Brush::default(),
            );
        }
    });
}

pub fn result(page: &mut Page<Message>, finished: &Finished) {
    let (theme, id) = (page.theme, finished.play.id);
    let is_finale = finished.is_won && id == LevelId::story().last();
    let (title, colour) = match finished.is_won {
        true if is_finale => ("The last lawn is safe!", theme.good),
        true => ("Victory!", theme.good),
        false => ("Defeat", theme.bad),
    };
    let picture = page.art_size() as u16 / 2 + 1;
    // The log's lines are the zombies' taunts, which suit neither the end of the story nor their own player.
    let headline = match (finished.play.side, finished.outcome.ending) {
        _ if is_finale => "Every world is free of zombies.",
        (Side::Zombies, Ending::BrainEaten) => "Your zombies have reached the house.",
        _ => ending_line(finished.outcome),
    };
    let mut lines = lines_of(headline, bold(colour));
    lines.extend(finished.summary.iter().flat_map(|text| lines_of(text, ink(theme.text))));
    for (quest, gain) in &finished.play.quests_done {
        lines.push((format!("✓ {quest}: {gain}"), ink(theme.good)));
    }
    let room = usize::from(page.area.height - picture - 6);
    if lines.len() > room {
        lines.truncate(room - 1);
        lines.push(("The log (F3) has the rest.".into(), ink(theme.dim)));
    }
    let inside = page.dialog(title, WIDTH, picture + lines.len() as u16 + 6);
    let stand = rows(inside, 1, picture);
    if is_finale {
        draw_finale(page, stand);
    } else {
        draw_prizes(page, stand, finished);
    }
    for (index, (line, style)) in (picture + 2..inside.height - 1).zip(&lines) {
        page.centre(row(inside, index), line, *style);
    }
    let go = |label, command: Option<Command>| Action::tell(label, Message::Leave(command));
    let next = finished.next().map(|_| go("Next level", Some(Lobby::Next.into())).key('n'));
    let retry = (!finished.play.is_live()).then(|| go("Retry", Some(Lobby::Retry.into())).key('r'));
    let on = go("Continue", None).code(KeyCode::Esc).listed(Listing::HintBar);
    let actions = if finished.is_won { [next, Some(on), retry] } else { [retry, Some(on), None] };
    page.buttons(last_row(inside), actions.into_iter().flatten().collect());
}
