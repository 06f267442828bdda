//! Targets, sensitivity, locks, warnings and the report, on kinds and own channels.

use stormbook::Tuning;
use stormbook::analysis::{Fault, check, sensitivity, warnings};
use stormbook::population::PopulationFigures;
use stormbook::storm::Metric;
use stormbook::tuning::edit::{items, locks};
use stormbook::tuning::{Measure, Statistic};

use super::{changed, game};

#[test]
fn a_target_is_measured_on_its_kind_and_by_default_on_the_first() {
    let tuning = changed(
        "survival.json",
        "targets=peakIntensity:mean:0:,peakIntensity:mean:0::hurricane,noticeMinutes:mean:0::storm",
    );
    let storms =
        |kind| (0..300).map(|seed| *tuning.storm_of_kind(kind, seed).unwrap().summary()).collect::<Vec<_>>();
    let peaks = |kind| storms(kind).iter().map(|storm| storm.peak_intensity).collect::<Vec<_>>();
    let notices = storms("storm").iter().filter_map(|storm| storm.notice_minutes).collect::<Vec<_>>();
    assert!(notices.len() < 200);
    for (reading, values) in
        check(&tuning, 0..300, &|_| {}).iter().zip([peaks("drizzle"), peaks("hurricane"), notices])
    {
        assert_eq!(
            (reading.count as usize, reading.estimate.unwrap().value),
            (values.len(), values.iter().sum::<f64>() / values.len() as f64)
        );
    }
}

#[test]
fn storms_an_hour_count_one_kind_or_all() {
    let tuning = changed(
        "snow.json",
        "targets=stormsPerHour:mean:0:,stormsPerHour:mean:0::blizzard,stormsPerHour:mean:0::flurry",
    );
    let rates = Vec::from_iter(
        check(&tuning, 0..10_000, &|_| {}).iter().map(|reading| reading.estimate.unwrap().value),
    );
    assert!(
        (rates[0] - rates[1] - rates[2]).abs() < 1e-9 && (rates[2] / rates[1] - 2.0).abs() < 0.3,
        "{rates:?}"
    );
}

#[test]
fn sensitivity_finds_what_feeds_an_own_channel_in_the_kind_on_show() {
    let tuning = game("snow.json");
    let depth = Metric::find(&tuning.plan(), "peak.snowDepth").unwrap();
    let ranked = sensitivity(&tuning, Measure::Storm(depth), Statistic::Percentile(50.0), "");
    let label_of =
        |path| ranked.iter().find(|influence| influence.path == path).map(|influence| &*influence.label);
    assert_eq!(label_of("kinds.blizzard.stages.whiteout.level"), Some("Blizzard · Whiteout · Level"));
    assert_eq!(
        label_of("ownChannels.snowfall.terms.0.curve.2.y"),
        Some("Snowfall · Influence 1 point 3 · Input")
    );
    assert!(
        ranked
            .iter()
            .all(|influence| !influence.path.contains("flurry") && !influence.path.contains("visibility"))
    );
}

#[test]
fn own_channels_are_locked_with_the_channels_and_can_be_freed_one_value_at_a_time() {
    let mut tuning = game("snow.json");
    assert!(
        locks::is_locked(&tuning, "ownChannels.chill.exposure")
            && !locks::is_locked(&tuning, "kinds.blizzard.variety")
    );
    locks::set(&mut tuning, "ownChannels.chill.exposure", false).unwrap();
    assert!(!locks::is_locked(&tuning, "ownChannels.chill.exposure"));
    assert!(
        locks::is_locked(&tuning, "ownChannels.chill.minutes")
            && locks::is_locked(&tuning, "ownChannels.snowfall.terms.0.curve.1.y")
    );
}

#[test]
fn a_channel_that_is_off_has_no_plot_figure_or_warning() {
    let unreachable = "#channels.lightning=6:0,8:20";
    assert_eq!(warnings(&Tuning::from_link(unreachable).unwrap().plan()).len(), 1);
    let plan = Tuning::from_link(&format!("{unreachable}&off=lightning,surge,rain")).unwrap().plan();
    assert_eq!(warnings(&plan), []);
    let figures = PopulationFigures::of_kinds(plan.shown(), None, 10);
    let said = format!(
        "{:?} {:?} {:?} {:?}",
        figures.amounts,
        figures.flags,
        plan.plotted_channels(),
        Measure::shown(&plan)
    );
    assert!(
        said.contains("Wind")
            && ["Lightning", "Strike", "Surge", "Rain"].iter().all(|word| !said.contains(word)),
        "{said}"
    );
}

#[test]
fn a_warning_names_its_kind() {
    assert_eq!(warnings(&game("survival.json").plan()), []);
    let mut tuning = game("survival.json");
    tuning.set("kinds.hurricane.stages.eye.maxTicks", 2000.0).unwrap();
    tuning.set("kinds.hurricane.stages.eye.minTicks", 1990.0).unwrap();
    tuning.set("kinds.storm.stages.infancy.bias", -0.2).unwrap();
    let found = warnings(&tuning.plan());
    assert!(found[0].to_string().starts_with("Thunderstorm: Storms die at birth"), "{found:?}");
    assert_eq!((found.len(), &found[1].fault), (2, &Fault::Overlong));
}

#[cfg(feature = "export")]
#[test]
fn the_report_has_each_kind_and_keeps_names_as_text() {
    let mut tuning = changed("snow.json", "targets=peak.snowDepth:p50::10:flurry");
    let key = stormbook::param::Key::new;
    items::rename(&mut tuning, stormbook::tuning::Item::Kind(key("flurry")), "<i>Flurry").unwrap();
    items::rename(&mut tuning, stormbook::tuning::Item::Channel(key("snowDepth")), "<i>\"Depth").unwrap();
    let html = stormbook::export::report::html(
        &stormbook::tuning::Link { tuning, ..Default::default() },
        &Default::default(),
        "",
    );
    for part in [
        "What storms do now: Blizzard",
        "What storms do now: &lt;i&gt;Flurry",
        "<figcaption>Peak &lt;i&gt;&quot;Depth",
        "Warning time, median",
    ] {
        assert!(html.contains(part), "{part}");
    }
    assert!(!html.contains("<i>") && !html.contains("Peak surge"));
}
