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
        String::from_utf8(piped(saves.path(), &["autoplay", "allotments-1", "--seed", "4"], b"").stdout).unwrap();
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
    for (name, sign) in [("doodle", "Best score"), ("kick", "Goals: 0")] {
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
