//! Every figure says whose it is, and is compared only with the same kind's, in the same place.

use stormbook::Tuning;
use stormbook::analysis::{SideBySide, play_changes, sensitivity};
use stormbook::degrees::Degrees;
use stormbook::export::{chart, report};
use stormbook::storm::Metric::{DurationMinutes, Lethal};
use stormbook::timeline::Metric::{LethalStormsPerHour, RainShare, StormsPerHour};
use stormbook::tuning::edit::targets;
use stormbook::tuning::{Link, Measure, PRESETS, Review, Statistic, Target};

/// Three kinds with the Hurricane on show, and the places Coast and Highlands.
fn survival() -> Tuning {
    Tuning::from_json(include_str!("../data/own/survival.json")).expect("a good file")
}

fn with_places(places: &[&str]) -> Tuning {
    let mut json: serde_json::Value = serde_json::from_str(&survival().to_json()).expect("JSON");
    json["schedule"]["places"] = serde_json::from_str(&format!("[{}]", places.join(", "))).expect("JSON");
    Tuning::from_json(&json.to_string()).expect("a good tuning")
}

fn hurricane() -> Tuning {
    PRESETS.iter().find(|preset| preset.name == "Hurricane").expect("a preset").tuning()
}

const COAST: &str = r#"{"key": "coast", "name": "Coast"}"#;
const STORMY_COAST: &str =
    r#"{"key": "coast", "name": "Coast", "odds": [{"key": "hurricane", "factor": 8}]}"#;
const DESERT: &str = r#"{"key": "desert", "name": "Desert", "calm": 4}"#;

#[test]
fn play_is_compared_in_each_place_that_differs() {
    let baseline = with_places(&[COAST, DESERT]);
    let places = play_changes(&baseline, &with_places(&[STORMY_COAST, DESERT]));
    assert_eq!(Vec::from_iter(places.iter().map(|place| &*place.title)), ["Hours of play in Coast"]);
    let changes = places[0].changes.as_ref().unwrap();
    for name in ["Hurricane: Storms, mean", "Lethal storms, mean"] {
        assert!(changes.iter().any(|row| row.name == name && row.change().starts_with('+')), "{changes:?}");
    }

    let mut calmer = baseline.clone();
    calmer.set("timeline.maxGapMinutes", 90.0).unwrap();
    let titles = Vec::from_iter(play_changes(&baseline, &calmer).into_iter().map(|place| place.title));
    assert_eq!(
        titles,
        ["Hours of play in Coast", "Hours of play in Desert", "Hours of play outside the named places"]
    );
    assert_eq!(play_changes(&baseline, &baseline), []);
}

#[test]
fn the_report_has_each_place_that_differs_and_says_which_is_new() {
    let mut tuning = with_places(&[STORMY_COAST, DESERT]);
    let target = Target { place: "desert".to_owned(), ..Target::starter(Measure::Timeline(StormsPerHour)) };
    targets::set(&mut tuning, &[target]).unwrap();
    let link = Link { tuning, baseline: Some(with_places(&[COAST])), ..Link::default() };
    let html = report::html(&link, &Review::default(), "");
    for part in [
        "<th>Hours of play in Coast</th>",
        "<td>Hurricane: Storms, mean</td>",
        "Hours of play in Desert: there was no such place before.",
        "<td>Across sessions in Desert, there are 1.8 to 2.2 storms per hour on average</td>",
        "<td>no such place</td>",
    ] {
        assert!(html.contains(part), "{part}");
    }
}

#[test]
fn a_target_s_name_has_its_kind_and_its_place() {
    let name = |measure, kind: &str, place: &str| {
        Target { kind: kind.to_owned(), place: place.to_owned(), ..Target::starter(measure) }
            .name_in(&survival())
    };
    assert_eq!(
        name(Measure::Timeline(StormsPerHour), "hurricane", "coast"),
        "Hurricane: Storms, mean, in Coast"
    );
    assert_eq!(name(Measure::Timeline(RainShare), "", ""), "Time in rain, mean, in no place");
    assert_eq!(name(Measure::Storm(DurationMinutes), "", ""), "Drizzle: Duration, median");

    let sentence = |measure, kind: &str| {
        Target { kind: kind.to_owned(), ..Target::starter(measure) }.sentence(&survival())
    };
    assert_eq!(
        sentence(Measure::Storm(Lethal), ""),
        "In at most 10% of storms of the kind Drizzle, it is lethal outside"
    );
    assert_eq!(
        sentence(Measure::Sessions, ""),
        "In at least 95% of sessions in no place, there is at least one storm"
    );
    assert_eq!(
        sentence(Measure::Timeline(StormsPerHour), "hurricane"),
        "Across sessions in no place, counting only Hurricane, there are 1.8 to 2.2 storms per hour on average"
    );
}

#[test]
fn another_metric_keeps_a_target_s_kind_and_place_where_they_apply() {
    let tuning = survival();
    let whose = |target: &Target, measure| {
        let Target { kind, place, .. } = target.with_metric(measure, &tuning);
        format!("{kind}/{place}")
    };
    let rate = Target {
        kind: "storm".to_owned(),
        place: "coast".to_owned(),
        ..Target::starter(Measure::Timeline(StormsPerHour))
    };
    assert_eq!(whose(&rate, Measure::Timeline(LethalStormsPerHour)), "storm/coast");
    assert_eq!(whose(&rate, Measure::Timeline(RainShare)), "/coast");
    assert_eq!(whose(&rate, Measure::Storm(Lethal)), "storm/");
    // A storm's figure that names no kind is the first kind's. One of all kinds has none to keep.
    assert_eq!(whose(&Target::starter(Measure::Storm(Lethal)), Measure::Timeline(StormsPerHour)), "drizzle/");
    assert_eq!(whose(&Target::starter(Measure::Timeline(RainShare)), Measure::Storm(Lethal)), "hurricane/");
}

#[test]
fn without_a_baseline_the_report_compares_with_the_first_snapshot() {
    let with_front = |ticks: u32| Tuning::from_link(&format!("#storm.front.maxTicks={ticks}")).unwrap();
    let mut review = Review::default();
    review.keep(&with_front(18), "<Shipped>", "", "");
    review.keep(&with_front(15), "Milder", "", "");
    let html = report::html(&Link { tuning: with_front(12), ..Link::default() }, &review, "");
    for part in [
        "Before is the first snapshot, “&lt;Shipped&gt;”",
        "&lt;Shipped&gt; (before)",
        "<td>18 ticks</td><td>12 ticks</td></tr>",
    ] {
        assert!(html.contains(part), "{part}");
    }
}

#[test]
fn a_baseline_that_lacks_the_kind_is_said_and_not_compared() {
    let mut tuning = hurricane();
    targets::set(&mut tuning, &[Target::starter(Measure::Storm(Lethal))]).unwrap();
    let link = Link { tuning: tuning.clone(), baseline: Some(Tuning::default()), ..Link::default() };
    let mut review = Review::default();
    review.star_mut("hurricane", 3);
    let html = report::html(&link, &review, "");
    for part in [
        "There was no kind “Hurricane” before",
        "<td>no such kind</td>",
        "(no such kind before)",
        "<td>Lethal outside</td><td>none</td>",
    ] {
        assert!(html.contains(part), "{part}");
    }
    assert!(!html.contains("Intensity before"));

    let lines = |link: &Link| chart::plots(link).matches("<polyline").count();
    assert_eq!(lines(&link), lines(&Link { baseline: None, ..link.clone() }));
    assert!(chart::plots(&link).contains("The baseline has no such kind"));
}

#[test]
fn a_snapshot_stands_in_with_another_kind_only_if_each_side_has_just_one() {
    let compared = |on_show: Tuning| {
        SideBySide::of(&[Tuning::default(), on_show.clone()], &on_show, &[], 50, Degrees::Celsius).outcomes
    };
    let of_several = compared(survival());
    assert_eq!(of_several[0], ["Kind", "no Hurricane", "Hurricane"]);
    assert!(of_several[1..].iter().all(|row| row[1] == "–"));

    let of_one = compared(hurricane());
    assert_eq!(of_one[0], ["Kind", "Storm", "Hurricane"]);
    assert!(of_one[1][1].ends_with(" min"));
}

#[test]
fn a_place_s_sliders_are_ranked_in_that_place() {
    let tuning = Tuning::from_json(include_str!("../data/two-place-targets.json")).unwrap();
    let has_calm = |place| {
        let ranked = sensitivity(&tuning, Measure::Timeline(StormsPerHour), Statistic::Mean, place);
        ranked.iter().any(|influence| influence.path == "schedule.places.desert.calm")
    };
    assert_eq!(["desert", "coast"].map(has_calm), [true, false]);
}
