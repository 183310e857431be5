//! Teaches by doing, as a level's data asks: one tip at a time, each gone once the player has followed it.

use super::{Tool, side_tips};
use crate::app::Play;
use crate::battle::{Card, Cover, Event, View};
use crate::content::{FamilyId, Lesson, PlantId, Side, Time, Trait};
use crate::player::{Control, Settings};
use crate::ui::keys;
use crate::ui::widgets::{LEAF, gift_of};

/// How long a tip that asks for nothing stays.
const READING: Time = Time::secs(12);
/// The waves in which a row in danger is pointed out.
const FIRST_WAVES: u32 = 3;
/// How many sun makers the first level asks for.
const FIRST_BED: usize = 3;

/// What the player has done so far.
#[derive(Default)]
pub struct Coach {
    pub has_paused: bool,
    has_collected: bool,
    has_fed: bool,
    has_cracked: bool,
    has_saved_tar: bool,
    has_rooted_in_tarmac: bool,
    has_planted_in_shade: bool,
    /// When each of these first came about.
    greened: Option<Time>,
    gifted: Option<(Time, PlantId, FamilyId)>,
    shaded: Option<Time>,
    /// The battle's time, as last seen.
    now: Time,
}

/// What a tip needs to know of the player's hands.
struct Pupil<'a> {
    view: &'a View,
    tool: Tool,
    settings: &'a Settings,
}

impl Pupil<'_> {
    fn key(&self, control: Control) -> String {
        keys::name(keys::from_char(self.settings.key(control)))
    }

    fn card(&self, wanted: impl Fn(PlantId) -> bool) -> Option<(usize, &Card)> {
        self.view.cards.iter().enumerate().find(|(_, card)| wanted(card.plant))
    }

    fn danger(&self) -> Option<String> {
        let row = self.view.rows_in_danger().first().copied().filter(|_| self.view.wave <= FIRST_WAVES)?;
        Some(format!("The ! marks a row in danger. Row {row} needs a plant that fights."))
    }

    /// Says why to pick a packet and, once it is in hand, where it goes. Nothing is asked that cannot be done yet.
    fn plant(&self, wanted: impl Fn(PlantId) -> bool, why: &str, place: &str) -> Option<String> {
        let (slot, Card { plant, .. }) = self.card(wanted).filter(|(_, card)| card.usable.is_ok())?;
        Some(match self.tool {
            Tool::Card(held) if held == slot => format!("Plant it {place}: arrows and Enter, or a click."),
            _ => format!("{why} Press {} or click {plant}.", slot + 1),
        })
    }
}

fn is_gunner(plant: PlantId) -> bool {
    plant.def().can_kill() && !plant.def().is_one_shot()
}

fn has(plant: PlantId, wanted: Trait) -> bool {
    plant.def().has(wanted)
}

impl Coach {
    pub fn observe(&mut self, event: &Event) {
        match *event {
            Event::SunCollected { .. } => self.has_collected = true,
            Event::Fed { .. } => self.has_fed = true,
            Event::Planted { plant, .. } => self.has_rooted_in_tarmac |= has(plant, Trait::RootsInTarmac),
            Event::GroundChanged { to: Cover::Cracked { .. }, .. } => self.has_cracked = true,
            Event::GroundChanged { from: Cover::Tar { .. }, to: Cover::Green, .. } => {
                self.has_saved_tar = true
            }
            Event::GroundChanged { to: Cover::Green, .. } => _ = self.greened.get_or_insert(self.now),
            _ => {}
        }
    }

    /// Notes what no event tells.
    pub fn follow(&mut self, view: &View) {
        self.now = view.now;
        if view.level.teaches.is_none() {
            return;
        }
        let is_shady = view.plants().any(|plant| plant.is(Trait::Tall));
        self.shaded = self.shaded.or(is_shady.then_some(view.now));
        // What the level itself planted teaches nothing.
        for plant in view.plants().filter(|plant| plant.born.is_running()) {
            self.gifted = self.gifted.or_else(|| Some((view.now, plant.kind.plant()?, plant.gift?)));

            self.has_planted_in_shade |= plant.shaded && plant.is(Trait::LovesShade);
        }
    }

    pub fn tip(&self, play: &Play, tool: Tool, settings: &Settings) -> Option<String> {
        let pupil = Pupil { view: play.view(), tool, settings };
        let level = &pupil.view.level;
        if play.is_live() {
            return (pupil.view.now < READING * 2).then(|| opening(play.side).into());
        }
        let lesson = || match level.teaches? {
            Lesson::Tarmac => pupil.danger().or_else(|| self.tarmac(&pupil)).or_else(|| self.feeding(&pupil)),
            Lesson::Companions => {
                self.companions().or_else(|| self.pausing(&pupil)).or_else(|| self.feeding(&pupil))
            }
            Lesson::Shade => self.shade(&pupil),
            Lesson::Counts => side_tips::counts(pupil.view),
            Lesson::Rolling => side_tips::rolling(pupil.view, tool),
            Lesson::Roads => side_tips::roads(pupil.view, tool),
            Lesson::Lines => side_tips::lines(pupil.view),
            Lesson::Captures => side_tips::captures(pupil.view),
        };
        level.tutorial.then(|| self.planting(&pupil)).flatten().or_else(lesson)
    }

    fn is_fresh(&self, since: Time) -> bool {
        self.now < since + READING
    }

    fn planting(&self, pupil: &Pupil) -> Option<String> {
        let view = pupil.view;
        let count = |wanted: fn(PlantId) -> bool| {
            view.plants().filter_map(|it| it.kind.plant()).filter(|&it| wanted(it)).count()
        };
        let is_open =
            |row: &i32| !view.plants().any(|it| it.row == *row && it.kind.plant().is_some_and(is_gunner));
        let open_row = view.units.iter().filter(|unit| unit.hostile).map(|unit| unit.row).find(is_open);
        let makes_sun = |plant: PlantId| plant.def().makes_sun();
        let defend = || {
            let row = open_row.filter(|_| count(is_gunner) < FIRST_BED)?;
            pupil.plant(is_gunner, &format!("A machine is in row {row}."), &format!("in row {row}"))
        };
        let collect = || {
            let key = pupil.key(Control::Collect);
            (!view.suns.is_empty() && !self.has_collected)
                .then(|| format!("Sun pays for plants. Point at it, or press {key}."))
        };
        let invest = || {
            let why = if count(makes_sun) == 0 { "First, you need sun." } else { "More flowers, more sun." };
            pupil
                .plant(makes_sun, why, "by the shed")
                .filter(|_| count(makes_sun) < FIRST_BED && open_row.is_none())
        };
        let wait = || {
            let (_, card) = pupil.card(makes_sun).filter(|_| count(makes_sun) == 1 && open_row.is_none())?;
            card.wait.is_running().then(|| "A label takes a moment to recharge.".into())
        };
        defend().or_else(collect).or_else(invest).or_else(|| self.feeding(pupil)).or_else(wait)
    }

    /// Compost comes by chance, so each of the first levels is ready to explain it.
    fn feeding(&self, pupil: &Pupil) -> Option<String> {
        let key = pupil.key(Control::Feed);
        (pupil.view.compost > 0 && !self.has_fed)
            .then(|| format!("Compost: press {key} on a plant, or click ● and then the plant."))
    }

    fn tarmac(&self, pupil: &Pupil) -> Option<String> {
        let view = pupil.view;
        if !self.has_saved_tar && view.tiles.iter().any(|tile| matches!(tile.cover, Cover::Tar { .. })) {
            return Some("Wet tar. Plant on it before it sets, and the tile stays green.".into());
        }
        if self.greened.is_some_and(|since| self.is_fresh(since)) {
            return Some(format!(
                "Ground won. Have {}% green by the last wave, for a {LEAF}.",
                view.level.green
            ));
        }
        let root = || {
            let breaks = |plant| has(plant, Trait::RootsInTarmac);
            pupil
                .plant(breaks, "On tarmac, machines are quick and tough.", "on tarmac")
                .filter(|_| !self.has_rooted_in_tarmac)
        };
        let crack = || "Stop a machine on tarmac: it cracks, and green gets in.".into();
        root().or_else(|| (!self.has_cracked && view.wave > 0).then(crack))
    }

    fn companions(&self) -> Option<String> {
        match self.gifted {
            None => Some("Plant just right of another family's plant, to get its gift.".into()),
            Some((since, plant, family)) => {
                self.is_fresh(since).then(|| format!("That root brings {plant} a gift: {}.", gift_of(family)))
            }
        }
    }

    /// It follows the lesson on gifts, which are what is most worth planning.
    fn pausing(&self, pupil: &Pupil) -> Option<String> {
        let is_due = !self.has_paused && self.is_fresh(self.gifted?.0 + READING);
        is_due.then(|| {
            format!("To look about and plan in peace, press {} or click ||.", pupil.key(Control::Pause))
        })
    }

    fn shade(&self, pupil: &Pupil) -> Option<String> {
        let Some(since) = self.shaded else {
            return pupil.plant(|plant| has(plant, Trait::Tall), "Tall plants cast shade.", "anywhere");
        };
        match pupil.card(|plant| has(plant, Trait::LovesShade)) {
            Some(_) if self.has_planted_in_shade || self.now > since + READING * 4 => None,
            Some((_, card)) => {
                Some(format!("Shade slows most plants, but {} thrives. Try it there.", card.plant))
            }
            None => self.is_fresh(since).then(|| "Most plants act more slowly on the hatched tiles.".into()),
        }
    }
}

/// A versus match starts at once, with no briefing to read.
fn opening(side: Side) -> &'static str {
    match side {
        Side::Plants => "No geese. Plant left of the red line, and outlast the clock.",
        Side::Machines => "Your sun grows by itself. Set machines down right of the red line.",
    }
}
