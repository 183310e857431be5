//! What stands on the plot: where each thing leads, and what it has waiting.

use ratatui::layout::Rect;

use crate::command::Menu;
use crate::content::{LevelId, QuestPage, Rgb, Sprite};
use crate::player::{Item, Player, Pot, Topic};
use crate::ui::Theme;
use crate::ui::surface::{columns, last_row, width_of};
use crate::ui::widgets::spread;
use crate::year::almanac;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    To(Menu),
    SideGames,
    Out,
}

pub struct Spot {
    pub label: &'static str,
    pub key: char,
    pub sprite: &'static str,
    pub way: Way,
    pub about: &'static str,
}

const fn spot(label: &'static str, key: char, sprite: &'static str, way: Way, about: &'static str) -> Spot {
    Spot { label, key, sprite, way, about }
}

/// From the back of the plot to the front: buildings, then other ways to play, then the paperwork.
/// A rank holds six spots, and a test fails if a stake is cut short.
#[rustfmt::skip]
pub const ROWS: [&[Spot]; 3] = [
    &[
        spot("Adventure", 'a', "icon-adventure", Way::To(Menu::Game), "The town is green again. Members may go round a second time."),
        spot("Greenhouse", 'g', "icon-greenhouse", Way::To(Menu::Greenhouse), "Things grow in here while you are away. Please shut the door."),
        spot("Shop", 's', "icon-shop", Way::To(Menu::Shop), "Pots, compost and seeds. No credit."),
        spot("Arcade", 'r', "icon-arcade", Way::To(Menu::Arcade), "Springtail and Goal Kick. The one machine on our side."),
        spot("Network", 'w', "icon-network", Way::To(Menu::Network), "Watch, write to or challenge the neighbours."),
        spot("Editor", 'e', "icon-editor", Way::To(Menu::Editor), "Draw up a lawn of your own, and send it to a friend."),
    ],
    &[
        spot("Long Year", 'y', "icon-year", Way::To(Menu::Year), "Twelve months on one lawn. The geese are not replaced."),
        spot("Side games", 'm', "icon-side-games", Way::SideGames, "Marrows, parcels and other uses of the committee's time."),
        spot("Scored game", 'd', "icon-scored", Way::To(Menu::Scored), "The same lawn for everyone today. The judges' decision is final."),
        spot("Sandbox", 'x', "icon-sandbox", Way::To(Menu::Sandbox), "Any plant against any machine. Nothing here counts."),
        spot("Replays", 'v', "projector", Way::To(Menu::Replays), "A film show of your last games. Take over wherever it went wrong."),
        spot("News", 'n', "icon-news", Way::To(Menu::News), "Members are reminded to read the noticeboard."),
    ],
    &[
        spot("Collection", 'c', "icon-collection", Way::To(Menu::Collection), "Every plant and machine, filed. Buy and upgrade plants here."),
        spot("Travel log", 't', "icon-travel-log", Way::To(Menu::TravelLog), "Jobs that want doing, and what they pay."),
        spot("Leaderboard", 'b', "trophy", Way::To(Menu::Leaderboard), "It is not a competition. These are the standings."),
        spot("Profile", 'p', "icon-profile", Way::To(Menu::Profile), "Your membership card, and your boots."),
        spot("Settings", 'o', "icon-settings", Way::To(Menu::Settings), "Difficulty, colours and keys."),
        spot("Leave", 'q', "icon-leave", Way::Out, "Last one out counts the geese."),
    ],
];

/// With equal gaps between and around them, or squeezed alike. ratatui's `Layout` now and then never finishes this.
fn space_out(line: Rect, widths: &[u16]) -> Vec<Rect> {
    let (room, wanted) = (f32::from(line.width), f32::from(widths.iter().sum::<u16>()));
    let (gap, squeeze) = ((room - wanted).max(0.0) / (widths.len() + 1) as f32, (room / wanted).min(1.0));
    let mut right = 0.0;
    let place = |&width: &u16| {
        let left = right + gap;
        right = left + f32::from(width) * squeeze;
        columns(line, left.round() as u16, (right.round() - left.round()) as u16)
    };
    widths.iter().map(place).collect()
}

/// Where each spot of a rank stands, and its stake. The slack is shared out, and no stake covers another.
pub fn stands(line: Rect, spots: &[Spot], art: u16) -> Vec<[Rect; 2]> {
    let picture = |spot: &Spot| Sprite::get(spot.sprite, art.into()).width as u16;
    let widths: Vec<u16> = spots.iter().map(|spot| (width_of(spot.label) + 2).max(picture(spot))).collect();
    let areas = space_out(line, &widths);
    let wanted: Vec<_> =
        areas.iter().zip(spots).map(|(&area, spot)| (area, width_of(spot.label) + 4)).collect();
    areas.iter().zip(spread(last_row(line), &wanted)).map(|(&area, stake)| [area, stake]).collect()
}

/// A word for what is new or ready along a way.
pub fn waiting(way: Way, player: &Player, theme: &Theme) -> Option<(String, Rgb)> {
    let count = |count: usize, what: &str, colour| (count > 0).then(|| (format!("{count} {what}"), colour));
    let pots = |wanted: fn(&Pot) -> bool| player.greenhouse.pots().filter(|(_, pot)| wanted(pot)).count();
    match way {
        Way::To(Menu::Game) => player.suspended.last().map(|_| ("u resume".into(), theme.sun)),
        Way::To(Menu::Year) if player.progress.bars_the_year().is_some() => {
            Some(("locked".into(), theme.dim))
        }
        Way::To(Menu::Year) => {
            let run = player.year.as_ref().map(|year| &year.run).filter(|run| !run.is_over())?;
            Some((almanac().month(run.survived).name.clone(), theme.sun))
        }
        Way::SideGames => {
            let unread = player.news.items().iter().filter(|item| !item.is_read);
            let opened = unread.filter(|item| {
                matches!(item.topic, Topic::Level(id @ LevelId::Minigame(..)) if !player.progress.is_won(id))
            });
            count(opened.count(), "new", theme.good)
        }
        Way::To(Menu::Scored) => {
            let is_played = player.progress.unsettled.contains_key(&player.today());
            (!is_played).then(|| ("new today".into(), theme.dim))
        }
        Way::To(Menu::News) => {
            let unread = player.news.unread();
            (unread > 0).then(|| (format!("●{unread} new"), theme.bad))
        }
        Way::To(Menu::Greenhouse) => count(pots(|pot| matches!(pot, Pot::Ready { .. })), "ready", theme.good)
            .or_else(|| count(pots(|pot| *pot == Pot::Empty), "to sow", theme.dim)),
        Way::To(Menu::Collection) => {
            let due = player.plants.owned().filter(|&plant| player.check_upgrade(plant).is_ok());
            count(due.count(), "to upgrade", theme.good)
        }
        Way::To(Menu::TravelLog) => {
            let daily = player.quest_page(QuestPage::Daily);
            count(daily.iter().filter(|quest| !quest.is_done()).count(), "today", theme.dim)
        }
        Way::To(Menu::Shop) => {
            player.check_buy(Item::Daily, 1, None).ok().map(|()| ("offer".into(), theme.sun))
        }
        _ => None,
    }
}
