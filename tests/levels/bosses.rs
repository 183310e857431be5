//! Each boss of the adventure warns, changes, and has its own way of being beaten.

use lastlawn::battle::{Battle, Cheat, Event, Notice, Order, Setup, UnitView};
use lastlawn::bot::{Skill, Trial};
use lastlawn::content::{Class, Dist, Level, LevelId, MachineId, Named, PlantId, Pos, Seeds, Side, Surface};

/// A boss alone, and a player with every plant, no recharge and sun to spare.
#[derive(Clone)]
struct Fight {
    battle: Battle,
}

impl Fight {
    fn new(boss: &str, ground: &str) -> Self {
        let text = format!("boss: {boss}\nwin: boss\nsun: 50000\nsky_sun: false\n{ground}");
        let level = Level { seeds: Seeds::All, ..Level::from_file(text.as_bytes()).unwrap() };
        let mut fight = Self { battle: Battle::new(&Setup::new(level, 1)) };
        fight.order(Order::Cheat(Cheat::RemoveCooldown));
        fight
    }

    fn order(&mut self, order: Order) {
        self.battle.apply(Side::Plants, order).unwrap();
    }

    fn plant(&mut self, key: &str, tiles: &[(i32, i32)]) -> &mut Self {
        for &(x, y) in tiles {
            self.order(Order::Plant { plant: PlantId::parse(key).unwrap(), at: Pos::new(x, y) });
        }
        self
    }

    /// Sends a Sock into the top row, and has it destroyed there.
    fn wreck_a_sock(&mut self, x: i32) -> &mut Self {
        let machine = MachineId::parse("sock").unwrap();
        self.plant("knotweed", &[(1, 1)]);
        self.order(Order::Cheat(Cheat::SpawnMachine { machine, x: Dist::tiles(x), row: 1 }));
        self.wait(3)
    }

    fn wait(&mut self, seconds: u32) -> &mut Self {
        (0..seconds * 10).for_each(|_| self.battle.tick());
        self
    }

    #[track_caller]
    fn until(&mut self, is_so: impl Fn(&Self) -> bool) -> &mut Self {
        assert!((0..300).any(|_| is_so(self.wait(1))), "it did not happen in five minutes");
        self
    }

    fn all(&self, key: &str) -> Vec<UnitView> {
        self.battle.view().units.into_iter().filter(|unit| unit.kind.key() == key).collect()
    }

    fn has_pose(&self, key: &str, pose: &str) -> bool {
        self.all(key).iter().any(|unit| unit.pose == Some(pose))
    }

    fn harm_done(&self) -> i32 {
        self.battle.view().boss().map(|boss| boss.stats.health - boss.health).unwrap()
    }

    fn marked(&self) -> Option<Pos> {
        self.battle.view().shots.iter().find(|shot| shot.side == Side::Machines)?.goal.map(|it| it.tile())
    }

    /// What one Knotweed takes off the boss from a row.
    fn heave(&mut self, row: i32) -> i32 {
        let before = self.harm_done();
        self.plant("knotweed", &[(1, row)]).wait(2).harm_done() - before
    }
}

#[test]
fn the_skip_warns_and_tips_out_what_was_destroyed_unless_its_hinges_are_broken() {
    let mut whole = Fight::new("skip", "");
    whole.wreck_a_sock(8).wreck_a_sock(8);
    let mut unhinged = whole.clone();
    while !unhinged.all("skip-hinge").is_empty() {
        unhinged.plant("knotweed", &[(1, 2), (1, 5)]).wait(2);
    }
    assert!(whole.until(|fight| fight.has_pose("skip", "warn")).all("sock").is_empty());
    assert_eq!(whole.wait(7).all("sock").len(), 2);
    assert!((0..100).all(|_| unhinged.wait(1).all("sock").is_empty()));
}

#[test]
fn the_gritter_warns_and_salts_a_row_and_is_hurt_only_while_its_hopper_is_open() {
    let mut fight = Fight::new("gritter", "");
    assert_eq!(fight.heave(3), 0);
    fight.until(|fight| fight.has_pose("gritter", "warn"));
    let row = fight.all("gritter")[0].row;
    let is_salted = |fight: &Fight| fight.battle.view().tile(Pos::new(5, row)).unwrap().salt.is_running();
    assert!(!is_salted(&fight) && is_salted(fight.wait(4)));
    assert!(fight.heave(row) > 0);
    assert_eq!(fight.wait(9).heave(row), 0);
}

#[test]
fn the_dredger_is_stranded_by_filling_in_its_pool_and_digs_itself_out() {
    let pool = "ground: ['.........', '.........', '.......~.', '.......~.', '.........']";
    let mut fight = Fight::new("dredger", pool);
    let afloat = fight.wait(1).heave(3);
    fight.plant("reed", &[(8, 3), (8, 4)]).wait(2);
    assert!(afloat > 0 && fight.heave(3) > 4 * afloat);
    let at = fight.until(|fight| fight.marked().is_some()).marked().unwrap();
    let is_flooded = |fight: &Fight| fight.battle.view().tile(at).unwrap().is(Surface::Water);
    assert!(!is_flooded(&fight) && is_flooded(fight.wait(3)));
    assert_eq!(fight.wait(3).heave(3), afloat);
}

#[test]
fn gridlock_falls_to_fire_in_every_row_and_not_to_the_same_fire_in_its_own_two() {
    let (mut spread, mut narrow) = (Fight::new("gridlock", ""), Fight::new("gridlock", ""));
    for _ in 0..30 {
        if spread.battle.outcome().is_none() {
            spread.plant("knotweed", &[(1, 1), (1, 2), (1, 3), (1, 4), (1, 5)]).wait(12);
        }
        narrow.plant("knotweed", &[(1, 3), (2, 3), (3, 3), (1, 4), (2, 4)]).wait(12);
    }
    assert_eq!(spread.battle.outcome().map(|outcome| outcome.winner), Some(Side::Plants));
    assert_eq!((narrow.battle.outcome(), narrow.all("gridlock-lamp").len()), (None, 3));
}

#[test]
fn a_lamp_of_gridlock_shows_amber_then_stops_its_row_then_rushes_it() {
    let mut fight = Fight::new("gridlock", "");
    fight.until(|fight| fight.has_pose("gridlock-lamp", "act"));
    let row = fight.all("gridlock-lamp").iter().find(|lamp| lamp.pose.is_some()).unwrap().row;
    let machine = MachineId::parse("toaster").unwrap();
    fight.order(Order::Cheat(Cheat::SpawnMachine { machine, x: Dist::tiles(7), row }));
    let [amber, red, green] = [1, 4, 6].map(|seconds| fight.wait(seconds).all("toaster")[0].stride.abs());
    assert!(amber > Dist::ZERO && red == Dist::ZERO && green > amber * 2);
}

#[test]
fn the_crane_lifts_the_plant_that_it_marks_and_wrenches_itself_on_an_anchored_one() {
    let mut loose = Fight::new("tower-crane", "");
    loose.plant("daisy", &[(2, 1)]).until(|fight| fight.marked() == Some(Pos::new(2, 1)));
    let mut anchored = loose.clone();
    anchored.plant("ribwort", &[(1, 1)]);
    let [loose, anchored] = [loose.wait(4), anchored.wait(4)]
        .map(|fight| (fight.all("daisy")[0].tile() == Pos::new(2, 1), fight.harm_done() > 0));
    assert_eq!((loose, anchored), ((false, false), (true, true)));
}

#[test]
fn init_restarts_what_dies_on_tarmac_and_is_shielded_until_the_floor_is_won() {
    let (mut paved, mut green) = (Fight::new("init", "tarmac: 5"), Fight::new("init", "tarmac: 0"));
    assert_eq!([&mut paved, &mut green].map(|fight| fight.wreck_a_sock(9).all("sock").len()), [1, 0]);
    assert!(green.heave(3) > 4 * paved.heave(3));
    let at = green.until(|fight| fight.marked().is_some()).marked().unwrap();
    assert!(green.wait(10).battle.view().tile(at).unwrap().is(Surface::Tarmac));
}

fn boss_levels() -> impl Iterator<Item = LevelId> {
    LevelId::story().filter(|id| id.level().boss.is_some())
}

#[test]
fn every_boss_changes_on_the_way_down() {
    for boss in MachineId::all().filter(|machine| machine.def().class == Class::Boss) {
        let mut fight = Fight::new(boss.key(), "");
        let mut changes = 0;
        for _ in 0..400 {
            for y in 1..=5 {
                let plant = PlantId::parse("knotweed").unwrap();
                // The boss may have taken the tile, or fallen.
                _ = fight.battle.apply(Side::Plants, Order::Plant { plant, at: Pos::new(1, y) });
            }
            let is_change = |event: &Event| matches!(event, Event::Notice(Notice::BossChanged { .. }));
            changes += fight.wait(2).battle.take_events().filter(is_change).count();
        }
        assert!(changes >= 1 && fight.battle.outcome().is_some(), "{boss}");
    }
}

#[test]
fn every_boss_can_be_beaten_in_a_format_1_level_on_any_ground() {
    let grounds = ["", "rows: 2\ncolumns: 5", "rows: 6\ncolumns: 12", "hazards: {tide: {line: 7}}"];
    for (id, ground) in boss_levels().flat_map(|id| grounds.map(|ground| (id, ground))) {
        let boss = id.level().boss.unwrap().key();
        let text = format!("format: 1\nboss: {boss}\nwin: boss\nsun: 3000\n{ground}");
        let level = Level::from_file(text.as_bytes()).unwrap();
        let wins = |skill| Trial { level: level.clone(), ..Trial::new(id, skill) }.play(1).is_won;
        assert!(wins(Skill::Average) || wins(Skill::Expert), "{boss} with {ground:?}");
    }
}
