//! How large replays are, and how long they take to make, open, seek in and take over.

use std::hint::black_box;

use cpu_time::ThreadTime;
use lastlawn::battle::{Order, Setup};
use lastlawn::bot::{Skill, Trial};
use lastlawn::content::{Level, LevelId, Named, Pos, Time};
use lastlawn::matches::{Match, Mode};
use lastlawn::replays::{Footage, Playhead, Recording};

const FIVE_MINUTES: Time = Time::secs(300);
const PATIENCE: Time = Time::secs(1200);

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    (black_box(work()), start.elapsed().as_secs_f64() * 1000.0)
}

/// A full lawn: 35 shooters, against a wave every ten seconds for five minutes.
fn siege() -> Setup {
    let shooters = ["sycamore", "horse-chestnut", "bittercress", "dandelion", "gorse", "balsam", "lavender"];
    let beds = Pos::grid(7, 5).map(|at| format!("[{}, [{}, {}]]", shooters[at.x as usize - 1], at.x, at.y));
    let level = format!(
        "win: {{survive: 300}}\nseeds: none\nboard: {{plants: [{}]}}\n\
         waves: {{count: 1, first: 1, patience: 10, budget: 1500, roster: [toaster, kettle, microwave, filing-cabinet]}}",
        beds.collect::<Vec<_>>().join(", ")
    );
    Setup::new(Level::from_file(level.as_bytes()).unwrap(), 1)
}

fn play(title: &str, setup: Setup) -> Footage {
    let side = setup.level.solo_side();
    let mut game = Match::new(Mode::File, setup).with_bot(side, Skill::Average);
    while game.battle().outcome().is_none() && game.battle().now() < PATIENCE {
        game.tick();
        game.take_events();
    }
    _ = game.order(side, Order::GiveUp);
    Footage { game, side, is_versus: false, scoring: None, title: title.into(), played: Default::default() }
}

/// Its size over five minutes, and its line of the table.
fn measure(name: &str, setup: Setup) -> (f64, String) {
    let footage = play(name, setup);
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
    (rate, format!("{name:18}{seconds:6}{size:7.1}{rate:10.1}{times}"))
}

fn main() {
    println!(
        "The average player's game of each level, largest first. Times are CPU ms; a seek is the slowest of 201."
    );
    println!("level            seconds     kB  kB/5 min    copy    make    open    seek   check    take");
    let mut rows: Vec<_> = LevelId::all()
        .filter(|&id| id != LevelId::Versus)
        .map(|id| measure(id.name(), Trial::new(id, Skill::Average).setup(1)))
        .collect();
    rows.push(measure("(siege)", siege()));
    rows.sort_by(|a, b| b.0.total_cmp(&a.0));
    rows.iter().for_each(|(_, line)| println!("{line}"));
}
