//! One suite for both back ends. With the folder, both players share a server; with the database, each has their own.

use std::sync::Arc;

use chrono::TimeDelta;
use lastlawn::app::{Gate, Options, Quotas};
use lastlawn::database::Database;
use lastlawn::hub::{Hub, LocalHub, Relay};
use lastlawn::player::{AccountId, Username};
use lastlawn::store::{Change, Identity, Key, Manner, Saves, StoreError};

use crate::accounts::{LOGIN, PICK, REGISTER};
use crate::driver::{Game, World};
use crate::editor::{EASY, WIN};
use crate::postgres::Postgres;

pub struct Servers {
    pub world: World,
    servers: [(Saves, Arc<dyn Hub>); 2],
    pub postgres: Option<Postgres>,
}

pub fn server_on(postgres: &Postgres, world: &World) -> (Saves, Arc<dyn Hub>) {
    let database = Database::connect(&postgres.url()).unwrap();
    (Saves::in_database(&database), Relay::start(database, world.options().clock).unwrap())
}

impl Servers {
    fn in_folder() -> Self {
        let (world, hub) = (World::new(), Arc::new(LocalHub::default()) as Arc<dyn Hub>);
        Self { servers: [(world.saves(), hub.clone()), (world.saves(), hub)], world, postgres: None }
    }

    pub fn in_database() -> Self {
        let (mut world, postgres) = (World::new(), Postgres::start());
        // They start at once, on an empty database.
        let servers = std::thread::scope(|scope| {
            [(); 2].map(|()| scope.spawn(|| server_on(&postgres, &world))).map(|it| it.join().unwrap())
        });
        world.elsewhere = Some(servers[0].0.clone());
        Self { world, servers, postgres: Some(postgres) }
    }

    pub fn options(&self, server: usize, key: &str) -> Options {
        let (saves, hub) = self.servers[server].clone();
        Options { saves, hub: Some(hub), identity: Identity::Key(key.into()), ..self.world.options() }
    }

    pub fn visit(&self, server: usize, key: &str) -> Game {
        Game::new(self.options(server, key))
    }

    pub fn player(&self, server: usize, name: &str) -> Game {
        self.world.ensure_player(name);
        self.visit(server, name)
    }

    /// Ann on the first server and Bob on the second, once each can see the other.
    pub fn two_in_the_center(&self) -> [Game; 2] {
        let mut games =
            [(0, "ann"), (1, "bob")].map(|(at, name)| self.player(at, name).after("menu enter network"));
        games.iter_mut().for_each(|game| game.wait_until(|game| game.app.online().len() == 2));
        games
    }

    pub fn in_coop(&self) -> [Game; 2] {
        let [mut ann, mut bob] = self.two_in_the_center();
        ann.run("coop -u bob -l allotments-1");
        ann.start_with("Daisy, Bittercress");
        bob.wait_until(|bob| bob.app.challenge().is_some());
        bob.run("accept");
        bob.start_with("Box, Nettle");
        ann.wait_until(|ann| ann.menu() == "lawn");
        [ann, bob]
    }
}

macro_rules! on_both {
    ($($test:ident),+ $(,)?) => {
        mod folder {
            $(#[test] fn $test() { super::$test(&super::Servers::in_folder()) })+
        }
        mod database {
            $(#[test] #[ignore = "needs PostgreSQL"] fn $test() { super::$test(&super::Servers::in_database()) })+
        }
    };
}

on_both!(
    files_are_listed_in_order_read_in_part_renamed_and_removed,
    a_claim_that_was_taken_over_commits_nothing,
    a_guest_who_registers_takes_everything_along,
    a_rename_leaves_one_account_and_every_key_logged_in,
    a_second_login_takes_the_level_over_and_the_first_is_told,
    the_leaderboard_sorts_each_way_with_ties_by_name,
    a_days_table_has_each_players_best_and_the_earlier_of_equals_first,
    wrong_guesses_are_counted_across_servers,
    messages_arrive_once_whether_or_not_their_reader_is_online,
    a_published_level_and_the_host_key_are_the_same_everywhere,
    a_watcher_follows_a_level_to_its_end,
    versus_is_one_game_for_both_sides,
    a_pair_share_a_lawn_pass_sun_signal_and_pause_together,
    the_built_in_player_stands_in_until_a_partner_is_back,
);

fn files_are_listed_in_order_read_in_part_renamed_and_removed(on: &Servers) {
    let [one, other] = on.servers.each_ref().map(|server| server.0.store());
    let key = |name: &str| Key::new("a/b", name);
    let put = |name: &str| Change::Put(key(name), format!("\0{name} é").into());
    one.commit(&[], &[put("z"), put("B"), put("a"), Change::Put(Key::new("a", "top"), vec![])]).unwrap();
    assert_eq!(other.list("a/b").unwrap(), ["B", "a", "z"]);
    assert_eq!((other.list("a").unwrap(), other.list("none").unwrap()), (vec!["top".to_owned()], vec![]));
    assert_eq!(
        [2, usize::MAX].map(|most| other.read(&key("a"), most).unwrap().unwrap()),
        ["\0a".as_bytes(), "\0a é".as_bytes()]
    );
    other.rename(&key("z"), &key("y")).unwrap();
    assert!(other.rename(&key("z"), &key("x")).is_err());
    other.commit(&[], &[Change::Remove(key("a")), Change::Remove(key("never"))]).unwrap();
    assert_eq!(
        (one.list("a/b").unwrap(), one.read(&key("a"), 9)),
        (vec!["B".to_owned(), "y".into()], Ok(None))
    );
}

fn a_claim_that_was_taken_over_commits_nothing(on: &Servers) {
    let [one, other] = on.servers.each_ref().map(|server| server.0.store());
    let put = |text: &str| ["x", "y"].map(|name| Change::Put(Key::new("f", name), text.into()));
    let first = one.claim("plot", Manner::Yield).unwrap().unwrap();
    assert_eq!([one, other].map(|store| store.claim("plot", Manner::Yield)), [Ok(None), Ok(None)]);
    one.commit(&[&first], &put("first")).unwrap();
    let second = other.claim("plot", Manner::TakeOver).unwrap().unwrap();
    other.commit(&[&second], &put("second")).unwrap();
    assert_eq!(one.commit(&[&first], &put("stale")), Err(StoreError::TakenOver));
    assert_eq!(one.read(&Key::new("f", "y"), 99).unwrap().unwrap(), b"second");
    one.release(&first);
    assert!(!one.honours(&first) && other.honours(&second) && one.claim("plot", Manner::Yield) == Ok(None));
    other.release(&second);
    assert!(one.claim("plot", Manner::Yield).unwrap().is_some());
}

fn a_guest_who_registers_takes_everything_along(on: &Servers) {
    let mut guest = on.visit(0, "k").after("continue; menu cheat add 70 coin");
    guest.enter("allotments", "Box");
    guest.run("give up; retry level");
    guest.start_with("Box");
    guest
        .run(&format!("plant plant -t Box -l 2,2; menu enter main; menu enter register; {REGISTER}; {PICK}"));
    let mut dale = on.visit(1, "k");
    assert!(dale.app.saved_guest().is_none());
    dale.run(&format!("menu enter login; {LOGIN}"));
    assert_eq!((dale.wallet(), dale.run("show replays").len()), ((70, 0), 1));
    assert!(dale.run("resume level; show tile status -l 2,2").concat().contains("Box"));
}

fn a_rename_leaves_one_account_and_every_key_logged_in(on: &Servers) {
    on.world.ensure_player("eve");
    on.player(0, "dale").close();
    on.visit(1, "laptop").after(&format!("menu enter login; {LOGIN} -stay-logged-in")).close();
    let mut dale = on.visit(0, "dale").after("menu cheat add 9 coin");
    dale.refuses("menu profile change-username -u EVE", "the username EVE is already taken.");
    dale.after("menu profile change-username -u glen; menu profile change-username -u heath").close();
    let known =
        ["dale", "glen", "heath"].map(|name| on.world.saves().has_player(&Username::new(name).unwrap()));
    assert_eq!(known, [false, false, true]);
    for (server, key) in [(1, "laptop"), (0, "dale")] {
        let mut game = on.visit(server, key).after("menu leaderboard; sort -c username");
        assert_eq!((game.wallet(), game.column(1)), ((9, 0), vec!["eve".to_owned(), "heath".into()]));
    }
    on.visit(0, "dale").after("menu profile change-password -p Clover#77 -o Mossy#123").close();
    assert_eq!([on.visit(0, "dale").menu(), on.visit(1, "laptop").menu()], ["main", "register"]);
}

fn a_second_login_takes_the_level_over_and_the_first_is_told(on: &Servers) {
    let mut first = on.player(0, "dale");
    first.enter("allotments", "Box");
    first.run("plant plant -t Box -l 2,2; advance time -t 370 ticks");
    let lawn = first.run("show map");
    let mut second = on.visit(1, "dale");
    assert_eq!(second.heard("Error: "), ["dale is already being played somewhere else."]);
    second.run("play here");
    assert_eq!(second.run("show map"), lawn);
    first.type_in("pluck plant -l 2,2");
    first.wait_until(|first| first.menu() == "register");
    assert_eq!(first.heard("Your game was taken over"), [" by another login, and goes on there."]);
    first.close();
    second.wait_until(|second| second.app.online().len() == 1);
    second.close();
    assert_eq!(on.visit(0, "dale").after("resume level").run("show map"), lawn);
}

fn the_leaderboard_sorts_each_way_with_ties_by_name(on: &Servers) {
    for (name, points) in [("cy", 5), ("Bob", 4_000_000_000), ("ann", 5), ("di", 0)] {
        on.world.add_player(name, |player| player.progress.best_meowpoints = points);
    }
    let mut game = on.visit(1, "k").after("guest; menu leaderboard");
    for (sort, names) in [
        ("meowpoints descending", "Bob ann cy di"),
        ("meowpoints ascending", "di ann cy Bob"),
        ("username ascending", "ann Bob cy di"),
        ("username descending", "di cy Bob ann"),
        ("months descending", "ann Bob cy di"),
    ] {
        game.run(&format!("sort -c {sort}"));
        assert_eq!(game.column(1).join(" "), names, "{sort}");
    }
}

fn a_days_table_has_each_players_best_and_the_earlier_of_equals_first(on: &Servers) {
    let (day, store) = ("2030-05-01".parse().unwrap(), on.servers[0].0.store());
    on.world.ensure_player("a");
    for (id, points) in [(97, 10), (u64::MAX, 50), (97, 50), (2, 60), (2, 20)] {
        store.commit(&[], &[Change::Score(day, AccountId(id), points)]).unwrap();
    }
    let table = on.servers[1]
        .0
        .day_ranking(day)
        .unwrap()
        .into_iter()
        .map(|it| (it.id.0, it.username.is_some(), it.points));
    assert_eq!(table.collect::<Vec<_>>(), [(2, false, 60), (u64::MAX, false, 50), (97, true, 50)]);
    assert_eq!(store.scored_days().unwrap(), [day]);
}

fn wrong_guesses_are_counted_across_servers(on: &Servers) {
    on.world.ensure_player("dale");
    let quotas =
        Quotas { wrong_per_account: 2, wrong_per_address: 9, registrations: 9, guests: 9, guest_days: 9 };
    let at = |server| {
        Game::new(Options { gate: Some(Gate::new(quotas)), ..on.options(server, "k") })
            .after("menu enter login")
    };
    (0..3).for_each(|round| at(round % 2).after(LOGIN).close());
    (0..2).for_each(|server| at(server).refuses("login -u dale -p Wrong#123", "wrong password."));
    at(0).refuses(LOGIN, "too many wrong passwords or answers for that account; try again in 15 min.");
    on.world.wait(TimeDelta::minutes(15));
    at(1).run(LOGIN);
}

fn messages_arrive_once_whether_or_not_their_reader_is_online(on: &Servers) {
    let [mut ann, mut bob] = on.two_in_the_center();
    ann.run("send -u bob -m Now");
    bob.wait_until(|bob| bob.log.concat().contains("Now"));
    bob.close();
    ann.wait_until(|ann| ann.app.online().len() == 1);
    ann.run("send -u bob -m Later");
    on.visit(0, "bob").close();
    let news = on.visit(1, "bob").run("menu news show-all").concat();
    assert_eq!(["Now", "Later"].map(|text| news.matches(text).count()), [1, 1]);
}

fn a_published_level_and_the_host_key_are_the_same_everywhere(on: &Servers) {
    let keys =
        [0, 1].map(|at| on.servers[at].0.host_key(|| Ok::<_, StoreError>(format!("key {at}"))).unwrap());
    assert_eq!(keys, ["key 0"; 2]);
    on.player(0, "ann").after(EASY).after(WIN).run("publish level");
    let mut bob = on.player(1, "bob").after("menu enter editor");
    bob.run("play published -n 1");
    assert_eq!(on.servers[0].0.read_published(1).unwrap().unwrap().plays, 1);
}

fn a_watcher_follows_a_level_to_its_end(on: &Servers) {
    let [mut ann, mut bob] = on.two_in_the_center();
    bob.run("menu exit");
    bob.enter("allotments", "Bittercress, Box");
    bob.run("advance time -t 400 ticks; plant plant -t Bittercress -l 1,1");
    ann.wait_until(|ann| ann.app.online()[1].is_watchable);
    assert_eq!(ann.run("watch -u bob")[1..], bob.run("show map"));
    bob.run("plant plant -t Box -l 2,1; advance time -t 200 ticks");
    ann.wait_until(|ann| *ann.app.watching().unwrap().view == *bob.app.play().unwrap().view());
    bob.run("menu exit");
    ann.wait_until(|ann| ann.log.last().unwrap() == "bob has left the lawn.");
}

fn versus_is_one_game_for_both_sides(on: &Servers) {
    let [mut ann, mut bob] = on.two_in_the_center();
    bob.run("challenge -u ann -s zombies");
    ann.wait_until(|ann| ann.app.challenge().is_some());
    ann.run("accept");
    bob.wait_until(|bob| bob.menu() == "lawn");
    on.world.wait(TimeDelta::seconds(40));
    bob.wait_until(|bob| bob.seconds() == 40);
    bob.run("place zombie -t Toaster -l 9,3");
    ann.wait_until(|ann| ann.run("zombies info").concat().contains("Toaster"));
    on.world.wait(TimeDelta::seconds(240));
    [&mut ann, &mut bob].into_iter().for_each(|game| game.wait_until(|game| game.menu() == "network"));
    let [first, second] = [&ann, &bob].map(|game| game.app.finished().unwrap());
    assert!(first.is_won != second.is_won && first.play.view() == second.play.view());
}

fn a_pair_share_a_lawn_pass_sun_signal_and_pause_together(on: &Servers) {
    let [mut ann, mut bob] = on.in_coop();
    let start = ann.sun();
    ann.refuses("plant plant -t Box -l 1,1", "you have no seed packet of Box.");
    ann.run("pass sun -n 30; mark tile -l 3,2; say -m help; ask pause");
    bob.wait_until(|bob| bob.heard("ann asks for a pause").len() == 1);
    assert_eq!(
        (bob.sun(), bob.heard("ann marks "), bob.heard("ann: ")),
        (start + 30, vec!["(3, 2)."], vec!["Help!"])
    );
    bob.run("plant plant -t Box -l 3,2");
    on.world.wait(TimeDelta::seconds(2));
    ann.wait_until(|ann| ann.seconds() == 2 && ann.run("show tile status -l 3,2").concat().contains("Box"));
    assert_eq!(ann.sun(), start - 30);
    bob.run("ask pause");
    ann.wait_until(|ann| ann.heard("The game is paused").len() == 1);
    on.world.wait(TimeDelta::seconds(60));
    bob.hear();
    ann.run("end pause");
    bob.wait_until(|bob| bob.heard("The game goes on").len() == 1);
    assert_eq!(bob.seconds(), 2);
}

fn the_built_in_player_stands_in_until_a_partner_is_back(on: &Servers) {
    let [ann, mut bob] = on.in_coop();
    drop(ann);
    bob.wait_until(|bob| bob.heard("ann has dropped out").len() == 1);
    on.world.wait(TimeDelta::seconds(20));
    bob.wait_until(|bob| bob.seconds() == 20);
    assert!(bob.app.play().unwrap().view().plants().count() > 0);
    let mut ann = on.visit(0, "ann");
    bob.wait_until(|bob| bob.heard("ann is back").len() == 1);
    ann.wait_until(|ann| ann.menu() == "lawn");
    assert!(ann.app.play().unwrap().view().units == bob.app.play().unwrap().view().units);
    assert_eq!((ann.player().suspended.len(), ann.player().progress.games_played), (0, 1));
}
