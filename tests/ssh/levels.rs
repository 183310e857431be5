//! Levels that visitors make, and the host's say over them.

use std::process::Command;

use crate::client::Call;
use crate::console::sign_up;
use crate::start;

#[test]
fn the_host_lists_and_removes_a_published_level_while_the_server_runs() {
    let (host, saves) = start(&[]);
    let published = |options: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lastlawn"));
        let output =
            command.arg("published").args(options).arg("--saves").arg(saves.path()).output().unwrap();
        (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    let mut ivy = Call::default().shell(host.address);
    ivy.say(&sign_up("ivy"), "Welcome");
    let making = ["menu enter editor", "new level", "set -k seeds -v none", "set -k win.survive -v 1"];
    ivy.say(
        &[&making[..], &["play level", "advance time -t 10", "publish level"]].concat(),
        "published as number 1",
    );
    let mut guest = Call::default().shell(host.address);
    guest.say(&["guest", "menu enter editor", "play published -n 1", "show sun amount"], "Sun: ");
    let list = published(&[]).1;
    assert!(list.starts_with("1. New level, by ivy") && list.ends_with("plays 1, wins 0\n"), "{list}");
    assert_eq!(published(&["--remove", "1"]), (true, "Level 1 is removed.\n".into()));
    guest.say(&["advance time -t 10", "show published levels"], "No level has been published here.");
    assert_eq!(published(&["--remove", "1"]), (false, "Error: no level 1 is published.\n".into()));
}
