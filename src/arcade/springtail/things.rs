//! What a course is made of: leaves, pests and gusts. Where each is depends only on the time.

use crate::arcade::{ease, to_and_fro};

/// How far a leaf's tip sinks under a landing.
pub const TIP_DIP: f32 = 3.0;
pub const FERN_WIDTH: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Left,
    Right,
}

impl Way {
    pub fn sign(self) -> f32 {
        if self == Self::Left { -1.0 } else { 1.0 }
    }
}

/// A place on one axis that goes to and fro at an even pace, or stays still.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Track {
    pub from: f32,
    pub span: f32,
    pub speed: f32,
    pub phase: f32,
}

impl Track {
    pub fn still(at: f32) -> Self {
        Self { from: at, span: 0.0, speed: 0.0, phase: 0.0 }
    }

    pub fn moves(self) -> bool {
        self.span > 0.0
    }

    pub fn middle(self) -> f32 {
        self.from + self.span / 2.0
    }

    pub fn at(self, time: f32) -> f32 {
        if !self.moves() {
            return self.from;
        }
        self.from + self.span * to_and_fro(self.phase + time * self.speed / (2.0 * self.span))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    /// The foot of the hedge, which does not bend.
    Ground,
    Green,
    /// Crumbles on landing, and gives no bounce.
    Dead,
    /// Green, with a fern coil by its stalk.
    Fern,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leaf {
    /// Of its middle.
    pub track: Track,
    /// Of its top, at rest.
    pub y: f32,
    pub width: f32,
    pub footing: Footing,
    /// The way from its stalk to its tip.
    pub points: Way,
    /// A drop sits at its tip.
    pub has_dew: bool,
    /// When it was last bent, or when it crumbled.
    pub landed_at: Option<f32>,
    /// When its fern last uncoiled.
    pub sprung_at: Option<f32>,
}

impl Leaf {
    pub fn new(footing: Footing, track: Track, y: f32, width: f32, points: Way) -> Self {
        Self { track, y, width, footing, points, has_dew: false, landed_at: None, sprung_at: None }
    }

    /// The `x` of a place along it, from 0 at its stalk to 1 at its tip.
    pub fn x_along(&self, along: f32, time: f32) -> f32 {
        self.track.at(time) + (along - 0.5) * self.width * self.points.sign()
    }

    /// The place along it that is this far right of its middle.
    pub fn along(&self, offset: f32) -> f32 {
        (0.5 + offset * self.points.sign() / self.width).clamp(0.0, 1.0)
    }

    /// How far a landing sinks a place along it.
    pub fn dip(&self, along: f32) -> f32 {
        if self.footing == Footing::Ground { 0.0 } else { TIP_DIP * along * along }
    }

    pub fn holds(&self) -> bool {
        self.footing != Footing::Dead
    }

    pub const DEW_ALONG: f32 = 0.85;
    pub const FERN_ALONG: f32 = 0.25;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    /// Paces a bare twig.
    Mite,
    /// Lets itself up and down a thread, and higher up swings on it too.
    Spider,
}

impl Species {
    /// Half the width and half the height of its body. Legs are harmless.
    pub fn reach(self) -> (f32, f32) {
        match self {
            Self::Mite => (2.5, 1.5),
            Self::Spider => (2.5, 2.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pest {
    pub species: Species,
    /// Both of its middle.
    pub across: Track,
    pub up: Track,
    pub hit_at: Option<f32>,
}

impl Pest {
    /// Where it is, or where it was hit.
    pub fn at(&self, time: f32) -> (f32, f32) {
        let time = self.hit_at.unwrap_or(time);
        (self.across.at(time), self.up.at(time))
    }
}

/// A band of the hedge through which the wind blows now and then, always the same way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gust {
    pub bottom: f32,
    pub top: f32,
    pub way: Way,
    pub speed: f32,
    /// How far into its round it is at the start, in seconds.
    pub lead: f32,
}

impl Gust {
    /// A round is a calm, a stirring that can be seen but not felt, and a blow.
    pub const CALM: f32 = 1.6;
    pub const STIRRING: f32 = 0.9;
    pub const BLOW: f32 = 2.0;
    pub const ROUND: f32 = Self::CALM + Self::STIRRING + Self::BLOW;
    /// How long a blow takes to rise, and to drop.
    const SWELL: f32 = 0.3;

    /// How long it has been stirring or blowing; `None` in a calm.
    pub fn age(&self, time: f32) -> Option<f32> {
        Some((time + self.lead) % Self::ROUND - Self::CALM).filter(|&age| age >= 0.0)
    }

    /// How fast it carries things to the right.
    pub fn wind(&self, time: f32) -> f32 {
        let blown = self.age(time).unwrap_or(0.0) - Self::STIRRING;
        self.way.sign() * self.speed * ease(blown.min(Self::BLOW - blown) / Self::SWELL)
    }

    pub fn covers(&self, y: f32) -> bool {
        (self.bottom..self.top).contains(&y)
    }
}
