//! Registering, logging in, staying logged in and a forgotten password.

use crate::driver::{Game, PASSWORD, World};

pub const REGISTER: &str = "register -u dale -p Mossy#123 Mossy#123 -n Dale -e dale@example.com -g male";
pub const PICK: &str = "pick question -q 1 -a leek -c leek";
pub const LOGIN: &str = "login -u dale -p Mossy#123";
const FORGET: &str = "forget password -u dale -e dale@example.com";

/// Checks the registration with one part of it replaced: values that it takes, then ones that it refuses.
#[track_caller]
fn check_field(usual: &str, written: fn(&str) -> String, good: &[&str], bad: &[(&str, &str)]) {
    let world = World::new();
    let mut game = world.start();
    for (value, reason) in bad {
        game.refuses(&REGISTER.replacen(usual, &written(value), 1), reason);
        game.refuses(PICK, "that comes only after \"register\".");
    }
    for value in good {
        let said = game.type_in(&REGISTER.replacen(usual, &written(value), 1));
        assert!(said[0].starts_with("Pick a security question"), "{value}: {said:?}");
    }
}

fn at_login(world: &World) -> Game {
    world.start().after("menu enter login")
}

fn world_with_dale() -> World {
    let world = World::new();
    world.add_player("dale", |_| ());
    world
}

#[test]
fn a_username_is_up_to_30_letters_digits_and_hyphens() {
    let stray = "a username may hold only letters, digits and -.";
    let bad = [
        ("da_ve", stray),
        ("../dale", stray),
        ("dävé", stray),
        (&"a".repeat(31), "a username must be 1 to 30 characters long."),
    ];
    check_field("dale", str::to_owned, &["d", "Plot-Holder-2", "007", &"a".repeat(30)], &bad);
}

#[test]
fn a_weak_password_is_told_what_it_lacks_or_may_not_hold() {
    let symbols = r#"The symbols are ?><,"';:\/|[]}{+=()*&^%$#!"#;
    let bad = [
        ("Craz#12", "the password is weak: it needs at least 8 characters."),
        ("MOSSY#123", "the password is weak: it needs a lower-case letter."),
        ("mossy#123", "the password is weak: it needs an upper-case letter."),
        ("Mossy#dale", "the password is weak: it needs a digit."),
        ("Mossy1234", "the password is weak: it needs a symbol."),
        (
            "abc",
            "the password is weak: it needs at least 8 characters, an upper-case letter, a digit, a symbol.",
        ),
        ("Mossy@123", &format!("\"@\" is not allowed in a password. {symbols}")),
        ("Mossy#12é", &format!("\"é\" is not allowed in a password. {symbols}")),
    ];
    let good: Vec<String> =
        r#"?><,"';:\/|[]}{+=()*&^%$#!"#.chars().map(|it| format!("Mossy12{it}")).collect();
    let good: Vec<&str> = good.iter().map(String::as_str).collect();
    check_field("Mossy#123 Mossy#123", |password| format!("{password} {password}"), &good, &bad);
}

#[test]
fn a_repeat_that_differs_may_be_tried_again() {
    let bad = [("Mossy#124", "the password and its repeat do not match."); 5];
    check_field("Mossy#123 -n", |repeat| format!("{repeat} -n"), &[PASSWORD], &bad);
}

#[test]
fn a_nickname_is_3_to_30_characters_of_any_script() {
    let length = "a nickname must be 3 to 30 characters long.";
    let bad = [
        ("字ö", length),
        (&"n".repeat(31), length),
        ("Da\x1b[2Jve", "a command cannot hold control characters."),
    ];
    check_field("Dale", str::to_owned, &["Bob", "Plot Nine", "باغ سبز", &"字".repeat(30)], &bad);
}

#[test]
fn an_email_is_checked_on_both_sides_of_its_at() {
    let name = "before the @, an email takes letters, digits, . - and _, with a letter or digit at each end.";
    let domain =
        "each part of an email's domain takes letters, digits and -, with a letter or digit at each end.";
    let ending = "an email must end in a dot and two or more letters, such as .com.";
    let bad = [
        ("john..doe@example.com", "an email cannot have two dots together."),
        ("user@domain", ending),
        ("user@domain.c", ending),
        ("user@domain.c0m", ending),
        ("user@domain..com", domain),
        ("user@.com", domain),
        ("user@-domain.com", domain),
        ("user@do_main.com", domain),
        ("user.example.com", "an email must have exactly one @."),
        ("a@b@example.com", "an email must have exactly one @."),
        ("@example.com", name),
        (".user@example.com", name),
        ("user_@example.com", name),
        ("us+er@example.com", name),
    ];
    check_field("dale@example.com", str::to_owned, &["a@b.co", "J.o-h_n9@mail.my-host.org"], &bad);
}

#[test]
fn the_gender_is_male_or_female() {
    check_field(
        "male",
        str::to_owned,
        &["female", "MALE"],
        &[("plant", "the gender must be male or female.")],
    );
}

#[test]
fn the_account_is_made_only_once_a_question_is_answered_twice() {
    let world = World::new();
    let mut game = world.start();
    game.says_among(REGISTER, "1. What was the name of your first pet?");
    game.refuses("pick question -q 6 -a x -c x", "the question's number must be a whole number from 1 to 5.");
    game.refuses("pick question -q 1 -a leek -c nacho", "the answer and its repeat do not match.");
    at_login(&world).refuses(LOGIN, "there is no player called dale.");
    game.says(PICK, &["Account dale created. You can log in now."]);
    assert_eq!(game.menu(), "login");
    game.says(LOGIN, &["Welcome, Dale!"]);
    assert_eq!(game.menu(), "main");

    let save = world.read(&world.save_of("dale"));
    assert!(!save.contains(PASSWORD) && !save.contains("leek"));
    assert_eq!(save.matches("$pbkdf2-sha256$i=600000,").count(), 2);
}

#[test]
fn a_username_is_unique_whatever_its_case_even_in_a_race() {
    let world = World::new();
    let mut slower = world.start().after(&REGISTER.replacen("dale", "Dale", 1));
    world.add_player("dale", |_| ());
    slower.refuses(PICK, "the username Dale is already taken.");
    world.start().refuses(&REGISTER.replacen("dale", "DALE", 1), "the username DALE is already taken.");
}

#[test]
fn a_login_needs_the_right_name_and_password() {
    let world = world_with_dale();
    let mut game = at_login(&world);
    game.refuses("login -u eve -p Mossy#123", "there is no player called eve.");
    game.refuses("login -u dale -p mossy#123", "wrong password.");
    game.says("login -p Mossy#123 -u DALE", &["Welcome, Nick dale!"]);
    game.close();
    assert_eq!(world.start().menu(), "register");
}

#[test]
fn staying_logged_in_lasts_until_that_player_logs_out() {
    let world = world_with_dale();
    world.add_player("eve", |_| ());
    let first_window = at_login(&world).after(&format!("{LOGIN} -stay-logged-in"));
    world.guest().run("menu logout; menu enter login; login -u eve -p Mossy#123; menu logout");
    first_window.close();
    for _ in 0..2 {
        let game = world.start();
        assert_eq!((game.menu(), game.player().name()), ("main", "Nick dale"));
    }
    assert_eq!(world.start().after("menu logout").menu(), "register");
    assert_eq!(world.start().menu(), "register");
}

#[test]
fn the_right_answer_lets_a_forgotten_password_be_replaced() {
    let world = world_with_dale();
    let mut game = at_login(&world);
    game.refuses("forget password -u eve -e dale@example.com", "there is no player called eve.");
    game.refuses("forget password -u dale -e eve@example.com", "that is not the email of this account.");
    game.says(FORGET, &["Security question: What was the name of your first pet?"]);
    game.says("answer -a  LEEK ", &["Right. Enter your new password:"]);
    game.refuses("Clover123", "the password is weak: it needs a symbol.");
    game.says("Clover\\\"123", &["Password changed. You can log in now."]);
    game.refuses(LOGIN, "wrong password.");
    game.says("login -u dale -p Clover\\\"123", &["Welcome, Nick dale!"]);
    game.close();
    assert_eq!(world.player("dale").menu(), "register", "a new password ends staying logged in");
}

#[test]
fn a_wrong_answer_goes_back_to_the_start_of_the_login_menu() {
    let world = world_with_dale();
    let mut game = at_login(&world).after(FORGET);
    game.refuses("answer -a nacho", "wrong answer; back to the login menu.");
    game.refuses("answer -a leek", "that comes only after \"forget password\".");
}

#[test]
fn a_guest_saves_nothing_but_keeps_all_by_registering() {
    let world = World::new();
    let mut game = world.guest();
    game.enter("allotments", "Bittercress");
    game.win();
    game.refuses("menu profile change-nickname -u Dale", "a guest has no account: register first.");
    let wallet = game.wallet();
    assert_eq!(world.path("").read_dir().unwrap().count(), 0);
    game.run(&format!("menu enter register; {REGISTER}; {PICK}"));
    game.close();

    let mut game = at_login(&world).after(LOGIN);
    game.says_among("menu profile show-info", "Levels passed: 1");
    assert_eq!(game.wallet(), wallet);
    game.says(
        "menu logout; guest; menu coin-wallet",
        &["Logged out.", "Playing as a guest. Register before you leave to keep your progress.", "Coins: 0"],
    );
}
