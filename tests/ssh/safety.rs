//! What a visitor cannot reach, and what one visitor cannot do to another.

use clap::Parser;
use lastlawn::host::ssh::{Limits, Server};
use lastlawn::host::{Ending, Link};
use russh::ChannelMsg::{ExitStatus, ExtendedData, Success};

use crate::client::{Call, RUNTIME};
use crate::harness::key;
use crate::start;

#[test]
fn commands_and_file_transfer_get_the_reason_and_status_1() {
    let (host, _saves) = start(&[]);
    for is_exec in [true, false] {
        let (_session, mut channel) = Call::default().open(host.address);
        RUNTIME
            .block_on(async {
                if is_exec {
                    channel.exec(true, "true").await
                } else {
                    channel.request_subsystem(true, "sftp").await
                }
            })
            .unwrap();
        let replies: Vec<_> = std::iter::from_fn(|| RUNTIME.block_on(channel.wait())).collect();
        let [Success, ExtendedData { data, .. }, ExitStatus { exit_status: 1 }, ..] = &replies[..] else {
            panic!("{replies:?}")
        };
        assert!(data.starts_with(b"This server runs only the game"));
    }
}

#[test]
fn forwarding_and_a_second_session_are_refused_and_the_game_goes_on() {
    let (host, saves) = start(&[]);
    let client = Call::default().shell(host.address);
    let socket = saves.path().join("socket").display().to_string();
    RUNTIME.block_on(async {
        let (session, port) = (&client.session, host.address.port().into());
        assert!(session.channel_open_direct_tcpip("127.0.0.1", port, "127.0.0.1", 0).await.is_err());
        assert!(session.tcpip_forward("127.0.0.1", 0).await.is_err());
        assert!(session.streamlocal_forward(socket).await.is_err());
        assert!(session.channel_open_session().await.is_err());
    });
    assert_eq!(client.script(&["menu show current"]), "Current menu: register\n");
}

#[test]
fn a_client_that_stops_reading_is_dropped_and_holds_up_no_other() {
    let (host, _saves) = start(&["--write-timeout", "2"]);
    let mut other = Call::default().shell(host.address);
    let (session, channel) = Call::default().open(host.address);
    RUNTIME.block_on(async {
        channel.request_shell(true).await.unwrap();
        channel.data_bytes(format!("guest\n{}", "help\n".repeat(2000))).await.unwrap();
    });
    let deadline = std::time::Instant::now() + crate::console::PATIENCE;
    while !session.is_closed() {
        assert!(std::time::Instant::now() < deadline);
        other.console.received.clear();
        other.console.send("menu show current\n");
        other.console.wait_until("a reply", |console| console.text().contains("Current menu"));
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
    assert!(host.stop().contains("left: Stalled"));
}

#[test]
fn a_panic_ends_one_visit_alone() {
    #[derive(Parser)]
    struct Defaults {
        #[command(flatten)]
        limits: Limits,
    }
    let _runtime = RUNTIME.enter();
    let server = Server::bind(
        ([127, 0, 0, 1], 0).into(),
        key(9),
        Defaults::parse_from(["serve"]).limits,
        |visitor, link| {
            assert!(visitor.key.is_none(), "the planted bug");
            link.receive(None).and_then(|_| link.send(b"still here\n")).err().unwrap_or(Ending::Quit)
        },
    )
    .unwrap();
    let address = server.address().unwrap();
    RUNTIME.spawn(server.run_until(std::future::pending()));

    let bystander = Call::default().shell(address);
    let mut victim = Call { key: Some(key(1)), ..Call::default() }.shell(address);
    assert_eq!(victim.console.finish(), "Goodbye: your game met a bug and had to stop.\n");
    assert_eq!(bystander.script(&["hello"]), "still here\n");
}
