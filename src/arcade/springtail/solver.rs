//! Finds a way up a course by playing copies of the climb, a bounce at a time. It never flicks, so a course that
//! it solves needs no dew. The game's menu plays one of its routes.

use std::collections::HashMap;

use super::{Climb, Controls, Leaf};

/// How often one leaf is tried from. Bouncing on the spot is how it waits, so without this there is no end.
const TRIES_PER_LEAF: u32 = 60;
/// Ways to begin a bounce: how far to swerve, and for how long before making for the leaf.
const OPENINGS: [(f32, f32); 7] =
    [(0.0, 0.0), (0.0, 0.3), (-10.0, 0.35), (10.0, 0.35), (0.0, 0.55), (-12.0, 0.7), (12.0, 0.7)];
/// Places along a leaf to land on.
const SPOTS: [f32; 2] = [0.25, 0.75];

/// One bounce to try.
#[derive(Clone, Copy)]
struct Hop {
    from: usize,
    to: Leaf,
    along: f32,
    opening: (f32, f32),
}

/// A landing that has been reached, with the one before it and the steering in between.
struct Landing {
    climb: Climb,
    from: usize,
    steering: Vec<f32>,
}

/// The steering for each step that takes a climb to a landing at this height or above, if any is found.
pub fn solve(start: &Climb, height: f32) -> Option<Vec<f32>> {
    let mut landings = vec![Landing { climb: start.clone(), from: 0, steering: Vec::new() }];
    let (mut untried, mut tries) = (hops(start, 0), HashMap::new());
    while let Some(hop) = untried.pop() {
        let Some(landing) = hop.take(&landings[hop.from].climb) else { continue };
        let reached = landing.climb.springtail.perch.y;
        let tried: &mut u32 = tries.entry(reached.to_bits()).or_default();
        *tried += 1;
        if *tried <= TRIES_PER_LEAF {
            untried.extend(hops(&landing.climb, landings.len()));
            landings.push(landing);
        }
        if reached >= height {
            return Some(route_to_last(&landings));
        }
    }
    None
}

/// Every bounce worth trying from a landing, the most promising last.
fn hops(climb: &Climb, from: usize) -> Vec<Hop> {
    let in_reach = climb.course.leaves.iter().filter(|leaf| leaf.holds() && leaf.y < climb.springtail.apex());
    let ways = || OPENINGS.into_iter().flat_map(|opening| SPOTS.map(|along| (opening, along))).rev();
    in_reach.flat_map(|&to| ways().map(move |(opening, along)| Hop { from, to, along, opening })).collect()
}

impl Hop {
    /// Plays it out. Gives nothing unless it ends on the leaf that was meant.
    fn take(&self, start: &Climb) -> Option<Landing> {
        let (mut climb, mut steering, (swerve, until)) = (start.clone(), Vec::new(), self.opening);
        while climb.springtail.perch.at == start.springtail.perch.at && climb.fate().is_none() {
            let is_opening = climb.time() - start.time() < until;
            let x = if is_opening {
                start.springtail.x + swerve
            } else {
                self.to.x_along(self.along, climb.time())
            };
            let steer = climb.springtail.steer_to(x);
            steering.push(steer);
            climb.step(Controls { steer, flick: false });
        }
        let has_landed = climb.fate().is_none() && climb.springtail.perch.y == self.to.y;
        has_landed.then_some(Landing { climb, from: self.from, steering })
    }
}

fn route_to_last(landings: &[Landing]) -> Vec<f32> {
    let back = std::iter::successors(landings.last(), |last| (last.from > 0).then(|| &landings[last.from]));
    back.collect::<Vec<_>>().into_iter().rev().flat_map(|landing| &landing.steering).copied().collect()
}
