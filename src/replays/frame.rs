//! From a [`View`] to the rows of one tick, and back. A row's cells keep their order; new ones go at its end.
//!
//! Whatever counts down is stored as the tick at which it ends, so that it changes only once.

use std::sync::Arc;

use super::cells::{GRAIN, Reading, Writing, grains};
use super::names::{Cast, Names};
use super::track::{Frame, Row, Table};
use crate::battle::{
    Coming, Dropped, Event, Held, MAX_COMPOST, Obstacle, ObstacleKind, Point, Progress, ShotView, Sun, Tile,
    Uid, UnitView, View, Worn,
};
use crate::content::{Dist, Figures, Kind, Level, MAX_ROWS, Side, Sprite, Stats, Time};

/// The most casings, and statuses, that one unit shows. Their rows' ids are its own, times this, plus their place.
const WORN: u32 = 8;
/// What a goal can count. The first is for any that this version has no word for.
const COUNTS: [&str; 7] = ["Goal", "Wave", "Kills", "Sun made", "Lines", "Sockets", "Parcels"];

/// What a game comes to at one tick, for the timeline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pulse {
    pub points: u32,
    pub green: u8,
    /// Those that fight for their own side.
    pub machines: u8,
}

/// Anything that is in order, by its place.
fn listed<T>(names: &mut Names, all: &[T], fill: impl Fn(&mut Writing, &T)) -> Vec<Row> {
    numbered(names, (0..).zip(all), fill)
}

fn numbered<'t, T: 't>(
    names: &mut Names,
    all: impl Iterator<Item = (u32, &'t T)>,
    fill: impl Fn(&mut Writing, &T),
) -> Vec<Row> {
    all.filter_map(|(id, item)| Writing::row(names, id, |row| fill(row, item))).collect()
}

pub fn capture(view: &View, events: &[Event], points: u32, names: &mut Names) -> Frame {
    let (mut frame, now) = (Frame::default(), view.now);
    let units = || view.units.iter().map(|unit| (unit.uid.0, unit));
    let places = |unit: &UnitView| unit.uid.0 * WORN..(unit.uid.0 + 1) * WORN;
    frame.set(Table::Standing, listed(names, &[()], |row, ()| put_standing(row, view, points)));
    let tiles: Vec<_> = view
        .places()
        .map(|(at, tile)| {
            let ends_road = view.road_ends.get(at.y as usize - 1) == Some(&at.x);
            Ground { tile: *tile, ticking: view.ticking_beside(at), ends_road }
        })
        .collect();
    frame.set(Table::Tiles, listed(names, &tiles, put_ground));
    frame.set(Table::Units, numbered(names, units(), put_unit));
    let casings = view.units.iter().flat_map(|unit| places(unit).zip(&unit.casings));
    frame.set(
        Table::Casings,
        numbered(names, casings, |row, it| _ = row.put(it.health).put(it.most).put(it.casing)),
    );
    let statuses = view.units.iter().flat_map(|unit| places(unit).zip(&unit.statuses));
    frame.set(Table::Statuses, numbered(names, statuses, |row, it| _ = row.put(it.status).put(it.stacks)));
    frame.set(Table::Shots, numbered(names, view.shots.iter().map(|shot| (shot.uid.0, shot)), put_shot));
    let suns = numbered(names, view.suns.iter().map(|sun| (sun.uid.0, sun)), |row, sun| {
        let lands = if sun.falling.is_running() { now + sun.falling } else { Time::ZERO };
        row.put(sun.amount).put(lands).put(sun.at).put(sun.kind).flags(&[sun.maker.is_some(), sun.growing]);
    });
    frame.set(Table::Suns, suns);
    frame.set(
        Table::Packets,
        listed(names, &view.dropped, |row, it| _ = row.put(it.plant).put(it.at).put(it.until)),
    );
    frame.set(Table::Coming, listed(names, &view.coming, |row, it| _ = row.put(it.machine).put(it.row)));
    let told = listed(names, events, |row, &event| _ = row.put(event));
    frame.set(Table::Events, (0..).zip(told).map(|(id, row)| Row { id, ..row }).collect());
    frame
}

fn put_standing(row: &mut Writing, view: &View, points: u32) {
    let machines = view.units.iter().filter(|unit| unit.hostile).count().min(255);
    let progress = view.progress;
    row.put(points).put(view.green).put(machines);
    row.put(view.sun(Side::Plants)).put(view.sun(Side::Machines)).put(view.compost).put(view.wave);
    row.put(progress.map_or(0, |it| it.done)).put(progress.map_or(0, |it| it.needed));
    row.word(progress.map(|it| it.what)).put(view.plants_lost).put(view.wind).flags(&view.guards);
    row.put(view.ticking_in_all).put(view.wave_wait.map(|wait| view.now + wait));
}

fn take_pulse(row: &mut Reading) -> Option<Pulse> {
    Some(Pulse { points: row.take()?, green: row.within(0, 100) as u8, machines: row.take()? })
}

fn take_standing(row: &mut Reading, view: &mut View) -> Option<()> {
    view.green = take_pulse(row)?.green;
    view.purses = [row.take()?, row.take()?];
    (view.compost, view.wave) = (row.within(0, MAX_COMPOST.into()) as u8, row.take()?);
    let (done, needed, what) = (row.take()?, row.take()?, row.word());
    let known = |word| COUNTS.into_iter().find(|&known| known == word).unwrap_or(COUNTS[0]);
    view.progress = what.map(|word| Progress { what: known(word), done, needed });
    (view.plants_lost, view.wind) = (row.take()?, row.line());
    view.guards = row.flags::<{ MAX_ROWS as usize }>()[..view.level.rows as usize].into();
    view.ticking_in_all = row.take()?;
    view.wave_wait = row.take::<Option<Time>>()?.map(|due| (due - view.now).max(Time::ZERO));
    Some(())
}

/// A tile, with the count of an opened parcel and whether it is the nearest the shed that takes a bought machine.
#[derive(Default)]
struct Ground {
    tile: Tile,
    ticking: Option<u8>,
    ends_road: bool,
}

fn put_ground(row: &mut Writing, &Ground { tile, ticking, ends_road }: &Ground) {
    // As a percent, since a later version may give an obstacle another health.
    let left = tile.obstacle.map_or(0, |it| it.health * 100 / it.kind.full_health());
    row.put(left).put(tile.frost).flags(&[tile.water, tile.salt.is_running(), ends_road]).put(tile.cover);
    row.put(tile.obstacle.map(|it| it.kind)).put(tile.feature).put(tile.parcel).put(ticking);
}

fn take_ground(row: &mut Reading) -> Option<Ground> {
    let (left, frost, [water, is_salted, ends_road], cover) =
        (row.within(1, 100), row.take()?, row.flags(), row.take()?);
    let obstacle = row.take::<Option<ObstacleKind>>()?;
    let tile = Tile {
        cover,
        water,
        frost,
        salt: if is_salted { Time::TICK } else { Time::ZERO },
        obstacle: obstacle.map(|kind| Obstacle { kind, health: kind.full_health() * left / 100 }),
        feature: row.take()?,
        parcel: row.take()?,
        ..Tile::default()
    };
    Some(Ground { tile, ticking: row.take()?, ends_road })
}

fn put_unit(row: &mut Writing, unit: &UnitView) {
    row.put(unit.x).put(unit.stride).put(unit.health);
    row.put(unit.acted.unwrap_or_default()).put(unit.struck.unwrap_or_default());
    row.flags(&[unit.biting, unit.shaded, unit.encased, unit.glowing, unit.guarded, unit.hostile])
        .word(unit.pose);
    row.put(unit.row).put(unit.kind).put(unit.side).put(unit.level).put(unit.born);
    row.put(unit.stats.health).put(unit.stats.traits).put(unit.gift);
}

fn take_unit(row: &mut Reading, id: u32, level: &Level) -> Option<UnitView> {
    let (x, stride, health) = (row.take()?, row.take()?, row.take::<i32>()?.max(0));
    let [acted, struck] = [(); 2].map(|()| row.take().filter(|&time: &Time| time.is_running()));
    let ([biting, shaded, encased, glowing, guarded, hostile], pose) = (row.flags(), row.word());
    let (lane, kind, side, rank, born): (_, Kind, _, _, _) =
        (row.within(1, level.rows), row.take()?, row.take()?, row.take()?, row.take()?);
    let figures = Figures { health: row.take::<i32>()?.max(1), ..Figures::default() };
    Some(UnitView {
        uid: uid(id),
        kind,
        level: rank,
        side,
        x,
        row: lane,
        stride,
        health,
        stats: Stats { figures, pace: 100, harm: 100, traits: row.take().unwrap_or_default() },
        casings: Default::default(),
        statuses: Default::default(),
        gift: row.take()?,
        shaded,
        pose: pose.and_then(|pose| Sprite::pose_name(kind.sprite(), pose)),
        wait: Time::ZERO,
        born,
        acted,
        struck,
        biting,
        encased,
        glowing,
        guarded,
        hostile,
    })
}

fn put_shot(row: &mut Writing, shot: &ShotView) {
    // How far it has flown shapes an arc. Of any other shot, it matters only whether it has left.
    let (flown, pace) = match shot.goal {
        Some(_) => (grains(shot.flown), grains(shot.step.x.abs().max(shot.step.y.abs()))),
        None => (i32::from(shot.flown > Dist::ZERO), 0),
    };
    // A goal that walks would change at every tick.
    let roughly = |along: Dist| Dist::tenths((along + Dist::TILE / 20).0.div_euclid(Dist::tenths(1).0));
    row.put(shot.at).put(shot.step).put(flown).put(pace).put(shot.kind).put(shot.side).put(shot.gained);
    row.put(shot.goal.map(|goal| Point { x: roughly(goal.x), y: roughly(goal.y) }));
}

fn take_shot(row: &mut Reading, id: u32) -> Option<ShotView> {
    let (at, step, flown, _pace) =
        (row.take()?, row.take()?, Dist(row.within(0, 10_000) * GRAIN), row.number());
    let (kind, side, gained, goal) = (row.take()?, row.take()?, row.take()?, row.take()?);
    Some(ShotView { uid: uid(id), kind, side, at, step, goal, flown, gained })
}

fn take_sun(row: &mut Reading, id: u32, now: Time) -> Option<Sun> {
    let (amount, lands, at, kind): (_, Time, _, _) = (row.take()?, row.take()?, row.take()?, row.take()?);
    let ([is_made, growing], falling) = (row.flags(), (lands - now).clamp(Time::ZERO, Sun::FALL));
    Some(Sun { uid: uid(id), kind, at, amount, falling, maker: is_made.then(Uid::default), growing })
}

/// Screens add to it.
fn uid(id: u32) -> Uid {
    Uid(id.min(i32::MAX as u32 / 2))
}

impl Frame {
    /// The rows of a table that mean something to the pack in use.
    fn read<T>(&self, table: Table, cast: &Cast, take: impl Fn(&mut Reading, u32) -> Option<T>) -> Vec<T> {
        self.rows(table).iter().filter_map(|row| take(&mut Reading::new(cast, row), row.id)).collect()
    }

    pub fn pulse(&self, cast: &Cast) -> Pulse {
        let standing = self.rows(Table::Standing).first();
        standing.and_then(|row| take_pulse(&mut Reading::new(cast, row))).unwrap_or_default()
    }

    pub fn events(&self, cast: &Cast) -> Vec<Event> {
        self.read(Table::Events, cast, |row, _| row.take())
    }

    /// All that the screens draw of someone else's lawn. What only its player needs, such as their tray, is empty.
    pub fn view(&self, cast: &Cast, level: &Arc<Level>, now: Time) -> View {
        let mut view = View::blank(level.clone(), now);
        self.rows(Table::Standing)
            .first()
            .and_then(|row| take_standing(&mut Reading::new(cast, row), &mut view));
        let tiles = self.read(Table::Tiles, cast, |row, _| Some(take_ground(row).unwrap_or_default()));
        for ((at, tile), ground) in level.tiles().zip(&mut view.tiles).zip(tiles) {
            *tile = ground.tile;
            view.ticking.extend(ground.ticking.map(|count| (at, count)));
            if ground.ends_road {
                view.road_ends[at.y as usize - 1] = at.x;
            }
        }
        view.units = self.read(Table::Units, cast, |row, id| take_unit(row, id, level));
        let wearer =
            |units: &[UnitView], id: u32| units.binary_search_by_key(&uid(id / WORN), |it| it.uid).ok();
        for (id, worn) in self.read(Table::Casings, cast, |row, id| {
            let [health, most] = [row.take::<i32>()?.max(0), row.take::<i32>()?.max(1)];
            Some((id, Worn { casing: row.take()?, health, most }))
        }) {
            wearer(&view.units, id).into_iter().for_each(|index| view.units[index].casings.push(worn));
        }
        for (id, held) in
            self.read(Table::Statuses, cast, |row, id| Some((id, Held::seen(row.take()?, row.take()?))))
        {
            wearer(&view.units, id).into_iter().for_each(|index| view.units[index].statuses.push(held));
        }
        view.shots = self.read(Table::Shots, cast, take_shot);
        view.suns = self.read(Table::Suns, cast, |row, id| take_sun(row, id, now));
        view.dropped = self.read(Table::Packets, cast, |row, _| {
            Some(Dropped { plant: row.take()?, at: row.take()?, until: row.take()? })
        });
        view.coming = self.read(Table::Coming, cast, |row, _| {
            Some(Coming { machine: row.take()?, row: row.line(), after: Time::ZERO })
        });
        let ended = |event| if let Event::Ended(outcome) = event { Some(outcome) } else { None };
        view.outcome = self.events(cast).into_iter().find_map(ended);
        view
    }
}
