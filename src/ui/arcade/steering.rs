//! Turns arrow keys into steering, on terminals that report key releases and on those that do not.
//!
//! Without releases, a tap and the start of a hold look alike until the key begins to repeat, about half a
//! second later. So a press gives a quick step that eases to a creep: most of a tap's way is covered at once,
//! and a hold never stands still. The creep lasts only as long as this keyboard takes to repeat.

use std::time::Duration;

use crate::arcade::blend;

/// All in seconds. A press steers fully for `BURST`, and has eased to `CREEP` of that by `EASED`.
const BURST: f32 = 0.11;
const EASED: f32 = 0.25;
const CREEP: f32 = 0.18;
/// Presses closer than this are the keyboard's repeats; no finger is so quick.
const REPEAT_GAP: f32 = 0.1;
const USUAL_DELAY: f32 = 0.5;
const LIKELY_DELAYS: std::ops::Range<f32> = 0.15..0.8;
/// Allows for a repeat that arrives a little late.
const GRACE: f32 = 0.03;
/// A tap that is over within one frame still moves the jumper.
const SHORTEST_HOLD: f32 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Left = -1,
    Right = 1,
}

/// The last key pressed.
#[derive(Clone, Copy, Debug)]
struct Press {
    way: Way,
    age: f32,
    /// Since the press before it, if that was of the same key.
    gap: Option<f32>,
}

impl Press {
    fn repeat_gap(self) -> Option<f32> {
        self.gap.filter(|&gap| gap < REPEAT_GAP)
    }
}

#[derive(Clone, Debug)]
pub struct Steering {
    pub has_releases: bool,
    /// The keys that are down, the latest last.
    held: Vec<Way>,
    last: Option<Press>,
    /// How long this keyboard waits before it repeats.
    delay: f32,
}

impl Default for Steering {
    fn default() -> Self {
        Self { has_releases: false, held: Vec::new(), last: None, delay: USUAL_DELAY }
    }
}

impl Steering {
    pub fn press(&mut self, way: Way) {
        if self.has_releases {
            if self.held.contains(&way) {
                return;
            }
            self.held.push(way);
        }
        let before = self.last.filter(|last| last.way == way);
        let press = Press { way, age: 0.0, gap: before.map(|last| last.age) };
        // A repeat shows that the long gap just before it was the keyboard's delay.
        let delay = press.repeat_gap().and(before).and_then(|last| last.gap);
        self.delay = delay.filter(|delay| LIKELY_DELAYS.contains(delay)).unwrap_or(self.delay);
        self.last = Some(press);
    }

    pub fn release(&mut self, way: Way) {
        self.held.retain(|&held| held != way);
    }

    /// Another key was pressed, which ends a held arrow's repeats. The jumper eases off as after a tap.
    pub fn interrupt(&mut self) {
        let is_moving = !self.has_releases && self.steer() != 0.0;
        if let Some(last) = self.last.as_mut().filter(|last| is_moving && last.repeat_gap().is_some()) {
            (last.age, last.gap) = (0.0, None);
        }
    }

    pub fn stop(&mut self) {
        (self.held, self.last) = (Vec::new(), None);
    }

    pub fn pass(&mut self, time: Duration) {
        if let Some(last) = &mut self.last {
            last.age += time.as_secs_f32();
        }
    }

    /// From −1, full speed left, to 1.
    pub fn steer(&self) -> f32 {
        let Some(last) = self.last else { return 0.0 };
        let strength = match last.repeat_gap() {
            _ if self.has_releases => f32::from(last.age < SHORTEST_HOLD),
            Some(gap) => f32::from(last.age < gap.max(GRACE) + GRACE),
            None if last.age > self.delay + GRACE => 0.0,
            None => blend(1.0, CREEP, ((last.age - BURST) / (EASED - BURST)).clamp(0.0, 1.0)),
        };
        self.held.last().map_or(strength * f32::from(last.way as i8), |&way| f32::from(way as i8))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arcade::doodle::TOP_SPEED;

    /// The steering in each of `length` milliseconds, with Right pressed at these.
    fn trace(steering: &mut Steering, presses: &[usize], length: usize) -> Vec<f32> {
        let at = |millisecond| {
            if presses.contains(&millisecond) {
                steering.press(Way::Right);
            }
            steering.pass(Duration::from_millis(1));
            steering.steer()
        };
        (0..length).map(at).collect()
    }

    fn hold(delay: usize, gap: usize) -> Vec<usize> {
        [0].into_iter().chain((delay..1500).step_by(gap)).collect()
    }

    fn distance(trace: &[f32]) -> f32 {
        trace.iter().sum::<f32>() * TOP_SPEED / 1000.0
    }

    #[test]
    fn a_tap_moves_less_than_a_platform_and_nearly_all_of_it_at_once() {
        let trace = trace(&mut Steering::default(), &[0], 1000);
        assert!((8.0..11.0).contains(&distance(&trace)));
        assert!(distance(&trace[250..]) < 2.5);
        assert_eq!(distance(&trace[540..]), 0.0);
    }

    #[test]
    fn a_hold_never_stalls_and_stops_soon_after_the_last_repeat() {
        for (delay, gap) in [(250, 30), (500, 33), (500, 83)] {
            let trace = trace(&mut Steering::default(), &hold(delay, gap), 2000);
            assert!(trace[..delay].iter().all(|&steer| steer > 0.0));
            assert!(trace[delay..1500].iter().all(|&steer| steer == 1.0));
            assert_eq!(distance(&trace[1500 + gap + 30..]), 0.0);
        }
    }

    #[test]
    fn the_creep_lasts_as_long_as_this_keyboard_takes_to_repeat() {
        for delay in [250, 660] {
            let mut steering = Steering::default();
            trace(&mut steering, &hold(delay, 40), 3000);
            let tap = trace(&mut steering, &[0], 1000);
            assert!(tap[delay] > 0.0 && tap[delay + 40] == 0.0);
        }
    }

    #[test]
    fn the_other_key_turns_at_once() {
        let mut steering = Steering::default();
        trace(&mut steering, &hold(500, 33), 1000);
        steering.press(Way::Left);
        assert_eq!(steering.steer(), -1.0);
    }

    #[test]
    fn a_shot_in_mid_hold_does_not_stop_the_jumper_dead() {
        let mut steering = Steering::default();
        trace(&mut steering, &hold(500, 33), 1000);
        steering.interrupt();
        assert!(distance(&trace(&mut steering, &[], 1000)) > 8.0);
    }

    #[test]
    fn with_releases_it_follows_the_keys_that_are_down() {
        let mut steering = Steering { has_releases: true, ..Steering::default() };
        assert!(trace(&mut steering, &[0], 2000).iter().all(|&steer| steer == 1.0));
        steering.press(Way::Left);
        assert_eq!(trace(&mut steering, &[], 100)[99], -1.0);
        steering.release(Way::Left);
        assert_eq!(steering.steer(), 1.0);
        steering.release(Way::Right);
        assert_eq!(steering.steer(), 0.0);
    }
}
