//! The reach that is shown is the reach that the battle uses.

use lastlawn::battle::{Battle, Cheat, Order, Setup};
use lastlawn::content::{Dist, Level, MachineId, Named, PlantId, Pos, Side};

#[test]
fn a_plant_attacks_a_machine_on_just_the_tiles_that_its_reach_shows() {
    let (at, safe) = (Pos::new(2, 2), MachineId::parse("safe").unwrap());
    for key in ["bittercress", "nettle", "dandelion", "cranesbill", "burdock", "sandbox-tree"] {
        // A Spitter's gift is a longer reach.
        for giver in ["box", "witch-hazel"] {
            let yaml = format!(
                "format: 2\nsun: 900\nwaves: {{count: 1, first: 900, roster: [toaster]}}\nseeds: {{given: [{key}]}}\nboard: {{plants: [[{giver}, [1, 2]]]}}"
            );
            let mut battle = Battle::new(&Setup::new(Level::from_file(yaml.as_bytes()).unwrap(), 1));
            let plant = PlantId::parse(key).unwrap();
            let foretold = battle.view().reach(plant, 1, at);
            battle.apply(Side::Plants, Order::Plant { plant, at }).unwrap();
            let view = battle.view();
            assert_eq!(view.reach_of(view.plant_at(at).unwrap()), foretold, "{key} after {giver}");
            (0..90).for_each(|_| battle.tick());
            let is_attacked = |tile: &Pos| {
                let mut battle = battle.clone();
                let cheat = Cheat::SpawnMachine { machine: safe, x: Dist::tiles(tile.x), row: tile.y };
                battle.apply(Side::Plants, Order::Cheat(cheat)).unwrap();
                battle.tick();
                battle.view().plant_at(at).is_none_or(|plant| plant.acted == Some(battle.now()))
            };
            let attacked: Vec<Pos> = view.level.tiles().filter(is_attacked).collect();
            assert_eq!(attacked, foretold.tiles, "{key} after {giver}");
        }
    }
}
