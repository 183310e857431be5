//! The two seed choices that are kept under names: their stakes, and the rack where they are kept.

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;

use crate::app::{App, Error, Lineup};
use crate::command::Kept;
use crate::player::{Player, Tray};
use crate::ui::page::button_width;
use crate::ui::surface::{bold, columns, ink, last_row, row, rows, width_of};
use crate::ui::widgets::{Entry, Form, FormMessage, Tile, bed_height, draw_bed, stake};
use crate::ui::{Action, Page};

/// The keys that take the choices up. Those before them put packets back.
const KEYS: [char; 2] = ['9', '0'];
const WIDEST_STAKE: u16 = 16;

#[derive(Clone, Copy, Debug)]
pub enum RackMessage {
    Open,
    Close,
    Use(u8),
    /// Asks for the name under which the chosen plants go into a slot.
    Name(u8),
    Form(FormMessage),
}

pub enum Rack {
    Closed,
    Open,
    Naming(u8, Form),
}

/// From the right of a line: the way to the rack, and a stake for each kept choice.
pub fn draw_stakes<M>(page: &mut Page<M>, line: Rect, player: &Player, wrap: impl Fn(RackMessage) -> M) {
    let kept = player.trays.slots().into_iter().zip(KEYS).rev().filter_map(|((slot, tray), key)| {
        Some(Action::tell(tray?.name.clone(), wrap(RackMessage::Use(slot))).key(key))
    });
    let mut rest = line;
    for action in [Action::tell("Keep", wrap(RackMessage::Open)).key('c')].into_iter().chain(kept) {
        let left = rest.width.saturating_sub((width_of(&action.label) + 4).min(WIDEST_STAKE));
        let area = columns(rest, left, u16::MAX);
        stake(page, area, (&action.key_name().unwrap_or_default(), &action.label), false, false);
        page.hotspot(area, action.quiet());
        rest = columns(rest, 0, left.saturating_sub(1));
    }
}

fn draw_slot<M>(
    page: &mut Page<M>,
    area: Rect,
    (slot, tray): (u8, Option<&Tray>),
    (lineup, player): (&Lineup, &Player),
    wrap: impl Fn(RackMessage) -> M,
) {
    let (theme, line) = (page.theme, row(area, 0));
    let (name, style) = tray.map_or(("Empty", ink(theme.dim)), |tray| (&tray.name, bold(theme.text)));
    page.spans(line, &[(&format!("{slot} "), bold(theme.accent)), (name, style)]);
    let take = tray.map(|_| Action::tell("Use", wrap(RackMessage::Use(slot))));
    let keep = Action::tell(
        if tray.is_some() { "Replace" } else { "Keep mine here" },
        wrap(RackMessage::Name(slot)),
    )
    .unless(lineup.chosen.is_empty().then_some(Error::NothingChosen));
    let actions: Vec<Action<M>> = take.into_iter().chain([keep]).collect();
    let width: u16 = actions.iter().map(|action| button_width(action) + 1).sum();
    page.buttons(columns(line, line.width + 1 - width, u16::MAX), actions);
    let offered = lineup.plants(player);
    let seeds = tray.iter().flat_map(|tray| &tray.plants).take(super::TRAY_PLACES).map(|plant| {
        let is_dimmed = !offered.contains(plant) || matches!(lineup.bars(*plant), Some(Error::Barred(_)));
        let badge = is_dimmed.then(|| ("barred".to_owned(), theme.bad));
        (plant.kind(), Tile { action: None, is_dimmed, is_unknown: false, badge })
    });
    draw_bed(page, rows(area, 1, u16::MAX), super::TRAY_PLACES, &seeds.collect::<Vec<_>>(), None);
}

impl Rack {
    pub fn draw<M>(
        &self,
        page: &mut Page<M>,
        choice: (&Lineup, &Player),
        wrap: impl Fn(RackMessage) -> M + Copy,
    ) {
        match self {
            Self::Closed => {}
            Self::Open => {
                let (pitch, width) = (bed_height(page) + 2, page.art_size() as u16 * 9 + 8);
                let inside = page.dialog("Kept choices", width, pitch * 2 + 4);
                for (index, slot) in (0..).zip(choice.1.trays.slots()) {
                    draw_slot(page, rows(inside, 1 + index * pitch, pitch - 1), slot, choice, wrap);
                }
                let close = Action::tell("Close", wrap(RackMessage::Close)).code(KeyCode::Esc);
                page.buttons(last_row(inside), vec![close]);
            }
            Self::Naming(_, form) => {
                let inside = page.dialog("Keep this choice", 60, form.height() + 3);
                let back = vec![Action::tell("Back", wrap(RackMessage::Open)).code(KeyCode::Esc)];
                form.draw(page, rows(inside, 1, u16::MAX), "Keep", back, |it| wrap(RackMessage::Form(it)));
            }
        }
    }

    pub fn update(&mut self, message: RackMessage, app: &mut App) {
        let kept = |slot: u8| app.player()?.trays.find_slot(slot).map(|tray| tray.name.clone());
        match (message, &mut *self) {
            (RackMessage::Open, _) => *self = Self::Open,
            (RackMessage::Close, _) => *self = Self::Closed,
            (RackMessage::Use(slot), _) => {
                *self = Self::Closed;
                app.run(Kept::Use(kept(slot).unwrap_or_default()).into());
            }
            (RackMessage::Name(slot), _) => {
                let name = Entry::text("Name", "Up to 12 letters").filled(&kept(slot).unwrap_or_default());
                *self = Self::Naming(slot, Form::new(vec![name]));
            }
            (RackMessage::Form(message), Self::Naming(slot, form)) => {
                let (name, slot) = (form.text(0).trim().to_owned(), Some(*slot));
                let Some(player) = app.player().filter(|_| form.update(message)) else { return };
                match player.trays.slot_for(&name, slot) {
                    Ok(_) => {
                        *self = Self::Closed;
                        app.run(Kept::Keep { name, slot }.into());
                    }
                    Err(refusal) => form.reject(0, &refusal),
                }
            }
            (RackMessage::Form(_), _) => {}
        }
    }

    pub fn input(&mut self, event: &Event) -> bool {
        if let Self::Naming(_, form) = self { form.input(event) } else { false }
    }
}
