//! Clients as they really are: slow, talkative, plain, or gone in the middle of a command.

use std::sync::Arc;
use std::time::Duration;

use russh::client::{self, Config};
use russh::keys::PrivateKeyWithHashAlg;
use russh::{ChannelMsg, SshId};

use crate::client::{Call, Client, RUNTIME};
use crate::console::{PASSWORD, WORK_BEGUN, WORK_DONE, long_work, script, sign_up, signal};
use crate::harness::{Host, Trusting, key};
use crate::start;

/// Sends a script, and reads to the close of the channel: the replies, and the exit status.
fn run_script(host: &Host, text: String) -> (client::Handle<Trusting>, String, Option<u32>) {
    let (session, mut channel) = Call::default().open(host.address);
    let (mut said, mut status) = (Vec::new(), None);
    RUNTIME.block_on(async {
        channel
            .request_shell(true)
            .await
            .and(channel.data_bytes(text).await)
            .and(channel.eof().await)
            .unwrap();
        while let Some(message) = channel.wait().await {
            match message {
                ChannelMsg::Data { data } => said.extend(data),
                ChannelMsg::ExitStatus { exit_status } => status = Some(exit_status),
                _ => {}
            }
        }
    });
    (session, String::from_utf8(said).unwrap(), status)
}

/// OpenSSH holds replies for a slow reader, and drops them if its connection ends first.
#[test]
fn a_client_is_left_to_hang_up_by_itself_once_its_script_is_answered() {
    let (host, _saves) = start(&[]);
    let (session, said, status) =
        run_script(&host, format!("guest\n{}menu show current\n", "help\n".repeat(300)));
    assert!(said.len() > 300_000 && said.ends_with("Current menu: main\n") && status == Some(0));
    // A visitor who is refused later is cut off after the usual grace, which has then passed for both.
    let (later, channel) = Call::default().open(host.address);
    RUNTIME.block_on(async { channel.exec(true, "ls").await.map(|()| later) }).map(wait_for_cut).unwrap();
    assert!(!session.is_closed());
}

/// Whether the server said that it was ending the connection, which makes OpenSSH exit with 255.
fn wait_for_cut(session: client::Handle<Trusting>) -> bool {
    RUNTIME.block_on(async { tokio::time::timeout(crate::console::PATIENCE, session).await }).unwrap().is_ok()
}

#[test]
fn a_client_that_never_hangs_up_is_told_that_it_is_cut_off() {
    let (host, _saves) = start(&["--idle-timeout", "2"]);
    assert!(wait_for_cut(run_script(&host, "guest\n".into()).0));
}

#[test]
fn a_slow_passphrase_outlasts_the_write_timeout() {
    let (host, _saves) = start(&["--write-timeout", "1"]);
    RUNTIME.block_on(async {
        let mut session = client::connect(Arc::default(), host.address, Trusting::default()).await.unwrap();
        assert!(!session.authenticate_none("ivy").await.unwrap().success());
        // The typing. A loaded machine can only make it longer.
        tokio::time::sleep(Duration::from_secs(4)).await;
        let key = PrivateKeyWithHashAlg::new(Arc::new(key(1)), None);
        assert!(session.authenticate_publickey("ivy", key).await.unwrap().success());
    });
}

#[test]
fn any_number_of_variables_may_be_sent_and_early_input_is_kept() {
    let (host, _saves) = start(&[]);
    let (session, channel) =
        Call { variables: &[("LC_ANY", "C"); 500], ..Call::default() }.open(host.address);
    RUNTIME
        .block_on(async { channel.data_bytes("menu show ").await.and(channel.request_shell(true).await) })
        .unwrap();
    assert_eq!(Client::new(session, channel, (80, 24)).script(&["current"]), "Current menu: register\n");
}

#[test]
fn paramiko_is_let_in_at_its_first_try() {
    let (host, _saves) = start(&[]);
    let mut config = Config::default();
    config.client_id = SshId::Standard("SSH-2.0-paramiko_3.5.0".into());
    RUNTIME.block_on(async {
        let mut session = client::connect(Arc::new(config), host.address, Trusting::default()).await.unwrap();
        assert!(session.authenticate_none("ivy").await.unwrap().success());
    });
}

fn dumb_terminal(host: &Host) -> Client {
    let mut client = Call { term: Some("dumb"), ..Call::with_pty(80, 24) }.shell(host.address);
    client.console.hear("register> ");
    client
}

#[test]
fn a_dumb_terminal_gets_plain_mode_with_echo_and_editing() {
    let (host, _saves) = start(&[]);
    Call::default().shell(host.address).script(&sign_up("ivy")[..2]);
    let mut ivy = dumb_terminal(&host);
    ivy.console.send("junk\x15menu show 字é\x7f\x7fcurrent\r");
    ivy.console.wait_for("register> menu show current\nCurrent menu: register\nregister>");
    ivy.console.send("menu enter login\rforget password -u ivy -e ivy@example.com\ranswer -a fern\r");
    ivy.console.send(&format!("{PASSWORD}2\r"));
    ivy.console.hear("Password changed");
    ivy.console.send("\x03");
    let text = ivy.console.finish();
    assert!(!text.contains('\x1b') && !text.contains(PASSWORD), "{text}");
}

#[test]
fn long_work_stops_when_its_player_hangs_up_or_the_server_stops() {
    let (host, _saves) = start(&[]);
    let begin = |mut client: Client| {
        client.console.send(&script(&long_work()));
        client.console.hear(WORK_BEGUN);
        client
    };
    let mut typist = begin(dumb_terminal(&host));
    typist.console.send("\x03");
    assert!(!typist.console.finish().contains(WORK_DONE));

    let mut leaver = begin(Call::default().shell(host.address));
    RUNTIME.block_on(leaver.session.disconnect(russh::Disconnect::ConnectionLost, "", "")).unwrap();
    leaver.console.finish();

    let mut stayer = begin(Call::default().shell(host.address));
    drop(typist);
    let log = host.stop();
    assert!(!stayer.console.finish().contains(WORK_DONE));
    assert!(
        ["left: Quit", "left: Lost", "left: Stopped", "with 0 cut off"].iter().all(|it| log.contains(it)),
        "{log}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_server_under_nohup_outlives_a_hangup() {
    let saves = tempfile::tempdir().unwrap();
    let mut nohup = std::process::Command::new("nohup");
    nohup
        .arg(env!("CARGO_BIN_EXE_lastlawn"))
        .stdin(std::process::Stdio::null())
        .stdout(std::process::Stdio::null());
    let host = Host::start_by(nohup, saves.path(), &[]);
    signal(host.process.id(), "HUP");
    for _ in 0..2 {
        assert_eq!(
            Call::default().shell(host.address).script(&["menu show current"]),
            "Current menu: register\n"
        );
    }
    host.stop();
}
