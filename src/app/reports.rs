//! The lawn in words, for the `show` commands and `zombies info`.

use std::collections::BTreeSet;

use super::Play;
use crate::battle::{Cover, Feature, Find, ObstacleKind, ParcelMark, Refusal, Tile, UnitView, View};
use crate::content::{FamilyId, House, Named, Pos, Side, Slide, Time};

/// What is under everything on a tile, as a mark for the map and in words.
fn ground_of(view: &View, at: Pos, tile: &Tile) -> (String, String) {
    let hazards = &view.level.hazards;
    let (mark, name) = match (tile.feature, tile.cover) {
        (Some(Feature::Gap), _) => ("O", "gap"),
        (Some(Feature::Roller(Slide::Up)), _) => ("^", "roller up"),
        (Some(Feature::Roller(Slide::Down)), _) => ("v", "roller down"),
        _ if tile.water => ("~", "water"),
        (_, Cover::Green) => (".", "plain ground"),
        (_, cover @ Cover::Tar { .. }) => ("-", cover.name()),
        (_, cover @ Cover::Tarmac) => ("=", cover.name()),
        (_, cover @ Cover::Cracked { .. }) => ("/", cover.name()),
        (_, cover @ Cover::Mossy) => (":", cover.name()),
    };
    let extras = [
        (hazards.tide.iter().any(|tide| tide.drains.contains(&at)), "_", " over a drain"),
        (hazards.marked.contains(&at), "&", " marked for a manhole"),
        (tile.salt.is_running(), "%", " under salt"),
    ];
    let extras = extras.into_iter().filter(|extra| extra.0);
    extras.fold((mark.into(), name.into()), |(mark, name), extra| (mark + extra.1, name + extra.2))
}

/// What is on a tile that is neither plant nor machine.
fn fixtures(tile: &Tile) -> impl Iterator<Item = &'static str> {
    let obstacle = tile.obstacle.map(|obstacle| match obstacle.kind {
        ObstacleKind::Manhole(Some(Find::Sun)) => "manhole(sun)",
        ObstacleKind::Manhole(Some(Find::Compost)) => "manhole(food)",
        other => other.name(),
    });
    let parcel = tile.parcel.map(|mark| match mark {
        ParcelMark::Plain => "parcel(?)",
        ParcelMark::Seeds => "parcel(plant)",
        ParcelMark::Large => "parcel(large)",
    });
    obstacle.into_iter().chain(parcel)
}

fn machines_on(view: &View, at: Pos) -> impl Iterator<Item = &UnitView> {
    view.machines().filter(move |machine| machine.covers(at))
}

fn gift_words(family: FamilyId) -> String {
    format!("{} ({family})", family.def().gift.def().about.as_deref().unwrap_or(family.def().gift.name()))
}

/// A boss's health, by the phases that it has left.
fn by_phases(boss: &UnitView) -> String {
    let floors = boss.kind.def().phases().into_iter().chain([0]);
    let mut left = boss.health;
    let mut take = |percent: u8| {
        let above = (left - crate::content::percent_of(boss.stats.health, percent.into())).max(0);
        left -= above;
        above.to_string()
    };
    floors.map(&mut take).collect::<Vec<_>>().join(" + ")
}

fn heading(view: &View, side: Side) -> Vec<String> {
    let level = &view.level;
    let of = level.wave_count().map(|count| format!(" of {count}")).unwrap_or_default();
    let mut lines = vec![
        format!("Wave: {}{of}", view.wave),
        format!("Sun: {}", view.sun(side)),
        format!("Plant food: {}", view.compost),
    ];
    let goal = view.progress.filter(|_| level.wave_count().is_none());
    lines.extend(goal.map(|goal| format!("{}: {} of {}", goal.what, goal.done, goal.needed)));
    lines.extend(view.time_left().map(|time| format!("Time left: {time}s")));
    lines.extend(level.lose.plants.map(|most| format!("Plants lost: {} of {most}", view.plants_lost)));
    lines.extend(level.lose.dead_line.map(|column| format!("Dead line: right of column {column}")));
    lines.extend(level.red_line.map(|column| format!("Red line: right of column {column}")));
    let roads =
        (1..).zip(&view.road_ends).filter(|(_, end)| level.red_line.is_some_and(|line| **end <= line));
    lines.extend(roads.map(|(row, end)| format!("Road: lane {row} takes zombies from column {end}")));
    lines.extend(level.parcels.as_ref().map(|_| format!("Parcels ticking: {}", view.ticking_in_all)));
    lines.extend(view.hint.map(|(first, second)| format!("Hint: swap {first} and {second}")));
    lines.extend(level.hazards.tide.as_ref().map(|tide| format!("Tide line: column {}", tide.line)));
    lines.extend(view.boss().map(|boss| format!("{}: {}", boss.kind, by_phases(boss))));
    lines.push(format!("Green: {}%", view.green));
    lines.extend(
        (view.wind != 0).then(|| format!("Wind: a row {}", if view.wind < 0 { "up" } else { "down" })),
    );
    let coming: Vec<String> =
        view.coming.iter().map(|it| format!("{} in lane {}", it.machine, it.row)).collect();
    lines.extend((!coming.is_empty()).then(|| format!("Next wave: {}", coming.join(", "))));
    lines
}

pub fn map(view: &View, side: Side) -> Vec<String> {
    let level = &view.level;
    let mut key: Vec<String> = Vec::new();
    let mut keyed = |mark: &str, meaning: &str| {
        let entry = format!("{mark} {meaning}");
        if !key.contains(&entry) {
            key.push(entry);
        }
        mark.to_owned()
    };
    // One column more than the board holds the machines that are walking in.
    let mut grid = vec![
        [String::new(), String::new()]
            .into_iter()
            .chain((1..=level.columns).map(|x| x.to_string()))
            .collect::<Vec<_>>(),
    ];
    for y in 1..=level.rows {
        let guard = if level.house == House::Sockets { "socket" } else { "mower" };
        let mut cells = vec![y.to_string(), if view.is_guarded(y) { guard } else { "-" }.to_owned()];
        for at in (1..=level.columns + 1).map(|x| Pos::new(x, y)) {
            let mut marks = Vec::new();
            if let Some(tile) = view.tile(at) {
                let (mark, meaning) = ground_of(view, at, tile);
                marks.push(keyed(&mark, &meaning));
                marks.extend(fixtures(tile).map(String::from));
                if let Some(count) = view.ticking_beside(at) {
                    keyed("[N]", "parcels ticking beside it");
                    marks.push(format!("[{count}]"));
                }
                if let Some(plant) = view.plant_at(at) {
                    let mut mark =
                        plant.gift.map_or(String::new(), |_| keyed("+", "has a gift from the plant behind"));
                    mark += &keyed(&plant.kind.def().label, &plant.kind.def().name);
                    mark.extend(plant.shaded.then(|| keyed("'", "in shade")));
                    mark.extend(plant.guarded.then(|| keyed("$", "must be kept alive")));
                    marks.push(mark);
                }
            }
            let machines: Vec<&UnitView> = machines_on(view, at).collect();
            for machine in machines.iter().take(3) {
                let (def, way) = (machine.kind.def(), if machine.side == Side::Plants { ">" } else { "<" });
                marks.push(keyed(&format!("{way}{}", def.label), &def.name));
            }
            marks.extend((machines.len() > 3).then(|| format!("+{}", machines.len() - 3)));
            marks.extend(view.suns.iter().any(|sun| sun.at == at).then(|| keyed("*", "sun")));
            marks.extend(view.dropped.iter().any(|it| it.at == at).then(|| keyed("#", "seed packet")));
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
    let rows: Vec<String> = view.rows_in_danger().iter().map(ToString::to_string).collect();
    heading(view, side)
        .into_iter()
        .chain(grid.iter().map(draw))
        .chain([format!("Key: {}", key.join(", "))])
        .chain(
            (side == Side::Plants && !rows.is_empty())
                .then(|| format!("Rows in danger: {}", rows.join(", "))),
        )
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

pub fn packets(view: &View, side: Side) -> Vec<String> {
    if side == Side::Machines {
        let offers = view.offers.iter();
        return offers
            .map(|it| format!("{}: cost {}, {}", it.machine, it.cost, readiness(it.usable, "placed")))
            .collect();
    }
    let cards = view.cards.iter();
    let mut lines: Vec<String> = cards
        .map(|it| format!("{}: cost {}, {}", it.plant, it.cost, readiness(it.usable, "planted")))
        .collect();
    lines.extend(
        view.upgrades.iter().map(|(from, to, cost)| format!("{from}: upgrade to {to} for {cost} sun")),
    );
    lines.extend(view.belt_wait.map(|wait| format!("The belt brings the next packet in {wait}s.")));
    if lines.is_empty() {
        lines.push("You have no seed packets.".into());
    }
    lines
}

/// A line for each status, with its time and how many times over it is held.
fn effects(unit: &UnitView) -> impl Iterator<Item = String> {
    let held = unit.statuses.iter().map(|held| {
        let times = if held.stacks > 1 { format!(" x{}", held.stacks) } else { String::new() };
        format!("{}{times}{}", held.status, held.left.map(|left| format!(": {left}s")).unwrap_or_default())
    });
    let lasting = [("encased", unit.encased), ("glowing", unit.glowing)];
    held.chain(lasting.into_iter().filter(|it| it.1).map(|it| it.0.to_owned()))
        .map(|line| format!("\t\t{line}"))
}

fn plant_block(view: &View, plant: &UnitView) -> Vec<String> {
    let (def, armor) = (plant.kind.def(), plant.toughness() - plant.health);
    let tags: Vec<&str> = plant.stats.traits.iter().map(Named::name).collect();
    let traits = [
        Some(format!("health: {}", plant.health)),
        (armor > 0).then(|| format!("armor: {armor}")),
        Some(format!("level: {}", plant.level)),
        def.family.map(|family| format!("family: {family}")),
        (!tags.is_empty()).then(|| format!("tags: {}", tags.join(", "))),
        (def.can_kill() && plant.stats.damage > 0).then(|| format!("damage: {}", plant.stats.damage)),
        view.reach_of(plant).words(&view.level).map(|reach| format!("reach: {reach}")),
        plant.gift.map(|family| format!("gift: {}", gift_words(family))),
        plant.shaded.then(|| "in shade".to_owned()),
        (plant.stats.pace != 100).then(|| format!("pace: {}%", plant.stats.pace)),
        plant.wait.is_running().then(|| format!("ready in: {}s", plant.wait)),
        plant.guarded.then(|| "must be kept alive".to_owned()),
        effects(plant).next().map(|_| "effects:".to_owned()),
    ];
    let traits = traits.into_iter().flatten().map(|line| format!("\t{line}"));
    [format!("{}:", plant.kind)].into_iter().chain(traits).chain(effects(plant)).collect()
}

fn machine_block(machine: &UnitView) -> Vec<String> {
    let mut lines = vec![
        format!("{}:", machine.kind),
        format!("\tposition: {}, {}", machine.x, machine.row),
        format!("\thealth: {}", machine.health),
        "\tarmor:".into(),
    ];
    lines.extend(machine.casings.iter().map(|worn| format!("\t\t{}: {}", worn.casing, worn.health)));
    lines.push("\teffects:".into());
    lines.extend(effects(machine));
    lines
}

pub fn machines(view: &View) -> Vec<String> {
    let lines: Vec<String> = view.machines().flat_map(machine_block).collect();
    if lines.is_empty() { vec!["There are no zombies on the lawn.".into()] } else { lines }
}

pub fn tile(view: &View, at: Pos) -> Result<Vec<String>, Refusal> {
    let tile =
        view.tile(at).ok_or(Refusal::OffLawn { at, columns: view.level.columns, rows: view.level.rows })?;
    let mut lines = vec![format!("Tile {at}: {}", ground_of(view, at, tile).1)];
    if let Cover::Tar { sets } = tile.cover {
        lines.push(format!("sets in: {}s", (sets - view.now).max(Time::ZERO)));
    }
    for (index, fixture) in fixtures(tile).enumerate() {
        lines.push(format!("{fixture}:"));
        lines.extend(
            tile.obstacle.filter(|_| index == 0).map(|obstacle| format!("\thealth: {}", obstacle.health)),
        );
    }
    lines.extend(view.ticking_beside(at).map(|count| format!("parcels ticking beside it: {count}")));
    lines.extend((tile.frost > 0).then(|| format!("frost level: {}", tile.frost)));
    lines.extend(view.plant_at(at).into_iter().flat_map(|plant| plant_block(view, plant)));
    for machine in machines_on(view, at) {
        lines.extend(machine_block(machine));
        lines.extend(view.reach_of(machine).words(&view.level).map(|reach| format!("\treach: {reach}")));
    }
    let suns = view.suns.iter().filter(|sun| sun.at == at);
    lines.extend(suns.map(|sun| format!("{} sun: {}", sun.kind, sun.amount)));
    lines.extend(view.dropped.iter().filter(|it| it.at == at).map(|it| format!("seed packet: {}", it.plant)));
    Ok(lines)
}

/// What each kind of marrow in hand would do, if it were rolled from a tile.
pub fn rolls(play: &Play, at: Pos) -> Vec<String> {
    let plants: BTreeSet<_> = play.view().cards.iter().map(|card| card.plant).collect();
    let describe = |plant| {
        let roll = play.roll(plant, at)?;
        let hits: Vec<String> = roll
            .hits
            .iter()
            .map(|(hit, gained)| format!("{} at {}%", hit.tile(), (100 + gained).max(0)))
            .collect();
        let hits = if hits.is_empty() { "nothing".into() } else { hits.join(", ") };
        Some(format!("{plant} from here: hits {hits}; destroys {}", roll.wrecks.len()))
    };
    plants.into_iter().filter_map(describe).collect()
}
