//! The line of words under the lawn: what is pointed at, and what planting here would do.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::cards::{Card, Goods};
use crate::app::Play;
use crate::battle::{Feature, Find, ObstacleKind, ParcelMark, Refusal, Roll, Tile, UnitView, View};
use crate::content::{Class, FamilyId, Named, PlantId, Pos, Rgb, Slide, Trait, Traits};
use crate::ui::surface::{Surface, bold, columns, ink, sentence, width_of};
use crate::ui::widgets::gift_of;
use crate::ui::{Theme, voice};

pub type Words = Vec<(String, Style)>;

pub fn draw(surface: &mut Surface, line: Rect, words: &Words) {
    surface.fill(line, surface.theme.background);
    words.iter().fold(columns(line, 1, u16::MAX), |rest, (text, style)| surface.text(rest, text, *style));
}

/// A thing said at its fullest, or else briefly.
fn fitted(room: u16, say: impl Fn(bool) -> Words) -> Words {
    let full = say(true);
    if full.iter().map(|(text, _)| width_of(text)).sum::<u16>() <= room { full } else { say(false) }
}

fn gift(family: FamilyId, is_full: bool) -> &'static str {
    if is_full { gift_of(family) } else { gift_of(family).split(',').next().unwrap_or_default() }
}

fn heading(card: Card, theme: &Theme) -> (String, Style) {
    let cost = card.cost.map(|cost| format!(", {cost} sun")).unwrap_or_default();
    (format!("{}{cost}.", card.goods.name()), bold(theme.text))
}

/// What a label offers.
pub fn about(card: Card, theme: &Theme, room: u16) -> Words {
    let about = format!(" {}", &*card.goods.kind().def().about);
    fitted(room, |is_full| match is_full {
        true => vec![heading(card, theme), (about.clone(), ink(theme.dim))],
        false => vec![(about.trim_start().to_owned(), ink(theme.text))],
    })
}

fn shade(traits: Traits, theme: &Theme) -> Option<(&'static str, Rgb)> {
    match traits.has(Trait::LovesShade) {
        _ if traits.has(Trait::Tall) => None,
        true => Some(("thrives in shade", theme.good)),
        false => Some(("slowed by shade", theme.bad)),
    }
}

/// What a packet that is not yet ready is waiting for.
fn wait_for(refusal: Refusal) -> Option<String> {
    match refusal {
        Refusal::Recharging { left, .. } => Some(format!(" Ready in {}s.", left.whole_secs())),
        Refusal::TooLittleSun { cost, have, .. } => Some(format!(" Needs {} more sun.", cost - have)),
        _ => None,
    }
}

fn of_roll(roll: &Roll, theme: &Theme) -> Words {
    let Some(&(_, gained)) = roll.hits.first() else {
        return vec![("From here it hits nothing.".into(), ink(theme.dim))];
    };
    let (state, colour) = match gained {
        ..0 => ("bruised to", theme.bad),
        0 => ("at", theme.text),
        _ => ("swollen to", theme.good),
    };
    vec![
        (format!("Hits {}, and destroys {}.", roll.hits.len(), roll.wrecks.len()), bold(theme.text)),
        (format!(" It arrives {state} {}%.", (100 + gained).max(0)), ink(colour)),
    ]
}

/// What putting a card's goods on a tile would do, or why it cannot be done. Over a plant, that says nothing.
pub fn placing(play: &Play, card: Card, at: Pos, theme: &Theme, room: u16) -> Option<Words> {
    if let Goods::Seed(plant, _) = card.goods
        && let Some(roll) = play.roll(plant, at)
    {
        return Some(of_roll(&roll, theme));
    }
    match (play.check(card.goods.order(at)), card.goods) {
        _ if play.view().tile(at)?.parcel.is_some() => None,
        (_, Goods::Seed(..)) if play.view().plant_at(at).is_some() => None,
        (Err(_), _) if !units_on(play.view(), at).is_empty() => None,
        (
            checked @ (Ok(()) | Err(Refusal::TooLittleSun { .. } | Refusal::Recharging { .. })),
            Goods::Seed(plant, level),
        ) => Some(fitted(room, |is_full| {
            let wait = checked.err().and_then(wait_for).map(|wait| (wait, ink(theme.bad)));
            let mut prospect = prospect(play.foreseen(), (plant, level), at, theme, is_full);
            prospect.splice(..0, wait);
            let heading = heading(card, theme);
            let width: u16 = prospect.iter().chain([&heading]).map(|(text, _)| width_of(text)).sum();
            let heading = (is_full || width <= room).then_some(heading);
            heading.into_iter().chain(prospect).collect()
        })),
        (Ok(()), _) => Some(about(card, theme, room)),
        (Err(refusal), _) => Some(vec![(sentence(&voice::reworded(&refusal.to_string())), ink(theme.dim))]),
    }
}

/// Whether a gift could pass to or from a tile.
pub fn has_neighbour(view: &View, at: Pos) -> bool {
    [-1, 1].into_iter().any(|by| view.plant_at(Pos::new(at.x + by, at.y)).is_some())
}

fn prospect(view: &View, (plant, level): (PlantId, u8), at: Pos, theme: &Theme, is_full: bool) -> Words {
    let prospect = view.prospect(plant, level, at);
    let passing = |verb: &str, link: &str, by: i32, family: FamilyId| {
        let other = view.plant_at(Pos::new(at.x + by, at.y)).filter(|_| is_full);
        // A gift that comes from a diagonal is not that of the plant behind.
        let other = other.filter(|other| by > 0 || other.kind.def().family == Some(family));
        let other = other.map(|other| format!("{link}{}", other.kind.name())).unwrap_or_default();
        (format!(" {verb}{other}: {}.", gift(family, is_full)), bold(family.def().colour))
    };
    let mut words = Words::new();
    words.extend(prospect.gets.map(|family| passing("Gets", " from ", -1, family)));
    words.extend(prospect.gives.map(|family| passing("Gives", " ", 1, family)));
    if words.is_empty() && has_neighbour(view, at) {
        words.push((" No gift here.".into(), ink(theme.dim)));
    }
    let own = shade(prospect.stats(&view.level, plant, level).traits, theme).filter(|_| prospect.shaded);
    words.extend(own.map(|(text, colour)| (format!(" {}.", sentence(text)), ink(colour))));
    let under: Vec<&str> =
        prospect.shades.iter().filter_map(|&at| Some(view.plant_at(at)?.kind.name())).collect();
    if !prospect.shades.is_empty() {
        let whom = if under.is_empty() || !is_full { "above and below".into() } else { under.join(" and ") };
        words.push((format!(" Shades {whom}."), ink(theme.gem)));
    }
    let reach = view.reach(plant, level, at).words(&view.level);
    words.extend(reach.map(|reach| (format!(" Reach: {reach}."), ink(theme.text))));
    words
}

fn unit(view: &View, unit: &UnitView, theme: &Theme, is_full: bool) -> Words {
    let mut words = vec![(unit.kind.name().to_owned(), bold(theme.text))];
    if unit.kind.def().class == Class::Fixture {
        words.push((format!(": {}", &*unit.kind.def().about), ink(theme.dim)));
        return words;
    }
    words.push((format!(" ♥{}/{}", unit.health, unit.stats.health), ink(theme.text)));
    let mut note = |text: String, colour| words.push((format!(" · {text}"), ink(colour)));
    if let Some(reach) = view.reach_of(unit).words(&view.level) {
        note(format!("reach {reach}"), theme.text);
    }
    for worn in &unit.casings {
        note(format!("{} {}", &*worn.casing.def().name, worn.health), theme.dim);
    }
    if let Some(family) = unit.gift {
        note(format!("gift: {}", gift(family, is_full)), family.def().colour);
    }
    if let Some((text, colour)) = shade(unit.stats.traits, theme).filter(|_| unit.shaded) {
        note(text.into(), colour);
    }
    for held in &unit.statuses {
        let (def, times) =
            (held.status.def(), if held.stacks > 1 { format!(" ×{}", held.stacks) } else { String::new() });
        let about =
            def.about.as_deref().filter(|_| is_full).map(|about| format!(": {about}")).unwrap_or_default();
        note(format!("{}{times}{about}", held.status.key().replace('-', " ")), theme.accent);
    }
    let marks = [(unit.guarded, "listed"), (unit.encased, "frozen in"), (unit.glowing, "holds compost")];
    marks.into_iter().filter(|mark| mark.0).for_each(|(_, text)| note(text.into(), theme.accent));
    words
}

/// What is on a tile that has no unit, unless that is only grass.
fn ground(tile: &Tile) -> Option<String> {
    if let Some(obstacle) = tile.obstacle {
        let find = match obstacle.kind {
            ObstacleKind::Manhole(Some(Find::Sun)) => ", with sun under it",
            ObstacleKind::Manhole(Some(Find::Compost)) => ", with compost under it",
            _ => "",
        };
        return Some(format!(
            "{} ♥{}{find}. It stops straight shots.",
            obstacle.kind.name(),
            obstacle.health
        ));
    }
    Some(match (tile.parcel, tile.feature) {
        (Some(ParcelMark::Plain), _) => "a parcel, unlabelled.".into(),
        (Some(ParcelMark::Seeds), _) => "a parcel of seeds.".into(),
        (Some(ParcelMark::Large), _) => "a crate, with something heavy in it.".into(),
        (_, Some(Feature::Gap)) => "a gap. Nothing roots in it.".into(),
        (_, Some(Feature::Roller(slide))) => {
            format!("rollers, which move machines a row {}.", if slide == Slide::Up { "up" } else { "down" })
        }
        _ if tile.water => "water.".into(),
        _ if tile.salt.is_running() => format!("salted, and barren for {}s.", tile.salt.whole_secs()),
        _ if tile.is_green() => return None,
        _ => format!("{}.", tile.cover.name()),
    })
}

/// The plant on a tile, and the foremost machine.
pub fn units_on(view: &View, at: Pos) -> Vec<&UnitView> {
    let machines = view.machines().filter(|it| it.covers(at));
    let machine = machines.min_by_key(|it| (it.kind.def().class != Class::Part, it.x));
    view.plant_at(at).into_iter().chain(machine).collect()
}

/// The units on a tile, or else its ground.
pub fn pointed(view: &View, at: Pos, theme: &Theme, room: u16) -> Option<Words> {
    let here = units_on(view, at);
    if here.is_empty() {
        let packet =
            view.dropped.iter().find(|it| it.at == at).map(|it| format!("a packet of {}.", it.plant));
        let count = || {
            view.ticking_beside(at).map(|count| {
                format!(
                    "{count} of the closed parcels around it {}.",
                    if count == 1 { "ticks" } else { "tick" }
                )
            })
        };
        return Some(vec![(
            sentence(&packet.or_else(count).or_else(|| ground(view.tile(at)?))?),
            ink(theme.text),
        )]);
    }
    Some(fitted(room, |is_full| {
        here.iter()
            .map(|it| unit(view, it, theme, is_full))
            .collect::<Vec<_>>()
            .join(&("   ".into(), Style::new()))
    }))
}
