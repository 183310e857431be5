//! The units that can be chosen for a level, and those that it lists.

use crate::content::{Class, FamilyId, Kind, Level, MachineId, Named, PlantId};
use crate::editor::keys;
use crate::ui::Theme;
use crate::ui::widgets::{Group, gift_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cast {
    Plants,
    /// The machines that a wave can bring.
    Walkers,
    /// Those, and fixtures.
    Standing,
}

impl Cast {
    pub fn groups(self, theme: &Theme) -> Vec<Group> {
        let family = |family: FamilyId| Group {
            title: family.name(),
            gloss: format!("Gift to the plant ahead: {}", gift_of(family)),
            colour: family.def().colour,
            members: PlantId::collection().filter(|it| it.family() == family).map(PlantId::kind).collect(),
        };
        let class = |(title, gloss, class): (_, &str, _)| {
            let is_usable =
                |it: &MachineId| it.can_be_sent() || self == Self::Standing && class == Class::Fixture;
            let mut machines: Vec<_> =
                MachineId::all().filter(|it| it.def().class == class).filter(is_usable).collect();
            machines.sort_by_key(|machine| machine.def().at(1).cost);
            Group {
                title,
                gloss: gloss.into(),
                colour: theme.dim,
                members: machines.iter().map(|it| it.kind()).collect(),
            }
        };
        let classes = [
            ("Machines", "The cheapest first", Class::Common),
            ("From the side games", "", Class::SideGame),
            ("Fixtures", "", Class::Fixture),
        ];
        if self == Self::Plants { FamilyId::all().map(family).collect() } else { classes.map(class).into() }
    }

    pub fn members(self) -> Vec<Kind> {
        self.groups(&Theme::default()).into_iter().flat_map(|group| group.members).collect()
    }
}

/// The units that a key lists.
pub fn listed(level: &Level, key: &str) -> Vec<Kind> {
    let list = keys::get(level, key);
    let unit = |key: &str| Kind::all().find(|kind| kind.key() == key);
    list.as_sequence().into_iter().flatten().filter_map(|item| unit(item.as_str()?)).collect()
}
