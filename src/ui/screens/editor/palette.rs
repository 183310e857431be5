//! The rack of five tools on the shed wall, and the drawers of what each can hold.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::bars::keyed;
use super::cast::Cast;
use super::message::{Choosing, Dialog, EaselMessage, Message, Purpose};
use crate::content::{Level, MachineId, Named, PlantId, Pos, Sprite, Terrain};
use crate::editor::{Fitting, Paint};
use crate::ui::canvas::{BLACK, Brush, Canvas, color};
use crate::ui::stage::{Field, stamp_unit, swatch};
use crate::ui::surface::{Surface, bold, columns, ink, last_row, row, rows, selected, sentence, width_of};
use crate::ui::widgets::{LAMPLIGHT, picture, shed_wall, stake};
use crate::ui::{Action, Listing, Page};

const TOOLS: [&str; 5] = ["Ground", "Obstacles", "Plants", "Machines", "Trowel"];

pub struct Palette {
    /// What each tool holds.
    held: [Paint; 5],
    tool: usize,
}

fn tool_of(paint: Paint) -> usize {
    match paint {
        Paint::Ground(_) => 0,
        Paint::Fitting(_) => 1,
        Paint::Plant { .. } => 2,
        Paint::Machine { .. } => 3,
        Paint::Nothing => 4,
    }
}

fn sprite_of(paint: Paint) -> Option<&'static str> {
    Some(match paint {
        Paint::Ground(_) => return None,
        Paint::Fitting(Fitting::Bollard) => "bollard",
        Paint::Fitting(Fitting::RollerUp) => "roller-up",
        Paint::Fitting(Fitting::RollerDown) => "roller-down",
        Paint::Fitting(Fitting::Drain) => "drain",
        Paint::Fitting(Fitting::Manhole) => "manhole",
        Paint::Plant { plant, .. } => plant.sprite(),
        Paint::Machine { machine, .. } => machine.sprite(),
        Paint::Nothing => "trowel",
    })
}

fn about(paint: Paint) -> &'static str {
    match paint {
        Paint::Ground(Terrain::Green) => "Anything grows here, and sun falls on it.",
        Paint::Ground(Terrain::Tarmac) => "Machines are quicker on it, and few plants take root.",
        Paint::Ground(Terrain::Cracked) => "Tarmac that turns green when green is beside it.",
        Paint::Ground(Terrain::Water) => "Only for plants that can stand in it.",
        Paint::Ground(Terrain::Gap) => "Nothing can be planted here.",
        Paint::Fitting(Fitting::Bollard) => "It stops straight shots until it is broken.",
        Paint::Fitting(Fitting::RollerUp) => "It moves a machine one row up.",
        Paint::Fitting(Fitting::RollerDown) => "It moves a machine one row down.",
        Paint::Fitting(Fitting::Drain) => "Machines may rise from it at high water. It brings a tide.",
        Paint::Fitting(Fitting::Manhole) => "A manhole that is heaved up here may let out a machine.",
        _ => "",
    }
}

fn hold(paint: Paint) -> Message {
    Message::Easel(EaselMessage::Hold(paint))
}

/// What is in hand, faintly, on the tile that it would go on.
pub fn ghost(canvas: &mut Canvas, field: &Field, at: Pos, paint: Paint) {
    let (foot, brush) = (field.foot(at), Brush { fade: 45, ..Brush::default() });
    match (paint, sprite_of(paint)) {
        (Paint::Plant { plant, .. }, _) => stamp_unit(canvas, plant.kind(), field.art, foot, brush),
        (_, Some(name)) => canvas.stamp(Sprite::get(name, field.art), foot, brush),
        (_, None) => {}
    }
}

fn draw_paint(surface: &mut Surface, area: Rect, paint: Paint, level: &Level) {
    match (paint, sprite_of(paint)) {
        (Paint::Ground(terrain), _) => swatch(surface, area, level, terrain),
        (_, name) => {
            let size = surface.art_size();
            name.into_iter().for_each(|name| picture(surface, area, name, size, Brush::default()));
        }
    }
}

impl Default for Palette {
    fn default() -> Self {
        let plant = PlantId::collection().next().map(|plant| Paint::Plant { plant, is_guarded: false });
        let machine = Cast::Standing.members().into_iter().find_map(|kind| kind.machine());
        let machine = machine.map(|machine| Paint::Machine { machine, is_frozen: false });
        let [plant, machine] = [plant, machine].map(|it| it.unwrap_or(Paint::Nothing));
        let (ground, fitting) = (Paint::Ground(Terrain::Tarmac), Paint::Fitting(Fitting::Bollard));
        Self { held: [ground, fitting, plant, machine, Paint::Nothing], tool: 0 }
    }
}

impl Palette {
    pub fn width(surface: &Surface) -> u16 {
        surface.art_size() as u16
    }

    pub fn paint(&self) -> Paint {
        self.held[self.tool]
    }

    pub fn hold(&mut self, paint: Paint) {
        self.tool = tool_of(paint);
        self.held[self.tool] = paint;
    }

    /// All that the tool in hand can hold.
    fn range(&self) -> Vec<Paint> {
        match self.paint() {
            Paint::Ground(_) => Terrain::all().map(Paint::Ground).collect(),
            Paint::Fitting(_) => Fitting::all().map(Paint::Fitting).collect(),
            Paint::Plant { is_guarded, .. } => {
                PlantId::collection().map(|plant| Paint::Plant { plant, is_guarded }).collect()
            }
            Paint::Machine { is_frozen, .. } => {
                let machines = Cast::Standing.members().into_iter().filter_map(|kind| kind.machine());
                machines.map(|machine| Self::machine(machine, is_frozen)).collect()
            }
            Paint::Nothing => vec![Paint::Nothing],
        }
    }

    /// A fixture cannot be frozen.
    pub fn machine(machine: MachineId, is_frozen: bool) -> Paint {
        Paint::Machine { machine, is_frozen: is_frozen && machine.can_be_sent() }
    }

    pub fn beside(&self, by: isize) -> Paint {
        let range = self.range();
        let now = range.iter().position(|&paint| paint == self.paint()).unwrap_or(0);
        range[(now as isize + by).rem_euclid(range.len() as isize) as usize]
    }

    /// Opens the drawer of the tool in hand.
    fn open(&self) -> Message {
        let choose = |title: &str, cast, now| {
            Message::Choose(Choosing {
                title: title.into(),
                cast,
                purpose: Purpose::Hold(self.paint()),
                now: Some(now),
            })
        };
        match self.paint() {
            Paint::Plant { plant, .. } => choose("Plants", Cast::Plants, plant.kind()),
            Paint::Machine { machine, .. } => choose("Machines", Cast::Standing, machine.kind()),
            Paint::Nothing => hold(Paint::Nothing),
            _ => Message::Open(Dialog::Drawer),
        }
    }

    /// A tool's key or a click takes it up, and then opens its drawer.
    pub fn draw_rack(&self, page: &mut Page<Message>, rack: Rect, level: &Level) {
        let (theme, pitch, art) = (page.theme, rack.height / 5, page.art_size() as u16);
        let (top, tall) = (rack.height - pitch * 5, pitch.min(art / 2 + 1));
        shed_wall(page, rack, |canvas| {
            let (y, height) = (i32::from(top + self.tool as u16 * pitch) * 2, i32::from(pitch) * 2);
            canvas.wash(0, 0, canvas.width, canvas.height, BLACK, 25);
            canvas.wash(0, y, canvas.width, height, LAMPLIGHT, 30);
        });
        for (tool, (paint, key)) in self.held.into_iter().zip('1'..).enumerate() {
            let (hook, is_held) = (rows(rack, top + tool as u16 * pitch, pitch), tool == self.tool);
            let face = rows(hook, (pitch - tall) / 2, tall);
            let face = if tool == 0 { columns(rows(face, 1, tall - 1), 1, rack.width - 2) } else { face };
            draw_paint(page, face, paint, level);
            let style =
                if is_held { selected(&theme) } else { bold(theme.accent).bg(color(theme.background)) };
            page.text(hook, &key.to_string(), style);
            let action =
                Action::tell(TOOLS[tool].to_lowercase(), if is_held { self.open() } else { hold(paint) });
            page.hotspot(hook, action.key(key).quiet());
        }
    }

    /// What is in hand, and the ways to change it. Gives the rest of the row.
    pub fn draw_tray(&self, page: &mut Page<Message>, tray: Rect) -> Rect {
        let (theme, paint) = (page.theme, self.paint());
        let (name, twist) = match paint {
            Paint::Nothing => {
                return page.text(tray, " The trowel takes all but the ground. ", bold(theme.text));
            }
            Paint::Plant { plant, is_guarded } => (
                plant.to_string(),
                Some(("guarded", is_guarded, Paint::Plant { plant, is_guarded: !is_guarded })),
            ),
            Paint::Machine { machine, is_frozen } => {
                let twist = machine.can_be_sent().then_some((
                    "frozen",
                    is_frozen,
                    Self::machine(machine, !is_frozen),
                ));
                (machine.to_string(), twist)
            }
            _ => (sentence(&paint.to_string()), None),
        };
        let width = width_of(&name).max(14) + 2;
        let turn = |by| Action::tell("next", hold(self.beside(by)));
        page.spans(
            tray,
            &[
                (" ◂", bold(theme.accent)),
                (&" ".repeat(width.into()), ink(theme.text)),
                ("▸ ", bold(theme.accent)),
            ],
        );
        page.centre(columns(tray, 2, width), &name, bold(theme.text));
        page.hotspot(columns(tray, 0, 3), turn(-1).key('[').listed(Listing::Nowhere));
        page.hotspot(columns(tray, width + 1, 3), turn(1).key(']').shown_as("[ ]").quiet());
        let all = Action::tell("all", self.open());
        page.hotspot(columns(tray, 3, width - 2), all.clone());
        let rest = keyed(page, columns(tray, width + 4, u16::MAX), all.key('a'), false);
        twist.map_or(rest, |(word, is_on, other)| {
            keyed(page, rest, Action::tell(word, hold(other)).key('g'), is_on)
        })
    }
}

/// The grounds or the obstacles, side by side.
pub fn draw_drawer(page: &mut Page<Message>, palette: &Palette, level: &Level) {
    let (theme, art, range) = (page.theme, page.art_size() as u16, palette.range());
    let pitch = (art + 4).max(14);
    let inside = page.dialog(TOOLS[palette.tool], pitch * range.len() as u16 + 4, art / 2 + 7);
    for ((index, paint), key) in (0..).zip(range).zip('1'..) {
        let card = columns(rows(inside, 1, art / 2 + 2), index * pitch, pitch);
        let face = columns(rows(card, 0, art / 2 + 1), 1, pitch - 2);
        if paint == palette.paint() {
            page.focus_next();
        }
        let has_focus = page.target(card, Action::tell("", hold(paint)).key(key).listed(Listing::Nowhere));
        swatch(
            page,
            face,
            level,
            if paint == Paint::Fitting(Fitting::Drain) { Terrain::Water } else { Terrain::Tarmac },
        );
        draw_paint(page, if palette.tool == 0 { face } else { rows(face, 0, face.height - 1) }, paint, level);
        stake(page, last_row(card), (&key.to_string(), &sentence(&paint.to_string())), false, has_focus);
        if has_focus {
            page.centre(row(inside, inside.height - 1), about(paint), ink(theme.text));
        }
    }
    page.bind(Action::tell("close", Message::Close).code(KeyCode::Esc).key('a'));
}
