//! Plantings that wait for time to move. They are checked by being carried out on a copy of the battle.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::Match;
use crate::battle::{Battle, Order, Refusal, View};
use crate::content::{Kind, MachineId, PlantId, Pos};

/// An order that can be planned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Planned {
    Plant(PlantId, Pos),
    Machine(MachineId, Pos),
}

impl Planned {
    pub fn of(order: Order) -> Option<Self> {
        match order {
            Order::Plant { plant, at } => Some(Self::Plant(plant, at)),
            Order::PlaceMachine { machine, at } => Some(Self::Machine(machine, at)),
            _ => None,
        }
    }

    fn order(self) -> Order {
        match self {
            Self::Plant(plant, at) => Order::Plant { plant, at },
            Self::Machine(machine, at) => Order::PlaceMachine { machine, at },
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Plant(plant, _) => plant.kind(),
            Self::Machine(machine, _) => machine.kind(),
        }
    }

    pub fn at(self) -> Pos {
        let (Self::Plant(_, at) | Self::Machine(_, at)) = self;
        at
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Plan {
    steps: Vec<Planned>,
    /// The battle as they would leave it, which is worked out when it is first asked for after a change.
    #[serde(skip)]
    outlook: OnceLock<Box<(Battle, View)>>,
}

impl Plan {
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }
}

/// Carries steps out, and keeps only those that were obeyed.
fn rehearse(battle: &Battle, steps: &mut Vec<Planned>) -> Box<(Battle, View)> {
    let (mut copy, side) = (battle.clone(), battle.level().solo_side());
    steps.retain(|step| copy.apply(side, step.order()).is_ok());
    let view = copy.view();
    Box::new((copy, view))
}

impl Match {
    pub fn plan(&self) -> &[Planned] {
        &self.plan.steps
    }

    /// The battle once the plan has been followed, if there is a plan.
    pub fn outlook(&self) -> Option<&(Battle, View)> {
        let work_out = || rehearse(&self.battle, &mut self.plan.steps.clone());
        (!self.plan.is_empty()).then(|| &**self.plan.outlook.get_or_init(work_out))
    }

    pub fn add_to_plan(&mut self, step: Planned) -> Result<(), Refusal> {
        let battle = self.outlook().map_or(&self.battle, |outlook| &outlook.0);
        battle.check(battle.level().solo_side(), step.order())?;
        self.plan.steps.push(step);
        self.revise_plan();
        Ok(())
    }

    /// Takes the last step on a tile out of the plan.
    pub fn unplan(&mut self, at: Pos) -> Option<Planned> {
        let step = self.plan.steps.remove(self.plan().iter().rposition(|step| step.at() == at)?);
        self.revise_plan();
        Some(step)
    }

    /// Drops the steps that can no longer be taken.
    pub(super) fn revise_plan(&mut self) {
        if !self.plan.is_empty() {
            self.plan.outlook = rehearse(&self.battle, &mut self.plan.steps).into();
        }
    }

    pub fn follow_plan(&mut self) {
        for step in std::mem::take(&mut self.plan).steps {
            // Only a plan that was stored under other rules can be refused, and a refusal changes nothing.
            self.order(self.battle.level().solo_side(), step.order()).ok();
        }
    }
}
