//! With a real PostgreSQL on loopback: what a player writes, how fast that is committed, and the leaderboard of a million.

#[path = "../tests/app/postgres.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod postgres;

use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use lastlawn::app::{App, Options, Pilot};
use lastlawn::bot::{Bot, Skill};
use lastlawn::content::{Dice, LevelId, Named};
use lastlawn::database::Database;
use lastlawn::matches::TICK;
use lastlawn::player::Column;
use lastlawn::store::{Change, Key, Manner, Saves};
use postgres::Postgres;

const LEVELS: [&str; 3] = ["allotments-5", "lido-5", "server-farm-5"];
const WRITERS: usize = 8;
const WRITING: Duration = Duration::from_secs(5);

fn number(database: &Database, sql: &str) -> f64 {
    database
        .run(async |client| client.query_one(&format!("SELECT ({sql})::float8"), &[]).await)
        .unwrap()
        .get(0)
}

fn run(app: &mut App, lines: &[&str]) {
    lines.iter().for_each(|line| app.run_line(line));
    app.settle();
    assert!(
        app.take_output().iter().filter_map(|it| it.text()).all(|text| !text.starts_with("Error")),
        "{lines:?}"
    );
}

/// The average player's game, saved once for each second of it, as it is in real time.
fn writes_of_a_player(database: &Database, app: &mut App, saves: &Saves) {
    let counts = || {
        let (traffic, log) = (saves.traffic(), number(database, "pg_current_wal_lsn() - '0/0'"));
        [traffic.commits.load(Relaxed) as f64, traffic.bytes.load(Relaxed) as f64, log]
    };
    let (before, mut seconds) = (counts(), 0.0);
    for level in LEVELS {
        let mut pilot = Pilot::new(app, Skill::Average);
        pilot.pick(LevelId::parse(level).unwrap());
        pilot.choose_seeds();
        let mut bot = Bot::new(app.play().unwrap().chair, Skill::Average);
        while app.play().is_some() {
            for _ in 0..10 {
                let order = app.play().and_then(|play| bot.next_order(play.battle()));
                order.into_iter().for_each(|order| app.run(order.into()));
                app.pass_time(TICK);
            }
            app.flush();
            seconds += 1.0;
        }
    }
    let after = counts();
    let [commits, bytes, log] = [0, 1, 2].map(|index| (after[index] - before[index]) / seconds);
    println!(
        "A second of play, over {seconds}: {commits:.2} commits, {bytes:.0} bytes saved, {log:.0} bytes of WAL"
    );
    println!(
        "Stored for the player: {:.0} bytes",
        number(database, "SELECT sum(length(bytes)) FROM lastlawn_files")
    );
}

fn commits_a_second(saves: &Saves, what: &str, sizes: &[usize]) {
    let write = |writer: usize| {
        let (store, mut dice, started) = (saves.store(), Dice::new(writer as u64, 0), Instant::now());
        let ticket = store.claim(&format!("writer-{writer}"), Manner::TakeOver).unwrap().unwrap();
        let text = |size| {
            (0..size / 12).flat_map(|_| format!("  field: {:02}\n", dice.below(100)).into_bytes()).collect()
        };
        let put = |(bytes, file)| Change::Put(Key::new(format!("bench/{writer}"), format!("{file}")), bytes);
        let changes: Vec<Change> = sizes.iter().copied().map(text).zip(0..).map(put).collect();
        std::iter::from_fn(|| {
            (started.elapsed() < WRITING).then(|| store.commit(&[&ticket], &changes).unwrap())
        })
        .count()
    };
    let commits: usize = std::thread::scope(|scope| {
        let writers: Vec<_> = (0..WRITERS).map(|writer| scope.spawn(move || write(writer))).collect();
        writers.into_iter().map(|writer| writer.join().unwrap()).sum()
    });
    println!(
        "Commits a second of {what}, from {WRITERS} threads: {:.0}",
        commits as f64 / WRITING.as_secs_f64()
    );
}

fn leaderboard(postgres: &Postgres, app: &mut App) {
    let figures = [60, 25, 300, 40, 20_000, 90_000, 5, 24]
        .map(|most| format!("floor(random() ^ 3 * {most})"))
        .join(", ");
    let fill = format!(
        "INSERT INTO lastlawn_standings SELECT n, name, name, 'lido-3', false, {figures}
        FROM generate_series(1, 999999) n, left(md5(n::text), 12) name"
    );
    postgres.run("psql", &[&postgres.url(), "-c", &fill, "-c", "VACUUM ANALYZE"]);
    run(app, &["menu leaderboard"]);
    let sorts = Column::all()
        .flat_map(|column| ["ascending", "descending"].map(|way| format!("sort -c {column} {way}")));
    let time = |sort: String| {
        let started = Instant::now();
        run(app, &[&sort]);
        started.elapsed()
    };
    let mut times: Vec<Duration> = sorts.map(time).collect();
    times.sort();
    let (rows, median, worst) = (app.board().rows().len(), times[times.len() / 2], times[times.len() - 1]);
    println!(
        "The first {rows} of a million, by each column and each way: median {median:.1?}, worst {worst:.1?}"
    );
}

fn main() {
    let postgres = Postgres::start();
    let database = Database::connect(&postgres.url()).unwrap();
    let saves = Saves::in_database(&database);
    let mut app = App::new(Options { seed: Some(1), ..Options::new(saves.clone()) });
    let register = "register -u dale -p Mossy#123 Mossy#123 -n Dale -e dale@example.com -g male";
    run(
        &mut app,
        &[
            register,
            "pick question -q 1 -a leek -c leek",
            "login -u dale -p Mossy#123",
            "menu cheat unlock-all",
        ],
    );
    writes_of_a_player(&database, &mut app, &saves);
    commits_a_second(&saves, "an addendum", &[600]);
    commits_a_second(&saves, "a whole save", &[10_000, 10_000, 50_000]);
    leaderboard(&postgres, &mut app);
}
