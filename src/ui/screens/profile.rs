//! The profile: the player's portrait and record, and the forms that change the account.

use crossterm::event::{Event, KeyCode};

use crate::app::{App, Output};
use crate::command::{Profile, Secret};
use crate::content::{Named, PlantId};
use crate::player::{Field, Player};
use crate::ui::canvas::Brush;
use crate::ui::stage::Scenery;
use crate::ui::surface::{bold, centred, columns, ink, last_row, row, rows};
use crate::ui::widgets::{Entry, Form, FormMessage, backdrop, header, meadow, plant_portrait};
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
            vec![Entry::secret("Old password", ""), Entry::secret("New password", Entry::PASSWORD_HINT)]
        }
        _ => vec![Entry::text(label, "").filled(now)],
    })
}

impl Screen for ProfileScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let Some(player) = app.player() else { return };
        let (theme, art, facts) = (page.theme, page.art_size(), app.profile_facts());
        let area = header(page, "Profile", app);
        backdrop(page, area, Scenery::of(None), area.height / 3);
        let (size, spacing) = (art as u16 * 2, 1 + u16::from(page.is_roomy()));
        let height = (facts.len() as u16 * spacing + 1).max(size / 2 + 6) + 5;
        let inside = page.panel(centred(area, size + 58, height), player.name());
        let frame = columns(rows(inside, 1, size / 2 + 3), 0, size + 6);
        let owned: Vec<PlantId> = player.plants.owned().collect();
        let index = owned.iter().position(|&plant| Some(plant) == player.avatar).unwrap_or(0);
        meadow(page, frame, frame.height / 2);
        plant_portrait(page, rows(frame, 0, frame.height - 1), owned[index], size.into(), Brush::default());
        page.centre(
            row(inside, frame.height + 1).intersection(columns(inside, 0, frame.width)),
            owned[index].name(),
            ink(theme.text),
        );
        let turn = |label, by: usize, key| {
            Action::tell(label, Message::Avatar(owned[(index + by) % owned.len()])).key(key)
        };
        page.chips(
            columns(row(inside, frame.height + 2), 0, frame.width),
            vec![turn("◂", owned.len() - 1, '['), turn("▸", 1, ']')],
            None,
        );
        for (index, (name, value)) in (0..).zip(&facts) {
            let line = columns(row(inside, 1 + index * spacing), frame.width + 3, u16::MAX);
            page.text(line, name, ink(theme.dim));
            page.text(columns(line, 18, u16::MAX), value, bold(theme.text));
        }
        let refusal = player.account.is_none().then_some("a guest has no account: register first.");
        let change =
            |(field, label, key)| Action::tell(label, Message::Change(field, label)).key(key).unless(refusal);
        page.buttons(last_row(inside), CHANGES.map(change).into());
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
