//! The side games: a row of stalls under bunting, over the levels of the one selected.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::command::Lobby;
use crate::content::{GameId, LevelId, Named};
use crate::player::Player;
use crate::ui::canvas::Brush;
use crate::ui::page::button_width;
use crate::ui::surface::{bold, columns, ink, last_row, row, rows};
use crate::ui::widgets::{Dusk, Trail, notice, paint_bunting, picture, spotlight, stake};
use crate::ui::{Action, Listing, Page};

const NOTICE_ROWS: u16 = 7;

#[derive(Clone, Copy, Debug, Default)]
pub struct Pick {
    game: usize,
    level: usize,
}

pub struct Stalls {
    trail: Trail,
    level: usize,
}

/// A button for a level, with a tick if it is won.
pub fn level_action<M>(label: String, id: LevelId, player: &Player) -> Action<M> {
    let tick = if player.progress.is_won(id) { " ✓" } else { "" };
    Action::run(label + tick, Lobby::Level(id).into())
        .unless((!player.progress.is_open(id)).then_some("win the level before it first."))
}

impl Stalls {
    /// Starts at the level last played, if that was a side game's.
    pub fn new(last: Option<LevelId>) -> Self {
        let place_of = |(game, id): (usize, GameId)| {
            Some(Pick { game, level: id.levels().position(|it| Some(it) == last)? })
        };
        let Pick { game, level } = GameId::all().enumerate().find_map(place_of).unwrap_or_default();
        Self { trail: Trail::starting_at(game), level }
    }

    pub fn pick(&mut self, Pick { game, level }: Pick) {
        (self.trail.selected, self.level) = (game, level);
    }

    pub fn draw<M: Clone>(
        &mut self,
        page: &mut Page<M>,
        area: Rect,
        player: &Player,
        wrap: impl Fn(Pick) -> M,
    ) {
        let (art, games) = (page.art_size() as u16, GameId::all().collect::<Vec<_>>());
        let (land, tall) =
            (rows(area, 0, area.height - NOTICE_ROWS - u16::from(page.is_roomy())), art / 2 + 1);
        let spare = land.height - tall * 2;
        let far = rows(land, spare - spare / 6, tall);
        let near = rows(land, far.bottom() - land.y, tall);
        Dusk::meadow((far.y - land.y).max(2)).draw_with(page, land, paint_bunting);
        let stops = self.trail.layout([far, near], games.len(), art * 3 + 2);
        let Some(&game) = games.get(self.trail.selected) else { return };
        let go_to = |game| wrap(Pick { game, level: 0 });
        self.draw_levels(page, rows(area, land.height, u16::MAX), game, player, &wrap);
        self.trail.offer_moves(page, row(land, 0), games.len(), go_to);
        for (index, stop) in stops {
            let (game, is_lit) = (games[index], index == self.trail.selected);
            let face = Rect { y: stop.y - 1, ..stop };
            if is_lit {
                spotlight(page, face);
            }
            picture(page, face, game.def().sprite.name(), art.into(), Brush::default());
            let won = game.levels().filter(|&id| player.progress.is_won(id)).count();
            stake(
                page,
                last_row(stop),
                ("", &format!("{} {won}/{}", game.title(), game.levels().count())),
                false,
                is_lit,
            );
            page.hotspot(stop, Action::tell("", go_to(index)));
        }
    }

    /// The game's notice, with a button for each level. Up and Down go through those.
    fn draw_levels<M: Clone>(
        &mut self,
        page: &mut Page<M>,
        area: Rect,
        game: GameId,
        player: &Player,
        wrap: impl Fn(Pick) -> M,
    ) {
        let levels: Vec<LevelId> = game.levels().collect();
        let Some(&picked) = levels.get(self.level).or(levels.last()) else { return };
        let beside = |by: usize| {
            Action::tell(
                "level",
                wrap(Pick { game: self.trail.selected, level: (self.level + by) % levels.len() }),
            )
        };
        page.bind(beside(1).code(KeyCode::Down).key('j').shown_as("↑↓"));
        page.bind(beside(levels.len() - 1).code(KeyCode::Up).key('k').listed(Listing::Nowhere));
        notice(page, area, game.title(), |page, inside| {
            let theme = page.theme;
            page.paragraph(rows(inside, 0, 2), &game.def().about, ink(theme.text));
            let level = picked.level();
            page.text(row(inside, 2), &level.name, bold(theme.accent));
            page.paragraph(rows(inside, 3, 2), &level.idea, ink(theme.dim));
            let mut rest = row(inside, 5);
            for (number, &id) in (1..).zip(&levels) {
                let label = if levels.len() > 5 { number.to_string() } else { format!("Level {number}") };
                let action = level_action(label, id, player);
                let button = columns(rest, 0, button_width(&action));
                if id == picked {
                    page.bind(level_action("play".into(), id, player).code(KeyCode::Enter).key(' '));
                }
                page.chip(button, action, id == picked);
                rest = columns(rest, button.width + 1, u16::MAX);
            }
        });
    }
}
