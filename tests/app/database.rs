//! What only a database can do: go away, lose a server, speak TLS, and take a save folder in.

use chrono::TimeDelta;
use lastlawn::app::Options;
use lastlawn::database::{Database, DatabaseError};
use lastlawn::store::{Identity, Saves, transfer};

use crate::back_ends::Servers;
use crate::driver::{Game, World};
use crate::postgres::{Postgres, SECRET};

#[test]
#[ignore = "needs PostgreSQL"]
fn play_goes_on_while_the_database_is_away_and_saving_catches_up() {
    let on = Servers::in_database();
    let (postgres, mut dale, mut eve) =
        (on.postgres.as_ref().unwrap(), on.player(0, "dale"), on.player(0, "eve"));
    dale.enter("allotments", "Box");
    postgres.halt();
    dale.run("plant plant -t Box -l 2,2; advance time -t 50 ticks");
    eve.run("menu cheat add 5 coin");
    assert_eq!([&dale, &eve].map(|game| game.heard("Saving is delayed").len()), [1, 1]);
    eve.close();
    on.visit(1, "k")
        .after("menu enter login")
        .refuses("login -u eve -p Mossy#123", "the database is away; try again in a moment.");
    postgres.resume();
    dale.wait_until(|dale| dale.heard("Saving has caught up").len() == 1);
    let lawn = dale.run("show map");
    drop(dale);
    for (name, coins) in [("dale", 0), ("eve", 5)] {
        let mut game = on.visit(1, "k");
        game.wait_until(|game| {
            *game = on.visit(1, name);
            game.menu() == "main"
        });
        assert_eq!(game.wallet().0, coins);
    }
    assert_eq!(on.visit(1, "dale").after("resume level").run("show map"), lawn);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_pair_on_two_servers_play_on_together_after_the_database_restarts() {
    let on = Servers::in_database();
    let ([mut ann, mut bob], postgres) = (on.in_coop(), on.postgres.as_ref().unwrap());
    postgres.halt();
    bob.run("plant plant -t Box -l 3,2");
    on.world.wait(TimeDelta::seconds(3));
    postgres.resume();
    ann.wait_until(|ann| ann.seconds() == 3 && ann.run("show tile status -l 3,2").concat().contains("Box"));
    ann.run("plant plant -t Daisy -l 1,1");
    bob.wait_until(|bob| bob.run("show tile status -l 1,1").concat().contains("Daisy"));
}

#[test]
#[ignore = "needs PostgreSQL and openssl"]
fn tls_is_used_and_verified_as_the_url_asks_and_no_error_holds_the_password() {
    let postgres = Postgres::start();
    let connect = |query: &str| Database::connect(&format!("{}?{query}", postgres.url())).map(drop);
    assert!(matches!(connect("sslmode=require"), Err(DatabaseError::Unreachable(_))));
    let issue = |name: &str, more: &str| {
        let words = format!(
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={name} -keyout {name}.key -out {name}.crt {more}"
        );
        postgres.run("openssl", &words.split_whitespace().collect::<Vec<_>>());
    };
    ["root", "other"].iter().for_each(|name| issue(name, ""));
    issue(
        "own",
        "-CA root.crt -CAkey root.key -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE",
    );
    postgres.configure("ssl = on\nssl_cert_file = '../own.crt'\nssl_key_file = '../own.key'");
    std::fs::write(
        postgres.folder.path().join("data/pg_hba.conf"),
        "hostssl all all 127.0.0.1/32 scram-sha-256\n",
    )
    .unwrap();
    postgres.halt();
    postgres.resume();
    let root = |name: &str| format!("sslrootcert={}/{name}.crt", postgres.folder.path().display());
    for (query, connects) in [
        (String::new(), true),
        ("sslmode=disable".into(), false),
        ("sslmode=require".into(), true),
        (format!("sslmode=verify-ca&{}", root("root")), true),
        (format!("sslmode=verify-ca&{}", root("other")), false),
        (format!("sslmode=verify-full&{}", root("root")), false),
    ] {
        assert_eq!(connect(&query).is_ok(), connects, "{query}");
    }
    let by_name = postgres.url().replace("127.0.0.1", "localhost");
    Database::connect(&format!("{by_name}?sslmode=verify-full&{}", root("root"))).unwrap();
    let wrong = Database::connect(&postgres.url().replace("shed", "hut")).err().unwrap().to_string();
    assert!(wrong.contains("password authentication failed") && !wrong.contains("s3cret"), "{wrong}");
}

#[test]
fn a_bad_url_is_refused_without_being_quoted() {
    for url in [
        &format!("postgres://lawn:{SECRET}@127.0.0.1:1/x"),
        "s3cret",
        "mysql://a:s3cret@127.0.0.1:1",
        "postgres://a:s3cret@127.0.0.1:1?sslmode=s3cret",
    ] {
        let error = Database::connect(url).err().unwrap();
        assert!(
            matches!(error, DatabaseError::BadUrl(_)) && !error.to_string().contains("s3cret"),
            "{error}"
        );
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_schema_from_a_later_version_is_refused() {
    let postgres = Postgres::start();
    let database = Database::connect(&postgres.url()).unwrap();
    database
        .run(async |client| client.batch_execute("INSERT INTO lastlawn_schema VALUES (2)").await)
        .unwrap();
    assert_eq!(Database::connect(&postgres.url()).err(), Some(DatabaseError::TooNew(2)));
}

fn there_and_back(middle: &Saves) {
    let (source, end) = (World::new(), World::new());
    let mut dale = source.player("dale").after("menu cheat add 7 coin");
    dale.enter("allotments", "Box");
    dale.run("give up; retry level");
    dale.start_with("Box");
    let lawn = dale.after("plant plant -t Box -l 2,2; advance time -t 30 ticks").run("show map");
    source.start().after("continue; menu cheat add 3 coin").close();
    source.write("ssh_host_key", "the key");
    let counts = |from: &Saves, to: &Saves| {
        transfer(from, to).map(|it| (it.copied, it.already_there, it.left_out)).unwrap()
    };
    assert_eq!(counts(&source.saves(), middle), (2, 0, vec![]));
    let options =
        Options { saves: middle.clone(), identity: Identity::Key("dale".into()), ..source.options() };
    Game::new(options).after("menu cheat add 1 coin; menu profile change-username -u glen").close();
    assert_eq!(counts(&source.saves(), middle), (0, 2, vec![]));
    assert_eq!(counts(middle, &end.saves()), (2, 0, vec![]));
    let mut glen = Game::new(Options { identity: Identity::Key("dale".into()), ..end.options() });
    assert_eq!((glen.wallet().0, glen.run("show replays").len()), (8, 1));
    assert_eq!(glen.run("resume level; show map")[1..], lawn);
    assert_eq!(end.guest().after("menu leaderboard").column(1), ["glen"]);
    assert_eq!((end.start().after("continue").wallet().0, end.read("ssh_host_key")), (3, "the key".into()));

    let rival = World::new();
    rival.add_player("glen", |_| ());
    assert_eq!(
        counts(&rival.saves(), middle),
        (0, 0, vec!["the username glen is already taken.".to_owned()])
    );
}

#[test]
fn a_transfer_between_folders_is_whole_and_a_second_undoes_nothing() {
    let middle = World::new();
    there_and_back(&middle.saves());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn an_import_and_an_export_are_whole_and_a_second_import_undoes_nothing() {
    let postgres = Postgres::start();
    there_and_back(&Saves::in_database(&Database::connect(&postgres.url()).unwrap()));
}
