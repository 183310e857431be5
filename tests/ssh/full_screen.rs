//! Visitors with a pty.

use crate::client::Call;
use crate::console::{TITLE, sign_up};
use crate::start;

#[test]
fn a_visitor_registers_plays_resizes_and_leaves_a_clean_terminal() {
    let (host, _saves) = start(&[]);
    let mut ivy = Call::with_pty(80, 24).shell(host.address);
    ivy.console.wait_for(TITLE);
    sign_up("ivy").iter().for_each(|line| ivy.console.command(line));
    ivy.console.go_to_the_lawn();
    ivy.resize(30, 10);
    ivy.console.wait_for("80x24");
    ivy.resize(120, 36);
    ivy.console.wait_for("Paused");
    ivy.console.wait_until("the far corner", |console| console.is_painted(119, 35));
    ivy.console.wait_for_silence();
    host.stop();
    ivy.console.finish();
    assert!(
        ivy.console.is_restored() && ivy.console.screen().contains("Goodbye: the server is shutting down.")
    );
}

#[test]
fn a_pty_of_no_size_is_80_by_24_and_a_large_one_is_drawn_in_its_middle() {
    let (host, _saves) = start(&["--max-columns", "100", "--max-rows", "30"]);
    for (pty, (left, top, right, bottom)) in [((0, 0), (0, 0, 79, 23)), ((200, 100), (50, 35, 149, 64))] {
        let mut visitor = Call::with_pty(pty.0, pty.1).shell(host.address);
        let console = &mut visitor.console;
        console.wait_until("both corners", |console| {
            console.is_painted(left, top) && console.is_painted(right, bottom)
        });
        assert!(!console.is_painted(right + 1, bottom) && !console.is_painted(right, bottom + 1));
    }
}

#[test]
fn each_visitor_has_the_colours_of_their_own_terminal() {
    let (host, _saves) = start(&[]);
    for (variables, is_truecolor) in [(&[("COLORTERM", "truecolor")][..], true), (&[], false)] {
        let mut visitor = Call { variables, ..Call::with_pty(80, 24) }.shell(host.address);
        visitor.console.wait_for(TITLE);
        let color = visitor.console.terminal.screen().cell(0, 0).unwrap().bgcolor();
        assert_ne!(color, vt100::Color::Default);
        assert_eq!(matches!(color, vt100::Color::Rgb(..)), is_truecolor);
    }
}
