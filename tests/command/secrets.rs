//! Passwords and answers: taken as typed, and never shown.

use lastlawn::command::{Account, Command, Menu, Secret, secrets};

use crate::{error, ok};

fn masked(line: &str) -> String {
    let hidden = secrets(line);
    line.char_indices()
        .map(|(at, c)| if hidden.iter().any(|range| range.contains(&at)) { '*' } else { c })
        .collect()
}

#[test]
fn a_password_is_taken_as_typed() {
    for password in ["#Abc123!", "-u", "-n", "-stay-logged-in", "\"Ab1\\'x\"", "Ab(1,2)", "-l(1", "۱۲۳"] {
        let secret = Secret::new(password);
        let expected = Account::Login { username: "bo".into(), password: secret.clone(), stay: true };
        assert_eq!(ok(&format!("login -p {password} -u bo -stay-logged-in")), expected.into());

        let line = format!("register -u bo -p {password} {password} -n Big Bo -e b@x.io -g male");
        let Command::Account(Account::Register(form)) = ok(&line) else { panic!("{line}") };
        assert_eq!((form.password, form.confirm, form.nickname), (secret.clone(), secret, "Big Bo".into()));
    }
}

#[test]
fn secrets_are_found_in_half_typed_and_mistyped_lines() {
    for (line, shown) in [
        ("login -u bo -p Pas", "login -u bo -p ***"),
        ("login -p Pass -", "login -p **** -"),
        ("login -p Pass -u bo -stay", "login -p **** -u bo -stay"),
        ("login -u bo Pass", "login -u bo ****"),
        ("login bo Pass", "login *******"),
        ("logn -u bo -p Pass", "logn -u bo -p ****"),
        ("register -p Pass Pass -n Big Bo", "register -p ********* -n Big Bo"),
        ("pick question -q 1 -a my cat -c my", "pick question -q 1 -a ****** -c **"),
        ("menu profile change-password -o Old -p New", "menu profile change-password -o *** -p ***"),
        ("menu collection show-plant -p Box", "menu collection show-plant -p Box"),
    ] {
        assert_eq!(masked(line), shown);
    }
}

#[test]
fn no_error_or_debug_text_repeats_a_secret() {
    for line in [
        "Hunter2",
        "logn -p Hunter2",
        "login Hunter2",
        "login -u bo Hunter2",
        "login -u bo -pHunter2",
        "login -u bo -p my Hunter2",
        "login -u bo -p x -stay-logged-in Hunter2",
    ] {
        assert!(!error(line, Menu::Login).contains("Slush Machine"), "{line}");
    }
    assert!(!format!("{:?}", ok("login -u bo -p Hunter2")).contains("Slush Machine"));
}
