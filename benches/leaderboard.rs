//! With 10,000 players: the time to start, to log in, and to open and sort the leaderboard.

use std::time::{Duration, Instant};

use lastlawn::app::{App, Options, Output};
use lastlawn::content::{Dice, LevelId, Named};
use lastlawn::player::{AccountId, Column, Player, Username};
use lastlawn::store::Saves;
use lastlawn::ui::{Terminal, Ui};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

const PLAYERS: u64 = 10_000;
const RUNS: usize = 15;
const LOGIN: &str = "login -u dale -p Mossy#123";

fn run(app: &mut App, lines: &[&str]) {
    lines.iter().for_each(|line| app.run_line(line));
    app.settle();
    assert_eq!(app.take_output().iter().find(|output| matches!(output, Output::Error(_))), None);
}

fn report(what: &str, measure: impl FnMut() -> Duration) {
    let mut times: Vec<Duration> = std::iter::repeat_with(measure).take(RUNS).collect();
    times.sort();
    let millis = |index: usize| times[index].as_secs_f64() * 1000.0;
    println!("  {what:32} {:7.2} {:7.2}", millis(RUNS / 2), millis(RUNS - 1));
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    let _result = work();
    start.elapsed()
}

fn draw(app: App) -> Ui {
    let mut ui = Ui::new(app, Terminal::default());
    ui.draw(&mut Buffer::empty(Rect::new(0, 0, 120, 36)));
    ui
}

/// Registers the rest of the players, as copies of the first with results of their own.
fn crowd(store: &Saves, first: &Player) {
    let mut dice = Dice::new(1, 0);
    for number in 1..PLAYERS {
        let mut account = first.account.clone().unwrap();
        account.id = AccountId(dice.seed());
        account.username = Username::new(&format!("p{:x}-{number}", dice.below(1 << 24))).unwrap();
        let mut player = first.with_account(account.clone());
        LevelId::story()
            .take(dice.below(LevelId::story().count() + 1))
            .for_each(|id| drop(player.win(id, 1, &mut dice)));
        player.progress.best_meowpoints = dice.below(20_000) as u32;
        player.progress.daily_quests_done = dice.below(300) as u32;
        store.create(&account.username, &player).unwrap();
    }
}

fn report_entry(options: &Options) {
    let logged_in = |line: &str| {
        let mut app = App::new(options.clone());
        run(&mut app, &["menu enter login", line]);
        app
    };
    report("log in, with the password's hash", || timed(|| logged_in(LOGIN)));
    logged_in(&format!("{LOGIN} -stay-logged-in"));
    report("start logged in, and draw", || timed(|| draw(App::new(options.clone()))));
    run(&mut App::new(options.clone()), &["menu logout"]);
}

fn main() {
    let saves = tempfile::tempdir().unwrap();
    let options = Options::new(Saves::new(saves.path()));
    let register = "register -u dale -p Mossy#123 Mossy#123 -n Dale -e dale@example.com -g male";
    run(&mut App::new(options.clone()), &[register, "pick question -q 1 -a leek -c leek"]);
    println!("Milliseconds, as the median and the worst of {RUNS}.\nWith 1 player:");
    report_entry(&options);

    crowd(&options.saves, &options.saves.peek(&Username::new("dale").unwrap()).unwrap());
    println!("With {PLAYERS} players:");
    report_entry(&options);
    let guest = || {
        let mut app = App::new(options.clone());
        run(&mut app, &["guest"]);
        app
    };
    report("open the leaderboard, and draw", || {
        let mut app = guest();
        timed(|| {
            run(&mut app, &["menu leaderboard"]);
            assert_eq!(app.board().rows().len() as u64, PLAYERS);
            draw(app)
        })
    });
    let mut columns = Column::all().collect::<Vec<_>>().into_iter().cycle();
    report("sort it, and draw", || {
        let (mut app, sort) = (guest(), format!("sort -c {}", columns.next().unwrap()));
        run(&mut app, &["menu leaderboard"]);
        timed(|| {
            run(&mut app, &[&sort]);
            draw(app)
        })
    });
}
