//! The settings, beside a preview that shows each change at once.

use crossterm::event::{Event, KeyCode, KeyEventKind};
use ratatui::layout::Rect;

use crate::app::App;
use crate::command::Settings;
use crate::content::{MachineId, Named, PlantId};
use crate::player::{ColorDepth, Control, Setting};
use crate::ui::keys::{self, key_of};
use crate::ui::surface::{bold, centred, columns, ink, last_row, row, rows, sentence};
use crate::ui::widgets::{Dusk, header, line_up, notice, tabs};
use crate::ui::{Action, Listing, Page, Screen};

#[derive(Clone, Debug)]
pub enum Message {
    Show(Tab),
    Set(&'static str, String),
    /// Waits for the key to bind, or stops waiting.
    Listen(Option<Control>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Game,
    Sound,
    Keys,
}

impl Tab {
    const ALL: [Self; 3] = [Self::Game, Self::Sound, Self::Keys];

    fn of(setting: Setting) -> Self {
        if matches!(setting, Setting::Music | Setting::Effects | Setting::Bell) {
            Self::Sound
        } else {
            Self::Game
        }
    }
}

pub struct SettingsScreen {
    tab: Tab,
    listening: Option<Control>,
    themes: Vec<String>,
}

fn captions(setting: Setting) -> (&'static str, &'static str) {
    match setting {
        Setting::Difficulty => (
            "Difficulty",
            "Higher is faster, with more and tougher machines, and less sun from the sky. From the next level on.",
        ),
        Setting::Theme => {
            ("Theme", "The colours of menus and bars. Your own go in the save folder's themes/.")
        }
        Setting::Colors => ("Colours", "How many colours to use. Auto goes by your terminal."),
        Setting::Ascii => ("ASCII only", "For a terminal or font that has no block characters."),
        Setting::ReducedMotion => {
            ("Reduced motion", "Nothing sways, shakes or flashes, and the title stands still.")
        }
        Setting::AutoSun => ("Collect sun for me", "Sun goes to your counter as soon as it lands."),
        Setting::Watchers => ("Let others watch", "On a server, other players can watch your lawn."),
        Setting::SpaceShoots => ("Space shoots", "In Springtail, Space flicks dew and P pauses."),
        Setting::TerminalBidi => {
            ("Terminal orders Arabic", "Turn this on if Goal Kick's Arabic reads backwards, as in Konsole.")
        }
        Setting::Music => {
            ("Music", "It follows the share of green. F9 mutes all sound. None is heard over SSH.")
        }
        Setting::Effects => ("Effects", "Planting, sun, hits, geese and the rest. None is heard over SSH."),
        Setting::Bell => {
            ("Bell for danger", "The terminal's bell rings when a row comes into danger, over SSH too.")
        }
    }
}

/// A bed and its visitors, in the colours and letters that the settings give, and a note on the one in focus.
fn draw_preview(page: &mut Page<Message>, area: Rect, about: &str) {
    let (theme, bed, edge) = (page.theme, page.art_size() as u16 / 2, area.width * 5 / 9);
    let scene = rows(area, 0, area.height - 7);
    Dusk::meadow(scene.height.saturating_sub(bed * 2 + 1)).paved_from(edge.into()).draw(page, scene);
    for rank in 0..2 {
        let line = rows(scene, scene.height - (bed + 1) * (2 - rank), bed);
        let starters = PlantId::collection().filter(|plant| plant.def().starter).skip(usize::from(rank) * 3);
        line_up(page, columns(line, 0, edge), starters.map(PlantId::sprite));
        let machines = MachineId::collection().skip(usize::from(rank) * 3).take(2);
        line_up(page, columns(line, edge + 1, u16::MAX), machines.map(MachineId::sprite));
    }
    let sample = row(area, scene.height);
    page.fill(sample, theme.panel);
    let rest = page.spans(
        sample,
        &[(" ☼ 150 ", bold(theme.sun)), ("won ", bold(theme.good)), ("lost ", bold(theme.bad))],
    );
    page.gauge(columns(rest, 0, rest.width - 1), 3, 5, theme.good);
    notice(page, rows(area, scene.height + 1, u16::MAX), "Please note", |page, inside| {
        let style = ink(page.theme.text);
        page.paragraph(inside, about, style);
    });
}

impl SettingsScreen {
    pub fn new(app: &App) -> Self {
        Self { tab: Tab::Game, listening: None, themes: app.theme_names() }
    }

    fn values(&self, setting: Setting) -> Vec<String> {
        match setting {
            Setting::Difficulty => (1..=5).map(|level| level.to_string()).collect(),
            Setting::Music | Setting::Effects => {
                (0..=crate::player::Settings::LOUDEST).map(|volume| volume.to_string()).collect()
            }
            Setting::Theme => self.themes.clone(),
            Setting::Colors => {
                ["auto"].into_iter().chain(ColorDepth::all().map(Named::name)).map(String::from).collect()
            }
            _ => vec!["off".into(), "on".into()],
        }
    }

    /// Gives the words for the setting that has the focus.
    fn draw_settings(&self, page: &mut Page<Message>, list: Rect, app: &App) -> &'static str {
        let (theme, mut about) = (page.theme, "");
        for (index, setting) in (0..).zip(Setting::all().filter(|&setting| Tab::of(setting) == self.tab)) {
            let (line, value, values) =
                (row(list, index * 2), app.settings().get(setting), self.values(setting));
            let now = values.iter().position(|other| *other == value).unwrap_or(0);
            let turn = |by: usize| {
                Action::tell(
                    "change",
                    Message::Set(setting.name(), values[(now + by) % values.len()].clone()),
                )
            };
            let (back, dial) = (turn(values.len() - 1), columns(line, line.width - 17, 17));
            let has_focus = page.target(line, turn(1));
            page.fill(dial, if has_focus { theme.selected } else { theme.raised });
            page.spans(
                line,
                &[
                    (if has_focus { "▸ " } else { "  " }, bold(theme.accent)),
                    (captions(setting).0, ink(theme.text)),
                ],
            );
            page.centre(dial, &value, bold(if value == "on" { theme.good } else { theme.text }));
            page.text(dial, "◂", ink(theme.accent));
            page.right(dial, "▸", ink(theme.accent));
            page.hotspot(columns(dial, 0, 4), back.clone());
            if has_focus {
                about = captions(setting).1;
                page.bind(back.code(KeyCode::Left).key('h').shown_as("←→"));
                page.bind(turn(1).code(KeyCode::Right).key('l').listed(Listing::Nowhere));
            }
        }
        about
    }

    fn draw_keys(page: &mut Page<Message>, list: Rect, app: &App) -> &'static str {
        let (theme, spacing) = (page.theme, (list.height / 13).clamp(1, 2));
        for (index, control) in (0..).zip(Control::all()) {
            let line = row(list, index * spacing);
            page.text(
                columns(line, 2, u16::MAX),
                &sentence(control.name().trim_start_matches("key-")),
                ink(theme.text),
            );
            let name = keys::name(keys::from_char(app.settings().key(control)));
            page.button(
                columns(line, line.width - 17, 17),
                Action::tell(name, Message::Listen(Some(control))),
            );
        }
        "Choose an action, then press its new key. Arrows and Enter always work."
    }
}

impl Screen for SettingsScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let (theme, gap) = (page.theme, u16::from(page.is_roomy()));
        let area = header(page, "Settings", app);
        page.fill(area, theme.background);
        let left = page.panel(columns(area, 0, 46), "");
        let names = ["Game".into(), "Sound".into(), "Keys".into()];
        tabs(page, row(left, gap), &names, self.tab as usize, |tab| Message::Show(Tab::ALL[tab]));
        let list = rows(left, 2 + gap * 2, u16::MAX);
        let about = if self.tab == Tab::Keys {
            Self::draw_keys(page, list, app)
        } else {
            self.draw_settings(page, list, app)
        };
        draw_preview(page, columns(area, 46, u16::MAX), about);
        if let Some(control) = self.listening {
            let inside = page.dialog("Press a key", 44, 6);
            page.centre(
                row(inside, 1),
                &format!("for \"{}\"", control.name().trim_start_matches("key-")),
                ink(theme.text),
            );
            let usual = Action::tell("Use the default", Message::Set(control.name(), "default".into()))
                .code(KeyCode::Backspace);
            page.bind(usual.clone());
            page.chips(
                centred(last_row(inside), u16::MAX, 1),
                vec![usual, Action::tell("Cancel", Message::Listen(None)).code(KeyCode::Esc)],
                None,
            );
        }
    }

    fn update(&mut self, message: Message, app: &mut App) {
        self.listening = None;
        match message {
            Message::Show(tab) => self.tab = tab,
            Message::Listen(control) => self.listening = control,
            Message::Set(name, value) => app.run_quietly(Settings::Set { name: name.into(), value }.into()),
        }
    }

    fn input(&mut self, event: &Event, app: &mut App) -> bool {
        let (Some(control), Event::Key(key)) = (self.listening, event) else { return false };
        let value = match key_of(key).filter(|_| key.kind == KeyEventKind::Press) {
            Some(KeyCode::Esc | KeyCode::Backspace) | None => return false,
            Some(key) => keys::name(key),
        };
        self.update(Message::Set(control.name(), value), app);
        true
    }

    fn is_typing(&self) -> bool {
        self.listening.is_some()
    }
}
