//! The editor's changes, apart from any screen.

use lastlawn::bot::Skill;
use lastlawn::content::{Dice, Level, LevelId, MachineId, Named, PlantId, Pos, Terrain};
use lastlawn::editor::{Draft, Edit, Fitting, Paint, Tally, advice, keys, preview, starter, try_out};

fn level(text: &str) -> Level {
    Level::from_file(text.as_bytes()).unwrap()
}

fn after(start: Level, edits: &[Edit]) -> Level {
    edits.iter().fold(start, |level, edit| edit.made_to(&level).unwrap())
}

fn fill(paint: Paint, from: (i32, i32), to: (i32, i32)) -> Edit {
    Edit::Paint { paint, from: from.into(), to: to.into() }
}

fn plant(name: &str) -> Paint {
    Paint::Plant { plant: PlantId::parse(name).unwrap(), is_guarded: false }
}

#[test]
fn ground_is_drawn_out_only_while_a_count_of_columns_cannot_say_it() {
    let tarmac = Paint::Ground(Terrain::Tarmac);
    let ragged = after(starter(), &[fill(tarmac, (7, 1), (7, 4))]);
    assert_eq!((ragged.tarmac, &*ragged.ground[3], &*ragged.ground[4]), (0, "......===", ".......=="));
    let straight = after(ragged, &[fill(tarmac, (7, 5), (7, 5))]);
    assert_eq!((straight.tarmac, straight.ground.len()), (3, 0));
}

#[test]
fn a_tile_holds_one_thing_and_the_trowel_leaves_the_ground() {
    let at = Pos::new(8, 2);
    let things = [Paint::Fitting(Fitting::Bollard), plant("box"), Paint::Fitting(Fitting::Manhole)];
    let level = after(starter(), &things.map(|paint| Edit::paint(paint, at)));
    assert_eq!(Paint::all_in(&level), [(things[1], at), (things[2], at)]);
    assert_eq!(level.hazards.manholes, 1);
    assert_eq!(
        Paint::at(&after(level, &[Edit::paint(Paint::Nothing, at)]), at),
        Paint::Ground(Terrain::Tarmac)
    );
}

#[test]
fn a_smaller_lawn_drops_what_is_off_it_and_a_larger_repeats_its_edge() {
    let start = level(
        "columns: 6\nrows: 2\nground: ['....~=', '.....=']\nred_line: 5\nboard: {bollards: [[6, 1], [2, 2], [1, 1]]}\n\
         waves: {roster: [toaster], rows: [1, 2], set: {1: [{send: iron, row: 2}]}}",
    );
    let small = after(start.clone(), &[Edit::set("columns", 5), Edit::set("rows", 1)]);
    let expected = "columns: 5\nrows: 1\nground: ['....~']\nred_line: 4\nboard: {bollards: [[1, 1]]}\n\
         waves: {roster: [toaster], rows: [1], set: {1: [{send: iron, row: 1}]}}";
    assert_eq!(small, level(expected));
    assert_eq!(
        after(start, &[Edit::set("columns", 7), Edit::set("rows", 3)]).ground,
        ["....~==", ".....==", ".....=="]
    );
}

#[test]
fn a_key_takes_its_value_as_people_type_it() {
    for (key, value, line) in [
        ("Sky Sun", "false", "sky_sun: false"),
        ("name", "12: [a] #b", "name: \"12: [a] #b\""),
        ("waves.roster", "Toaster, Robot Vac", "waves.roster: [toaster, robot-vac]"),
        ("waves.late", "kettle", "waves.late: [kettle]"),
        ("seeds.given", "[daisy]", "seeds.given: [daisy]"),
        ("win.kills", "30", "win.kills: 30"),
        ("hazards.tide.line", "6", "hazards.tide.line: 6"),
        ("waves.set.3", "{send: iron, row: 2}", "waves.set.3: [{send: iron, row: 2}]"),
    ] {
        assert_eq!(keys::line(&after(starter(), &[Edit::set(key, value)]), key), line);
    }
}

#[test]
fn an_impossible_value_is_refused_by_name() {
    for (key, value, error) in [
        ("rows", "7", "rows: must be from 1 to 6, not 7."),
        ("sun", "-1", "sun: must be from 0 to 100000, not -1."),
        ("waves.cuont", "3", "waves.cuont: there is no key called \"cuont\". Did you mean count?"),
        (
            "waves.roster",
            "tosater",
            "waves.roster: there is no zombie called \"tosater\". Did you mean Toaster?",
        ),
        ("waves.roster", "炊飯器", "waves.roster: there is no zombie called \"炊飯器\"."),
        ("name", "a\u{1b}", "name: holds a control character."),
    ] {
        assert_eq!(Edit::set(key, value).made_to(&starter()).unwrap_err().to_string(), error);
    }
}

#[test]
fn keys_at_odds_are_flaws_until_they_are_mended() {
    let mut draft = Draft::new(starter());
    for edit in [Edit::set("waves.roster", "[]"), Edit::set("house", "sockets")] {
        draft.apply(&edit, false).unwrap();
    }
    assert_eq!(draft.flaws().iter().map(|flaw| flaw.0).collect::<Vec<_>>(), ["waves.roster", "win"]);
    draft.undo().unwrap();
    assert_eq!(draft.flaws().len(), 1);
}

#[test]
fn a_stroke_is_one_step_and_a_new_change_ends_redo() {
    let mut draft = Draft::new(starter());
    for x in 1..=3 {
        draft.apply(&Edit::paint(plant("box"), Pos::new(x, 1)), x > 1).unwrap();
    }
    assert_eq!(draft.apply(&Edit::paint(plant("box"), Pos::new(1, 1)), false), Ok(false));
    assert_eq!(draft.undo().unwrap(), "Box at (1, 1)");
    assert!(**draft.level() == starter() && !draft.can_undo());
    draft.redo().unwrap();
    assert_eq!(draft.level().board.plants.len(), 3);
    draft.undo().unwrap();
    draft.apply(&Edit::set("sun", 0), false).unwrap();
    assert_eq!(draft.redo().unwrap_err().to_string(), "there is nothing to redo.");
}

#[test]
fn advice_is_for_what_is_allowed_but_hopeless_and_no_shipped_level_needs_any() {
    let notes = |text: &str| {
        advice(&level(&format!("waves: {{roster: [toaster]}}\n{text}"))).into_iter().map(|it| it.1)
    };
    assert!(notes("seeds: {given: [daisy, box]}").eq(["no plant here can destroy a machine."]));
    assert!(
        notes("night: true\nsun: 0\nseeds: {given: [nettle]}")
            .eq(["no sun falls, and there is too little at the start to plant anything."])
    );
    assert!(
        notes("rows: 1\nground: [O........]\nboard: {plants: [[box, [1, 1]]]}")
            .eq(["the Box at (1, 1) is over a gap."])
    );
    for id in LevelId::all() {
        assert_eq!(advice(id.level()), [], "{id}");
    }
}

fn any_edit(dice: &mut Dice) -> Edit {
    let keys = [
        "columns",
        "rows",
        "tarmac",
        "ground",
        "red_line",
        "boss",
        "win",
        "win.kills",
        "house",
        "seeds",
        "seeds.given",
        "waves",
        "waves.count",
        "waves.growth",
        "waves.set.2",
        "waves.set.2.1.row",
        "hazards.tide.line",
        "board.bollards",
        "horde.machines",
        "parcels.columns",
        "swaps",
        "lose.dead_line",
        "",
        "a.b.c.d.e.f.g.h",
    ];
    let values = [
        "0",
        "1",
        "5",
        "12",
        "-2147483648",
        "2147483647",
        "null",
        "[]",
        "{}",
        "skip",
        "none",
        "[[99, -99]]",
        "{send: iron}",
        "['~O']",
        "*a",
        "[",
    ];
    let machine = dice.pick(&MachineId::all().collect::<Vec<_>>()).unwrap();
    let paints = [
        Paint::Ground(Terrain::Gap),
        Paint::Fitting(Fitting::Drain),
        plant("box"),
        Paint::Machine { machine, is_frozen: true },
        Paint::Nothing,
    ];
    let key = dice.pick(&keys).unwrap();
    match dice.below(5) {
        0 => Edit::Unset(key.into()),
        1 => fill(dice.pick(&paints).unwrap(), (dice.between(0, 9), dice.between(1, 5)), (5, 1)),
        _ => Edit::set(key, dice.pick(&values).unwrap()),
    }
}

#[test]
fn after_any_changes_a_level_can_be_drawn_saved_reopened_and_undone() {
    for (seed, id) in (0..).zip(LevelId::all().step_by(9)) {
        let (dice, mut draft) = (&mut Dice::new(seed, 0), Draft::new(id.level().clone()));
        for _ in 0..60 {
            if draft.apply(&any_edit(dice), false) == Ok(true) {
                assert_eq!(preview(draft.level()).tiles.len(), draft.level().tiles().count());
                advice(draft.level());
            }
        }
        let text = draft.level().to_text();
        assert_eq!(Level::from_unfinished_file(text.as_bytes()).as_ref(), Ok(&**draft.level()), "{text}");
        assert_ne!(**draft.level(), *id.level());
        while draft.undo().is_ok() {}
        assert_eq!(**draft.level(), *id.level());
    }
}

#[test]
fn a_tryout_stops_at_once_even_in_the_experts_rehearsal() {
    let level = level("win: {survive: 3}\nwaves: {roster: [toaster]}");
    let (mut tally, mut asked) = (Tally::default(), 0);
    // Ten games of 30 ticks come before the expert's.
    let mut go_on = || (asked += 1, asked <= 10 * 31 + 5).1;
    try_out(&level, &mut go_on, |skill, game| tally.add(skill, game));
    assert_eq!(Skill::all().map(|skill| tally.wins(skill)).collect::<Vec<_>>(), [5, 5, 0]);
    assert!(tally.verdict().is_none() && asked < 10 * 31 + 30, "{asked}");
}
