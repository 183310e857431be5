//! The coach's tips for the first level of each side game. Each follows from how the lawn stands.

use super::Tool;
use crate::battle::View;
use crate::content::{Side, Trait};

/// After this many waves, or lines, the player is left to get on with it.
const FIRST_WAVES: u32 = 3;
const FIRST_LINES: u32 = 15;

fn done(view: &View) -> u32 {
    view.progress.map_or(0, |progress| progress.done)
}

pub fn counts(view: &View) -> Option<String> {
    let loose = view.machines().next().filter(|_| !view.cards.is_empty());
    Some(match loose {
        Some(machine) => format!("That one was ticking. Plant in row {}.", machine.row),
        None if done(view) == 0 => "Open a parcel with a green label: Enter, or a click.".into(),
        None if !view.dropped.is_empty() => "Take the packet before it blows away: Enter, or a click.".into(),
        None if view.ticking.iter().any(|count| count.1 == 0) => {
            "Nothing ticks around a 0. Open those.".into()
        }
        None if view.ticking.is_empty() => return None,
        None => "A number counts the ticking parcels around it. Open them last.".into(),
    })
}

pub fn rolling(view: &View, tool: Tool) -> Option<String> {
    let tip = match tool {
        Tool::Card(_) => "A wide path hits harder. Enter, or a click, rolls it.",
        _ => "Press 1 or click a marrow, to see its path.",
    };
    (view.wave <= FIRST_WAVES && !view.cards.is_empty()).then(|| tip.into())
}

pub fn roads(view: &View, tool: Tool) -> Option<String> {
    let line = view.level.red_line.filter(|_| done(view) == 0)?;
    let (slot, paver) = view.offers.iter().enumerate().find(|it| it.1.machine.def().has(Trait::Paves))?;
    Some(if view.road_ends.iter().any(|&end| end <= line) {
        "The line has given way. Start machines from the road's end.".into()
    } else if view.machines().any(|unit| unit.is(Trait::Paves)) {
        "It paves each tile that it leaves.".into()
    } else if tool == Tool::Card(slot) {
        "Set it down by the red line: Enter, or a click.".into()
    } else {
        format!("First, a road. Press {} or click {}.", slot + 1, paver.machine)
    })
}

pub fn lines(view: &View) -> Option<String> {
    let upgrade = view.upgrades.iter().position(|upgrade| upgrade.2 <= view.sun(Side::Plants));
    Some(match (done(view), upgrade) {
        (0, _) => "Line up three: drag a plant, or Enter and an arrow.".into(),
        (FIRST_LINES.., _) => return None,
        (_, Some(slot)) => format!("Press {} or click the label, for a better crop.", slot + 1),
        _ => "Plants on tarmac sleep. A line there turns it green.".into(),
    })
}

pub fn captures(view: &View) -> Option<String> {
    let won = view.cards.iter().enumerate().find(|(_, card)| card.one_use);
    let tip = match won {
        Some((slot, card)) => {
            format!("That {} is yours, and free. Press {} or click it.", card.plant, slot + 1)
        }
        None => "Destroy a rooted machine on green, and its weed is yours.".into(),
    };
    (1..=FIRST_WAVES).contains(&view.wave).then_some(tip)
}
