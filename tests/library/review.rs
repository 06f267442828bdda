//! Snapshots and stars: their file, their limits, and what is made of them.

use stormbook::analysis::SideBySide;
use stormbook::degrees::Degrees;
use stormbook::export::{chart, report};
use stormbook::population::typical_seeds;
use stormbook::tuning::edit::brief;
use stormbook::tuning::{GAMES, Link, MAX_SNAPSHOTS, Note, PRESETS, Review, Tuning};

const HOSTILE: &str = "<script>\"&=SUM(1)\n🌀";

fn tuning(fragment: &str) -> Tuning {
    Tuning::from_link(fragment).expect("a valid link")
}

fn review() -> (Link, Review) {
    let link =
        Link::from_address("#storm.front.bias=0.05&was.storm.front.bias=0.1&targets=lethal:share::0.2")
            .expect("valid");
    let mut review = Review::default();
    review.keep(&Tuning::default(), "Today", "2031-04-19", "Too deadly");
    review.keep(&PRESETS[5].tuning(), HOSTILE, "2031-04-20", HOSTILE);
    review.star_mut("storm", 18974).notes.push(Note { minute: 12.6, text: HOSTILE.to_owned() });
    review.star_mut("gone", 3);
    (link, review)
}

#[test]
fn a_notebook_comes_back_whole_from_its_file_and_from_storage() {
    let (link, review) = review();
    let file = link.to_notebook_file(&review);
    let read = Link::from_bytes(file.as_bytes()).unwrap();
    assert_eq!((read.link, read.review.as_ref(), read.notice), (link.clone(), Some(&review), None));
    assert_eq!(Tuning::from_json(&file), Ok(link.tuning));
    assert_eq!(Review::from_text(&review.to_text()), Ok(review));
    assert_eq!(Review::default().to_text(), "");
}

#[test]
fn a_notebook_of_the_first_format_still_opens() {
    let read = Link::from_bytes(include_bytes!("../lasting/notebooks/1.json")).unwrap();
    let review = read.review.unwrap();
    assert_eq!(read.link.baseline, Some(Tuning::default()));
    assert_eq!(review.snapshots[1].tuning().unwrap().get("storm.front.bias"), Some(0.05));
    assert_eq!(
        review.star("storm", 208).unwrap().notes[0],
        Note { minute: 4.2, text: "Too quiet".to_owned() }
    );
}

#[test]
fn a_notebook_that_the_page_of_version_0_1_saved_opens_whole() {
    let file = include_str!("../lasting/notebooks/1-with-format-2.json");
    let read = Link::from_bytes(file.as_bytes()).unwrap();
    let review = read.review.unwrap();
    assert_eq!(review.snapshots[1].tuning().unwrap().get("storm.tickSeconds"), Some(30.0));
    assert_eq!(read.link.to_notebook_file(&review), file);
}

#[test]
fn a_damaged_notebook_is_refused_by_its_path() {
    let (link, review) = review();
    let file = link.to_notebook_file(&review);
    for (good, bad, said) in [
        ("\"bias\": 0.05", "\"bias\": 50", "tuning can't be opened: storm.front.bias"),
        ("&end\"\n    }", "\"\n    }", "snapshots.0.link can't be opened: This link was cut short"),
        ("\"minute\": 12.6", "\"minute\": -1", "stars.0.notes.0.minute"),
        ("\"stars\"", "\"starz\"", "starz"),
        ("\"formatVersion\": 1", "\"formatVersion\": 2", "formatVersion is not 1"),
    ] {
        let error = Link::from_bytes(file.replacen(good, bad, 1).as_bytes()).unwrap_err().to_string();
        assert!(error.contains(said), "{error}");
    }
}

#[test]
fn the_newest_four_are_compared_and_the_limit_holds() {
    let mut review = Review::default();
    (0..MAX_SNAPSHOTS).for_each(|_| _ = review.keep(&Tuning::default(), " ", "", ""));
    let names: Vec<_> =
        review.checked().unwrap().candidates(&Tuning::default()).into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["Snapshot 29", "Snapshot 30", "Snapshot 31", "Snapshot 32"]);
    review.keep(&Tuning::default(), "", "", "");
    assert!(review.checked().unwrap_err().to_string().contains("32"));
}

#[test]
fn going_back_keeps_the_brief_and_the_targets_that_only_the_snapshot_can_have() {
    let now = tuning("#name=Mine&notes=Why&seed=7&storm.front.bias=0.2&targets=lethal:share::0.2");
    let mut kept = tuning(
        &PRESETS[5]
            .tuning()
            .to_link()
            .replace("&end", "&targets=peak.snowDepth:p50:20:,lethal:share::0.9&end"),
    );
    brief::take_from(&mut kept, &now);
    let targets: Vec<_> =
        kept.targets.iter().map(|target| (target.metric.key().into_owned(), target.max)).collect();
    assert_eq!(targets, [("lethal".to_owned(), Some(0.2)), ("peak.snowDepth".to_owned(), None)]);
    assert_eq!((kept.name(), kept.seed(), kept.kind()), ("Mine", 7, "blizzard"));
    assert_eq!(Tuning::from_json(&kept.to_json()), Ok(kept));
}

#[test]
fn side_by_side_has_each_value_that_differs_and_the_same_targets_for_all() {
    let on_show = tuning("#storm.front.maxTicks=12&targets=lethal:share::0.2");
    let all = [Tuning::default(), tuning("#storm.front.bias=0.3"), on_show.clone()];
    let compared = SideBySide::of(&all, &on_show, &[5], 2000, Degrees::Celsius);
    assert_eq!(compared.values[0], ["Front · Bias", "0.1 per tick", "0.3 per tick", "0.1 per tick"]);
    assert_eq!(compared.values[1..], [["Front · Longest", "24 ticks", "24 ticks", "12 ticks"]]);
    assert!(compared.targets[0][2].contains("missed") && compared.targets[0][1] != compared.targets[0][3]);
    assert_eq!((compared.seeds[0], compared.seeds.len()), (5, 4));
}

#[test]
fn typical_storms_grow_in_length_and_in_strength() {
    for preset in &PRESETS {
        let tuning = preset.tuning();
        let storms = typical_seeds(tuning.plan().shown()).map(|seed| *tuning.storm(seed).summary());
        let grows = |one: &stormbook::Summary, next: &stormbook::Summary| {
            one.duration_minutes < next.duration_minutes && one.peak_intensity < next.peak_intensity
        };
        assert!(storms.is_sorted_by(grows), "{}", preset.name);
    }
}

#[test]
fn the_report_tells_of_the_review_and_its_text_stays_text() {
    let (link, review) = review();
    let html = report::html(&link, &review, "");
    for part in [
        "<td>Today (before)</td><td>2031-04-19</td><td>Too deadly</td>",
        "Storm, seed 18974",
        "Seed 3 of gone",
        "<th>Now</th>",
        "Intensity before",
    ] {
        assert!(html.contains(part), "{part}");
    }
    assert!(!html.contains("<script") && html.contains("At 12.6 min: &lt;script&gt;&quot;&amp;=SUM(1)"));
}

#[test]
fn the_drawing_of_the_plots_is_upright_and_names_stay_text() {
    let svg = chart::plots(&Link::from_address("#name=%3Cb%3E%07%26").unwrap());
    assert!(svg.contains("&lt;b&gt; &amp; · Storm · seed 18974") && svg.contains("Culmination"));
    let line = svg.lines().find(|line| line.starts_with("<polyline") && line.contains("#2B3345")).unwrap();
    let points =
        line.split("points=\"").nth(1).unwrap().split_whitespace().filter_map(|point| point.split_once(','));
    let (peak, _) = points.min_by_key(|(_, y)| y.parse::<u32>().unwrap()).unwrap();
    // The article's large storm peaks at 29.4 minutes. The axis has 50 in 836 pixels, which count in sixteenths.
    assert_eq!(peak, format!("{:.0}", 16.0 * (152.0 + 836.0 * 29.4 / 50.0)));
}

#[test]
fn each_ready_game_opens_with_no_warning() {
    for game in GAMES {
        let tuning = Tuning::from_json(game.json).unwrap();
        assert_eq!(stormbook::analysis::warnings(&tuning.plan()), [], "{}", game.name);
    }
}
