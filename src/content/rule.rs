//! The vocabulary of both sides: a rule says when, whom and what. `docs/packs.md` is the guide to it.

use std::fmt;

use serde::{Deserialize, Deserializer, de};

use super::{Art, CasingId, Dist, FamilyId, Kind, PlantId, ShotId, StatusId, Time, Trait, names};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rule {
    pub when: When,
    /// Asked of the unit that acts.
    #[serde(rename = "if")]
    pub only_if: Vec<Test>,
    pub whom: Whom,
    /// In place of the unit's reach.
    pub within: Option<Dist>,
    /// Asked of each possible target.
    pub that: Vec<Test>,
    pub pick: Pick,
    /// How many are picked, if not one.
    pub count: Option<Amount>,
    /// Raises every amount by this percent for each of something.
    pub more: Option<(u16, Measure)>,
    pub what: Vec<Effect>,
    /// Shown on each target.
    pub shows: Option<Art>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum When {
    /// For a rule inside another, and for a compost power.
    #[default]
    Now,
    /// Its wait is over. It stays ready until a rule finds a target.
    Ready,
    Every(Time),
    Age(Time),
    /// Its health falls under this percent.
    Below(u8),
    Arrives,
    /// It damages a foe, which is the `other`.
    Hits,
    /// A foe damages it.
    Struck,
    Bites,
    Bitten,
    /// It loses its last casing.
    Stripped,
    Destroyed,
    Dug,
    SunGathered,
    /// A foe damages a plant on one of the eight tiles around it.
    NeighbourStruck,
    /// A machine is destroyed, anywhere.
    Wreck,
    PartLost,
}

impl When {
    /// When a timed rule next falls due, after some time on its clock.
    pub fn next_due(self, after: Time) -> Option<Time> {
        match self {
            Self::Every(period) => Some(after.next_multiple_of(period)),
            Self::Age(age) => (after < age).then_some(age),
            _ => None,
        }
    }

    /// Whether it falls due as its clock goes from one time to another.
    pub fn falls_due(self, from: Time, to: Time) -> bool {
        self.next_due(from).is_some_and(|due| due <= to)
    }
}

/// A set of kinds of [`When`], so that a unit with no rule for something costs nothing when it happens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cues(u32);

impl Cues {
    pub fn of(rules: &[Rule]) -> Self {
        Self(rules.iter().fold(0, |bits, rule| bits | Self::bit(rule.when)))
    }

    pub fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub fn has(self, when: When) -> bool {
        self.0 & Self::bit(when) != 0
    }

    fn bit(when: When) -> u32 {
        use When::*;
        1 << match when {
            Now => 0,
            Ready => 1,
            Every(_) | Age(_) => 2,
            Below(_) => 3,
            Arrives => 4,
            Hits => 5,
            Struck => 6,
            Bites => 7,
            Bitten => 8,
            Stripped => 9,
            Destroyed => 10,
            Dug => 11,
            SunGathered => 12,
            NeighbourStruck => 13,
            Wreck => 14,
            PartLost => 15,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Whom {
    #[default]
    #[serde(rename = "self")]
    Itself,
    /// The unit that set the rule off.
    Other,
    Foes(Zone),
    /// Foes or, for want of any, obstacles.
    Targets(Zone),
    /// Never itself.
    Friends(Zone),
    Tiles(Zone),
    /// A boss's parts, and a part's boss.
    Parts,
    Body,
}

/// Where a rule looks, as far as its reach. Ahead is the way that the unit faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Zone {
    Here,
    Ahead,
    Behind,
    /// Ahead, in the row on each side.
    Beside,
    /// Ahead, in its own row and those beside it.
    Front,
    /// Ahead and behind, in those three rows.
    Near,
    /// A square.
    Around,
    /// By steps across and down, with no diagonals.
    Sides,
    /// The last three take no notice of reach.
    Row,
    Column,
    Lawn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pick {
    #[default]
    Nearest,
    Farthest,
    Toughest,
    WorstHurt,
    Random,
    All,
}

/// A question about a unit or a tile. Of a tile, one about units is asked of the plant there.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Test {
    Is(Trait),
    Has(StatusId),
    Kind(Kind),
    Family(FamilyId),
    Hurt,
    /// Its health and casings come to less than this.
    Under(i32),
    Cased,
    /// It still has rules of its own, or paves or flattens.
    Powered,
    Biting,
    /// Struck within this long.
    Struck(Time),
    On(Surface),
    /// In this column, or nearer the shed.
    Past(i32),
    /// It is on the board, with no plant or obstacle.
    Free,
    Obstructed,
    Night,
    /// In daylight and out of the shade, or `lit`.
    Lit,
    Chance(u8),
    /// A rule with no `what` finds a target from here.
    Finds(Box<Rule>),
    Not(Box<Test>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Surface {
    Green,
    /// Cracked or mossy too.
    Tarmac,
    Moss,
    Water,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    /// The different plants at its four sides, its own kind apart.
    KindBeside,
    /// The plants destroyed in its row so far, up to [`Measure::MOST_LOSSES`].
    LossInRow,
}

impl Measure {
    pub const MOST_LOSSES: i32 = 6;
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[repr(u8)]
pub enum Effect {
    Hurt(Amount),
    Burn(Amount),
    Shock(Amount),
    /// Damage that skips casings, and damage to casings alone.
    Seep(Amount),
    Strip(Amount),
    /// Destroys outright anything but a boss.
    Wreck,
    /// Takes it off the lawn, as no kill and no loss.
    Leave,
    Heal(Amount),
    /// Adds to a casing, up to three times the amount.
    Pad(CasingId, Amount),
    Give(StatusId),
    Cure(StatusId),
    /// Takes one stack of a status off.
    Ease(StatusId),
    /// Ends its wait.
    Rouse,
    Shoot(ShotId),
    /// In eight directions.
    Spray(ShotId),
    /// A sun that must be gathered before its maker goes on.
    Sun(Amount),
    DropSun(Amount),
    /// Straight into the purse.
    Pay(Amount),
    /// The sun that it has made grows by a quarter of its `sun`, up to this.
    Interest(Amount),
    Compost,
    /// A one-use seed packet, for the plants' player.
    Packet(PlantId),
    /// Backwards, by tiles. A plant moves only to a free tile.
    Shove(Dist),
    /// To a row beside its own.
    Sidestep,
    /// To the row of the unit that acts.
    Pull,
    /// A plant goes to some free tile.
    Transplant,
    Spawn(Spawn),
    /// Brings back the last machine destroyed that is not yet back, under a status.
    Restore(StatusId),
    Ground(Work),
    /// Ends the foes' drifting shots within reach.
    BlowAway,
    CallWave,
    TurnWind,
    /// Another rule, from the unit that acts or from where its target is.
    Then(Box<Rule>),
    Around(Box<Rule>),
    Repeat(Amount, Vec<Effect>),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spawn {
    pub kind: Kind,
    /// Tiles ahead of the target, as the unit that acts faces.
    #[serde(default)]
    pub ahead: i8,
    #[serde(rename = "as")]
    pub status: Option<StatusId>,
}

/// What can be done to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Work {
    Pave,
    Tar,
    Crack,
    Green,
    Moss,
    Drain,
    Flood,
    Salt,
    Frost,
    Thaw,
    /// Raises a bollard on a free tile, and breaks any obstacle.
    Obstruct,
    Clear,
}

/// A figure of the unit that acts. `Dealt` is the damage that set the rule off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Damage,
    Sun,
    Count,
    Health,
    Dealt,
}

/// A number, a figure, or a figure times a number: `40`, `damage`, `damage x 1.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    Fixed(i32),
    Percent(Figure, i32),
}

impl Amount {
    const MOST: f64 = 100_000.0;

    fn parse(text: &str) -> Option<Self> {
        let number = |text: &str| text.trim().parse().ok().filter(|it: &f64| (0.0..=Self::MOST).contains(it));
        let (name, times) = text.split_once(" x ").unwrap_or((text, "1"));
        let figure = match name.trim() {
            "damage" => Figure::Damage,
            "sun" => Figure::Sun,
            "count" => Figure::Count,
            "health" => Figure::Health,
            "dealt" => Figure::Dealt,
            _ => return number(text).map(|fixed| Self::Fixed(fixed as i32)),
        };
        Some(Self::Percent(figure, (number(times)? * 100.0).round() as i32))
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Written)
    }
}

struct Written;

impl de::Visitor<'_> for Written {
    type Value = Amount;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an amount such as 40, damage or damage x 2")
    }

    /// As the built-in pack gives a plain number.
    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Amount, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Amount, E> {
        Amount::parse(text).ok_or_else(|| {
            E::custom(format!(
                "{} is not an amount: write a number up to {}, or damage, sun, count, health or dealt, as in damage x 2.",
                names::quote(text),
                Amount::MOST
            ))
        })
    }
}

impl Effect {
    /// Whether this, or anything that it leads to at once or by a shot, is wanted.
    pub fn any(&self, wanted: &impl Fn(&Self) -> bool) -> bool {
        let inner: &[Self] = match self {
            Self::Then(rule) | Self::Around(rule) => &rule.what,
            Self::Repeat(_, what) => what,
            Self::Shoot(shot) | Self::Spray(shot) => &shot.def().what,
            _ => &[],
        };
        wanted(self) || inner.iter().any(|effect| effect.any(wanted))
    }

    pub fn harms(&self) -> bool {
        matches!(self, Self::Hurt(_) | Self::Burn(_) | Self::Shock(_) | Self::Seep(_) | Self::Wreck)
    }
}
