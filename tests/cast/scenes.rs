//! Each plant's scene shows what the plant is for.

use std::collections::{BTreeMap, BTreeSet};

use lastlawn::battle::{Cause, Event, Sight};
use lastlawn::content::{PlantId, Side};
use lastlawn::matches::Demo;

/// What must be seen, going by the words on each plant's card.
const POINTS: &str = "
    daisy: sun; clover: saved; evening-primrose: sun; morning-glory: sun spent;
    century-plant: gathered spent; marsh-marigold: sun more-sun; buttercup: sun more-sun;
    honesty: gathered; houseleek: sun struck; bittercress: seed kills; violet: seed another;
    balsam: primed seed; cranesbill: sling; wisteria: gathered pod; gorse: hot-pod falls fx-heat;
    squirting-cucumber: jet wet fx-spark; sandbox-tree: shrapnel; witch-hazel: nut;
    dandelion: fluff clogged; tumbleweed: tumbleweed spent; cotton-grass: padded; fireweed: loss ember;
    poppy: standby; puffball: blinded; thistle: marked seed; sycamore: key; horse-chestnut: conker;
    nettle: fx-sting; skunk-cabbage: thawed hurts; teasel: stripped; triggerplant: fx-swat moved;
    bramble: snagged another; rhubarb: rusting; stinkhorn: maddened hurts; hogweed: sapped hurts;
    holly: prickled; box: struck; ivy: overgrown; bamboo: gliding struck; hawthorn: laid struck;
    lilac: falls sucker; rubber-plant: slush hurts; cork-oak: sheltered fx-frost; willow: bent moved;
    yew: struck heals; burdock: fx-burr spent; sundew: stuck; caltrop: punctured;
    bladderwort: moved hurts; pitcher-plant: kills gathered; bindweed: tied hurts;
    dodder: drained gathered; earthstar: fx-spores; mimosa: fx-swat; ribwort: green cracked;
    horsetail: shattered; moss: mossy slipping; reed: fx-splash spent; buddleia: padded struck;
    comfrey: ripe compost; inkcap: kills cracked spent; fig: tripped cracked;
    knotweed: hurts cracked spent; hosta: snail gummed; yarrow: heals; elder: wreck padded;
    foxglove: racing seed; honeysuckle: moth smothered; catmint: fx-cat kills;
    hazel: squirrel unplugged; lavender: bee; rowan: thrush;";

/// A word for each kind of thing that can be seen in a plant's scene.
fn seen_in_scene_of(plant: PlantId) -> BTreeSet<String> {
    let (mut demo, mut seen) = (Demo::new(plant), BTreeSet::new());
    while !demo.is_over() {
        let before = demo.view();
        for event in demo.tick() {
            seen.extend(match event {
                Event::MachineDied(death) => match death.cause {
                    Cause::Plant { plant: killer, .. } if killer == plant => Some("kills".into()),
                    _ => Some("wreck".into()),
                },
                Event::PlantDestroyed { plant: lost, .. } => {
                    Some(if lost == plant { "falls" } else { "loss" }.into())
                }
                Event::PlantSpent { .. } => Some("spent".into()),
                Event::GroundChanged { to, .. } => format!("{to:?}").split(' ').next().map(str::to_lowercase),
                Event::SunProduced { plant: maker, amount, .. } if maker == plant => {
                    Some(if amount > plant.def().at(1).sun { "more-sun" } else { "sun" }.into())
                }
                Event::Sight(Sight::Effect { sprite, .. }) => Some(sprite.name().into()),
                Event::Sight(Sight::Moved { .. }) => Some("moved".into()),
                Event::Sight(Sight::CasingLost { .. }) => Some("stripped".into()),
                Event::Sight(Sight::Shatter { .. }) => Some("shattered".into()),
                Event::GooseCharged { .. } | Event::Ended(_) => Some("overrun".into()),
                _ => None,
            });
        }
        let view = demo.view();
        seen.extend(view.shots.iter().map(|shot| match shot.side {
            Side::Plants => shot.kind.key().to_owned(),
            Side::Machines => "shot-at".into(),
        }));
        for unit in &view.units {
            let was = before.units.iter().find(|old| old.uid == unit.uid);
            let (is_it, is_plant) = (unit.kind == plant.kind(), unit.kind.plant().is_some());
            let signs = [
                (is_it && unit.struck.is_some(), "struck"),
                (is_it && was.is_none() && view.now.0 > 1000, "another"),
                (is_plant && was.is_some_and(|old| old.health < unit.health), "heals"),
                (!is_plant && was.is_some_and(|old| old.health > unit.health), "hurts"),
                (is_plant && !unit.casings.is_empty(), "padded"),
                (was.is_some_and(|old| old.encased && !unit.encased), "thawed"),
            ];
            seen.extend(signs.into_iter().filter(|sign| sign.0).map(|sign| sign.1.to_owned()));
            seen.extend(unit.statuses.iter().map(|held| held.status.key().to_owned()));
        }
    }
    assert_eq!(demo.refused, [], "{plant}");
    let takings = demo.takings();
    let gains =
        [(takings.sun > 0, "gathered"), (takings.saved > 0, "saved"), (takings.compost > 0, "compost")];
    seen.extend(gains.into_iter().filter(|gain| gain.0).map(|gain| gain.1.to_owned()));
    seen
}

#[test]
fn every_scene_shows_its_plants_point_and_no_machine_gets_through() {
    let points: BTreeMap<&str, &str> =
        POINTS.split(';').filter_map(|it| it.trim().split_once(": ")).collect();
    let faults = PlantId::collection().filter_map(|plant| {
        let seen = seen_in_scene_of(plant);
        let is_shown = points[plant.key()].split(' ').all(|sign| seen.contains(sign));
        (!is_shown || seen.contains("overrun")).then(|| format!("{plant}: {seen:?}"))
    });
    assert_eq!(faults.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn honestys_scene_leaves_its_sun_to_grow() {
    let honesty = PlantId::collection().find(|plant| plant.key() == "honesty").unwrap();
    let (mut demo, mut made) = (Demo::new(honesty), 0);
    while !demo.is_over() {
        let amount = |event| if let Event::SunProduced { amount, .. } = event { amount } else { 0 };
        made += demo.tick().into_iter().map(amount).sum::<i32>();
    }
    assert!(demo.takings().sun > made && made > 0, "{:?} of {made}", demo.takings());
}
