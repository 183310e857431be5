//! A simple player, which sees only what is in view. It plays behind the game's menu, and proves the courses.

use super::*;

/// Makes for the highest platform in reach, but first shoots any monster that it could bounce into from there.
pub fn controls(game: &Doodle) -> Controls {
    let (jumper, now) = (&game.jumper, game.time());
    let is_threat = |monster: &&Monster| {
        monster.shot_at.is_none() && (game.camera + 1.0..game.camera + VIEW).contains(&monster.y)
    };
    let monster = game.course.monsters.iter().find(is_threat);
    let unsafe_heights = monster.map_or(0.0..0.0, |it| it.y - BOUNCE - JUMPER_HEIGHT + GRAZE / 2.0..it.y);
    let in_reach = || game.course.platforms.iter().filter_map(|platform| Landing::on(platform, game));
    let safe = in_reach().rfind(|landing| !unsafe_heights.contains(&landing.y));
    let Some(landing) = safe.or_else(|| in_reach().next()) else { return Controls::default() };
    let Some(monster) = monster else { return Controls { steer: steer_to(jumper, landing.x), shoot: false } };
    let overhead = monster.y - jumper.y - JUMPER_HEIGHT;
    let lead = monster.track.at(now + overhead.max(0.0) / SHOT_SPEED);
    let across = way_round(jumper.x, lead);
    let is_level = (-MONSTER_HEIGHT - JUMPER_HEIGHT..0.0).contains(&overhead);
    let steer = if is_level && across.abs() < MONSTER_WIDTH - 1.0 {
        -across.signum()
    } else {
        steer_to(jumper, if overhead > 0.0 && landing.spare > 1.5 { lead } else { landing.x })
    };
    Controls { steer, shoot: overhead > -GRAZE && across.abs() < MONSTER_WIDTH / 2.0 + 0.8 }
}

/// Steers to an `x`, and slows in time to stop there.
pub fn steer_to(jumper: &Jumper, x: f32) -> f32 {
    (way_round(jumper.x, x) / 2.0).clamp(-1.0, 1.0)
}

struct Landing {
    x: f32,
    y: f32,
    /// How much further the jumper could go in the time.
    spare: f32,
}

impl Landing {
    fn on(platform: &Platform, game: &Doodle) -> Option<Self> {
        let jumper = &game.jumper;
        let speed_squared = jumper.speed_y * jumper.speed_y + 2.0 * GRAVITY * (jumper.y - platform.y);
        if platform.footing == Footing::Brittle || speed_squared < 1.0 {
            return None;
        }
        let time = (jumper.speed_y + speed_squared.sqrt()) / GRAVITY;
        let x = platform.track.at(game.time() + time);
        let spare = TOP_SPEED * time + platform.width / 2.0 - way_round(jumper.x, x).abs();
        (time >= 0.0 && spare > -STANCE).then_some(Self { x, y: platform.y, spare })
    }
}
