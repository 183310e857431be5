//! Each tool of the Long Year, beside the same scene without it. A scenario's name starts with its tool's key.

use lastlawn::battle::{Battle, Cheat, Cover, Order, SunKind};
use lastlawn::content::{Goal, Level, Named, Pos, Time, ToolId, Trait};
use lastlawn::year::{Run, Seed};

use crate::lawn::{Lawn, PLODDER, POST, Plot, figures, full_stride, named, plot};

const PAVED: &str = "=========";

/// What a scene comes to without a tool, and with it.
fn contrast<T>(tool: &str, scene: impl Fn(Plot) -> T) -> (T, T) {
    (scene(plot()), scene(plot().with(|level| level.tools = vec![named(tool)])))
}

/// The first hit of a Bittercress, after some seconds.
fn shot_after(seconds: f64) -> impl Fn(Plot) -> i32 {
    move |plot| {
        let mut lawn = plot.open();
        lawn.plant("bittercress", 2, 3);
        lawn.wait(seconds);
        let post = lawn.send(POST, 4, 3);
        lawn.next_hit(post)
    }
}

/// A Box's price and its packet's wait.
fn packet(plot: Plot) -> (i32, Time) {
    let mut lawn = plot.open_with_recharging();
    let price = lawn.buy("box", 1, 1);
    (price, lawn.view.cards.iter().find(|card| card.plant == named("box")).unwrap().wait)
}

fn box_packet(cost: i32, recharge: i32) -> (i32, Time) {
    (figures("box").cost * cost / 100, Time(figures("box").recharge.0 * recharge / 100))
}

pub fn skys_suns(plot: Plot) -> usize {
    let mut lawn = plot.with(|level| level.sky_sun = true).open();
    lawn.wait(110);
    lawn.view.suns.len()
}

/// What a Box and the machine that bites it have lost at the first bite.
fn first_bite(plot: Plot) -> (i32, i32) {
    let mut lawn = plot.open();
    let (hedge, biter) = (lawn.plant("box", 3, 3), lawn.send(PLODDER, 3.6, 3));
    (lawn.next_hit(hedge), lawn.lost(biter))
}

fn nuke(lawn: &mut Lawn) {
    lawn.order(Order::Cheat(Cheat::Nuke));
}

/// A run that holds a tool, and the same without, each after a January won with 400 sun to spare and a goose gone.
fn februaries(tool: &str) -> [Run; 2] {
    [vec![], vec![named(tool)]].map(|tools| {
        let mut run = Run::new(Seed::numbered(1));
        (run.tools, run.plot.unguarded) = (tools, vec![2]);
        let mut setup = run.setup();
        let win = Goal::Survive(Time::secs(1));
        setup.level = Level { sun: 400, win, ..run.level() }.into();
        let mut battle = Battle::new(&setup);
        (0..10).for_each(|_| battle.tick());
        run.close_month(&battle).unwrap();
        run
    })
}

#[test]
fn every_tool_has_a_scenario_and_there_are_at_least_24() {
    let has_one =
        |tool: &ToolId| include_str!("tools.rs").contains(&format!("fn {}_", tool.key().replace('-', "_")));
    assert_eq!(ToolId::all().filter(|tool| !has_one(tool)).collect::<Vec<_>>(), []);
    assert!(ToolId::all().count() >= 24);
}

#[test]
fn trellis_passes_a_gift_diagonally_but_not_in_place_of_a_direct_one() {
    let gifts = contrast("trellis", |plot| {
        let mut lawn = plot.open();
        lawn.plant("daisy", 1, 2);
        lawn.plant("box", 1, 1);
        let takers = [lawn.plant("bittercress", 2, 3), lawn.plant("bittercress", 2, 1)];
        takers.map(|taker| lawn.unit(taker).gift.map(|family| family.key()))
    });
    assert_eq!(gifts, ([None, Some("hedges")], [Some("baskers"), Some("hedges")]));
}

#[test]
fn grafting_knife_passes_gifts_within_a_family_at_a_price() {
    let gifts = contrast("grafting-knife", |plot| {
        let mut lawn = plot.open();
        let row = [1, 2].map(|x| lawn.plant("daisy", x, 1));
        lawn.unit(row[1]).gift
    });
    assert_eq!(gifts, (None, Some(named("baskers"))));
    assert_eq!(contrast("grafting-knife", packet).1, box_packet(120, 100));
}

#[test]
fn border_fork_refunds_by_health_and_nothing_for_a_seedling() {
    let refunds = contrast("border-fork", |plot| {
        let mut lawn = plot.open();
        lawn.plant("bittercress", 1, 1);
        lawn.plant("bittercress", 9, 1);
        lawn.scorch(9, 1);
        lawn.plant("violet", 3, 4);
        lawn.until(|lawn| lawn.all("violet").len() == 2);
        let seedling = lawn.unit(lawn.newest("violet")).tile();
        [Pos::new(1, 1), Pos::new(9, 1), seedling].map(|at| {
            let before = lawn.purse();
            lawn.dig(at.x, at.y);
            lawn.purse() - before
        })
    });
    let cress = figures("bittercress");
    assert_eq!(refunds, ([0; 3], [cress.cost, cress.cost * (cress.health - 80) / cress.health, 0]));
}

#[test]
fn sharp_sand_takes_tarmacs_speed_and_its_cracks() {
    let (usual, sanded) = contrast("sharp-sand", |plot| {
        let mut lawn = plot.ground(PAVED).open();
        let machine = lawn.send(PLODDER, 5, 3);
        let stride = lawn.stride(machine);
        nuke(&mut lawn);
        (stride, lawn.tile(5, 3).cover == Cover::Tarmac)
    });
    assert!(usual.0 > full_stride(PLODDER) && !usual.1);
    assert_eq!(sanded, (full_stride(PLODDER), true));
}

#[test]
fn crowbar_cracks_the_eight_tiles_around_a_wreck() {
    let cracks = contrast("crowbar", |plot| {
        let mut lawn = plot.ground(PAVED).open();
        let post = lawn.send(POST, 5, 3);
        lawn.scorch_to_nothing(post);
        lawn.count_tiles(|tile| matches!(tile.cover, Cover::Cracked { .. }))
    });
    assert_eq!(cracks, (1, 9));
}

#[test]
fn mattock_roots_any_plant_in_tarmac_where_it_is_slower() {
    assert!(!plot().ground(PAVED).open().takes("daisy", 1, 1));
    let mut lawn = plot().ground(".========").with(|level| level.tools = vec![named("mattock")]).open();
    let plants = [lawn.plant("daisy", 1, 1), lawn.plant("daisy", 5, 1)];
    lawn.wait(2);
    assert_eq!(plants.map(|plant| lawn.unit(plant).stats.pace), [100, 67]);
}

#[test]
fn whetstone_sharpens_blows_both_ways() {
    let ((usual, keen), (bite, deep)) =
        (contrast("whetstone", shot_after(0.0)), contrast("whetstone", first_bite));
    assert_eq!((keen, deep.0), (usual * 133 / 100, bite.0 * 3 / 2));
}

#[test]
fn cloche_keeps_a_new_plant_whole_and_slow_for_five_seconds() {
    let (usual, covered) = contrast("cloche", |plot| {
        let mut lawn = plot.open();
        let hedge = lawn.plant("box", 3, 3);
        let pace = lawn.unit(hedge).stats.pace;
        lawn.send(PLODDER, 3.6, 3);
        (pace, lawn.until(|lawn| lawn.is_hurt(hedge)).floor())
    });
    assert_eq!((usual, covered), ((100, 0.0), (50, 5.0)));
}

#[test]
fn watering_can_mends_at_each_sun() {
    let mended = contrast("watering-can", |plot| {
        let mut lawn = plot.open();
        let hedge = lawn.plant("box", 3, 3);
        lawn.scorch(3, 3);
        let hurt = lawn.lost(hedge);
        lawn.drop_and_gather(SunKind::Normal, 8, 1);
        hurt - lawn.lost(hedge)
    });
    assert_eq!(mended, (0, 10));
}

#[test]
fn dibber_trades_sun_for_time() {
    assert_eq!(contrast("dibber", packet), (box_packet(100, 100), box_packet(133, 50)));
}

#[test]
fn wheelbarrow_trades_time_for_sun() {
    assert_eq!(contrast("wheelbarrow", packet).1, box_packet(50, 150));
}

#[test]
fn biscuit_tin_keeps_a_months_sun() {
    let [usual, kept] = februaries("biscuit-tin").map(|run| run.level().sun);
    assert_eq!(kept - usual, 400);
}

#[test]
fn shade_netting_makes_shade_a_help_and_sun_scarce() {
    let paces = contrast("shade-netting", |plot| {
        let mut lawn = plot.open();
        lawn.plant("sycamore", 3, 3);
        let foreseen = lawn
            .view
            .prospect(named("daisy"), 1, Pos::new(3, 2))
            .stats(&lawn.view.level, named("daisy"), 1)
            .pace;
        let daisy = lawn.plant("daisy", 3, 2);
        [foreseen, lawn.unit(daisy).stats.pace]
    });
    assert_eq!((paces, contrast("shade-netting", skys_suns)), (([75; 2], [135; 2]), (9, 5)));
}

#[test]
fn stepladder_shoots_over_a_bollard_but_less_far() {
    let (usual, raised) = contrast("stepladder", |plot| {
        let mut lawn = plot.bollard(3, 3).open();
        let (cress, post) = (lawn.plant("bittercress", 2, 3), lawn.send(POST, 5, 3));
        (lawn.ever(5, |lawn| lawn.is_hurt(post)), lawn.unit(cress).stats.reach.0)
    });
    assert_eq!((usual.0, raised), (false, (true, usual.1 * 80 / 100)));
}

#[test]
fn paraffin_heater_sets_machines_smouldering_and_dims_the_sun_makers() {
    let (usual, stoked) = contrast("paraffin-heater", |plot| {
        let mut lawn = plot.open();
        let (cress, post) = (lawn.plant("bittercress", 2, 3), lawn.send(POST, 4, 3));
        lawn.next_hit(post);
        lawn.plant("daisy", 1, 1);
        (lawn.has(post, "smouldering"), lawn.unit(cress).is(Trait::Hardy), lawn.next_sun())
    });
    assert_eq!((usual, stoked), ((false, false, usual.2), (true, true, usual.2 * 67 / 100)));
}

#[test]
fn compost_bin_starts_a_month_with_compost_and_makes_more_of_losses() {
    assert_eq!(februaries("compost-bin").map(|run| run.setup().compost), [0, 2]);
    let heaps = contrast("compost-bin", |plot| {
        let mut lawn = plot.open();
        for _ in 0..80 {
            let daisy = lawn.plant("daisy", 3, 3);
            lawn.scorch_to_nothing(daisy);
        }
        lawn.view.compost
    });
    assert_eq!(heaps, (0, 3));
}

#[test]
fn riddle_pays_for_scrap_and_no_sun_falls() {
    let paid = contrast("riddle", |plot| {
        let mut lawn = plot.open();
        let before = lawn.purse();
        (1..=3).for_each(|row| _ = lawn.send(PLODDER, 5, row));
        nuke(&mut lawn);
        lawn.purse() - before
    });
    assert_eq!((paid, contrast("riddle", skys_suns).1), ((0, 30), 0));
}

#[test]
fn mousetrap_snaps_once() {
    let lost = contrast("mousetrap", |plot| {
        let mut lawn = plot.open();
        lawn.plant("box", 3, 3);
        let biter = lawn.send(PLODDER, 3.6, 3);
        lawn.wait(5);
        lawn.lost(biter)
    });
    assert_eq!(lost, (0, 150));
}

#[test]
fn rake_throws_a_machine_back_once() {
    let mut lawn = plot().with(|level| level.tools = vec![named("rake")]).open();
    let machine = lawn.send(PLODDER, 3.8, 3);
    lawn.until(|lawn| lawn.x(machine) > 4.0);
    assert_eq!(lawn.unit(machine).tile().x, 6);
    assert!(lawn.until(|lawn| lawn.x(machine) < 2.0) < 35.0);
}

#[test]
fn secateurs_mend_a_plant_once_and_slow_it() {
    let (usual, pruned) = contrast("secateurs", |plot| {
        let mut lawn = plot.open();
        let daisy = lawn.plant("daisy", 3, 3);
        [(); 4].map(|()| {
            lawn.scorch(3, 3);
            lawn.find(daisy).map(|daisy| (daisy.health, daisy.stats.pace))
        })
    });
    assert_eq!(usual, [Some((160, 100)), Some((80, 100)), None, None]);
    assert_eq!(pruned, [Some((160, 100)), Some((240, 75)), Some((160, 75)), Some((80, 75))]);
}

#[test]
fn sack_of_corn_brings_a_goose_back_and_more_machines() {
    let [usual, fed] = februaries("sack-of-corn").map(|run| (run.geese(), run.level().waves.unwrap().budget));
    assert_eq!((usual.0, fed), (4, (5, usual.1 * 110 / 100)));
}

#[test]
fn hand_bell_pays_more_for_a_wave_called_early() {
    let paid = contrast("hand-bell", |plot| {
        let waves = Level::from_file(b"waves: {roster: [toaster]}").unwrap().waves;
        let mut lawn = plot.with(|level| level.waves = waves).open();
        let before = lawn.purse();
        lawn.order(Order::StartWaves);
        lawn.purse() - before
    });
    assert_eq!(paid, (25, 150));
}

#[test]
fn ground_pegs_keep_a_plant_from_being_paved() {
    let is_buried = contrast("ground-pegs", |plot| {
        let mut lawn = plot.open();
        let daisy = lawn.plant("daisy", 3, 3);
        lawn.order(Order::Cheat(Cheat::Pave(Pos::new(3, 3))));
        lawn.is_gone(daisy)
    });
    assert_eq!((is_buried, contrast("ground-pegs", packet).1), ((true, false), box_packet(100, 120)));
}

#[test]
fn oil_can_makes_machines_fast_and_frail() {
    let (usual, oiled) = contrast("oil-can", |plot| {
        let mut lawn = plot.open();
        let machine = lawn.send(PLODDER, 5, 3);
        lawn.scorch(5, 3);
        (lawn.unit(machine).stats.speed.0, lawn.lost(machine))
    });
    assert_eq!((usual.1, oiled), (150, (usual.0 * 133 / 100, 200)));
}

#[test]
fn creosote_poisons_biters_and_stops_a_hedges_gifts() {
    let (usual, tarred) = contrast("creosote", first_bite);
    let gifts = contrast("creosote", |plot| {
        let mut lawn = plot.open();
        let row = [("daisy", 1), ("box", 2), ("bittercress", 3)].map(|(plant, x)| lawn.plant(plant, x, 1));
        row.iter().filter(|&&plant| lawn.unit(plant).gift.is_some()).count()
    });
    assert_eq!((usual.1, tarred.1, gifts), (0, 25, (2, 0)));
}

#[test]
fn hosepipe_shorts_a_crowd_with_weaker_hits() {
    let is_shorted = contrast("hosepipe", |plot| {
        let mut lawn = plot.open();
        lawn.plant("bittercress", 2, 3);
        let posts = [3, 4].map(|row| lawn.send(POST, 4, row));
        lawn.ever(5, |lawn| lawn.is_hurt(posts[1]))
    });
    let (usual, weak) = contrast("hosepipe", shot_after(0.0));
    assert_eq!((is_shorted, weak), ((false, true), usual * 80 / 100));
}

#[test]
fn incinerator_burns_both_sides_beside_a_wreck() {
    let burns = contrast("incinerator", |plot| {
        let mut lawn = plot.open();
        lawn.plant("bittercress", 2, 3);
        let (sock, post, hedge) = (lawn.send("sock", 5.9, 3), lawn.send(POST, 5, 2), lawn.plant("box", 5, 4));
        lawn.until_gone(sock);
        (lawn.lost(post), lawn.lost(hedge))
    });
    assert_eq!(burns, ((0, 0), (70, 25)));
}

#[test]
fn scarecrow_turns_about_one_machine_in_six() {
    let (usual, turned) = contrast("scarecrow", |plot| {
        let mut lawn = plot.open();
        let machines: Vec<_> = (0..120).map(|number| lawn.send(PLODDER, 8, 1 + number % 5)).collect();
        lawn.wait(1);
        machines.into_iter().filter(|&machine| lawn.has(machine, "frightened")).count()
    });
    assert!(usual == 0 && (10..=30).contains(&turned), "{turned}");
}

#[test]
fn bonemeal_is_weak_for_a_minute_and_then_strong() {
    let [(usual, early), (_, late)] = [0.0, 61.0].map(|seconds| contrast("bonemeal", shot_after(seconds)));
    assert_eq!((early, late), (usual * 80 / 100, usual * 133 / 100));
}

#[test]
fn tomato_feed_hurries_a_plant_until_it_has_withered_to_a_third() {
    let mut lawn = plot().with(|level| level.tools = vec![named("tomato-feed")]).open();
    let cress = lawn.plant("bittercress", 2, 3);
    assert_eq!(lawn.unit(cress).stats.pace, 140);
    lawn.wait(200);
    let cress = lawn.unit(cress);
    assert_eq!((cress.stats.pace, cress.health * 10 / cress.stats.health), (100, 3));
}
