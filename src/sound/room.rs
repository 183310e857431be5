//! A little reverberation, and a limiter: what every sample passes through last.

use super::Frame;

/// Of the echoes, in frames. They share no factor, so that they never line up.
const DELAYS: [usize; 4] = [1433, 1931, 2609, 3391];
const FEEDBACK: f32 = 0.36;
const WET: f32 = 0.16;
/// Samples up to this pass unchanged.
const KNEE: f32 = 0.75;
const CEILING: f32 = 0.98;

/// Four delay lines that feed each other.
pub(super) struct Room {
    lines: [Vec<f32>; 4],
    places: [usize; 4],
    dulled: [f32; 4],
}

impl Default for Room {
    fn default() -> Self {
        Self { lines: DELAYS.map(|length| vec![0.0; length]), places: [0; 4], dulled: [0.0; 4] }
    }
}

fn limit(sample: f32) -> f32 {
    let (over, headroom) = (sample.abs() - KNEE, CEILING - KNEE);
    if over <= 0.0 { sample } else { (KNEE + headroom * over / (over + headroom)).copysign(sample) }
}

impl Room {
    pub fn pass(&mut self, [left, right]: Frame) -> Frame {
        for line in 0..4 {
            self.dulled[line] += 0.4 * (self.lines[line][self.places[line]] - self.dulled[line]);
        }
        let [a, b, c, d] = self.dulled;
        let mixed = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
        for (line, dry) in [left, right, right, left].into_iter().enumerate() {
            // The offset keeps a dying echo out of the subnormal numbers, which are slow.
            self.lines[line][self.places[line]] = dry + FEEDBACK * mixed[line] + 1e-18;
            self.places[line] = (self.places[line] + 1) % DELAYS[line];
        }
        [left + WET * (a + c), right + WET * (b + d)].map(limit)
    }
}
