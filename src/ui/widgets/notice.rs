//! Paper, and notices pinned up.

use ratatui::layout::Rect;

use crate::ui::Page;
use crate::ui::surface::{bold, columns, ink, row, rows};

/// Lays paper over an area. `write` draws in paper's colours, where there are colours enough for them.
pub fn on_paper<M, T>(page: &mut Page<M>, area: Rect, write: impl FnOnce(&mut Page<M>) -> T) -> T {
    let theme = page.theme;
    if page.display.has_scenery() {
        page.theme = theme.on_paper();
    }
    let paper = page.theme.background;
    page.fill(area, paper);
    let written = write(page);
    page.theme = theme;
    written
}

/// A sheet with a pin and a ruled heading. `write` gets the part below that.
pub fn notice<M, T>(
    page: &mut Page<M>,
    area: Rect,
    heading: &str,
    write: impl FnOnce(&mut Page<M>, Rect) -> T,
) -> T {
    on_paper(page, area, |page| {
        let (theme, margin) = (page.theme, 1 + u16::from(page.is_roomy()));
        let inside = columns(area, margin, area.width.saturating_sub(margin * 2));
        let rest = page.spans(
            row(inside, 0),
            &[("• ", bold(theme.bad)), (heading, bold(theme.text)), (" ", ink(theme.text))],
        );
        page.text(rest, &"─".repeat(rest.width.into()), ink(theme.border));
        write(page, rows(inside, 1, u16::MAX))
    })
}
