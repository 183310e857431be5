//! The table, as `help` shows it.

use super::form::Form;
use super::parse::unknown;
use super::scan::{shared, words};
use super::table;
use super::{Menu, ParseError, Scope};
use crate::content::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HelpRow {
    pub usage: &'static str,
    pub summary: &'static str,
    pub scope: Scope,
}

fn rows(wanted: impl Fn(&Form) -> bool) -> Vec<HelpRow> {
    let row = |form: &Form| HelpRow { usage: form.usage, summary: form.summary, scope: form.scope };
    table::forms().filter(|form| wanted(form)).map(row).collect()
}

#[cfg(feature = "internals")]
pub fn every_command() -> Vec<HelpRow> {
    rows(|_| true)
}

/// The commands that work in a menu, its own first; or those of a topic, which is a command, some of its
/// keywords, or a menu.
pub fn help(menu: Menu, topic: Option<&str>) -> Result<Vec<HelpRow>, ParseError> {
    let Some(topic) = topic else {
        let mut here = rows(|form| form.scope.includes(menu));
        here.sort_by_key(|row| match row.scope {
            Scope::In(_) => 0,
            Scope::LoggedIn if row.usage.starts_with(&format!("menu {menu} ")) => 0,
            Scope::Anywhere => 1,
            Scope::LoggedIn => 2,
        });
        return Ok(here);
    };
    let words = words(topic);
    let in_form = |form: &Form, from: usize| shared(&form.keywords[from..], &words) == words.len();
    let named = Menu::parse(topic).ok();
    let of_menu =
        |form: &Form| matches!((form.scope, named), (Scope::In(all), Some(one)) if all.contains(&one));
    let tests: [&dyn Fn(&Form) -> bool; 3] = [
        &|form| in_form(form, 0),
        &|form| of_menu(form) || (0..form.keywords.len()).any(|from| in_form(form, from)),
        &|form| shared(&form.keywords, &words) == form.keywords.len(),
    ];
    tests.into_iter().map(rows).find(|found| !found.is_empty()).ok_or_else(|| unknown(&words, menu))
}
