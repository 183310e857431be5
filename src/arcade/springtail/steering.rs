//! Turns the mouse and the arrow keys into steering, on terminals that report key releases and on those that do not.
//!
//! Without releases, a tap and the start of a hold look alike until the key begins to repeat, about half a second
//! later. So a press gives a quick step, and the rest of that wait is steered by what the player more likely meant:
//! over a leaf the springtail only creeps, and over a drop it glides on. The wait is learnt from the keyboard.

use super::{Climb, Way};
use crate::arcade::{STEP_SECONDS, blend};

/// All times are in seconds. A press steers fully for `BURST`, and has eased to a creep or a glide by `EASED`.
const BURST: f32 = 0.09;
const EASED: f32 = 0.17;
const CREEP: f32 = 0.1;
const GLIDE: f32 = 0.7;
/// Presses closer than this are the keyboard's repeats; no finger is so quick.
const REPEAT_GAP: f32 = 0.1;
const USUAL_DELAY: f32 = 0.5;
const LIKELY_DELAYS: std::ops::Range<f32> = 0.15..0.8;
/// Allows for a repeat that arrives a little late.
const GRACE: f32 = 0.03;
/// A key that is down and up again within one frame still moves the springtail.
const SHORTEST_HOLD: f32 = 0.04;

/// What the player's hand did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steer {
    /// A key went down, and its release will be reported.
    Hold(Way),
    Release(Way),
    /// A key went down or repeated, and no release will follow.
    Press(Way),
    /// The mouse is at this `x`.
    Point(f32),
    Stop,
}

/// What was done last.
#[derive(Clone, Copy, Debug)]
enum Last {
    Nothing,
    Point(f32),
    Hold(Way),
    /// With the time since the press before it, if that was of the same key.
    Press(Way, Option<f32>),
}

#[derive(Clone, Debug)]
pub struct Steering {
    /// The keys that are down, the latest last.
    held: Vec<Way>,
    last: Last,
    /// Of `last`.
    age: f32,
    /// How long this keyboard waits before it repeats.
    delay: f32,
}

impl Default for Steering {
    fn default() -> Self {
        Self { held: Vec::new(), last: Last::Nothing, age: 0.0, delay: USUAL_DELAY }
    }
}

impl Steering {
    pub fn take(&mut self, steer: Steer) {
        self.last = match steer {
            Steer::Release(way) => return self.held.retain(|&held| held != way),
            Steer::Hold(way) if self.held.contains(&way) => return,
            Steer::Hold(way) => {
                self.held.push(way);
                Last::Hold(way)
            }
            Steer::Press(way) => Last::Press(way, self.time_press(way)),
            Steer::Point(x) => Last::Point(x),
            Steer::Stop => {
                self.held.clear();
                Last::Nothing
            }
        };
        self.age = 0.0;
    }

    /// The time since this key's last press. A repeat shows that the long gap before that was the keyboard's delay.
    fn time_press(&mut self, way: Way) -> Option<f32> {
        let Last::Press(before, gap) = self.last else { return None };
        let is_repeat = before == way && self.age < REPEAT_GAP;
        self.delay = gap.filter(|gap| is_repeat && LIKELY_DELAYS.contains(gap)).unwrap_or(self.delay);
        (before == way).then_some(self.age)
    }

    /// Another key was pressed, which ends a held arrow's repeats. The springtail eases off as after a tap.
    pub fn interrupt(&mut self) {
        if let Last::Press(way, Some(gap @ ..REPEAT_GAP)) = self.last
            && self.is_repeating(gap)
        {
            (self.last, self.age) = (Last::Press(way, None), 0.0);
        }
    }

    fn is_repeating(&self, gap: f32) -> bool {
        self.age < gap.max(GRACE) + GRACE
    }

    /// The steering for the climb's next step, from −1, full speed left, to 1.
    pub fn step(&mut self, climb: &Climb) -> f32 {
        let steer = match self.last {
            Last::Point(x) => climb.springtail.steer_to(x),
            Last::Hold(way) if self.age < SHORTEST_HOLD => way.sign(),
            Last::Press(way, Some(gap @ ..REPEAT_GAP)) => way.sign() * f32::from(self.is_repeating(gap)),
            Last::Press(way, _) if self.age <= self.delay + GRACE => {
                let eased = if climb.has_footing() { CREEP } else { GLIDE };
                way.sign() * blend(1.0, eased, ((self.age - BURST) / (EASED - BURST)).clamp(0.0, 1.0))
            }
            _ => 0.0,
        };
        self.age += STEP_SECONDS;
        self.held.last().map_or(steer, |way| way.sign())
    }
}
