//! The profile: the player's membership card, and the forms that change the account.

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;

use crate::app::{App, Output};
use crate::command::{Profile, Secret};
use crate::content::{Named, PlantId};
use crate::player::{Field, Player};
use crate::ui::surface::{bold, centred, columns, ink, last_row, row, rows};
use crate::ui::widgets::{Dusk, Entry, Form, FormMessage, header, line_up, notice, plate};
use crate::ui::{Action, Page, Screen};

const CHANGES: [(Field, &str, char); 4] = [
    (Field::Username, "Username", 'u'),
    (Field::Nickname, "Nickname", 'n'),
    (Field::Email, "Email", 'e'),
    (Field::Password, "Password", 'p'),
];

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Change(Field, &'static str),
    Form(FormMessage),
    Cancel,
    Avatar(PlantId),
}

#[derive(Default)]
pub struct ProfileScreen {
    form: Option<(Field, &'static str, Form)>,
}

fn form_for(field: Field, label: &'static str, player: &Player) -> Form {
    let now = player.account.as_ref().map_or("", |account| match field {
        Field::Username => account.username.as_str(),
        Field::Nickname => &account.nickname,
        _ => &account.email,
    });
    Form::new(match field {
        Field::Password => {
            vec![Entry::secret("Old password", ""), Entry::new_password("New password")]
        }
        _ => vec![Entry::text(label, "").filled(now)],
    })
}

/// The avatar, and the buttons that go through the plants owned.
fn draw_photo(page: &mut Page<Message>, area: Rect, player: &Player) {
    let (theme, owned) = (page.theme, player.plants.owned().collect::<Vec<_>>());
    let index = owned.iter().position(|&plant| Some(plant) == player.avatar).unwrap_or(0);
    let Some(plant) = owned.get(index) else { return };
    plate(page, rows(area, 0, area.height - 2), plant.sprite(), 24, false);
    page.centre(row(area, area.height - 2), plant.name(), ink(theme.text));
    let turn = |label, by: usize, key| {
        Action::tell(label, Message::Avatar(owned[(index + by) % owned.len()])).key(key)
    };
    page.chips(last_row(area), vec![turn("◂", owned.len() - 1, '['), turn("▸", 1, ']')], None);
}

fn draw_card(page: &mut Page<Message>, card: Rect, app: &App, player: &Player) {
    let (theme, spacing) = (page.theme, 1 + u16::from(page.is_roomy()));
    let photo = columns(rows(card, 1, card.height - 4), 0, if page.is_roomy() { 28 } else { 20 });
    draw_photo(page, photo, player);
    for (index, (name, value)) in (0..).zip(app.profile_facts()) {
        let line = columns(row(card, 1 + index * spacing), photo.width + 3, u16::MAX);
        page.text(line, &format!("{:.<17}", format!("{name} ")), ink(theme.dim));
        page.text(columns(line, 18, u16::MAX), &value, bold(theme.text));
    }
    let refusal = player.account.is_none().then_some("a guest has no account: register first.");
    let change =
        |(field, label, key)| Action::tell(label, Message::Change(field, label)).key(key).unless(refusal);
    page.buttons(row(card, card.height - 2), CHANGES.map(change).into());
}

impl Screen for ProfileScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let Some(player) = app.player() else { return };
        let (area, bed) = (header(page, "Profile", app), page.art_size() as u16 / 2 + 1);
        Dusk::meadow(area.height / 2).draw(page, area);
        line_up(
            page,
            columns(rows(area, area.height - bed, bed - 1), 2, u16::MAX),
            player.plants.owned().map(PlantId::sprite),
        );
        let (width, height) = if page.is_roomy() { (88, 22) } else { (74, 15) };
        let card = centred(rows(area, 0, area.height - bed), width, height);
        let heading = if player.account.is_some() {
            "Allotment Society: member's card"
        } else {
            "Allotment Society: day pass"
        };
        notice(page, card, heading, |page, card| draw_card(page, card, app, player));
        if let Some((_, label, form)) = &self.form {
            let inside = page.dialog(&format!("Change {}", label.to_lowercase()), 70, form.height() + 3);
            let cancel = Action::tell("Cancel", Message::Cancel).code(KeyCode::Esc);
            form.draw(page, rows(inside, 1, u16::MAX), "Save", vec![cancel], Message::Form);
        }
    }

    fn update(&mut self, message: Message, app: &mut App) {
        match (message, &mut self.form) {
            (Message::Change(field, label), _) => {
                self.form = app.player().map(|player| (field, label, form_for(field, label, player)))
            }
            (Message::Avatar(plant), _) => app.run_quietly(Profile::Avatar(plant).into()),
            (Message::Form(message), Some((field, _, form))) => {
                let (is_submitted, text) = (form.update(message), form.text(0).trim().to_owned());
                let command = match field {
                    Field::Username => Profile::Username(text),
                    Field::Nickname => Profile::Nickname(text),
                    Field::Email => Profile::Email(text),
                    _ => Profile::Password { old: Secret::new(form.text(0)), new: Secret::new(form.text(1)) },
                };
                if is_submitted && !app.is_busy() {
                    app.run(command.into());
                }
            }
            _ => self.form = None,
        }
    }

    fn input(&mut self, event: &Event, _: &mut App) -> bool {
        self.form.as_mut().is_some_and(|(_, _, form)| form.input(event))
    }

    fn observe(&mut self, output: &Output, _: &App) -> bool {
        match (output, &mut self.form) {
            (Output::Error(error), Some((_, _, form))) => {
                form.reject((error.field() == Some(Field::Password)).into(), error);
                return true;
            }
            (Output::Line(_), _) => self.form = None,
            _ => {}
        }
        false
    }

    fn is_typing(&self) -> bool {
        self.form.is_some()
    }
}
