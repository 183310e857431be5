//! Springtail's menu, Pause and Game Over.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::hud::{centimetres, entry, margins, write};
use super::view::{BROWN, CREAM, DEW, GOLD, GREEN, PINK, SAGE, SHADE, View};
use super::{Message, ascii, leaves, sky};
use crate::app::App;
use crate::app::climbing::{Climbing, Hedge, Input};
use crate::app::minutes;
use crate::arcade::springtail::{Fate, Footing, Leaf, Species, Track, WIDTH, Way};
use crate::ui::arcade::leave;
use crate::ui::arcade::paint::{LETTER_HEIGHT, figure, lettering, lettering_width};
use crate::ui::canvas::Brush;
use crate::ui::surface::{Surface, bold, centred, ink, last_row, row, rows};
use crate::ui::{Action, Page, Sketch};

const NAME: &str = "SPRINGTAIL";

pub fn menu(page: &mut Page<Message>, view: View, app: &App) {
    draw_title(page, view.parts()[1]);
    let ([left, right], record) = (margins(view), app.arcade_record());
    let height = if page.is_roomy() { 3 } else { 1 };
    let actions = [
        Action::tell("Start", Input::Start(Hedge::Fresh).into()),
        Action::tell("Daily", Input::Start(Hedge::Daily).into()),
        Action::tell("Scores", Message::Scores(Some(0))),
        leave("Arcade"),
    ];
    for (index, action) in (0..).zip(actions) {
        page.button(
            centred(rows(left, 2 + index * (height + 1), height), 10.max(left.width - 2), height),
            action,
        );
    }
    page.bind(Action::tell("daily course", Input::Start(Hedge::Daily).into()).key('d'));
    page.bind(Action::tell("scores", Message::Scores(Some(0))).key('s').quiet());
    page.bind(swap_keys(app));
    let (best, today) = (record.best(None), record.best(Some(app.now().date_naive())));
    let rest = entry(page, rows(left, 3 + 4 * (height + 1), u16::MAX), "Best", &best.score.to_string(), GOLD);
    let rest = entry(page, rest, "Highest", &centimetres(best.height), PINK);
    entry(page, rest, "Today", &today.score.to_string(), CREAM);
    draw_legend(page, right, view);
}

fn draw_title(surface: &mut Surface, area: Rect) {
    let mut below = 3;
    if surface.display.has_pixels() {
        let dot = (i32::from(area.width) - 4) / lettering_width(NAME);
        below = ((LETTER_HEIGHT * dot + 6) / 2) as u16;
        surface.paint(area, |canvas| {
            let middle = canvas.width / 2;
            canvas.wash(0, 0, canvas.width, i32::from(below) * 2 + 3, SHADE, 82);
            lettering(canvas, NAME, (middle, 3), dot, GOLD);
        });
    } else {
        write(surface, row(area, 1), "  S P R I N G T A I L  ", bold(GOLD));
    }
    write(surface, row(area, below), " Up the hedge by morning ", ink(CREAM));
}

enum Picture {
    Leaf(Footing),
    Sprite(&'static str),
}

/// Each thing on a course, and what it does.
fn draw_legend(surface: &mut Surface, area: Rect, course: View) {
    let pitch = (area.height / 5).min(8);
    let things: [(&str, Picture, &[&str], _); 5] = [
        ("holds", Picture::Leaf(Footing::Green), &["--======>"], GREEN[0]),
        ("crumbles", Picture::Leaf(Footing::Dead), &["--~:~:~:>"], BROWN[0]),
        ("throws", Picture::Sprite("springtail-fern"), ascii::FERN, CREAM),
        ("to flick", Picture::Sprite("springtail-dew"), &["O"], DEW),
        ("bites", Picture::Sprite("springtail-mite"), ascii::MITE, PINK),
    ];
    let all = centred(area, area.width, pitch * 5);
    for (index, (deed, picture, figure, colour)) in (0..).zip(things) {
        let above = rows(all, index * pitch, pitch - 1);
        write(surface, row(all, index * pitch + pitch - 1), deed, ink(SAGE));
        if !surface.display.has_pixels() {
            let foot = (i32::from(above.width / 2), i32::from(above.height) - 1);
            Sketch { surface, area: above }.stand(figure, foot, colour);
            continue;
        }
        let view = View::new(above, course.scale, 0.0);
        surface.paint(above, |canvas| match picture {
            Picture::Leaf(footing) => {
                let leaf = Leaf::new(footing, Track::still(WIDTH / 2.0), 4.0, 9.0, Way::Right);
                leaves::paint(canvas, view, &leaf, 0.0, true);
            }
            Picture::Sprite(name) => {
                canvas.stamp(view.sprite(name, ""), (canvas.width / 2, canvas.height), Brush::default())
            }
        });
    }
}

fn swap_keys(app: &App) -> Action<Message> {
    let label = if app.settings().space_shoots { "pause on Space" } else { "flick on Space" };
    Action::tell(label, Message::SwapKeys).key('t')
}

fn retry(climbing: &Climbing) -> Action<Message> {
    Action::tell("Retry", Input::Start(climbing.hedge()).into()).key('r')
}

fn to_menu() -> Action<Message> {
    Action::tell("Menu", Input::Menu.into()).key('m')
}

pub fn pause(page: &mut Page<Message>, climbing: &Climbing, app: &App) {
    let inside = page.dialog("Paused", 48, 7);
    let key = if app.settings().space_shoots { 'p' } else { ' ' };
    let (style, resume) = (ink(page.theme.text), |label| Action::tell(label, Input::Resume.into()));
    page.centre(row(inside, 1), "The hedge will keep. The run counts so far.", style);
    page.buttons(
        row(inside, 3),
        vec![resume("Resume").code(KeyCode::Esc).key('p'), retry(climbing), to_menu()],
    );
    page.bind(resume("resume").key(key));
    page.bind(swap_keys(app));
}

pub fn game_over(page: &mut Page<Message>, climbing: &Climbing) {
    let (inside, theme) = (page.dialog("Game Over", 52, 16), page.theme);
    page.came_unasked();
    let (climb, best, score) = (&climbing.climb, climbing.best, climbing.climb.score());
    let cause = match climb.fate() {
        Some(Fate::Caught(Species::Mite)) => "Eaten by a mite.",
        Some(Fate::Caught(Species::Spider)) => "Detained by a spider.",
        Some(Fate::Fell) | None => "Returned to the leaf litter.",
    };
    page.centre(row(inside, 1), cause, ink(theme.text));
    figure(page, rows(inside, 3, 5), &score.to_string(), theme.accent);
    let name = if climbing.daily.is_some() { "Today's best" } else { "Best" };
    let time = minutes(climb.length().as_secs());
    page.centre(
        row(inside, 9),
        &format!("Score {score}   {name} {}   Time {time}", best.score.max(score)),
        ink(theme.text),
    );
    let hour = sky::name_of(sky::night_at(climb.peak));
    let story = format!("Height {}   Pests {}   {hour}", centimetres(climb.height()), climb.pests_hit);
    page.centre(row(inside, 10), &story, ink(theme.dim));
    let praise = match (score > best.score, climb.height() > best.height) {
        (true, _) if climbing.daily.is_some() => "★ Your best today ★",
        (true, _) => "★ A new best! ★",
        (false, true) => "The twine goes up.",
        (false, false) => "",
    };
    page.centre(row(inside, 11), praise, bold(theme.good));
    let scores = Action::tell("Scores", Message::Scores(Some(0))).key('s');
    page.buttons(last_row(inside), vec![retry(climbing), scores, to_menu().code(KeyCode::Esc)]);
}
