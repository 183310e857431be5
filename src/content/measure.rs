//! Time, distance and place. All are integers, so that a game plays out alike on every machine.

use std::fmt;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// A fixed-point quantity that files hold as a plain decimal number.
macro_rules! fixed_point {
    ($(#[$doc:meta])* $name:ident, $scale:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(try_from = "f64", into = "f64")]
        pub struct $name(pub i32);

        impl $name {
            pub const ZERO: Self = Self(0);
        }
        impl TryFrom<f64> for $name {
            type Error = String;
            fn try_from(value: f64) -> Result<Self, String> {
                let most = f64::from(1_000_000_000 / $scale);
                if value.abs() <= most {
                    Ok(Self((value * f64::from($scale)).round() as i32))
                } else {
                    Err(format!("{value} is out of range"))
                }
            }
        }
        impl From<$name> for f64 {
            fn from(value: $name) -> f64 {
                f64::from(value.0) / f64::from($scale)
            }
        }
        /// To two decimal places at most.
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                ((f64::from(*self) * 100.0).round() / 100.0 + 0.0).fmt(f)
            }
        }
        impl Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self { Self(self.0 + other.0) }
        }
        impl Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self { Self(self.0 - other.0) }
        }
        impl Neg for $name {
            type Output = Self;
            fn neg(self) -> Self { Self(-self.0) }
        }
        impl Mul<i32> for $name {
            type Output = Self;
            fn mul(self, factor: i32) -> Self { Self(self.0 * factor) }
        }
        impl Div<i32> for $name {
            type Output = Self;
            fn div(self, divisor: i32) -> Self { Self(self.0 / divisor) }
        }
        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) { self.0 += other.0; }
        }
        impl SubAssign for $name {
            fn sub_assign(&mut self, other: Self) { self.0 -= other.0; }
        }
    };
}

fixed_point!(
    /// Game time in milliseconds; seconds in files.
    Time,
    1000
);
fixed_point!(
    /// Distance in hundred-thousandths of a tile; tiles in files. The middle of column `c` is at `c` tiles.
    Dist,
    100_000
);

impl Time {
    pub const TICK: Self = Self(100);
    pub const NEVER: Self = Self(i32::MAX);
    pub const TICKS_A_SECOND: i32 = Self::secs(1).0 / Self::TICK.0;

    pub const fn secs(seconds: i32) -> Self {
        Self(seconds * 1000)
    }

    pub fn is_running(self) -> bool {
        self.0 > 0
    }

    /// Counts a tick off, and says whether the time is up. An overshoot is kept, so that rates hold on average.
    pub fn count_down(&mut self) -> bool {
        if self.is_running() {
            *self -= Self::TICK;
        }
        !self.is_running()
    }

    /// The first multiple of a period that is later than this. No period is shorter than a tick.
    pub fn next_multiple_of(self, period: Self) -> Self {
        let period = period.max(Self::TICK).0;
        Self((self.0 / period * period).saturating_add(period))
    }

    /// Whether a clock that went from `self` to `later` passed a multiple of `period`.
    pub fn crosses(self, later: Self, period: Self) -> bool {
        self.next_multiple_of(period) <= later
    }

    /// Whole seconds, rounded up, as a countdown shows them.
    pub fn whole_secs(self) -> i32 {
        (self.0.max(0) + 999) / 1000
    }
}

impl Dist {
    pub const TILE: Self = Self(100_000);
    pub const HALF: Self = Self(50_000);

    pub const fn tiles(tiles: i32) -> Self {
        Self(tiles * Self::TILE.0)
    }

    pub const fn tenths(tenths: i32) -> Self {
        Self(tenths * (Self::TILE.0 / 10))
    }

    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// The column or row that holds this point. An edge belongs to the tile before it.
    pub fn tile(self) -> i32 {
        // Measured from far to the left, since unsigned division is quicker than rounding a negative down.
        const FAR: Dist = Dist::tiles(20_000);
        ((self.0 + Self::HALF.0 - 1).wrapping_add(FAR.0) as u32 / Self::TILE.0 as u32) as i32
            - FAR.0 / Self::TILE.0
    }
}

/// A part of a row, with both its ends.
#[derive(Clone, Copy, Debug)]
pub struct Stretch(pub Dist, pub Dist);

impl Stretch {
    pub const NOWHERE: Self = Self(Dist(i32::MAX), Dist(i32::MIN));
    pub const WHOLE: Self = Self(Dist::tiles(-1000), Dist::tiles(1000));

    pub fn holds(self, x: Dist) -> bool {
        (self.0 <= x) & (x <= self.1)
    }
}

/// A tile or a pot: column and row, both from 1. Files write it `[x, y]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Pos {
    pub x: i32,
    pub y: i32,
}

impl Pos {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Steps between two tiles, a diagonal counting as one.
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// The four tiles that share a side with this one, on the board or not.
    pub fn sides(self) -> [Self; 4] {
        [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(dx, dy)| Self::new(self.x + dx, self.y + dy))
    }

    /// Every place of a grid, row by row.
    pub fn grid(columns: i32, rows: i32) -> impl Iterator<Item = Self> + Clone {
        (1..=rows).flat_map(move |y| (1..=columns).map(move |x| Self::new(x, y)))
    }
}

impl From<(i32, i32)> for Pos {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<Pos> for (i32, i32) {
    fn from(pos: Pos) -> Self {
        (pos.x, pos.y)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// `percent` percent of a figure, held to what the rules can add up without overflow.
pub fn percent_of(figure: i32, percent: i32) -> i32 {
    #[cold]
    #[inline]
    fn part(figure: i32, percent: i32) -> i32 {
        (i64::from(figure) * i64::from(percent) / 100).clamp(-MOST, MOST) as i32
    }
    // Nearly every blow asks for the whole, several times over.
    if percent == 100 { figure } else { part(figure, percent) }
}

/// More than any figure needs: a hundred tiles, or ten million points of health.
const MOST: i64 = 10_000_000;
