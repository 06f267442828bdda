//! What designers ask for. Each answer must meet its targets and still be weather.

use std::ops::Range;

use stormbook::analysis::{Verdict, check, solve};

use super::linked;
use super::weather::{FRESH_SEED, Weather, assert_fit_to_ship};

/// The default tuning has a median peak of 2.8, a median length of 30.6 minutes and a variety of 5.8.
const SAME_STRENGTH: Range<f64> = 2.35..3.25;
const SAME_LENGTH: Range<f64> = 24.0..37.0;
const VARIED: f64 = 3.0;

/// Every way must be met and fit to ship. The best must also have a strength and a length in the
/// given ranges, and at least the given variety.
fn assert_answered(link: &str, strength: Range<f64>, length: Range<f64>, variety: f64) {
    let before = linked(link);
    let solution = solve(&before, &|_| {});
    assert_eq!(solution.obstacles, []);
    for way in &solution.ways {
        assert!(way.readings.iter().all(|reading| reading.met), "{:?}", way.readings);
        let fresh = check(&way.tuning, FRESH_SEED..FRESH_SEED + 50_000, &|_| {});
        assert!(fresh.iter().all(|reading| reading.verdict != Verdict::Missed), "{fresh:?}");
        assert_fit_to_ship(&before, &way.tuning);
    }
    let best = &solution.ways[0].tuning;
    let (weather, changes) = (Weather::of(best), best.changes_from(&before));
    let is_kept = strength.contains(&weather.strength)
        && length.contains(&weather.length)
        && weather.variety >= variety;
    assert!(is_kept && changes.len() <= 10, "{weather:?} from {changes:?}");
}

macro_rules! briefs {
    ($($name:ident: $link:expr => $strength:expr, $length:expr, $variety:expr;)*) => {$(
        #[test]
        fn $name() {
            assert_answered($link, $strength, $length, $variety);
        }
    )*};
}

briefs! {
    fewer_deaths: "#targets=lethal:share::0.1" => 2.0..3.0, SAME_LENGTH, VARIED;
    hardly_any_deaths: "#targets=lethal:share::0.001" => 1.2..3.0, 12.0..37.0, 1.4;
    more_deaths: "#targets=lethal:share:0.5:" => 2.8..4.2, SAME_LENGTH, VARIED;
    short_storms: "#targets=durationMinutes:p50:10:12" => SAME_STRENGTH, 9.5..12.7, VARIED;
    long_storms: "#targets=durationMinutes:p50:55:65" => SAME_STRENGTH, 54.0..66.0, VARIED;
    no_short_storms: "#targets=durationMinutes:p5:15:" => SAME_STRENGTH, 24.0..42.0, 2.5;
    no_long_storms: "#targets=durationMinutes:p99::40" => SAME_STRENGTH, 20.0..31.0, VARIED;
    drizzle: "#targets=peakIntensity:p50::1" => 0.85..1.02, 20.0..37.0, 2.5;
    fierce_storms: "#targets=peakIntensity:p50:4.5:" => 4.4..5.0, SAME_LENGTH, VARIED;
    mostly_thunder: "#targets=hasLightning:share:0.9:" => 2.5..4.0, SAME_LENGTH, 2.0;
    always_thunder: "#targets=hasLightning:share:1:" => 2.5..4.5, 20.0..40.0, 1.5;
    thunder_in_a_minority: "#targets=lightningMinutes:p50::0" => 2.2..2.8, SAME_LENGTH, VARIED;
    a_low_sea_wall: "#targets=peakSurgeMetres:p99::3" => 1.2..2.8, SAME_LENGTH, VARIED;
    fewer_strikes: "#targets=strikeRisk:mean::0.05" => 2.0..2.8, SAME_LENGTH, VARIED;
    less_rain: "#targets=rainShare:mean::0.1" => SAME_STRENGTH, SAME_LENGTH, VARIED;
    no_long_calms: "#targets=longestCalmMinutes:mean::60" => SAME_STRENGTH, SAME_LENGTH, VARIED;
    two_storms_an_hour: "#targets=stormsPerHour:mean:1.9:2.1" => SAME_STRENGTH, 20.0..31.0, VARIED;
    four_storms_an_hour: "#targets=stormsPerHour:mean:3.8:4.2" => SAME_STRENGTH, 10.0..17.0, VARIED;
    twelve_storms_an_hour_with_the_tick_free: "#targets=stormsPerHour:mean:11.5:12.5&locked=channels,player"
        => SAME_STRENGTH, 3.0..6.0, VARIED;
    a_peak_on_cue: "#targets=peakMinute:p2.5:12:,peakMinute:p97.5::16" => 2.0..4.2, 16.0..37.0, 1.5;
    shorter_and_kinder:
        "#targets=durationMinutes:p50:22:24,durationMinutes:p99::42,lethal:share::0.1,hasLightning:share:0.35:"
        => 2.0..2.8, 21.5..24.7, 2.5;
    no_deaths_at_all: "#targets=durationMinutes:p50:20:25,lethal:share::0" => 1.2..2.8, 19.5..25.5, 1.4;
    from_storms_that_never_end:
        "#storm.death.killPerTick=0&storm.death.bias=0.5&targets=durationMinutes:p50:22:24,lethal:share::0.1"
        => 1.9..2.8, 21.5..24.7, VARIED;
    from_a_plateau_with_no_lightning:
        "#storm.front.bias=-0.3&storm.culmination.bias=-0.3&targets=hasLightning:share:0.3:"
        => 1.0..3.0, 6.0..37.0, 1.5;
    from_a_crowded_timeline:
        "#storm.tickSeconds=6&timeline.minGapMinutes=0&timeline.maxGapMinutes=0&timeline.hours=100\
        &channels.surge.decayMinutes=40&targets=stormsPerHour:mean:1.9:2.1"
        => SAME_STRENGTH, 4.0..6.5, VARIED;
    with_the_front_locked: "#targets=lethal:share::0.15&locked=storm.tickSeconds,storm.front,channels,player"
        => 1.9..2.8, 18.0..37.0, VARIED;
}
