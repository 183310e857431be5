//! The drawing board: five pages of one level, and what is asked over them.

use std::time::Duration;

use crossterm::event::{Event, MouseEventKind};

use super::chooser::Chooser;
use super::easel::Easel;
use super::message::{Dialog, Message, SheetMessage, Tab};
use super::sheet::Sheet;
use super::{bars, dialogs, palette};
use crate::app::{App, Bookmark, Desk, EditorError, Error, Output};
use crate::command::{Drawing, General};
use crate::ui::surface::{ink, last_row, rows};
use crate::ui::{Page, Screen};

/// What lies over the page.
enum Over {
    Nothing,
    Dialog(Dialog),
    Text(Box<dialogs::TextBox>),
    Chooser(Box<Chooser>),
}

pub struct BoardScreen {
    tab: Tab,
    easel: Easel,
    sheet: Sheet,
    over: Over,
    /// The save under way is on the way out.
    is_leaving: bool,
    /// Until it is, what is said is about opening the level, and the screen says that itself.
    is_drawn: bool,
    /// What the last message undid or redid. It goes in the hint bar, as a toast would cover the buttons.
    stepped: Option<String>,
}

impl BoardScreen {
    pub fn new(app: &App) -> Self {
        let bookmark = app.desk().and_then(|desk| desk.bookmark);
        let is_offered = bookmark.is_none() && app.desk().is_some_and(|desk| desk.is_restored);
        Self {
            tab: bookmark.and_then(|it| Tab::ALL.get(it.page).copied()).unwrap_or(Tab::Lawn),
            easel: Easel::new(bookmark),
            sheet: Sheet::default(),
            over: if is_offered { Over::Dialog(Dialog::Draft) } else { Over::Nothing },
            is_leaving: false,
            is_drawn: false,
            stepped: None,
        }
    }

    fn turn_to(&mut self, tab: Tab) {
        (self.tab, self.over) = (tab, Over::Nothing);
        self.sheet.turn_over();
        self.easel.lift();
    }

    fn leave(app: &mut App) {
        let is_file = app.desk().and_then(Desk::file_name).is_some();
        app.run(if is_file { General::Quit } else { General::Exit }.into());
    }

    fn act(&mut self, message: Message, app: &mut App) {
        let Some(level) = app.desk().map(|desk| desk.level().clone()) else { return };
        match (message, &mut self.over) {
            (Message::Tab(tab), _) => self.turn_to(tab),
            (Message::Find(key), _) => {
                let (tab, index) = self.sheet.find(key, &level);
                self.turn_to(tab);
                self.sheet.update(SheetMessage::Select(index), app);
            }
            (Message::Easel(message), _) => {
                self.over = Over::Nothing;
                self.easel.update(message, app);
            }
            (Message::Sheet(message), _) => self.sheet.update(message, app),
            (Message::Change(edits), _) => {
                let edit = edits.iter().find(|edit| edit.made_to(&level).is_ok()).or(edits.last());
                edit.into_iter().for_each(|edit| app.run_quietly(edit.clone().into()));
            }
            (Message::Open(dialog), _) => self.over = Over::Dialog(dialog),
            (Message::Type(typing), _) => self.over = Over::Text(Box::new(dialogs::TextBox::new(typing))),
            (Message::Choose(choosing), _) => self.over = Over::Chooser(Box::new(Chooser::new(choosing))),
            (Message::Select(index), Over::Chooser(chooser)) => chooser.beds.select(index),
            (Message::Take(kind, by), Over::Chooser(chooser)) => {
                let (sequel, is_done) = chooser.take(kind, by, &level);
                if is_done {
                    self.over = Over::Nothing;
                }
                sequel.into_iter().for_each(|message| self.act(message, app));
            }
            (Message::Scroll(by), Over::Dialog(Dialog::Share(top))) => *top = top.saturating_add_signed(by),
            (Message::Select(_) | Message::Take(..) | Message::Scroll(_), _) => {}
            (Message::Close, _) => self.over = Over::Nothing,
            (Message::Run(command), _) => {
                self.over = Over::Nothing;
                app.run_quietly(command);
            }
            (Message::Step(command), _) => {
                self.stepped = Some(String::new());
                app.run(command.into());
            }
            (Message::Try, _) => {
                app.run_quietly(Drawing::Try { waits: false }.into());
                self.over = Over::Dialog(Dialog::Tryout);
            }
            (Message::Save { is_forced, leaves }, _) => {
                (self.over, self.is_leaving) = (Over::Nothing, leaves);
                app.run(Drawing::Save { is_forced }.into());
                if leaves && app.desk().is_some_and(Desk::is_stored) {
                    Self::leave(app);
                }
            }
            (Message::Leave { discards }, _) => {
                if discards {
                    app.run_quietly(Drawing::Discard.into());
                }
                match app.desk().is_some_and(Desk::has_changes) {
                    true => self.over = Over::Dialog(Dialog::Leave),
                    false => Self::leave(app),
                }
            }
        }
    }
}

impl Screen for BoardScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let Some(desk) = app.desk() else { return };
        self.is_drawn = true;
        let (area, level) = (page.area, desk.level());
        let body = rows(area, 1, area.height - 2);
        match self.tab {
            Tab::Lawn => self.easel.draw(page, body, level),
            tab => self.sheet.draw(page, body, tab, level),
        }
        let told = ink(page.theme.text);
        page.words.extend(self.stepped.clone().map(|text| (text, told)));
        bars::draw_top(page, self.tab, desk);
        bars::draw_status(page, last_row(area), desk);
        match &mut self.over {
            Over::Nothing => {}
            Over::Dialog(Dialog::Drawer) => palette::draw_drawer(page, &self.easel.palette, level),
            Over::Dialog(dialog) => dialogs::draw(page, dialog, desk, app),
            Over::Text(text) => text.draw(page, level),
            Over::Chooser(chooser) => chooser.draw(page, level),
        }
    }

    fn update(&mut self, message: Message, app: &mut App) {
        self.stepped = None;
        self.act(message, app);
        let page = Tab::ALL.iter().position(|&tab| tab == self.tab).unwrap_or(0);
        app.leave_bookmark(Bookmark { page, cursor: self.easel.cursor, paint: self.easel.palette.paint() });
    }

    fn input(&mut self, event: &Event, app: &mut App) -> bool {
        self.stepped.take_if(
            |_| matches!(event, Event::Mouse(mouse) if matches!(mouse.kind, MouseEventKind::Down(_))),
        );
        match &mut self.over {
            Over::Text(text) => text.input(event),
            Over::Chooser(chooser) => chooser.input(event),
            Over::Dialog(_) => false,
            Over::Nothing if self.tab == Tab::Lawn => self.easel.input(event, app),
            Over::Nothing => self.sheet.input(event, app),
        }
    }

    fn observe(&mut self, output: &Output, _: &App) -> bool {
        let leaves = std::mem::take(&mut self.is_leaving);
        let dialog = match output {
            Output::Error(Error::Editor(EditorError::Unsaved)) => Dialog::Leave,
            Output::Error(Error::Editor(EditorError::DropsComments)) => Dialog::Comments { leaves },
            Output::Error(Error::Editor(EditorError::ChangedElsewhere)) => Dialog::Overwrite { leaves },
            Output::Notice(_) => return matches!(self.over, Over::Dialog(Dialog::Tryout)),
            Output::Line(line) if self.stepped.as_deref() == Some("") => {
                self.stepped = Some(line.clone());
                return true;
            }
            Output::Line(_) => return !self.is_drawn,
            _ => return false,
        };
        self.over = Over::Dialog(dialog);
        true
    }

    fn advance(&mut self, elapsed: Duration, _: bool, _: &mut App) {
        self.easel.advance(elapsed);
    }

    fn next_frame(&self, _: bool, _: &App) -> Option<Duration> {
        self.easel.next_frame().filter(|_| self.tab == Tab::Lawn)
    }

    fn is_typing(&self) -> bool {
        match &self.over {
            Over::Text(_) => true,
            Over::Chooser(chooser) => chooser.is_searching(),
            _ => false,
        }
    }
}
