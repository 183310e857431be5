//! Seed choices kept under names, and the order of the seeds.

use crate::driver::{Game, World};

fn choosing(world: &World) -> Game {
    world.player("ivy").after("menu enter chapter -c allotments")
}

#[test]
fn two_choices_are_kept_with_the_account_and_taken_by_name_or_number() {
    let world = World::new();
    let mut game = choosing(&world);
    game.refuses("keep choice -n Nothing", "choose at least one plant first.");
    game.says("show choices", &["1. (empty)", "2. (empty)"]);
    game.run("add plant -t box; add plant -t daisy; keep choice -n Slow but");
    game.run("remove plant -t box; add plant -t nettle");
    game.says("keep choice -n گزنه", &["Kept as گزنه, in slot 2."]);
    game.close();
    let mut game = choosing(&world);
    game.says("show choices", &["1. Slow but: Box, Daisy", "2. گزنه: Daisy, Nettle"]);
    game.says("use choice -n SLOW BUT", &["Chosen: Box, Daisy."]);
    game.says("use choice -n 2", &["Chosen: Daisy, Nettle."]);
    game.refuses("use choice -n fast", "no choice called \"fast\" is kept.");
}

#[test]
fn a_kept_choice_is_replaced_only_by_its_name_or_its_slot() {
    let world = World::new();
    let mut game =
        choosing(&world).after("add plant -t box; keep choice -n A; keep choice -n B; add plant -t daisy");
    game.refuses("keep choice -n C", "two choices are kept already: add -s 1 or -s 2 to replace one.");
    game.refuses("keep choice -n a -s 2", "the other kept choice has that name.");
    game.refuses(
        "keep choice -n Thirteen long -s 1",
        "a name must be 1 to 12 characters, none a control character.",
    );
    game.run("keep choice -n b; add plant -t nettle; keep choice -n C -s 1");
    game.says("show choices", &["1. C: Box, Daisy, Nettle", "2. b: Box, Daisy"]);
}

#[test]
fn a_level_takes_only_what_it_allows_of_a_kept_choice() {
    let world = World::new();
    let mut game =
        choosing(&world).after("menu cheat unlock-all; add plant -t century plant; keep choice -n Odd");
    game.run("add plant -t daisy; keep choice -n Mixed; menu enter scored");
    game.refuses("use choice -n odd", "this level takes none of the plants of Odd.");
    game.says("use choice -n mixed", &["Chosen: Daisy. Left out of this level: Century Plant."]);
}

#[test]
fn seeds_are_listed_in_the_order_that_was_last_asked_for() {
    let world = World::new();
    choosing(&world).after("order plants -b name").close();
    let mut game = choosing(&world);
    let mut listed = |script: &str| -> Vec<(String, u32)> {
        let row = |line: &String| {
            let (name, cost) = line.strip_suffix(" sun")?.split_once(": ")?;
            Some((name.into(), cost.parse().ok()?))
        };
        game.run(script).iter().filter_map(row).collect()
    };
    let names: Vec<String> = listed("show available plants").into_iter().map(|row| row.0).collect();
    assert_eq!(names, ["Bittercress", "Box", "Daisy", "Dandelion", "Nettle", "Ribwort"]);
    let by_cost = listed("order plants -b cost; show available plants");
    assert!(by_cost.len() == 6 && by_cost.is_sorted_by_key(|row| row.1), "{by_cost:?}");
}
