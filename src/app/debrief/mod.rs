//! A finished level in words, for the result and for `show result` alike. It uses `battle` and `content`.

mod advice;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{App, Error, Finished, Reply, minutes};
use crate::battle::{Deed, Ending, Leaves, Loss, Tally, View};
use crate::content::{House, PlantId, Time};

/// Each deed that is told: its words for one and for many, and roughly how much damage one is worth.
const DEEDS: [(Deed, &str, &str, u64); 9] = [
    (Deed::Damage, "damage", "damage", 1),
    (Deed::Wrecks, "wreck", "wrecks", 100),
    (Deed::SunMade, "sun made", "sun made", 4),
    (Deed::SunSaved, "sun saved", "sun saved", 4),
    (Deed::TilesWon, "tile won", "tiles won", 150),
    (Deed::HarmTaken, "harm taken", "harm taken", 1),
    (Deed::Mended, "mended", "mended", 1),
    (Deed::Hindered, "hindrance", "hindrances", 10),
    (Deed::Helped, "good turn", "good turns", 10),
];

/// What all the plants of one kind did.
pub struct Showing {
    pub plant: PlantId,
    /// How many of them the player planted.
    pub planted: u32,
    /// Each deed that it has to its name, the weightiest first.
    pub deeds: Vec<String>,
    worth: u64,
}

impl Showing {
    fn of(plant: PlantId, tally: &Tally) -> Self {
        let told = |(deed, one, many, worth): (Deed, &str, &str, u64)| {
            let count = Some(tally.of(plant, deed)).filter(|&count| count > 0)?;
            Some((u64::from(count) * worth, deed, format!("{count} {}", if count == 1 { one } else { many })))
        };
        let mut deeds: Vec<(u64, Deed, String)> = DEEDS.into_iter().filter_map(told).collect();
        // Any plant can be eaten, so that comes after what it is for.
        deeds.sort_by_key(|deed| (deed.1 == Deed::HarmTaken, Reverse(deed.0)));
        let worth = deeds.iter().map(|deed| deed.0).sum();
        let deeds = deeds.into_iter().map(|deed| deed.2).chain((worth == 0).then(|| "stood by".into()));
        Self { plant, planted: tally.of(plant, Deed::Planted), deeds: deeds.collect(), worth }
    }

    pub fn heading(&self) -> String {
        if self.planted > 1 { format!("{} ×{}", self.plant, self.planted) } else { self.plant.to_string() }
    }
}

pub struct Debrief {
    /// The time, and the green held.
    pub figures: String,
    /// For a win in the adventure, each leaf: whether it was earned, and why or why not.
    pub leaves: Vec<(bool, String)>,
    /// The most useful first.
    pub showings: Vec<Showing>,
    /// For a loss: what broke through and where, and one thing to do otherwise.
    pub breach: Option<String>,
    pub hint: Option<String>,
}

fn clock(time: Time) -> String {
    minutes(time.whole_secs().max(0) as u64)
}

fn reasons(view: &View, leaves: Leaves) -> Vec<(bool, String)> {
    let rows: Vec<String> =
        (1..=view.level.rows).filter(|&row| !view.has_goose(row)).map(|row| row.to_string()).collect();
    let geese = match rows.as_slice() {
        _ if view.level.house != House::Geese => "No geese were on duty".into(),
        [] => "No goose was disturbed".into(),
        [row] => format!("The goose in row {row} had to step in"),
        _ => format!("The geese in rows {} had to step in", rows.join(", ")),
    };
    let green = format!("{}% green at the last wave, with {}% asked", leaves.green, view.level.green);
    vec![(true, "The level was won".into()), (leaves.is_green_enough, green), (leaves.has_every_goose, geese)]
}

fn breach(view: &View, tally: &Tally) -> Option<String> {
    let outcome = view.outcome?;
    let fall = |which: &str, &Loss { plant, at, by, .. }: &Loss| match by {
        Some(machine) => format!("{machine} destroyed {which} {plant} at {at}."),
        None => format!("The ground took {which} {plant} at {at}."),
    };
    match (outcome.ending, outcome.intruder) {
        (Ending::LineCrossed, Some((machine, row))) => {
            Some(format!("{machine} crossed the line in row {row}."))
        }
        (_, Some((machine, row))) => {
            let goose = tally.goose_charged(row).map(|time| format!(", whose goose went at {}", clock(time)));
            Some(format!("{machine} broke through in row {row}{}.", goose.unwrap_or_default()))
        }
        (Ending::GuardedPlantLost, _) => {
            tally.losses().iter().rfind(|it| it.guarded).map(|it| fall("the listed", it))
        }
        (Ending::TooManyPlantsLost, _) => tally.losses().last().map(|it| fall("one too many, the", it)),
        (Ending::TimeUp | Ending::OutOfMachines, _) => {
            view.progress.map(|it| format!("{}: {} of {}.", it.what, it.done, it.needed))
        }
        _ => None,
    }
}

impl Debrief {
    /// `owned` are the plants that a hint may send the player to, beyond those that they brought.
    pub(super) fn of(
        play: &super::Play,
        is_won: bool,
        leaves: Option<Leaves>,
        owned: BTreeSet<PlantId>,
    ) -> Self {
        let (view, blank) = (play.view(), Tally::default());
        let tally = view.tally.as_ref().unwrap_or(&blank);
        let mut showings: Vec<Showing> = tally.plants().map(|plant| Showing::of(plant, tally)).collect();
        showings.sort_by_key(|showing| Reverse(showing.worth));
        Self {
            figures: format!("Time {} · {}% green held", clock(view.now), view.green),
            leaves: leaves.map(|leaves| reasons(view, leaves)).unwrap_or_default(),
            showings,
            breach: breach(view, tally).filter(|_| !is_won),
            hint: (!is_won).then(|| advice::Case { view, tally, owned }.hint(play.side)).flatten(),
        }
    }

    fn lines(&self) -> impl Iterator<Item = String> {
        let leaf = |(is_earned, why): &(bool, String)| {
            format!("Leaf {}: {why}.", if *is_earned { "earned" } else { "missed" })
        };
        let showing =
            |it: &Showing| format!("{}: {} planted, {}.", it.plant, it.planted, it.deeds.join(", "));
        (self.breach.clone().into_iter())
            .chain([format!("{}.", self.figures.replace(" ·", ","))])
            .chain(self.leaves.iter().map(leaf))
            .chain(self.showings.iter().map(showing))
            .chain(self.hint.iter().map(|hint| format!("Hint: {hint}")))
    }
}

impl App {
    pub(super) fn show_result(&mut self) -> Reply {
        let Finished { is_won, debrief, summary, .. } =
            self.finished.as_ref().ok_or(Error::NoLevelTo("show the result of"))?;
        let verdict = format!("Result: {}.", if *is_won { "won" } else { "lost" });
        let lines: Vec<String> =
            [verdict].into_iter().chain(debrief.lines()).chain(summary.clone()).collect();
        self.say_all(lines)
    }
}
