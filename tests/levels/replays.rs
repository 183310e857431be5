//! Replays of the built-in player's games, against the games themselves.

use lastlawn::battle::{Event, Order, Point, Sight, View};
use lastlawn::bot::{Bot, Skill, Trial};
use lastlawn::content::{Dist, LevelId, Named, Time};
use lastlawn::matches::{Match, Mode};
use lastlawn::replays::{Footage, Moment, Playhead, Recording};
use lastlawn::ui::{Terminal, still_of};

pub struct Filmed {
    pub bytes: Vec<u8>,
    /// What a player saw at each tick, and what had happened in it.
    pub seen: Vec<(View, Vec<Event>)>,
}

/// The average player's game, given up if it lasts so long.
pub fn film(level: &str, seconds: i32) -> Filmed {
    let id = LevelId::parse(level).unwrap();
    let (setup, side) = (Trial::new(id, Skill::Average).setup(1), id.level().solo_side());
    let (mut game, mut bot, mut seen) =
        (Match::new(Mode::Level(id), setup), Bot::new(side, Skill::Average), Vec::new());
    loop {
        let is_late = game.battle().now() == Time::secs(seconds);
        let order = if is_late { Some(Order::GiveUp) } else { bot.next_order(game.battle()) };
        order.into_iter().for_each(|order| _ = game.order(side, order));
        seen.push((game.battle().view(), game.take_events()));
        if game.battle().outcome().is_some() {
            break;
        }
        game.tick();
    }
    let footage = Footage {
        game,
        side,
        is_versus: false,
        scoring: None,
        title: id.title(),
        played: Default::default(),
    };
    Filmed { bytes: footage.develop().unwrap(), seen }
}

/// In hundredths of a tile.
fn near(point: Point) -> [i32; 2] {
    [point.x, point.y].map(|along| (f64::from(along.0) / f64::from(Dist::TILE.0 / 100) + 0.5).floor() as i32)
}

/// What a track holds of a view.
fn picture(view: &View) -> Vec<String> {
    let standing =
        (view.now, view.purses, view.compost, view.green, view.wave, view.wave_wait, view.progress);
    let more = (
        view.plants_lost,
        view.wind,
        &view.guards,
        view.time_left(),
        view.outcome,
        &view.ticking,
        &view.dropped,
    );
    let level = (
        view.level.place,
        view.level.is_night(),
        view.level.house,
        view.level.red_line,
        view.level.lose.dead_line,
    );
    let tiles = view.tiles.iter().map(|tile| {
        let obstacle = tile.obstacle.map(|it| (it.kind, it.health * 50 / it.kind.full_health()));
        format!(
            "{:?}",
            (tile.cover, tile.water, tile.feature, obstacle, tile.parcel, tile.frost, tile.salt.is_running())
        )
    });
    let units = view.units.iter().map(|unit| {
        let body = (
            unit.uid,
            unit.kind,
            unit.side,
            unit.x,
            unit.row,
            unit.stride,
            unit.health,
            unit.stats.health,
            unit.stats.traits,
        );
        let times = [Some(unit.born), unit.acted, unit.struck].map(Option::unwrap_or_default);
        let statuses: Vec<_> = unit.statuses.iter().map(|held| (held.status, held.stacks)).collect();
        let flags = [unit.shaded, unit.biting, unit.encased, unit.glowing, unit.guarded, unit.hostile];
        format!("{:?}", (body, times, &unit.casings, statuses, unit.gift, unit.pose, flags))
    });
    let mut shots: Vec<_> = view.shots.iter().collect();
    shots.sort_by_key(|shot| shot.uid);
    let shots = shots.into_iter().map(|it| {
        format!("{:?}", (it.kind, it.side, near(it.at), near(it.step), it.goal.is_some(), it.gained))
    });
    let suns = view
        .suns
        .iter()
        .map(|it| format!("{:?}", (it.kind, it.at, it.amount, it.falling.max(Time::ZERO), it.growing)));
    let coming = view.coming.iter().map(|it| format!("{:?}", (it.machine, it.row)));
    [format!("{standing:?} {more:?} {level:?}")]
        .into_iter()
        .chain(tiles)
        .chain(units)
        .chain(shots)
        .chain(suns)
        .chain(coming)
        .collect()
}

/// Whatever the screens come to draw, a track must hold. Shots are left out, since it rounds their places.
fn assert_drawn_alike(replayed: &View, live: &View, level: &str) {
    for ascii in [false, true] {
        let terminal = Terminal { ascii, ..Terminal::default() };
        let [replayed, live] =
            [replayed, live].map(|view| still_of(&View { shots: Vec::new(), ..view.clone() }, &terminal));
        assert_eq!(replayed.diff(&live), [], "{level}");
    }
}

/// The hits, blows, deaths and plantings among some events.
fn action(events: &[Event]) -> Vec<String> {
    let shown = |event: &Event| match *event {
        Event::Sight(Sight::Impact { shot, at }) => Some(format!("{shot:?} {:?}", near(at))),
        Event::Sight(Sight::Effect { sprite, from, at }) => {
            Some(format!("{sprite:?} {:?}", [from, at].map(near)))
        }
        Event::MachineDied(death) => Some(format!("{:?} {:?}", death.machine, near(death.point))),
        Event::Planted { .. } | Event::PlantDestroyed { .. } | Event::GooseCharged { .. } => {
            Some(format!("{event:?}"))
        }
        _ => None,
    };
    events.iter().filter_map(shown).collect()
}

#[test]
fn a_replay_shows_every_tick_as_its_player_saw_it() {
    let levels = [
        ("allotments-10", 70),
        ("cold-store-4", 70),
        ("lido-5", 60),
        ("lost-property-2", 30),
        ("marrow-run-1", 45),
        ("night-shift-2", 70),
        ("crop-rotation-1", 20),
    ];
    for (level, seconds) in levels {
        let Filmed { bytes, seen } = film(level, seconds);
        let mut playhead = Playhead::new(Recording::open(&bytes).unwrap());
        assert_eq!(picture(playhead.view()), picture(&seen[0].0), "{level}");
        for (view, events) in &seen[1..] {
            let mut told = Vec::new();
            playhead.roll(1, |_, event| told.push(event));
            assert_eq!(picture(playhead.view()), picture(view), "{level}");
            if view.now.0 % 4000 == 0 {
                assert_drawn_alike(playhead.view(), view, level);
            }
            assert_eq!(action(&told), action(events), "{level} at {}", view.now);
        }
        assert!(playhead.is_at_end() && seen.iter().any(|(_, events)| !action(events).is_empty()), "{level}");
    }
}

#[test]
fn a_busy_late_level_keeps_to_its_size_and_can_be_entered_anywhere() {
    let Filmed { bytes, seen } = film("server-farm-9", 240);
    assert!(seen.len() > 1500 && bytes.len() * 3000 / seen.len() <= 200_000, "{} bytes", bytes.len());
    let mut playhead = Playhead::new(Recording::open(&bytes).unwrap());
    for tick in [1499, 0, 100, 99, 101, seen.len() - 1, 777] {
        playhead.seek(Time::TICK * tick as i32);
        assert_eq!(picture(playhead.view()), picture(&seen[tick].0));
    }
    let marked = seen.iter().flat_map(|(view, events)| {
        events.iter().filter_map(|event| match *event {
            Event::WaveStarted { number, .. } => Some((view.now, Moment::Wave(number))),
            Event::PlantDestroyed { plant, .. } => Some((view.now, Moment::PlantLost(plant))),
            Event::GooseCharged { row } => Some((view.now, Moment::Goose { row })),
            _ => None,
        })
    });
    let marks: Vec<_> = playhead.recording().marks.iter().map(|mark| (mark.at, mark.moment)).collect();
    assert_eq!(marks, marked.collect::<Vec<_>>());
    let taken = playhead.recording().take_over(Time::secs(50)).unwrap();
    assert_eq!((taken.battle().view(), taken.mode()), (seen[500].0.clone(), Mode::TakenOver));
}
