//! What is offered after a month.

use serde::{Deserialize, Serialize};

use super::seed::Draw;
use super::{MAX_SEEDS, Run, almanac};
use crate::content::{MAX_PLANT_LEVEL, MAX_TOOLS, Named, PlantId, ToolId};

const OFFERS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Offer {
    Seed(PlantId),
    /// To this level, for the packet and for all that stand on the lawn.
    Upgrade(PlantId, u8),
    Tool(ToolId),
}

impl Offer {
    pub fn kind(self) -> &'static str {
        match self {
            Self::Seed(_) => "Seed",
            Self::Upgrade(..) => "Upgrade",
            Self::Tool(_) => "Tool",
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Seed(plant) => plant.to_string(),
            Self::Upgrade(plant, level) => format!("{plant} {level}"),
            Self::Tool(tool) => tool.to_string(),
        }
    }

    /// What it would do for a run.
    pub fn about(self, run: &Run) -> String {
        match self {
            Self::Seed(plant) => format!("{} sun. {}", plant.def().at(1).cost, plant.def().about),
            Self::Upgrade(plant, level) => {
                let held = run.seeds.iter().find(|seed| seed.0 == plant).map_or(1, |seed| seed.1);
                let steps =
                    (2..).zip(&plant.def().upgrades).filter(|(to, _)| (held + 1..=level).contains(to));
                steps.map(|(_, step)| format!("{}.", step.about)).collect::<Vec<_>>().join(" ")
            }
            Self::Tool(tool) => tool.def().about.to_string(),
        }
    }
}

/// One of each kind. Where a kind has run out, or there is no room for it, the others make up the number.
pub(super) fn draw(run: &Run, more: u8) -> Vec<Offer> {
    let (almanac, mut dice) = (almanac(), run.seed.dice(Draw::Offers(more), run.survived));
    // Whole lists are shuffled before any is sifted, so that players of one seed meet the same things.
    let mut seeds = dice.sample(PlantId::collection().collect(), usize::MAX);
    let mut tools = dice.sample(ToolId::all().collect(), usize::MAX);
    let mut held = dice.sample(run.seeds.clone(), usize::MAX);
    seeds.retain(|plant| {
        run.seeds.len() < MAX_SEEDS
            && !almanac.barred.contains(plant)
            && run.seeds.iter().all(|it| it.0 != *plant)
    });
    tools.retain(|tool| run.tools.len() < MAX_TOOLS && !run.tools.contains(tool));
    held.retain(|seed| seed.1 < MAX_PLANT_LEVEL);
    // A plant that is in use comes before one that is not.
    held.sort_by_key(|seed| run.plot.plants.iter().all(|it| it.0 != seed.0));
    let raised = |(plant, level): (PlantId, u8)| {
        Offer::Upgrade(plant, level.saturating_add(almanac.raises).min(MAX_PLANT_LEVEL))
    };
    let kinds: [Vec<Offer>; OFFERS] = [
        seeds.into_iter().map(Offer::Seed).collect(),
        tools.into_iter().map(Offer::Tool).collect(),
        held.into_iter().map(raised).collect(),
    ];
    let by_turns = (0..OFFERS).flat_map(|turn| kinds.iter().filter_map(move |kind| kind.get(turn).copied()));
    by_turns.take(OFFERS).collect()
}
