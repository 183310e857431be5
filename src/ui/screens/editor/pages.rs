//! Which keys of a level are on which page, and what each is called there.

use std::collections::BTreeMap;

use super::cast::Cast;
use super::dial::{Dial, Dials};
use super::message::{Message, Tab};
use super::shelf::Bare;
use crate::content::yaml::{self, Value};
use crate::content::{Class, Goal, House, MachineId, Named, PlaceId, PlantId, Seeds, inline};
use crate::editor::{Edit, starter};

/// What each kind of `seeds` and `win` last was, so that turning past one loses nothing of it.
#[derive(Default)]
pub struct Memory(BTreeMap<String, String>);

impl Memory {
    /// A dial for a key that is one of several kinds, each with its label and its value at first.
    fn kinds(&mut self, dials: &Dials, key: &str, kinds: Vec<(&str, String)>) -> Dial {
        let kind_of = |value: &str| {
            format!("{key}.{}", value.trim_start_matches('{').split(':').next().unwrap_or(value))
        };
        let now = inline(dials.value(key));
        self.0.insert(kind_of(&now), now.clone());
        let place = kinds.iter().position(|it| kind_of(&it.1) == kind_of(&now));
        let recalled = |(label, first): (&str, String)| {
            (label.into(), self.0.get(&kind_of(&first)).cloned().unwrap_or(first))
        };
        dials.among(key, kinds.into_iter().map(recalled).collect(), place)
    }
}

impl Tab {
    pub fn dials(self, dials: &Dials, memory: &mut Memory) -> Vec<Dial> {
        match self {
            Self::Lawn => Vec::new(),
            Self::Place => place(dials),
            Self::Seeds => seeds(dials, memory),
            Self::Waves => waves(dials),
            Self::Rules => rules(dials, memory),
        }
    }
}

#[rustfmt::skip]
fn place(d: &Dials) -> Vec<Dial> {
    let places = PlaceId::all().map(|place| (place.title(), place.key())).chain([("None", "null")]);
    let tide = i64::from(d.level.columns * 2 / 3);
    vec![
        d.words("place", places).about("Place", "It gives the scenery. Some places are always dark."),
        d.switch("night").about("Night", "No sun falls at night."),
        d.number("columns", 1, "").about("Columns", "A new column repeats the last. What falls off the lawn goes, until you undo."),
        d.number("rows", 1, "").about("Rows", "A new row repeats the last. What falls off the lawn goes, until you undo."),
        d.number("hazards.lorry", 10, "%").about("Fly-tipping", "The chance that a machine of the final wave is tipped in off a lorry, well down its row."),
        d.number("hazards.chill", 5, "%").about("Chiller blasts", "The chance, for each row and wave, of a blast that frosts its plants."),
        d.number("hazards.gusts", 10, "%").about("Gusts", "The chance that a wave turns the wind, which bends drifting shots."),
        d.number("hazards.manholes", 1, "").about("Manholes", "The most manholes that a wave heaves up."),
        d.optional(("hazards.tide.line", "hazards.tide"), (tide, 1), "", "none").about("Tide to column", "The water comes and goes, and may reach this column."),
    ]
}

#[rustfmt::skip]
fn seeds(d: &Dials, memory: &mut Memory) -> Vec<Dial> {
    let starters = |wanted: fn(&PlantId) -> bool| {
        let plants: Vec<_> = PlantId::collection().filter(|it| it.def().starter).filter(wanted).collect();
        format!("{plants:?}")
    };
    let kinds = vec![
        ("Chosen", "{choice: {}}".into()),
        ("Given", format!("{{given: {}}}", starters(|_| true))),
        ("By post", format!("{{belt: {{pool: {}}}}}", starters(|it| !it.def().makes_sun()))),
        ("Every plant", "all".into()),
        ("None", "none".into()),
    ];
    let (each_once, counted) = ((Cast::Plants, false), (Cast::Plants, true));
    let common = [
        memory.kinds(d, "seeds", kinds).about("Seeds", "The player chooses packets, is given them, or gets free plants by post."),
        d.number("sun", 25, "").about("Sun at the start", "What the player has to spend at first."),
        d.switch("sky_sun").about("Sun falls", "Whether sun falls on the green by day."),
    ];
    let own = match d.level.seeds {
        Seeds::Choice(_) => vec![
            d.number("seeds.choice.slots", 1, "").about("Packets", "How many the player takes."),
            d.switch("seeds.choice.no_producers").about("No sun makers", "Bars every plant that makes sun."),
            d.text("seeds.choice.one_of", "any family").about("Only one of", "Families that allow one plant each, such as: spitters, hedges"),
            d.shelf("seeds.choice.pool", each_once, Bare::EveryPlant).about("To choose from", "With none here, the choice is from every plant."),
            d.shelf("seeds.choice.fixed", each_once, Bare::Pots).about("Must be taken", "These fill slots, and cannot be put back."),
            d.shelf("seeds.choice.barred", each_once, Bare::Pots).about("Barred", "These cannot be taken."),
        ],
        Seeds::Given(_) => vec![d.shelf("seeds.given", each_once, Bare::Pots).about("Packets given", "The player has these, at level 1.")],
        Seeds::Belt(_) => vec![
            d.number("seeds.belt.every", 1, " s").about("The post comes", "A free plant comes this often."),
            d.shelf("seeds.belt.pool", counted, Bare::Pots).about("In the post", "A plant that is here twice comes twice as often."),
        ],
        Seeds::All | Seeds::None => Vec::new(),
    };
    common.into_iter().chain(own).collect()
}

#[rustfmt::skip]
fn waves(d: &Dials) -> Vec<Dial> {
    if d.level.waves.is_none() {
        let first = yaml::to_tree(&starter().waves).unwrap_or(Value::Null);
        let add = Message::Change(vec![Edit::set("waves", inline(&first))]);
        return vec![Dial::line("waves", "none", Some([add.clone(), add.clone()]), add).about("Waves", "This level has no waves. Turn this to give it some.")];
    }
    let counted = (Cast::Walkers, true);
    vec![
        d.number("waves.count", 1, "").about("Waves", "Under any other goal than beating them, they go on past this at the last budget."),
        d.number("waves.budget", 10, "").about("First budget", "A wave is random machines whose costs add up to its budget."),
        d.number("waves.growth", 1, "%").about("Growth", "Each budget passes the one before by this much."),
        d.number("waves.flag", 10, "%").about("Final wave", "Its budget, against the one before."),
        d.number("waves.first", 5, " s").about("First comes at", "The time that the player has to get ready."),
        d.optional(("waves.patience", "waves.patience"), (25, 5), " s", "no limit").about("Longest wait", "The next wave comes by then, however the last is faring."),
        d.switch("waves.on_call").about("Wait to be called", "The player plants at leisure, and then calls the first wave."),
        d.switch("waves.top_up").about("Top up written", "What a written wave leaves of its budget is spent on the roster."),
        d.text("waves.rows", "all").about("Rows used", "The rows that machines come down, such as: 1, 2, 5"),
        super::chart::dial().about("Budgets", "Pick a wave, and open it to write it out machine by machine."),
        d.shelf("waves.roster", counted, Bare::Street).about("Roster", "Waves are drawn from these. One that is here twice comes twice as often."),
        d.shelf("waves.late", counted, Bare::Street).about("In the second half", "These join the roster half way through."),
    ]
}

#[rustfmt::skip]
fn rules(d: &Dials, memory: &mut Memory) -> Vec<Dial> {
    let level = d.level;
    let goals = [
        ("Beat the waves", "waves", true),
        ("Destroy machines", "{kills: 40}", true),
        ("Make sun", "{sun: 2000}", true),
        ("Hold out", "{survive: 240}", true),
        ("Beat a boss", "boss", true),
        ("Open the parcels", "parcels", level.parcels.is_some()),
        ("Make lines", "{lines: 40}", level.swaps.is_some()),
        ("Reach the sockets", "sockets", level.horde.is_some()),
    ];
    let goals = goals.into_iter().filter(|it| it.2).map(|it| (it.0, it.1.into())).collect();
    let bosses = MachineId::all().filter(|it| it.def().class == Class::Boss).map(|it| (it.name(), it.key()));
    let amount = match level.win {
        Goal::Kills(_) => Some(d.number("win.kills", 5, "").about("Machines", "How many must be destroyed.")),
        Goal::Sun(_) => Some(d.number("win.sun", 100, "").about("Sun", "How much the plants must make.")),
        Goal::Survive(_) => Some(d.number("win.survive", 10, " s").about("For", "How long the shed must be held.")),
        Goal::Lines(_) => Some(d.number("win.lines", 5, "").about("Lines", "How many must be made.")),
        Goal::Boss => Some(d.words("boss", bosses).about("Boss", "It starts in the last column, and the waves are its escort.")),
        _ => None,
    };
    let has_sockets = level.horde.is_some() || level.house == House::Sockets;
    let guards = [("Geese", "geese"), ("Nothing", "open")].into_iter().chain(has_sockets.then_some(("Sockets", "sockets")));
    let optional = |key, steps, unit| d.optional((key, key), steps, unit, "never");
    [
        d.text("name", "").about("Name", "What the level is called, in up to 40 characters."),
        d.text("idea", "...").about("Idea", "What sets it apart, in a line."),
        d.text("about", "...").about("Advice", "Shown before the level starts."),
        memory.kinds(d, "win", goals).about("Goal", "What wins the level."),
    ]
    .into_iter()
    .chain(amount)
    .chain([
        d.words("house", guards).about("At the shed", "What ends each row. A goose charges once."),
        d.optional(("red_line", "red_line"), (i64::from(level.columns / 2), 1), "", "the end").about("Plant up to", "Nothing can be planted past this."),
        optional("lose.dead_line", (2, 1), "").about("Lost at column", "The level is lost if a machine enters this column."),
        optional("lose.plants", (5, 1), "").about("Lost with plants", "The level is lost when this many plants are."),
        optional("lose.time", (300, 30), " s").about("Lost after", "The level is lost when this time is up."),
        d.number("green", 5, "%").about("Green to aim for", "The share of green, as the last wave enters, that the level asks for."),
    ])
    .collect()
}
