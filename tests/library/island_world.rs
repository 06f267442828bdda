//! The Timeline's world over the island: it is the clock's weather, at the shore and at every height.

use std::sync::Arc;

use stormbook::plan::Channel;
use stormbook::terrain::{
    Island, LAYERS, MapLayers, MapWeather, Moment, Playback, Recording, WorldPlayback, draw_map,
};
use stormbook::timeline::Timeline;
use stormbook::{Condition, Tuning};

const HOUR: f64 = 3600.0;

fn open_world() -> Tuning {
    Tuning::from_json(include_str!("../data/day/open-world.json")).expect("a valid tuning")
}

fn with_lead() -> Tuning {
    Tuning::from_json(include_str!("../data/day/open-world-with-lead.json")).expect("a valid tuning")
}

fn world_over(tuning: &Tuning, place: &str, span: (f64, f64)) -> WorldPlayback {
    let rise = tuning.altitudes(place, 0.0).map_or(0.0, |altitudes| altitudes.rise);
    WorldPlayback { recording: Arc::new(tuning.record_world(place, rise, span)), plan: tuning.plan_in(place) }
}

fn world(tuning: &Tuning, place: &str) -> WorldPlayback {
    world_over(tuning, place, (0.0, tuning.timeline.hours * HOUR))
}

/// Times all through a session, few of them on a tick.
fn times(world: &WorldPlayback) -> impl Iterator<Item = f64> {
    (0..(world.session().seconds / 7.3) as u32).map(|step| 7.3 * f64::from(step))
}

#[test]
fn the_shore_has_the_clocks_weather_tide_cues_and_strikes() {
    let cued = r#"{ "schedule": { "cues": [{ "minute": 5, "action": "start", "kind": "storm", "seed": 18974 },
                                          { "minute": 25, "action": "calm", "minutes": 9 }] } }"#;
    for (tuning, place) in
        [(open_world(), "valley"), (with_lead(), "pass"), (Tuning::from_json(cued).unwrap(), "")]
    {
        let world = world(&tuning, place);
        let mut clock = tuning.clock_in(place, tuning.world_seed).unwrap();
        let playback = Playback::World(Box::new(world.clone()));
        let mut strikes = 0;
        for seconds in times(&world) {
            let game = clock.advance_to(seconds).unwrap();
            for channel in world.plan.plotted_channels() {
                let error = world.value_at(channel, seconds) - game.get(channel, &world.plan.roster);
                // Older storms' surges drain on ticks of their own, which a reel doesn't have.
                assert!(
                    error.abs() < if channel == Channel::Surge { 1e-3 } else { 1e-6 },
                    "{channel:?} at {seconds}"
                );
            }
            assert!((world.at(seconds).sea - game.sea_level).abs() < 1e-3);
            assert!(game.sea_level < playback.worst_sea() + 0.01);
            assert_eq!(
                world.kind_at(seconds).map(|kind| kind.key.to_string()).as_deref(),
                game.kind(),
                "{seconds}"
            );
            if let Some(strike) = clock.strikes().last() {
                assert_eq!(
                    playback.strike_between(0.0, seconds).map(|flash| flash.seconds),
                    Some(strike.seconds)
                );
                strikes += 1;
            }
        }
        let timeline = Timeline::new(&world.plan, tuning.world_seed, tuning.timeline.hours).unwrap();
        assert!(strikes > 0 && world.session().peaks.len() == timeline.storms.len());
        assert!((world.at(world.session().worst.0).sea - playback.worst_sea()).abs() < 1e-9);
    }
}

#[test]
fn it_snows_on_the_heights_while_it_rains_below_and_the_summit_is_the_pass() {
    let mut tuning = open_world();
    // The pass is windier too, which the valley's hills are not.
    tuning.set("schedule.places.pass.gains.wind.gain", 1.0).unwrap();
    let [valley, pass] = ["valley", "pass"].map(|place| world(&tuning, place));
    let (mut sleety, mut capped) = (0, 0);
    for seconds in times(&valley) {
        let [shore, .., summit] = valley.at(seconds).layers;
        assert_eq!(summit, pass.at(seconds).layers[0]);
        // What falls as snow no longer falls as rain.
        assert!((summit.rain + summit.snow - valley.value_at(Channel::Rain, seconds)).abs() < 1e-4);
        sleety += u32::from(shore.rain > 0.5 && shore.snow == 0.0 && summit.snow > 0.5 && summit.rain < 1e-6);
        capped += u32::from(shore.lying_snow == 0.0 && summit.lying_snow > 0.02);
    }
    assert!(sleety > 10 && capped > 10, "{sleety} and {capped}");
}

#[test]
fn the_summit_stands_for_the_highest_place_and_never_for_less_than_its_metres() {
    let mut tuning = open_world();
    let ends =
        |tuning: &Tuning, place, metres| tuning.altitudes(place, metres).map(|at| [at.at(0.0), at.at(1.0)]);
    assert_eq!(ends(&tuning, "valley", 120.0), Some([200.0, 1800.0]));
    assert_eq!(ends(&tuning, "pass", 120.0), Some([1800.0, 3400.0]));
    assert_eq!(ends(&tuning, "", 2500.0), Some([200.0, 2700.0]));
    tuning.edit(|settings| settings.schedule.places.clear()).unwrap();
    assert_eq!(ends(&tuning, "", 120.0), Some([200.0, 2100.0]));
    tuning.put("look.altitude", "".into()).unwrap();
    assert_eq!(ends(&tuning, "", 120.0), None);
    let level = world(&tuning, "");
    assert!(times(&level).all(|seconds| level.at(seconds).layers[0] == level.at(seconds).layers[LAYERS - 1]));
}

#[test]
fn clouds_go_downwind_and_nothing_jumps_as_the_wind_passes_north() {
    let world = world(&open_world(), "valley");
    let from = world.plan.channel("windFrom").unwrap();
    let mut wraps = 0;
    for seconds in (0..8 * 3600).map(f64::from) {
        let [now, next] = [seconds, seconds + 1.0];
        let bearing = world.value_at(from, now).to_radians();
        let downwind = world.at(now).downwind;
        assert!(downwind.abs_diff_eq([-libm::sin(bearing), libm::cos(bearing)].into(), 1e-6));
        assert!(downwind.distance(world.at(next).downwind) < 0.05);
        let moved = world.cloud_drift(next) - world.cloud_drift(now);
        assert!(moved.length() < 0.5 && moved.normalize().dot(downwind) > 0.9, "{seconds}");
        wraps += u32::from((world.value_at(from, next) - world.value_at(from, now)).abs() > 180.0);
    }
    assert!(wraps > 0);
}

#[test]
fn dawn_fog_lies_low_and_a_storms_fills_the_air() {
    let world = world(&open_world(), "valley");
    let mistiest = world
        .times_of_hour(6.0)
        .into_iter()
        .map(|dawn| world.at(dawn))
        .max_by(|a, b| a.mist.total_cmp(&b.mist));
    assert!(mistiest.is_some_and(|dawn| dawn.mist > 0.4 && dawn.fog < 0.15));
    let article = self::world(&Tuning::default(), "");
    let peaks = || article.session().peaks.iter().map(|&peak| article.at(peak)).filter(|peak| peak.sky > 0.5);
    assert!(peaks().count() > 0 && peaks().all(|peak| peak.mist == 0.0 && peak.fog > 0.1));
}

#[test]
fn a_long_session_is_played_in_reels_that_overlap_and_agree() {
    let mut tuning = open_world();
    tuning.set("timeline.hours", 60.0).unwrap();
    let span = |hours: f64| Recording::span_about(hours * HOUR, 60.0 * HOUR, 15.0);
    let (early, late) = (span(34.0), span(34.2));
    assert!(early != late && late.0 < 30.0 * HOUR && early.1 > 40.0 * HOUR && span(1e9).1 == 60.0 * HOUR);
    let [early, late] = [early, late].map(|span| world_over(&tuning, "valley", span));
    for seconds in (0..100).map(|step| 30.0 * HOUR + 333.0 * f64::from(step)) {
        assert_eq!(early.at(seconds).layers, late.at(seconds).layers);
        assert!(early.cloud_drift(seconds).distance(late.cloud_drift(seconds)) < 0.2);
    }
}

#[test]
fn the_map_has_snow_only_on_the_heights_and_is_darker_but_readable_at_night() {
    let tuning = open_world();
    let (world, analysis) = (world(&tuning, "valley"), Island::new(&tuning.terrain, 1).analyse(65));
    let heights = &analysis.grid.heights;
    let summit = heights.iter().position(|&height| height == analysis.findings.highest_metres).unwrap();
    let plain = heights.iter().position(|height| (3.0..6.0).contains(height)).unwrap();
    let blues = |moment: &Moment| {
        let mut pixels = Vec::new();
        draw_map(
            &analysis,
            MapLayers { weather: Some(MapWeather::of(moment)), ..MapLayers::default() },
            1,
            &mut pixels,
        );
        [plain, summit].map(|point| u32::from(pixels[4 * point + 2]))
    };
    let [noon, midnight] = [12.0, 0.0]
        .map(|hour| Moment { sun: world.at(world.times_of_hour(hour)[0]).sun, ..Moment::default() });
    let mut capped = noon;
    capped.layers[LAYERS - 1].lying_snow = 0.2;
    assert!(blues(&capped)[0] == blues(&noon)[0] && blues(&capped)[1] > blues(&noon)[1] + 60);
    assert!((blues(&noon)[0] / 2..blues(&noon)[0] * 4 / 5).contains(&blues(&midnight)[0]));
}

#[test]
fn sight_is_measured_from_a_clear_noon_whichever_kind_is_on_show() {
    let tuning = Tuning::from_json(
        r#"{ "kinds": [{ "key": "dawn", "typicalHour": 6, "stages": [{ "key": "on", "minTicks": 5, "maxTicks": 5 }] }],
             "fairWeather": [{ "key": "fog", "terms": [{ "source": "hour", "curve": [{ "x": 3, "y": 0 }, { "x": 6, "y": 0.8 }, { "x": 9, "y": 0 }] }] }],
             "schedule": { "openingCalmMinutes": 120 },
             "ownChannels": [{ "key": "visibility", "max": 1000, "terms": [{ "source": "fog", "curve": [{ "x": 0, "y": 1000 }, { "x": 1, "y": 0 }] }] }] }"#,
    )
    .unwrap();
    let world = world(&tuning, "");
    let [noon, dawn] = [12.0, 6.0].map(|hour| world.at(world.times_of_hour(hour)[0]).layers[0].haze);
    assert!(noon == 0.0 && (0.7..=0.81).contains(&dawn), "{noon} and {dawn}");
}

#[test]
fn an_area_on_the_pass_has_snow_as_heavy_as_the_valleys_rain() {
    let mut tuning = with_lead();
    for (area, place) in ["valley", "pass"].into_iter().enumerate() {
        tuning.put(&format!("regions.areas.{area}.place"), place.into()).unwrap();
    }
    let names: Vec<_> = tuning.regions.areas.iter().map(|area| area.name.clone()).collect();
    let (mut regions, mut clock) = (tuning.regions(1), tuning.clock_in("pass", 1).unwrap());
    let [rainfall, snowfall] = ["rainfall", "snowfall"].map(|key| tuning.own_channel(key).unwrap());
    let mut snowy = 0;
    for minute in 0..3000 {
        let game = clock.advance_to(60.0 * f64::from(minute)).unwrap();
        assert_eq!(regions.storm(&names[1]), game.stage.is_some().then_some(&game));
        let [valley, pass] = [0, 1].map(|area| regions.area(&names[area]).unwrap());
        if game.own()[snowfall] > 0.2 && game.own()[rainfall] == 0.0 {
            assert!(pass.is_snowing() && valley.condition >= Condition::Drizzle);
            assert_eq!(pass.condition, valley.condition, "{minute}");
            snowy += 1;
        }
        assert_eq!(allocation_counter::measure(|| regions.advance()).count_total, 0);
    }
    assert!(snowy > 50, "{snowy}");
}
