//! Who gives an order.

use serde::{Deserialize, Serialize};

use crate::content::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Chair {
    Plants,
    #[serde(rename = "zombies")]
    Machines,
    /// The second of two who play the plants together.
    Partner,
}

impl Chair {
    pub fn side(self) -> Side {
        if self == Self::Machines { Side::Machines } else { Side::Plants }
    }

    /// The other of a pair.
    pub fn mate(self) -> Self {
        if self == Self::Partner { Self::Plants } else { Self::Partner }
    }
}

impl From<Side> for Chair {
    fn from(side: Side) -> Self {
        if side == Side::Plants { Self::Plants } else { Self::Machines }
    }
}
