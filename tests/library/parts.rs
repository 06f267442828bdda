//! Games without a sea or a player.

use stormbook::Tuning;
use stormbook::analysis::{SessionLanguage, check, read_phrase, reading_in_words};
use stormbook::export::{chart, report};
use stormbook::plan::{Channel, GamePart};
use stormbook::tuning::edit::{news, parts};
use stormbook::tuning::{GAMES, Link, Measure, PRESETS, Review};

const WORDS: [&str; 10] =
    ["surge", "tide", "rip ", "sea level", "water", "lethal", "comfort", "health", "shelter", "strike risk"];

fn without_either(mut tuning: Tuning) -> Tuning {
    GamePart::ALL
        .into_iter()
        .try_for_each(|part| parts::switch(&mut tuning, part, false))
        .expect("both can go");
    tuning
}

fn words_in(text: &str) -> Vec<&'static str> {
    let text = text.to_lowercase();
    WORDS.into_iter().filter(|word| text.contains(word)).collect()
}

#[test]
fn the_switches_travel_and_lose_nothing() {
    let tuned =
        Tuning::from_link("#seed=1&timeline.tideMetres=3&channels.surge.gain=0.1&player.comfortLoss=9")
            .unwrap();
    let mut bare = without_either(tuned.clone());
    assert_eq!(Tuning::from_json(&bare.to_json()).unwrap(), bare);
    assert_eq!(Tuning::from_link(&bare.to_link()).unwrap(), bare);
    GamePart::ALL.into_iter().for_each(|part| parts::switch(&mut bare, part, true).unwrap());
    assert_eq!((bare.format_version(), bare), (1, tuned));
}

#[test]
fn a_game_whose_surge_is_off_can_have_its_tide_shown_and_keep_its_weather() {
    let before = Tuning::from_link("#v=2&off=surge&timeline.tideMetres=3&end").unwrap();
    let mut tidal = before.clone();
    parts::switch(&mut tidal, GamePart::Sea, true).unwrap();
    parts::still_the_surge(&mut tidal).unwrap();
    assert!(tidal.plan().shows(Channel::Tide) && tidal.format_version() <= 2);
    assert_eq!(tidal.storm(18974).samples(), before.storm(18974).samples());
}

#[test]
fn hiding_the_player_changes_no_storm() {
    let hidden = Tuning::from_link("#v=3&has.player=false&end").unwrap();
    assert_eq!(hidden.storm(18974), Tuning::default().storm(18974));
}

#[test]
fn no_menu_picture_or_report_speaks_of_what_is_off() {
    let texts = |tuning: Tuning| {
        let plan = tuning.plan();
        let menu = Measure::shown(&plan).into_iter().map(|measure| measure.caption(&plan.roster).label);
        let language = SessionLanguage::of(&tuning);
        let rows = language.vocabulary().offered("").map(|term| term.label.clone());
        let menus = menu.chain(rows).collect::<Vec<_>>().join(", ");
        let timeline = chart::TimelineSheet::new(&tuning, "", (0.0, 36_000.0), None).svg(4000.0);
        [menus, timeline, chart::plots(&Link { tuning, ..Link::default() })].map(|text| words_in(&text))
    };
    assert!(texts(Tuning::default()).iter().all(|words| words.len() > 1));
    assert_eq!(texts(without_either(Tuning::default())), [[""; 0]; 3]);

    let baseline =
        without_either(Tuning::from_link("#seed=1&timeline.tideMetres=3&player.comfortLoss=9").unwrap());
    let tuning = without_either(Tuning::from_link("#seed=1&storm.front.bias=0.2&timeline.hours=2").unwrap());
    let report =
        report::html(&Link { tuning, baseline: Some(baseline), ..Link::default() }, &Review::default(), "");
    let (story, _link) = report.split_once(r#"<p class="open">"#).unwrap();
    assert_eq!(words_in(story), [""; 0]);
}

#[test]
fn a_target_on_what_is_off_stays_and_its_verdict_says_so() {
    let tuning = without_either(
        Tuning::from_json(
            r#"{"targets": [{"metric": "peakSurgeMetres", "statistic": "p50", "max": 1},
                {"metric": "matches", "statistic": "share", "min": 0.99, "where": [{"metric": "lethal", "max": 0}]},
                {"metric": "durationMinutes", "statistic": "p50", "max": 99}]}"#,
        )
        .unwrap(),
    );
    let readings = check(&tuning, 0..500, &|_| {});
    let words = |index: usize| reading_in_words(&tuning, &tuning.targets[index], &readings[index]);
    assert_eq!(words(0), "0 m (met; the sea is switched off)");
    assert!(words(1).ends_with("(missed; the player is switched off)") && words(2).ends_with("(met)"));
    let news = news::of_part_gone(&tuning, GamePart::Sea);
    assert!(news.contains("Peak surge") && !news.contains("promise"), "{news}");
}

#[test]
fn a_search_for_what_is_off_says_so() {
    let plan = without_either(Tuning::default()).plan();
    let refusal = |phrase| read_phrase(plan.shown(), phrase).unwrap_err().to_string();
    assert!(refusal("over 20 minutes, not deadly").ends_with("because the player is switched off."));
    assert!(refusal("surge over 2 m").ends_with("because the sea is switched off."));
}

#[test]
fn no_added_storm_brings_a_sea_and_no_preset_a_player() {
    let mut tuning = without_either(Tuning::default());
    let parts = tuning.parts();
    PRESETS.iter().for_each(|preset| _ = preset.add_to(&mut tuning).unwrap());
    assert_eq!(tuning.parts(), parts);
    PRESETS[1].replace(&mut tuning);
    assert!(!tuning.parts().has(GamePart::Player));
}

#[test]
fn no_ready_game_has_a_target_on_what_it_lacks() {
    for tuning in GAMES.iter().map(|game| Tuning::from_json(game.json).unwrap()) {
        let plan = tuning.plan();
        let mut figures = tuning.targets.iter().flat_map(|target| target.figures());
        assert_eq!(figures.find_map(|figure| figure.why_hidden(&plan)), None, "{}", tuning.name());
    }
}
