//! How large replays are, and how long they take to make, open, seek in and take over.

use std::hint::black_box;
use std::time::Instant;

use lastlawn::battle::Order;
use lastlawn::bot::{Skill, Trial};
use lastlawn::content::{LevelId, Named, Time};
use lastlawn::matches::{Match, Mode};
use lastlawn::replays::{Footage, Playhead, Recording};

const FIVE_MINUTES: Time = Time::secs(300);
const PATIENCE: Time = Time::secs(1200);

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (black_box(work()), start.elapsed().as_secs_f64() * 1000.0)
}

fn play(id: LevelId) -> Footage {
    let (setup, side) = (Trial::new(id, Skill::Average).setup(1), id.level().solo_side());
    let mut game = Match::new(Mode::Level(id), setup).with_bot(side, Skill::Average);
    while game.battle().outcome().is_none() && game.battle().now() < PATIENCE {
        game.tick();
        game.take_events();
    }
    _ = game.order(side, Order::GiveUp);
    Footage { game, side, is_versus: false, scoring: None, title: id.title(), played: Default::default() }
}

/// Its size over five minutes, and its line of the table.
fn measure(id: LevelId) -> (f64, String) {
    let footage = play(id);
    let (_, copying) = timed(|| footage.clone());
    let (bytes, making) = timed(|| footage.develop().unwrap());
    let (recording, opening) = timed(|| Recording::open(&bytes).unwrap());
    let (end, (_, checking)) = (recording.end(), timed(|| recording.verify().unwrap()));
    let (_, taking) = timed(|| recording.take_over(recording.turning_point()).unwrap());
    let mut playhead = Playhead::new(recording);
    let seeking = (0..=200).map(|part| timed(|| playhead.seek(end * part / 200)).1).fold(0.0, f64::max);
    let (size, seconds) = (bytes.len() as f64 / 1000.0, end.whole_secs());
    let rate = size * f64::from(FIVE_MINUTES.0) / f64::from(end.0);
    let times = format!("{copying:8.2}{making:8.0}{opening:8.1}{seeking:8.2}{checking:8.0}{taking:8.0}");
    (rate, format!("{:18}{seconds:6}{size:7.1}{rate:10.1}{times}", id.name()))
}

fn main() {
    println!(
        "The average player's game of each level, largest first. Times are in ms; a seek is the slowest of 201."
    );
    println!("level            seconds     kB  kB/5 min    copy    make    open    seek   check    take");
    let mut rows: Vec<_> = LevelId::all().filter(|&id| id != LevelId::Versus).map(measure).collect();
    rows.sort_by(|a, b| b.0.total_cmp(&a.0));
    rows.iter().for_each(|(_, line)| println!("{line}"));
}
