//! The lawn in words, for the `show` commands and `zombies info`.

use crate::battle::{
    Battle, Ground, ObstacleKind, Offer, Plant, Refusal, Side, Tile, Treasure, VaseMark, Zombie,
};
use crate::content::{House, Pos, Slide, Time};

/// What is under everything on a tile, as a mark for the map and in words.
fn ground_of(battle: &Battle, at: Pos, tile: &Tile) -> (&'static str, &'static str) {
    let hazards = &battle.level().hazards;
    let is_low = hazards.tide.iter().any(|tide| tide.low.contains(&at));
    match tile.ground {
        Ground::Crater => ("O", "crater"),
        Ground::Slider(Slide::Up) => ("^", "slider up"),
        Ground::Slider(Slide::Down) => ("v", "slider down"),
        _ if battle.is_water(at.x) && is_low => ("~_", "water over a low-tide tile"),
        _ if battle.is_water(at.x) => ("~", "water"),
        _ if is_low => ("_", "low-tide tile"),
        _ if tile.burnt_until > battle.now() => ("%", "burning ground"),
        _ if hazards.necromancy.contains(&at) => ("&", "necromancy ground"),
        Ground::Plain => (".", "plain ground"),
    }
}

/// What is on a tile that is neither plant nor zombie.
fn fixtures(tile: &Tile) -> impl Iterator<Item = &'static str> {
    let obstacle = tile.obstacle.map(|obstacle| match obstacle.kind {
        ObstacleKind::Grave(Some(Treasure::Sun)) => "grave(sun)",
        ObstacleKind::Grave(Some(Treasure::PlantFood)) => "grave(food)",
        other => other.name(),
    });
    let vase = tile.vase.map(|vase| match vase.mark {
        VaseMark::Plain => "vase(?)",
        VaseMark::Plant => "vase(plant)",
        VaseMark::Giant => "vase(giant)",
    });
    [obstacle, vase, tile.cat.map(|_| "cat")].into_iter().flatten()
}

fn zombies_on(battle: &Battle, at: Pos) -> impl Iterator<Item = &Zombie> {
    battle
        .zombies()
        .iter()
        .filter(move |zombie| zombie.x.tile() == at.x && (zombie.row..=zombie.last_row()).contains(&at.y))
}

fn heading(battle: &Battle, side: Side) -> Vec<String> {
    let level = battle.level();
    let of = battle.wave_count().map(|count| format!(" of {count}")).unwrap_or_default();
    let mut lines = vec![
        format!("Wave: {}{of}", battle.wave()),
        format!("Sun: {}", battle.sun(side)),
        format!("Plant food: {}", battle.food()),
    ];
    let goal = battle.progress().filter(|_| battle.wave_count().is_none());
    lines.extend(goal.map(|goal| format!("{}: {} of {}", goal.what, goal.done, goal.needed)));
    lines.extend(battle.time_left().map(|time| format!("Time left: {time}s")));
    lines.extend(level.lose.plants.map(|most| format!("Plants lost: {} of {most}", battle.plants_lost())));
    lines.extend(level.lose.dead_line.map(|column| format!("Dead line: right of column {column}")));
    lines.extend(level.red_line.map(|column| format!("Red line: right of column {column}")));
    lines.extend(level.hazards.tide.as_ref().map(|tide| format!("Tide line: column {}", tide.line)));
    let boss = battle.boss_health().map(|parts| parts.map(|(left, _)| left.to_string()).join(" + "));
    lines.extend(boss.map(|health| format!("Zomboss: {health}")));
    lines
}

pub fn map(battle: &Battle, side: Side) -> Vec<String> {
    let level = battle.level();
    let mut key: Vec<String> = Vec::new();
    let mut keyed = |mark: &str, meaning: &str| {
        let entry = format!("{mark} {meaning}");
        if !key.contains(&entry) {
            key.push(entry);
        }
        mark.to_owned()
    };
    // One column more than the board holds the zombies that are walking in.
    let mut grid = vec![
        [String::new(), String::new()]
            .into_iter()
            .chain((1..=level.columns).map(|x| x.to_string()))
            .collect::<Vec<_>>(),
    ];
    for y in 1..=level.rows {
        let guard = if level.house == House::Brains { "brain" } else { "mower" };
        let mut cells = vec![y.to_string(), if battle.is_guarded(y) { guard } else { "-" }.to_owned()];
        for at in (1..=level.columns + 1).map(|x| Pos::new(x, y)) {
            let mut marks = Vec::new();
            if let Some(tile) = battle.tile(at) {
                let (mark, meaning) = ground_of(battle, at, tile);
                marks.push(keyed(mark, meaning));
                marks.extend(fixtures(tile).map(String::from));
                for plant in tile.plants() {
                    let guarded =
                        if plant.guarded { keyed("$", "must be kept alive") } else { String::new() };
                    marks.push(keyed(&plant.kind.def().label, &plant.kind.def().name) + &guarded);
                }
            }
            let zombies: Vec<&Zombie> = zombies_on(battle, at).collect();
            for zombie in zombies.iter().take(3) {
                let (def, side) = (zombie.kind.def(), if zombie.hypnotised { ">" } else { "<" });
                marks.push(keyed(&format!("{side}{}", def.label), &def.name));
            }
            marks.extend((zombies.len() > 3).then(|| format!("+{}", zombies.len() - 3)));
            marks.extend(battle.suns().iter().any(|sun| sun.at == at).then(|| keyed("*", "sun")));
            marks.extend(battle.dropped().iter().any(|it| it.at == at).then(|| keyed("#", "seed packet")));
            cells.push(marks.join(" "));
        }
        grid.push(cells);
    }
    let width =
        |column: usize| grid.iter().filter_map(|cells| cells.get(column)).map(String::len).max().unwrap_or(0);
    let draw = |cells: &Vec<String>| {
        let padded: Vec<String> =
            cells.iter().enumerate().map(|(n, cell)| format!("{cell:0$}", width(n))).collect();
        padded.join(" | ").trim_end().to_owned()
    };
    heading(battle, side)
        .into_iter()
        .chain(grid.iter().map(draw))
        .chain([format!("Key: {}", key.join(", "))])
        .collect()
}

fn readiness(usable: Result<(), Refusal>, done: &str) -> String {
    match usable {
        Ok(()) => format!("can be {done}"),
        Err(Refusal::Recharging { left, .. } | Refusal::TooEarly(left)) => {
            format!("recharging, {left}s left")
        }
        Err(_) => "not enough sun".into(),
    }
}

pub fn packets(battle: &Battle, side: Side) -> Vec<String> {
    if side == Side::Zombies {
        let line = |offer: Offer| {
            format!("{}: cost {}, {}", offer.zombie, offer.cost, readiness(battle.can_buy(&offer), "placed"))
        };
        return battle.offers().map(line).collect();
    }
    let packets = battle.packets().iter();
    let mut lines: Vec<String> = packets
        .map(|it| format!("{}: cost {}, {}", it.seed, it.cost, readiness(battle.can_use(it), "planted")))
        .collect();
    lines.extend(battle.upgrades().map(|(from, to, cost)| format!("{from}: upgrade to {to} for {cost} sun")));
    lines.extend(battle.belt_wait().map(|wait| format!("The belt brings the next packet in {wait}s.")));
    if lines.is_empty() {
        lines.push("You have no seed packets.".into());
    }
    lines
}

fn plant_block(plant: &Plant, now: Time) -> Vec<String> {
    let (def, figures) = (plant.kind.def(), &plant.spec().figures);
    let tags: Vec<String> = def.tags.iter().map(ToString::to_string).collect();
    let traits = [
        Some(format!("health: {}", plant.health)),
        (plant.armor > 0).then(|| format!("armor: {}", plant.armor)),
        Some(format!("level: {}", plant.level)),
        Some(format!("family: {}", def.family)),
        (!tags.is_empty()).then(|| format!("tags: {}", tags.join(", "))),
        (figures.damage > 0).then(|| format!("damage: {}", figures.damage)),
        (figures.heads > 0).then(|| format!("heads: {}", plant.heads)),
        (!plant.spec().stages.is_empty()).then(|| format!("stage: {}", plant.stage(now))),
        plant.timer.is_running().then(|| format!("ready in: {}s", plant.timer)),
        plant.dies_at.map(|end| format!("life left: {}s", end - now)),
        plant.guarded.then(|| "must be kept alive".to_owned()),
    ];
    [format!("{}:", plant.kind)]
        .into_iter()
        .chain(traits.into_iter().flatten().map(|line| format!("\t{line}")))
        .collect()
}

fn zombie_block(zombie: &Zombie) -> Vec<String> {
    let mut lines = vec![
        format!("{}:", zombie.kind),
        format!("\tposition: {}, {}", zombie.x, zombie.row),
        format!("\thealth: {}", zombie.health),
        "\tarmor:".into(),
    ];
    lines.extend(zombie.armor.iter().map(|armor| format!("\t\t{}: {}", armor.kind, armor.health)));
    lines.push("\teffects:".into());
    let poisoned = zombie.poison.map_or(Time::ZERO, |poison| poison.left);
    let timed = [
        ("chilled", zombie.chilled),
        ("frozen", zombie.frozen),
        ("stunned", zombie.stunned),
        ("poisoned", poisoned),
    ];
    lines.extend(
        timed
            .iter()
            .filter(|effect| effect.1.is_running())
            .map(|(name, left)| format!("\t\t{name}: {left}s")),
    );
    let lasting = [
        ("hypnotised", zombie.hypnotised),
        ("submerged", zombie.submerged),
        ("encased", zombie.encased),
        ("glowing", zombie.glowing),
    ];
    lines.extend(lasting.iter().filter(|effect| effect.1).map(|(name, _)| format!("\t\t{name}")));
    lines
}

pub fn zombies(battle: &Battle) -> Vec<String> {
    match battle.zombies() {
        [] => vec!["There are no zombies on the lawn.".into()],
        zombies => zombies.iter().flat_map(zombie_block).collect(),
    }
}

pub fn tile(battle: &Battle, at: Pos) -> Result<Vec<String>, Refusal> {
    let tile = battle.on_lawn(at)?;
    let mut lines = vec![format!("Tile {at}: {}", ground_of(battle, at, tile).1)];
    for (index, fixture) in fixtures(tile).enumerate() {
        lines.push(format!("{fixture}:"));
        lines.extend(
            tile.obstacle.filter(|_| index == 0).map(|obstacle| format!("\thealth: {}", obstacle.health)),
        );
    }
    lines.extend((tile.frost > 0).then(|| format!("frost level: {}", tile.frost)));
    lines.extend(tile.plants().flat_map(|plant| plant_block(plant, battle.now())));
    lines.extend(zombies_on(battle, at).flat_map(zombie_block));
    let suns = battle.suns().iter().filter(|sun| sun.at == at);
    lines.extend(suns.map(|sun| format!("{} sun: {}", sun.kind, sun.amount)));
    lines.extend(
        battle.dropped().iter().filter(|it| it.at == at).map(|it| format!("seed packet: {}", it.plant)),
    );
    Ok(lines)
}
