//! What the lawn shows.

use std::collections::BTreeSet;

use lastlawn::content::{FamilyId, Flight, Kind, LevelId, PlaceId, PlantId, Rgb, Seeds, Sprite};
use ratatui::style::Color;

use super::*;

const STANDBY: Color = Color::Rgb(0xff, 0x38, 0x38);

/// The pixels of a tile at 80×24, row by row.
fn pixels(game: &mut Game, x: u16, y: u16) -> Vec<Color> {
    let frame = game.frame();
    let pixel = |(across, down): (u16, u16)| {
        let cell = &frame[(x * 8 - 2 + across, y * 4 - 3 + down / 2)];
        if down % 2 == 0 { cell.fg } else { cell.bg }
    };
    (0..64).map(|index| pixel((index % 8, index / 8))).collect()
}

fn brightness(colour: Color) -> u32 {
    let Color::Rgb(red, green, blue) = colour else { panic!("{colour:?} is no true colour") };
    Rgb(red, green, blue).brightness().into()
}

fn lightness(game: &mut Game, x: u16, y: u16) -> u32 {
    pixels(game, x, y).into_iter().map(brightness).sum::<u32>() / 64
}

#[test]
fn grounds_differ_in_lightness_and_not_only_in_hue() {
    let ground = r#"ground: [".........", "...===...", "...~~~...", "...OOO...", "........."]"#;
    for place in PlaceId::all() {
        let mut game = written(SMALL, &[QUIET, SEEDS, &format!("place: {}\n", place.key()), ground]);
        let [green, tarmac, water, gap] =
            [(2, 2), (5, 2), (5, 3), (5, 4)].map(|(x, y)| lightness(&mut game, x, y));
        assert!(
            gap + 8 < green && green + 8 < tarmac && green + 8 < water,
            "{place}: {gap} {green} {tarmac} {water}"
        );
    }
}

#[test]
fn each_place_looks_different_in_the_smallest_window() {
    let paved = |place: PlaceId| {
        let mut game = written(SMALL, &[QUIET, SEEDS, &format!("tarmac: 3\nplace: {}", place.key())]);
        format!("{:?}", pixels(&mut game, 8, 2))
    };
    assert_eq!(PlaceId::all().map(paved).collect::<BTreeSet<_>>().len(), PlaceId::all().count());
}

#[test]
fn new_ground_sweeps_across_its_tile() {
    let mut game = written(SMALL, &[QUIET, SEEDS]);
    let green = pixels(&mut game, 5, 2);
    game.commands(&["cheat pave -l 5,2"]);
    game.wait(0.3);
    let midway = pixels(&mut game, 5, 2);
    game.wait(1.0);
    let paved = pixels(&mut game, 5, 2);
    let (left, right) = (6 * 8 + 1, 6 * 8 + 7);
    assert_ne!(green[left], paved[left]);
    assert_eq!((midway[left], midway[right]), (green[left], paved[right]));
}

#[test]
fn a_gift_is_a_root_in_its_family_s_colour_and_shade_is_darker() {
    let board = "board: {plants: [[daisy, [1, 1]], [box, [2, 1]], [box, [3, 1]], [sycamore, [2, 4]]]}";
    let mut game = written(SMALL, &[QUIET, SEEDS, board]);
    let has_root = |game: &mut Game, x, family: &str| {
        let colour = FamilyId::parse(family).unwrap().def().colour;
        let is_near = |pixel: &Color| matches!(*pixel, Color::Rgb(r, g, b) if r.abs_diff(colour.0) < 70 && g.abs_diff(colour.1) < 70 && b.abs_diff(colour.2) < 70);
        pixels(game, x, 1)[56..].iter().any(is_near)
    };
    assert!(has_root(&mut game, 2, "baskers"));
    assert!(!has_root(&mut game, 3, "hedges"), "a family gives nothing to its own");
    assert!(lightness(&mut game, 2, 5) + 8 < lightness(&mut game, 1, 5));
}

#[test]
fn a_standby_light_goes_out_before_its_machine_is_gone() {
    let mut game = written(SMALL, &[QUIET, SEEDS, "board: {machines: [[safe, [5, 2]]]}"]);
    let look = |game: &mut Game| [pixels(game, 5, 2), pixels(game, 6, 2)].concat();
    assert!(look(&mut game).contains(&STANDBY));
    game.commands(&["release the nuke"]);
    game.wait(0.5);
    let wreck = look(&mut game);
    game.wait(2.0);
    assert!(!wreck.contains(&STANDBY) && wreck != look(&mut game));
}

#[test]
fn an_idle_lawn_is_nearly_still() {
    let plants: Vec<String> = Pos::grid(6, 5)
        .map(|at| format!("[{}, [{}, {}]]", ["box", "nettle", "bittercress"][at.x as usize % 3], at.x, at.y))
        .collect();
    let mut game = written(SMALL, &[QUIET, SEEDS, &format!("board: {{plants: [{}]}}", plants.join(", "))]);
    let mut changed = 0;
    for _ in 0..100 {
        let before = game.frame().clone();
        game.wait(0.1);
        changed += before.diff(game.frame()).len();
    }
    assert!(changed / 100 < 80 * 24 / 100, "{} cells a tick", changed / 100);
}

#[test]
fn without_pixels_each_unit_is_its_own_figure_on_a_floor_that_tells_the_ground() {
    let board = "tarmac: 2\nboard: {plants: [[daisy, [2, 1]], [nettle, [3, 1]]], machines: [[safe, [7, 4]]]}";
    let mut game = written_on(SMALL, Terminal { ascii: true, ..Terminal::default() }, &[QUIET, SEEDS, board]);
    for unit in ["daisy", "nettle", "safe"] {
        Sprite::figure(Kind::parse(unit).unwrap().sprite())
            .unwrap()
            .iter()
            .for_each(|line| game.expect(line.trim()));
    }
    let floor = text_of(&mut game, 4..5);
    assert!(floor.contains("-Ba>") && floor.contains(&"=".repeat(16)), "{floor}");
}

#[test]
fn a_boss_has_a_bar_that_its_harm_shortens() {
    let mut game = written(
        SMALL,
        &[
            SEEDS,
            "win: boss\nboss: skip\nboard: {plants: [[sycamore, [7, 2]], [sycamore, [7, 3]], [sycamore, [7, 4]]]}",
        ],
    );
    let health = |game: &mut Game| text_of(game, 0..1).matches('━').count();
    game.expect("The Skip ━");
    let full = health(&mut game);
    while health(&mut game) == full {
        assert!(view(&game).now.whole_secs() < 200);
        game.wait(1.0);
    }
    assert!(health(&mut game) < full);
}

#[test]
fn every_window_is_filled_whatever_the_lawn_s_shape() {
    for shape in ["", "columns: 12\nrows: 6\n", "columns: 5\nrows: 3\n"] {
        let mut game = written(SMALL, &[QUIET, SEEDS, shape]);
        for size in [(80, 24), (81, 27), (100, 30), (120, 36), (80, 60), (170, 50), (300, 24), (250, 80)] {
            game.resize(size);
            let frame = game.frame();
            let is_drawn = |x| {
                frame[(x, size.1 - 9)].symbol() == "▀" && frame[(x, size.1 - 9)].bg != Color::Rgb(0, 0, 0)
            };
            // The first column has the rows' numbers.
            assert!((1..size.0).all(is_drawn), "{shape} {size:?}");
            game.expect("Bittercress");
        }
    }
}

#[test]
fn every_level_of_the_pack_is_drawn_under_way_with_and_without_pixels() {
    for (id, ascii) in LevelId::all().flat_map(|id| [(id, false), (id, true)]) {
        let mut level = id.level().clone();
        if level.choice().is_some() {
            level.seeds = Seeds::Given(PlantId::collection().take(8).collect());
        }
        let mut game = playing(SMALL, Terminal { ascii, ..Terminal::default() }, level);
        game.keys("w1");
        for size in [LARGE, SMALL] {
            game.wait(12.0);
            game.resize(size);
            assert!(text_of(&mut game, 0..1).contains("Green"), "{id}:\n{}", game.text());
        }
    }
}

#[test]
fn the_tile_that_a_boss_aims_at_is_marked_until_the_blow_lands() {
    let mut game = written_on(
        SMALL,
        Terminal { ascii: true, ..Terminal::default() },
        &[SEEDS, "win: boss\nboss: gritter\nboard: {plants: [[box, [3, 2]], [box, [3, 4]]]}"],
    );
    let goal =
        |game: &Game| view(game).shots.iter().find(|shot| shot.kind.def().flight == Flight::Signalled)?.goal;
    while goal(&game).is_none() {
        assert!(!game.shows(">>XX<<") && view(&game).now.whole_secs() < 60);
        game.wait(0.5);
    }
    let at = goal(&game).unwrap().tile();
    let (x, _) = cell(SMALL, at.x, at.y);
    let floor = text_of(&mut game, at.y as usize * 4..at.y as usize * 4 + 1);
    assert!(floor[usize::from(x) - 3..].starts_with(">>XX<<"), "{floor}");
}

#[test]
fn for_a_slow_link_a_frame_is_asked_for_once_a_tick() {
    let mut game = written(LARGE, &[QUIET, SEEDS]);
    game.ui.update(std::time::Duration::from_millis(30));
    let waits = [false, true].map(|is_slow| {
        game.ui.spare_the_link(is_slow);
        game.frame();
        game.ui.next_frame().unwrap().as_millis()
    });
    assert_eq!(waits, [33, 74]);
}

/// Labels, ground, shade and roots are kept between frames, until the window changes size.
#[test]
fn a_lawn_that_has_been_played_on_looks_as_it_would_if_drawn_afresh() {
    let steps = [
        ("plant plant -t daisy -l 1,2", 1, "1"),
        ("plant plant -t bittercress -l 2,2", 2, "2"),
        ("plant plant -t sycamore -l 3,3", 3, "3"),
        ("pluck plant -l 1,2", 2, "4"),
        ("pluck plant -l 3,3", 1, "5"),
        ("menu enter settings; menu settings set -s theme -v daylight; menu exit", 1, "5"),
    ];
    for (size, other) in [(SMALL, LARGE), (LARGE, SMALL)] {
        let mut game = written(size, &[QUIET, SEEDS]);
        for (step, plants, label) in steps {
            game.commands(&step.split("; ").collect::<Vec<_>>());
            if game.shows("Paused for tea") {
                game.keys(" ");
            }
            game.keys(label);
            game.wait(1.0);
            assert_eq!(view(&game).plants().count(), plants);
            let played = game.frame().clone();
            game.resize(other);
            game.resize(size);
            assert_eq!(played.diff(game.frame()).first(), None, "after {step:?} at {size:?}");
        }
        assert_eq!(game.ui.app().settings().theme, "daylight");
    }
}
