//! The built-in player keeps to what a person could do, and plays by what units do.

use std::collections::BTreeMap;

use lastlawn::battle::{Battle, Cheat, CompostSource, Event, Order, Setup};
use lastlawn::bot::{Bot, Skill, Trial, choose_seeds, plants_by};
use lastlawn::content::{Dist, Level, LevelId, MachineId, Named, Pack, PlantId, Side, Time, Trait};

fn level(text: &str) -> Level {
    Level::from_file(format!("format: 2\n{text}").as_bytes()).unwrap()
}

fn every_plant() -> BTreeMap<PlantId, u8> {
    PlantId::collection().map(|plant| (plant, 1)).collect()
}

fn picks(text: &str) -> Vec<PlantId> {
    choose_seeds(&level(text), &every_plant(), Skill::Average)
}

fn plant(name: &str) -> PlantId {
    PlantId::parse(name).unwrap()
}

fn wins(trial: &Trial, games: u64) -> usize {
    (1..=games).filter(|&seed| trial.play(seed).is_won).count()
}

#[test]
fn it_chooses_seeds_within_the_rules_of_the_level() {
    let picks = |choice: &str| picks(&format!("waves: {{roster: [toaster]}}\nseeds:\n  choice: {choice}"));
    let free = picks("{}");
    assert_eq!(free.len(), 8);
    assert!(free[0].def().makes_sun());
    assert_eq!(picks("{slots: 2, fixed: [moss]}"), [plant("moss"), free[0]]);
    assert!(!picks(&format!("{{barred: [{}]}}", free[1].key())).contains(&free[1]));
    assert!(picks("{no_producers: true}").iter().all(|plant| !plant.def().makes_sun()));
    let baskers = |plants: &[PlantId]| plants.iter().filter(|it| it.family().key() == "baskers").count();
    assert!(baskers(&free) > 1);
    assert_eq!(baskers(&picks("{one_of: [baskers]}")), 1);
    assert_eq!(picks("{pool: [box, daisy]}"), [plant("daisy"), plant("box")]);
}

#[test]
fn its_seeds_answer_the_roster_and_the_ground() {
    let has = |text: &str, wanted: Trait| {
        picks(&format!("seeds: {{choice: {{slots: 4}}}}\n{text}")).iter().any(|plant| plant.def().has(wanted))
    };
    assert!(has("waves: {roster: [robot-vac]}", Trait::Lofted));
    assert!(has("tarmac: 9\nwaves: {roster: [toaster]}", Trait::RootsInTarmac));
    assert!(picks("night: true\nwaves: {roster: [toaster]}")[0].def().has(Trait::Night));
}

#[test]
fn it_owns_the_starters_and_what_earlier_levels_gave() {
    let first = LevelId::story().next().unwrap();
    let starters: Vec<_> = plants_by(first).keys().map(|plant| plant.key()).collect();
    assert_eq!(starters.len(), 6);
    assert!(starters.contains(&"daisy"));
    let giver = LevelId::story().find(|id| !id.level().reward.plants.is_empty()).unwrap();
    let gift = giver.level().reward.plants[0];
    assert!(!plants_by(giver).contains_key(&gift) && plants_by(giver.next().unwrap()).contains_key(&gift));
}

#[test]
fn it_gives_at_most_two_orders_a_second_and_each_is_obeyed_and_no_cheat() {
    for (side, skill) in Side::all().flat_map(|side| Skill::all().map(move |skill| (side, skill))) {
        let mut battle = Battle::new(&Setup::new(LevelId::Versus.level().clone(), 1));
        let (mut bot, mut times) = (Bot::new(side, skill), Vec::new());
        while battle.outcome().is_none() && battle.now() < Time::secs(60) {
            while let Some(order) = bot.next_order(&battle) {
                assert!(!matches!(order, Order::Cheat(_) | Order::GiveUp));
                battle.apply(side, order).unwrap();
                times.push(battle.now());
            }
            battle.tick();
        }
        assert!(!times.is_empty(), "{side} {skill}");
        assert!(times.windows(2).all(|pair| pair[1] - pair[0] >= Time(500)));
    }
}

#[test]
fn it_plays_a_plant_that_it_has_never_met() {
    let weed = "name: Test Weed\nlabel: Tw\nsprite: daisy\nfamily: spitters\nabout: Hurts what is ahead.\n\
        figures: {cost: 75, recharge: 5, health: 200, damage: 60, every: 1, reach: 6}\n\
        rules: [{when: ready, whom: {foes: ahead}, what: [hurt: damage]}]\n\
        upgrades: [{about: Older}, {about: Older still}, {about: Oldest}]";
    Pack::load(vec![("plants/test-weed.yaml".into(), weed.into())]).unwrap().within(|| {
        let trial = Trial::of(level("waves: {count: 8, roster: [toaster]}"), every_plant(), Skill::Average);
        let game = trial.play(1);
        assert!(
            game.is_won && game.battle.view().plants().any(|unit| unit.kind == plant("test-weed").kind())
        );
    });
}

#[test]
fn it_meets_an_emergency_with_a_one_shot_plant() {
    let mut battle =
        Battle::new(&Setup::new(level("seeds: {given: [daisy, knotweed]}\nwaves: {roster: [toaster]}"), 1));
    let toaster =
        Cheat::SpawnMachine { machine: MachineId::parse("toaster").unwrap(), x: Dist::tiles(3), row: 2 };
    for cheat in [toaster, toaster, Cheat::AddSun(100)] {
        battle.apply(Side::Plants, Order::Cheat(cheat)).unwrap();
    }
    let mut bot = Bot::new(Side::Plants, Skill::Average);
    while battle.now() < Time::secs(20) {
        bot.next_order(&battle).into_iter().for_each(|order| battle.apply(Side::Plants, order).unwrap());
        battle.tick();
    }
    assert_eq!((battle.view().machines().count(), battle.view().geese()), (0, 5));
}

#[test]
fn it_spends_a_fixed_purse_and_then_starts_the_waves() {
    let text = "sun: 1530\nsky_sun: false\nseeds: {choice: {no_producers: true}}\n\
        waves: {count: 4, on_call: true, roster: [toaster]}";
    assert_eq!(wins(&Trial::of(level(text), every_plant(), Skill::Average), 3), 3);
}

#[test]
fn the_average_player_wins_the_first_round_of_every_side_game() {
    for id in LevelId::all().filter(|id| matches!(id, LevelId::Minigame(_, 1))) {
        assert!(wins(&Trial::new(id, Skill::Average), 4) >= 3, "{id}");
    }
}

#[test]
fn the_average_player_wins_where_the_novice_does_not() {
    let average = crate::rule_trials::paved_lawn(4, 800, "30");
    let novice = Trial { habits: Skill::Novice.habits(), ..average.clone() };
    assert!(wins(&average, 6) >= wins(&novice, 6) + 2);
}

#[test]
fn it_takes_the_plants_that_the_card_names_and_still_has_sun_and_a_wall() {
    let picks = |about: &str| picks(&format!("about: {about}\nwaves: {{roster: [toaster]}}"));
    let usual = picks("Toasters.");
    assert!(!usual.contains(&plant("poppy")) && !usual.contains(&plant("hazel")));
    let advised = picks("Try a Poppy, and Witch Hazels.");
    assert!(advised.contains(&plant("poppy")) && advised.contains(&plant("witch-hazel")));
    assert!(!advised.contains(&plant("hazel")));
    let swamped = picks("Poppy, Thistle, Teasel, Moss, Reed, Elder, Foxglove, Comfrey and Caltrop.");
    assert!(swamped.iter().any(|plant| plant.def().makes_sun()) && swamped.contains(&plant("box")));
}

#[test]
fn the_expert_finds_seeds_that_win_where_the_usual_ones_lose() {
    let id = LevelId::parse("rooftops-1").unwrap();
    let found = Trial::new(id, Skill::Expert).choose(&mut || true);
    let usual = Trial::new(id, Skill::Average);
    assert!(wins(&Trial { chosen: Some(found), ..usual.clone() }, 12) > wins(&usual, 12));
}

#[test]
fn it_grows_comfrey_and_digs_it_up_only_when_it_is_ripe() {
    let text = "sun: 200\nseeds: {given: [comfrey]}\nwaves: {count: 1, first: 60, roster: [toaster]}\n";
    let trial = Trial::of(level(text), every_plant(), Skill::Average);
    let (mut dug, mut composted) = (0, 0);
    trial.finish(Battle::new(&trial.setup(1)), &mut || true, |event, _| match event {
        Event::Plucked { .. } => dug += 1,
        Event::CompostDropped { source: CompostSource::Unit(_), .. } => composted += 1,
        _ => {}
    });
    assert!(dug > 0 && composted == dug, "{dug} dug, {composted} composted");
}
