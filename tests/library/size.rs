//! "How long" and "How strong", held to what populations of storms then do.

use stormbook::Tuning;
use stormbook::population::Population;
use stormbook::storm::Metric;
use stormbook::tuning::edit::size::{self, Size};
use stormbook::tuning::{GAMES, PRESETS, READY_KINDS};

/// Other storms than those that the controls measure.
const SEEDS: std::ops::Range<u32> = 1000..4000;

/// Each preset, ready kind and ready game's kind, alone and with its name.
fn every_kind() -> Vec<(String, Tuning)> {
    let games = GAMES.iter().map(|game| Tuning::from_json(game.json).expect("a ready game"));
    let tunings: Vec<Tuning> = PRESETS.iter().map(|preset| preset.tuning()).chain(games).collect();
    let of_tunings = tunings.iter().flat_map(|tuning| {
        tuning.kinds.iter().map(|kind| (tuning.name(), tuning.storm.tick_seconds, kind.clone()))
    });
    let ready = READY_KINDS.map(|ready| ("Ready", 36.0, ready.kind(36.0)));
    let alone = |(name, tick_seconds, kind): (&str, f64, stormbook::plan::Kind)| {
        let mut tuning = Tuning::default();
        let made = tuning.edit(|settings| {
            settings.storm.tick_seconds = tick_seconds;
            let own = &mut settings.kinds[0];
            (own.stages, own.death, own.variety) = (kind.stages.clone(), kind.death.clone(), kind.variety);
        });
        made.expect("a ready kind");
        (format!("{name}: {}", kind.label()), tuning)
    };
    of_tunings.chain(ready).map(alone).collect()
}

fn medians(tuning: &Tuning) -> Size {
    let plan = tuning.plan();
    let population = Population::new(plan.shown(), SEEDS);
    let [minutes, peak] = [Metric::DurationMinutes, Metric::PeakIntensity].map(|metric| {
        let mut values = population.values(metric);
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    });
    Size { minutes, peak }
}

/// `--nocapture` shows the worst error of each change.
#[test]
fn every_kind_becomes_as_much_longer_or_stronger_as_was_asked_and_no_more() {
    let kinds: Vec<_> =
        every_kind().into_iter().map(|(name, tuning)| (name, medians(&tuning), tuning)).collect();
    for (longer, stronger, allowed) in
        [(0.5, 1.0, 0.1), (2.0, 1.0, 0.05), (4.0, 1.0, 0.05), (1.0, 0.5, 0.01), (1.0, 2.0, 0.01)]
    {
        let errors = kinds.iter().map(|(name, before, original)| {
            let mut tuning = original.clone();
            size::scale(&mut tuning, &original.kinds[0], longer, stronger).unwrap();
            assert_eq!(tuning.format_version(), original.format_version(), "{name}");
            let wanted = Size { minutes: before.minutes * longer, peak: before.peak * stronger };
            (name.as_str(), medians(&tuning), wanted)
        });
        hold_within(allowed, &format!("{longer} × as long, {stronger} × as strong"), errors.collect());
    }
    let readings = kinds
        .iter()
        .map(|(name, medians, tuning)| (name.as_str(), size::measure(tuning.plan().shown()).size, *medians));
    hold_within(0.06, "The readings", readings.collect());
}

/// Each row is a kind's name, its size, and the size that it should have.
fn hold_within(allowed: f64, case: &str, rows: Vec<(&str, Size, Size)>) {
    for (index, side) in ["length", "peak"].into_iter().enumerate() {
        let of = |size: &Size| [size.minutes, size.peak][index];
        let errors = rows.iter().map(|(name, found, wanted)| (name, (of(found) / of(wanted) - 1.0).abs()));
        let (name, worst) = errors.max_by(|one, other| one.1.total_cmp(&other.1)).expect("there are kinds");
        let finding = format!("{case}: the {side} is {:.1}% off for {name}", 100.0 * worst);
        println!("{finding}");
        assert!(worst <= allowed, "{finding}");
    }
}
