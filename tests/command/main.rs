//! The command language.

mod assist;
mod grammar;
mod secrets;
mod whole_table;

use lastlawn::command::{Command, Menu, parse};

fn ok(line: &str) -> Command {
    parse(line, Menu::Main).unwrap_or_else(|error| panic!("{line}: {error}"))
}

fn error(line: &str, menu: Menu) -> String {
    parse(line, menu).and_then(|command| command.check(menu)).expect_err(line).to_string()
}
