//! Lost Property: which parcel to open next.

use std::collections::BTreeMap;

use crate::battle::{Order, ParcelMark, View};
use crate::content::Pos;

/// How many times the odds are adjusted to every count. What can be deduced is near 0 or 1 by then.
const ROUNDS: usize = 40;

/// The chance that each closed parcel is ticking, by its mark and the counts that can be seen.
fn odds(view: &View) -> BTreeMap<Pos, f32> {
    let first_guess = |mark| match mark {
        ParcelMark::Seeds => 0.0,
        ParcelMark::Plain => 0.25,
        ParcelMark::Large => 1.0,
    };
    let mut odds: BTreeMap<Pos, f32> =
        view.places().filter_map(|(at, tile)| Some((at, first_guess(tile.parcel?)))).collect();
    let is_plain = |at: &Pos| view.tile(*at).is_some_and(|tile| tile.parcel == Some(ParcelMark::Plain));
    let clues = view.ticking.iter().map(|&(opened, count)| {
        let around = odds.keys().copied().filter(|at| at.steps_to(opened) == 1);
        let (plain, marked): (Vec<Pos>, Vec<Pos>) = around.partition(is_plain);
        (plain, f32::from(count) - marked.iter().map(|at| odds[at]).sum::<f32>())
    });
    let clues: Vec<_> = clues.collect();
    for (plain, count) in (0..ROUNDS).flat_map(|_| &clues) {
        let scale = count / plain.iter().map(|at| odds[at]).sum::<f32>().max(f32::EPSILON);
        plain.iter().for_each(|&at| _ = odds.entry(at).and_modify(|it| *it = (*it * scale).min(1.0)));
    }
    odds
}

/// The least likely to be ticking; and among those far from the shed, in the best planted row.
pub fn next(view: &View) -> Option<Order> {
    let best = odds(view).into_iter().max_by_key(|&(at, odds)| {
        let is_large = view.tile(at).is_some_and(|tile| tile.parcel == Some(ParcelMark::Large));
        let cover = view.plants().filter(|plant| plant.row == at.y && plant.tile().x < at.x).count();
        (((1.0 - odds) * 10.0).round() as i32, !is_large, cover, view.has_goose(at.y), at.x)
    });
    best.map(|(at, _)| Order::OpenParcel(at))
}
