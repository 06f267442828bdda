//! Whether a proposal is still weather, judged without the solver's own measures or seeds.

use std::mem::discriminant;

use stormbook::Tuning;
use stormbook::analysis::{Verdict, Way, check, solve, warnings};
use stormbook::plan::KindPlan;
use stormbook::population::Population;
use stormbook::storm::Metric;
use stormbook::timeline::Timeline;
use stormbook::tuning::edit::locks;

pub const FRESH_SEED: u32 = 700_000_000;

#[derive(Debug)]
pub struct Weather {
    /// The median peak.
    pub strength: f64,
    /// The median duration.
    pub length: f64,
    /// The 90th percentile of the peaks over their 10th.
    pub variety: f64,
    /// The share of storms that reach a third of the median peak.
    pub going: f64,
}

impl Weather {
    pub fn of(tuning: &Tuning) -> Self {
        Self::of_kind(tuning.plan().shown())
    }

    fn of_kind(kind: KindPlan<'_>) -> Self {
        let storms = Population::new(kind, FRESH_SEED..FRESH_SEED + 10_000);
        let [peaks, durations] = [Metric::PeakIntensity, Metric::DurationMinutes].map(|metric| {
            let mut values = storms.values(metric);
            values.sort_by(f64::total_cmp);
            values
        });
        let strength = peaks[5000];
        let going = peaks.iter().filter(|&&peak| peak > strength / 3.0).count() as f64 / 10_000.0;
        Self { strength, length: durations[5000], variety: peaks[9000] / peaks[1000], going }
    }
}

/// What holds of every proposal, whether or not it meets its targets.
pub fn assert_fit_to_ship(before: &Tuning, after: &Tuning) {
    let weather = Weather::of(after);
    assert!(weather.going > 0.8 && weather.strength > 0.8, "{weather:?}");

    let old: Vec<_> = warnings(&before.plan()).iter().map(|warning| discriminant(&warning.fault)).collect();
    for warning in warnings(&after.plan()) {
        assert!(old.contains(&discriminant(&warning.fault)), "{warning}");
    }
    let described = after.described();
    for change in after.changes_from(before) {
        assert!(!locks::is_locked(before, &change.path), "{change:?}");
        if let Some((value, rule)) = described.number(&change.path) {
            assert!((rule.soft.0..=rule.soft.1).contains(&value) && rule.snap(value) == value, "{change:?}");
        }
    }
}

/// Play in one place, over many worlds.
#[derive(Debug)]
pub struct Play {
    pub storms_per_hour: f64,
    /// The share of the time with no storm.
    pub calm: f64,
    /// How many different sessions there are, by the quarter of a minute in which each storm begins and ends.
    pub variety: usize,
}

impl Play {
    pub fn of(tuning: &Tuning, place: &str) -> Self {
        const WORLDS: u32 = 60;
        let (plan, hours) = (tuning.plan_in(place), tuning.timeline.hours);
        let spans = |world| {
            let storms = Timeline::new(&plan, FRESH_SEED + world, hours).expect("a short session").storms;
            storms
                .iter()
                .map(|storm| {
                    [storm.start_minute, storm.end_minute]
                        .map(|minute| (60.0 * minute.clamp(0.0, 60.0 * hours)) as u32 / 15)
                })
                .collect()
        };
        let sessions: Vec<Vec<[u32; 2]>> = (0..WORLDS).map(spans).collect();
        let stormy: u32 = sessions.iter().flatten().map(|[start, end]| end - start).sum();
        Self {
            storms_per_hour: sessions.concat().len() as f64 / hours / f64::from(WORLDS),
            calm: 1.0 - f64::from(stormy) / 240.0 / hours / f64::from(WORLDS),
            variety: std::collections::BTreeSet::from_iter(sessions).len(),
        }
    }
}

/// The best way. Every way must hold on storms and worlds that the solver never saw, and leave each kind a storm of its
/// sort, and each place that has a target with storms, calms and sessions that differ.
pub fn solved_game(before: &Tuning) -> Way {
    let mut solution = solve(before, &|_| {});
    assert_eq!(solution.obstacles, []);
    for Way { tuning, readings, .. } in &solution.ways {
        let changes = tuning.changes_from(before);
        let fresh = check(tuning, FRESH_SEED..FRESH_SEED + 50_000, &|_| {});
        assert!(readings.iter().all(|reading| reading.met), "{readings:?}");
        assert!(fresh.iter().all(|reading| reading.verdict != Verdict::Missed), "{fresh:?}");
        assert_fit_to_ship(before, tuning);
        let plans = [before, tuning].map(|tuning| tuning.plan());
        for (old, new) in plans[0].kinds().zip(plans[1].kinds()).filter(|(old, new)| **old != **new) {
            let (was, is) = (Weather::of_kind(old), Weather::of_kind(new));
            let is_kept = is.strength > 0.5 * was.strength && is.length > 0.4 * was.length && is.going > 0.8;
            assert!(is_kept && is.variety > 1.1, "{is:?} from {was:?} by {changes:?}");
        }
        for target in tuning.targets.iter().filter(|target| !target.metric.is_of_storms()) {
            let play = Play::of(tuning, &target.place);
            assert!(
                play.storms_per_hour > 0.05 && play.calm > 0.1 && play.variety >= 10,
                "{play:?} by {changes:?}"
            );
        }
    }
    solution.ways.remove(0)
}
