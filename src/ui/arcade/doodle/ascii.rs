//! Doodle Jump in ASCII characters. Every thing has its own shape, so none needs colour.

use super::scene::{BROWNS, GREENS, POP_TIME, Pose, RED_PEN, View, around, dropped};
use crate::arcade::doodle::*;
use crate::content::Rgb;
use crate::ui::Sketch;
use crate::ui::canvas::WHITE;

const GRID: Rgb = Rgb::hex(0x485868);
const JUMPER: Rgb = Rgb::hex(0xf0f060);

/// The row of the cell under a height. What stands at that height ends in the row before.
fn row_at(view: View, y: f32) -> i32 {
    view.y(y).div_euclid(2)
}

fn jumper_art(pose: Pose, faces_left: bool, is_large: bool) -> &'static [&'static str] {
    match (pose, faces_left, is_large) {
        (Pose::Shooting, _, false) => &["  _H_  ", " (o o) ", "  /\"\\  "],
        (Pose::Dazed, _, false) => &[" * _ * ", " (x x) ", "  /\"\\  "],
        (Pose::Crouching, false, false) => &["  ___  ", "_(_oo=<"],
        (Pose::Crouching, true, false) => &["  ___  ", ">=oo_)_"],
        (Pose::Flying, false, false) => &["  ___  ", " ( oo=<", "  /\"\\  "],
        (Pose::Flying, true, false) => &["  ___  ", ">=oo ) ", "  /\"\\  "],
        (Pose::Shooting, _, true) => &["   .-H-.   ", "  | o o |  ", "  |=====|  ", "   / | \\   "],
        (Pose::Dazed, _, true) => &[" * .---. * ", "  | x x |  ", "  |==o==|  ", "   / | \\   "],
        (Pose::Crouching, false, true) => &["   .---.   ", "  |  o o==<", " _|=====|_ "],
        (Pose::Crouching, true, true) => &["   .---.   ", ">==o o  |  ", " _|=====|_ "],
        (Pose::Flying, false, true) => &["   .---.   ", "  |  o o==<", "  |=====|  ", "   / | \\   "],
        (Pose::Flying, true, true) => &["   .---.   ", ">==o o  |  ", "  |=====|  ", "   / | \\   "],
    }
}

fn monster_art(species: Species, is_large: bool) -> (&'static [&'static str], Rgb) {
    let (small, large, colour): (&[&str], &[&str], _) = match species {
        Species::Blob => (
            &[" \\.---./ ", "( O O O )", " \\VVVVV/ "],
            &[" \\.-------./ ", " / O  O  O \\ ", "(  VVVVVVV  )", " `~~~~~~~~~' "],
            0xd090ff,
        ),
        Species::Cyclops => (
            &[" A_____A ", "<| (@) |>", " |WWWWW| "],
            &["  A_______A  ", "\\_|  (@)  |_/", "  | WWWWW |  ", "  d\"\"\"\"\"\"\"b  "],
            0xff6860,
        ),
        Species::Bat => (
            &["/\\ ^ ^ /\\", "\\ (o o) /", " ' vvv ' "],
            &[" /\\  ^_^  /\\ ", "/  \\(o o)/  \\", "\\/\\/(vvv)\\/\\/", "     \" \"     "],
            0x78d0f8,
        ),
        Species::Saucer => (
            &["  .(\").  ", "<=o=o=o=>", "  / | \\  "],
            &["    .---.    ", " __( o o )__ ", "<=o=o=o=o=o=>", "   /  |  \\   "],
            0xd0d8e0,
        ),
    };
    (if is_large { large } else { small }, Rgb::hex(colour))
}

pub fn draw_mark(sketch: &mut Sketch, view: View, height: f32) {
    for x in (0..i32::from(sketch.area.width)).step_by(2) {
        sketch.put(x, row_at(view, height), '_', RED_PEN);
    }
}

pub fn draw_paper(sketch: &mut Sketch, view: View) {
    for y in (row_at(view, 0.0).rem_euclid(4)..i32::from(sketch.area.height)).step_by(4) {
        for x in (4..i32::from(sketch.area.width)).step_by(8) {
            sketch.put(x, y, '.', GRID);
        }
    }
}

pub fn draw_game(sketch: &mut Sketch, view: View, game: &Doodle) {
    let (now, is_large) = (game.time(), view.art() > 8);
    for platform in &game.course.platforms {
        draw_platform(sketch, view, platform, now);
    }
    for monster in &game.course.monsters {
        let (lines, colour) = monster_art(monster.species, is_large);
        let at = (view.x(monster.track.at(monster.shot_at.unwrap_or(now))), row_at(view, monster.y) - 1);
        match monster.shot_at {
            None => sketch.stand(lines, at, colour),
            Some(then) if now - then < POP_TIME => {
                sketch.stand(&[" \\ | / ", "- POP -", " / | \\ "], at, colour)
            }
            Some(_) => {}
        }
    }
    for shot in &game.shots {
        sketch.put(view.x(shot.x), row_at(view, shot.y), 'o', GREENS[0]);
    }
    let lines = jumper_art(Pose::of(game), game.jumper.faces_left, is_large);
    for x in around(game.jumper.x) {
        sketch.stand(lines, (view.x(x), row_at(view, game.jumper.y) - 1), JUMPER);
    }
}

fn draw_platform(sketch: &mut Sketch, view: View, platform: &Platform, now: f32) {
    let (x, y) = (view.x(platform.track.at(now)), row_at(view, platform.y));
    let (inner, age) = (view.x(platform.width) as usize - 2, platform.used_at.map(|then| now - then));
    let (left, right) = if platform.track.slides() { ('<', '>') } else { ('[', ']') };
    match (platform.footing, age) {
        (Footing::Brittle, None) => {
            sketch.stand(&[&format!("{left}{:-^inner$}{right}", "/ /")], (x, y), BROWNS[0])
        }
        (Footing::Brittle, Some(age)) => {
            let (x, y) = (view.x(platform.track.at(now - age)), row_at(view, platform.y - dropped(age)));
            sketch.stand(&["`-.     .-'", "   ` , '   "], (x, y + 1), BROWNS[0]);
        }
        _ => sketch.stand(&[&format!("{left}{:=^inner$}{right}", "")], (x, y), GREENS[0]),
    }
    if let Footing::Spring(offset) = platform.footing {
        let lines: &[&str] = match age {
            Some(..0.07) => &["___"],
            Some(..0.6) => &["___", " Z ", " Z "],
            _ => &["___", " Z "],
        };
        sketch.stand(lines, (x + view.x(offset), y - 1), WHITE);
    }
}
