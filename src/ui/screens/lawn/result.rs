//! The notice at the end of a level: the leaves that it earned and why, what each plant did, and what it paid.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::curtain::Curtain;
use super::dialogs::{Line, Notice, TEXT_WIDTH};
use super::{Message, showings};
use crate::app::Finished;
use crate::battle::Leaves;
use crate::command::{Command, Lobby, Menu, Replays};
use crate::content::{LevelId, Named, Side, Sprite};
use crate::ui::canvas::Brush;
use crate::ui::log::Tone;
use crate::ui::surface::{bold, centred, columns, ink, last_row, rows, width_of, wrap};
use crate::ui::widgets::{Dusk, LEAF, picture};
use crate::ui::{Action, Listing, Page, voice};

fn lines(finished: &Finished, room: usize) -> Vec<Line> {
    let debrief = &finished.debrief;
    let wrapped = |text: &str, tone| wrap(text, TEXT_WIDTH).into_iter().map(move |line| (line, tone));
    let verdict = voice::verdict(finished.outcome);
    // An intruder is named by both, and the breach says more of it.
    let is_repeated = finished.outcome.intruder.is_some() && debrief.breach.is_some();
    let opening: Vec<String> =
        (!is_repeated).then_some(verdict).into_iter().chain(debrief.breach.clone()).collect();
    let mut lines: Vec<Line> = wrapped(&opening.join(" "), Tone::Strong).collect();
    lines.push((debrief.figures.clone(), Tone::Faint));
    if let Some(hint) = &debrief.hint {
        lines.push((String::new(), Tone::Plain));
        lines.extend(wrapped(&format!("Next time: {hint}"), Tone::Good));
    }
    for (is_earned, why) in &debrief.leaves {
        lines.push(if *is_earned {
            (format!("{LEAF} {why}."), Tone::Good)
        } else {
            (format!("· {why}."), Tone::Faint)
        });
    }
    if !finished.plants.is_empty() {
        let names: Vec<&str> = finished.plants.iter().map(|plant| plant.name()).collect();
        lines.extend(wrapped(&format!("New to the plot: {}.", names.join(", ")), Tone::Strong));
    }
    lines.extend(finished.score.iter().flat_map(super::scorecard::lines));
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
    let ground = Dusk::meadow(0).amid(finished.play.view().level.look());
    if finished.outcome.winner == Side::Plants { ground } else { ground.paved() }.draw(page, strip);
    let pitch = art as u16 + 2;
    let plants: Vec<_> =
        finished.plants.iter().map(|plant| (plant, width_of(plant.name()).max(pitch) + 2)).collect();
    let signs: u16 = if finished.leaves.is_some() { Leaves::MOST.into() } else { 2 };
    let mut rest = centred(strip, signs * pitch + plants.iter().map(|it| it.1).sum::<u16>(), strip.height);
    for place in 0..signs {
        let area = rows(columns(rest, 0, pitch), 0, strip.height.saturating_sub(1));
        let is_earned = finished.leaves.is_some_and(|it| place < u16::from(it.count()))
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
    let retry = finished.can_retry().then(|| go("Retry", Some(Lobby::Retry.into())).key('r'));
    // A win ends at the main menu, but what it has turned green is on the map.
    let to_map = finished.is_won && matches!(finished.play.id(), Some(LevelId::Story(..)));
    let on = go("Continue", to_map.then_some(Command::Shortcut(Menu::Game)))
        .code(KeyCode::Esc)
        .listed(Listing::HintBar);
    let again = Replays::TakeOver { is_last: true }.into();
    let take_over = (finished.has_replay && finished.play.view().now.is_running())
        .then(|| go("Take over", Some(again)).key('t'));
    let actions = if finished.is_won { [next, Some(on), retry] } else { [retry, take_over, Some(on)] };
    actions.into_iter().flatten().collect()
}

/// Draws the result or, if there is a `bench`, that page of what every plant did.
pub fn draw(page: &mut Page<Message>, finished: &Finished, curtain: Curtain, bench: Option<usize>) {
    let Some(shown) = curtain.shown() else { return page.enter_layer("curtain") };
    if let Some(bench) = bench {
        return draw_bench(page, finished, bench);
    }
    let title = match (finished.is_won, finished.play.side) {
        (true, _) if finished.play.id() == LevelId::story().last() => "The town is green",
        (true, Side::Plants) => "The lawn holds",
        (true, Side::Machines) => "Plugged in",
        (false, Side::Plants) => "The lawn is lost",
        (false, Side::Machines) => "Unplugged",
    };
    let (room, all) = (page.area.height - Notice::FRAME, &finished.debrief.showings);
    let (lines, strip) = (lines(finished, room.into()), page.art_size().min(12) as u16 / 2 + 1);
    // The first shelf comes before the strip, and the others after it.
    let spare = room.saturating_sub(lines.len() as u16 + 1);
    let shelves = showings::shelves_in(spare.saturating_sub(strip)).max(showings::shelves_in(spare).min(1));
    let shelves = shelves.min(all.len().div_ceil(showings::ACROSS));
    let mut buttons = buttons(finished);
    if all.len() > shelves * showings::ACROSS {
        buttons.push(Action::tell("All plants", Message::Bench(Some(0))).key('p'));
    }
    buttons.retain(|_| curtain.listens());
    let free = showings::height(shelves) + u16::from(shelves > 0);
    let (strip, bench) = Notice { title, strip, lines, buttons }.pin_over(page, free);
    if finished.has_replay && curtain.listens() {
        page.bind(
            Action::tell("watch the replay", Message::Leave(Some(Replays::Watch(None).into()))).key('v'),
        );
    }
    if !strip.is_empty() {
        draw_strip(page, strip, finished, shown);
    }
    showings::draw(page, bench, all);
    if shown >= 1.0 && !curtain.listens() {
        page.words = vec![("Hands off for a moment, and the buttons will come.".into(), ink(page.theme.dim))];
    }
}

fn draw_bench(page: &mut Page<Message>, finished: &Finished, number: usize) {
    let most = showings::shelves_in(page.area.height - Notice::FRAME).max(1) * showings::ACROSS;
    let benches: Vec<_> = finished.debrief.showings.chunks(most).collect();
    let shown = benches.get(number % benches.len().max(1)).copied().unwrap_or_default();
    let mut buttons = vec![Action::tell("Back", Message::Bench(None)).code(KeyCode::Esc)];
    buttons
        .extend((benches.len() > 1).then(|| Action::tell("More", Message::Bench(Some(number + 1))).key('p')));
    let notice = Notice { title: "What each plant did", strip: 0, lines: Vec::new(), buttons };
    let free = showings::height(shown.len().div_ceil(showings::ACROSS)) + 1;
    let (_, bench) = notice.pin_over(page, free.min(page.area.height - Notice::FRAME));
    showings::draw(page, bench, shown);
}
