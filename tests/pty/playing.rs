//! Whole errands with the real binary.

use tempfile::tempdir;

use crate::console::{TITLE, login, script, sign_up};
use crate::program::{BINARY, Running, dialogue, piped};

/// Presses and releases the left button on the first place where a text shows.
fn click(game: &mut Running, text: &str) {
    game.console.wait_for(text);
    let screen = game.console.screen();
    let (row, line) = (1..).zip(screen.lines()).find(|(_, line)| line.contains(text)).unwrap();
    let column = line[..line.find(text).unwrap()].chars().count() + 1;
    game.console.send(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"));
}

#[test]
fn a_piped_script_wins_the_first_level_and_the_win_is_kept() {
    let saves = tempdir().unwrap();
    let played =
        String::from_utf8(piped(saves.path(), &["autoplay", "allotments-1", "--seed", "4"], b"").stdout)
            .unwrap();
    let moves = played.lines().filter_map(|line| line.strip_prefix("> ")).filter(|&line| line != "guest");
    let lines: Vec<String> = sign_up("ivy").into_iter().chain(moves.map(String::from)).collect();
    let said = piped(saves.path(), &["--plain", "--seed", "4"], script(&lines).as_bytes()).stdout;
    let said = String::from_utf8(said).unwrap();
    assert!(said.contains("Dear humanz, zis is not done yet") && !said.contains("Error: "), "{said}");
    assert!(
        dialogue(saves.path(), &["menu enter login", &login("ivy"), "menu profile show-info"])
            .contains("Levels passed: 1")
    );
}

#[test]
fn mouse_clicks_sort_the_leaderboard_and_reverse_it() {
    let saves = tempdir().unwrap();
    for name in ["moss", "aster", "yew"] {
        dialogue(saves.path(), &sign_up(name));
    }
    let mut game = Running::start(saves.path(), &[BINARY], &[]);
    click(&mut game, TITLE);
    click(&mut game, "Leaderboard");
    for order in [["    1 aster", "    2 moss", "    3 yew"], ["    1 yew", "    2 moss", "    3 aster"]] {
        click(&mut game, "Player");
        let arrow = if order[0].ends_with("aster") { "Player▲" } else { "Player▼" };
        game.console.wait_until(arrow, |console| {
            order.iter().chain([&arrow]).all(|line| console.screen().contains(line))
        });
    }
}

#[test]
fn the_arcade_opens_from_the_command_line_but_only_on_a_full_screen() {
    let saves = tempdir().unwrap();
    for (name, sign) in [("springtail", "Highest"), ("kick", "Goals: 0")] {
        let mut game = Running::start(saves.path(), &[BINARY, name], &[]);
        game.console.wait_for(sign);
        game.console.send("\x1b");
        click(&mut game, "◂ Back");
        game.finish();
        assert!(game.console.is_restored());
        let refused = piped(saves.path(), &[name], b"");
        assert!(
            !refused.status.success() && String::from_utf8_lossy(&refused.stderr).contains("full screen")
        );
    }
}

#[test]
fn a_springtail_run_counts_after_ctrl_c_or_a_signal() {
    for way in ["Ctrl-C", "HUP", "TERM"] {
        let saves = tempdir().unwrap();
        let mut game = Running::start(saves.path(), &[BINARY, "springtail", "--daily"], &[]);
        game.console.wait_for("0:01");
        if way == "Ctrl-C" {
            game.console.send("\x03")
        } else {
            game.signal(way)
        }
        game.finish();
        let record = lastlawn::store::Saves::new(saves.path()).load_arcade().unwrap();
        assert!(record.runs().len() == 1 && record.best_climb() >= 180, "{way}: {record:?}");
    }
}

#[test]
fn springtails_released_name_still_starts_it_but_is_never_offered() {
    let saves = tempdir().unwrap();
    let mut commands = lastlawn::content::Pack::current().former().commands();
    let former = commands.find(|it| it.1 == "play springtail").unwrap().0.trim_start_matches("play ");
    let mut game = Running::start(saves.path(), &[BINARY, "--ascii", former], &[]);
    game.console.wait_for("S P R I N G T A I L");
    game.console.send("\x03");
    game.finish();
    for arguments in
        [&["--help"][..], &["man"], &["completions", "bash"], &["completions", "zsh"], &[&former[..5]]]
    {
        let output = piped(saves.path(), arguments, b"");
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(!said.is_empty() && !said.contains(former), "{said}");
    }
}
