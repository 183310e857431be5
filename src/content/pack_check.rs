//! Refuses a pack whose files read well, one by one, but which could not be played or drawn.

use std::collections::BTreeMap;

use super::table::Table;
use super::{
    Class, Dist, Effect, Flight, Kind, LevelId, MAX_PLANT_LEVEL, Named, Pack, Rule, Side, Sprite, Test, Text,
    Time, When, names,
};

/// Every wave cost is a multiple of this.
pub const COST_STEP: i32 = 50;
const MAX_DEPTH: usize = 5;
const MAX_NAME: usize = 20;
const MAX_MOVE: Dist = Dist::tiles(20);

/// The key at fault, and what is wrong with it.
pub(super) type Checked = Result<(), (String, String)>;
/// The same, after the path of the file.
pub(super) type Placed = Result<(), (&'static str, String, String)>;

pub(super) fn ensure(holds: bool, key: &str, problem: &str) -> Checked {
    if holds { Ok(()) } else { Err((key.into(), problem.into())) }
}

pub(super) fn each<T>(table: &'static Table<T>, mut check: impl FnMut(super::Id<T>) -> Checked) -> Placed {
    table.ids().try_for_each(|id| check(id).map_err(|(key, problem)| (id.path(), key, problem)))
}

pub(super) fn check(pack: &'static Pack) -> Placed {
    each(&pack.tunes, |tune| tune.def().check())?;
    each(&pack.shots, |shot| {
        let shot = shot.def();
        let has_speed = (Dist::tenths(1)..=Dist::tiles(10)).contains(&shot.speed);
        ensure(has_speed || shot.flight == Flight::Signalled, "speed", "must be from 0.1 to 10.")?;
        effects("what", &shot.what, 1, false)
    })?;
    each(&pack.statuses, |status| {
        let status = status.def();
        let lasts = status.lasts.is_none_or(|time| (Time::TICK..=Time::secs(3600)).contains(&time));
        ensure(lasts, "lasts", "must be from 0.1 to 3600.")?;
        ensure(status.stacks != Some(0), "stacks", "must be at least 1.")?;
        cued_rules("rules", &status.rules)
    })?;
    let (mut names, mut labels) = (BTreeMap::new(), BTreeMap::new());
    each(&pack.units, |kind| {
        let def = kind.def();
        for name in [names::fold(&def.name), names::fold(kind.key())] {
            let other = *names.entry(name).or_insert(kind);
            ensure(other == kind, "name", &format!("is already that of {}.", other.path()))?;
        }
        let other = *labels.entry((def.side(), &*def.label)).or_insert(kind);
        ensure(other == kind, "label", &format!("is already that of {}.", other.path()))?;
        body(kind).and_then(|()| looks(pack, kind))
    })?;
    each(&pack.units, |kind| {
        let checked = kind.plant().map_or(Ok(()), |plant| kind.def().scene.check(plant));
        checked.map_err(|problem| ("scene".into(), problem))
    })?;
    let mut orders = BTreeMap::new();
    each(&pack.places, |place| {
        let def = place.def();
        let other = *orders.entry(def.order).or_insert(place);
        ensure(other == place, "order", &format!("is already that of {}.", other.path()))?;
        ensure(pack.gallery().has(def.sprite.name(), "green"), "sprite", "needs the pose `green`.")?;
        super::Level::sandbox(Some(place)).check_ground().map_err(|(_, problem)| ("sandbox".into(), problem))
    })
}

/// Once the levels are read.
pub(super) fn check_series(pack: &'static Pack) -> Placed {
    let has_first =
        |first| ensure(pack.level(first).is_some(), "", "it has no first level, in levels/KEY-1.yaml.");
    each(&pack.places, |place| has_first(LevelId::Story(place, 1)))?;
    each(&pack.games, |game| has_first(LevelId::Minigame(game, 1)))?;
    let has_starter = pack.units.ids().any(|kind| kind.def().starter);
    ensure(has_starter, "", "no plant is a starter.").map_err(|(key, problem)| ("plants", key, problem))
}

fn body(kind: Kind) -> Checked {
    let (def, is_plant) = (kind.def(), kind.plant().is_some());
    let fits = (1..=MAX_NAME).contains(&def.name.trim().len())
        && def.name.is_ascii()
        && !def.name.contains([':', '(']);
    ensure(fits, "name", &format!("must be from 1 to {MAX_NAME} plain letters."))?;
    ensure(
        (1..=6).contains(&def.label.len()) && def.label.is_ascii(),
        "label",
        "must be from 1 to 6 plain letters.",
    )?;
    ensure(is_plant == (def.side() == Side::Plants), "family", "every plant has one, and no machine does.")?;
    let in_range = |key: &str, fault: Option<(&str, String)>| {
        fault.map_or(Ok(()), |(figure, problem)| Err((format!("{key}.{figure}"), problem)))
    };
    in_range("figures", def.figures.out_of_range(false))?;
    let most = if is_plant { usize::from(MAX_PLANT_LEVEL) - 1 } else { 0 };
    let is_collected = is_plant && def.class == Class::Common;
    let upgrades = if is_collected { most..=most } else { 0..=most };
    ensure(upgrades.contains(&def.upgrades.len()), "upgrades", &format!("must list {most}."))?;
    for upgrade in &def.upgrades {
        in_range("upgrades", upgrade.adds.out_of_range(true))?;
        cued_rules("upgrades", &upgrade.rules)?;
    }
    def.ranks().iter().try_for_each(|rank| in_range("upgrades", rank.figures.out_of_range(false)))?;
    ensure(def.figures.health > 0, "figures", "needs a health.")?;
    ensure(!def.starter || is_collected, "starter", "is only for a plant of the collection.")?;
    if is_plant {
        ensure(matches!(def.class, Class::Common | Class::SideGame), "class", "is not one for a plant.")?;
        ensure(
            def.ranks().iter().all(|rank| rank.figures.speed == Dist::ZERO),
            "figures.speed",
            "is for machines.",
        )?;
    } else {
        ensure(
            def.figures.cost % COST_STEP == 0,
            "figures.cost",
            &format!("must be a multiple of {COST_STEP}."),
        )?;
    }
    ensure(def.casings.len() <= 8, "casings", "can list only 8.")?;
    ensure(def.parts.is_empty() || def.class == Class::Boss, "parts", "are only for a boss.")?;
    let are_parts = def.parts.len() <= 8 && def.parts.iter().all(|(part, _)| part.def().class == Class::Part);
    ensure(are_parts, "parts", "can list up to 8 machines, each of class `part`.")?;
    cued_rules("rules", &def.rules)?;
    def.compost.iter().flat_map(|power| &power.rules).try_for_each(|it| inner_rule("compost", it, 1, true))
}

fn looks(pack: &Pack, kind: Kind) -> Checked {
    let (def, sprite) = (kind.def(), kind.sprite());
    let moving = if kind.plant().is_some() { "idle" } else { "walk" };
    let own = def.stripped.iter().chain(&def.waiting).map(|pose: &Text| &**pose);
    for pose in ["", moving, "act", "hurt"].into_iter().chain(own) {
        let name = if pose.is_empty() { sprite.into() } else { format!("{sprite}/{pose}") };
        ensure(pack.gallery().has(sprite, pose), "sprite", &format!("there is no sprite called {name}."))?;
    }
    ensure(Sprite::figure(sprite).is_some(), "sprite", &format!("there is no figure called {sprite}."))
}

fn cued_rules(key: &str, rules: &[Rule]) -> Checked {
    rules.iter().try_for_each(|rule| {
        ensure(rule.when != When::Now, key, "each rule needs a `when`.")?;
        ensure(!rule.what.is_empty(), key, "each rule needs a `what`.")?;
        parts_of(key, rule, 1, true)
    })
}

fn inner_rule(key: &str, rule: &Rule, depth: usize, may_shoot: bool) -> Checked {
    ensure(rule.when == When::Now, key, "this rule acts at once, and takes no `when`.")?;
    parts_of(key, rule, depth, may_shoot)
}

fn parts_of(key: &str, rule: &Rule, depth: usize, may_shoot: bool) -> Checked {
    let is_near = rule.within.is_none_or(|within| (Dist::ZERO..=MAX_MOVE).contains(&within));
    ensure(is_near, key, &format!("`within` must be from 0 to {MAX_MOVE}."))?;
    rule.only_if.iter().chain(&rule.that).try_for_each(|it| test(key, it, depth))?;
    effects(key, &rule.what, depth, may_shoot)
}

fn test(key: &str, asked: &Test, depth: usize) -> Checked {
    match asked {
        Test::Not(inner) => test(key, inner, depth),
        Test::Finds(rule) => {
            ensure(rule.what.is_empty(), key, "`finds` only looks, and takes no `what`.")?;
            inner_rule(key, rule, depth + 1, false)
        }
        _ => Ok(()),
    }
}

fn effects(key: &str, what: &[Effect], depth: usize, may_shoot: bool) -> Checked {
    ensure(depth <= MAX_DEPTH, key, &format!("rules can nest only {MAX_DEPTH} deep."))?;
    what.iter().try_for_each(|effect| match effect {
        Effect::Then(rule) | Effect::Around(rule) => inner_rule(key, rule, depth + 1, may_shoot),
        Effect::Repeat(_, what) => effects(key, what, depth + 1, may_shoot),
        Effect::Shoot(_) | Effect::Spray(_) => ensure(may_shoot, key, "a shot cannot shoot."),
        Effect::Shove(by) => {
            ensure(by.abs() <= MAX_MOVE, key, &format!("a shove is at most {MAX_MOVE} tiles."))
        }
        Effect::Spawn(spawn) => {
            let is_free = !matches!(spawn.kind.def().class, Class::Boss | Class::Part);
            ensure(is_free, key, &format!("{} cannot be spawned.", spawn.kind.name()))
        }
        _ => Ok(()),
    })
}
