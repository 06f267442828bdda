//! What holds for every tuning within the hard limits.

use crate::support::{seeded, tunings};
use proptest::prelude::*;
use stormbook::Tuning;
use stormbook::analysis::warnings;
use stormbook::plan::Channel;
use stormbook::storm::Metric;
use stormbook::tuning::Link;

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn storms_are_finite_and_bounded(tuning in tunings(&["seed", "storm", "channels", "player"])) {
        let storm = tuning.storm(tuning.seed());
        prop_assert!((2..=2201).contains(&storm.samples().len()));
        for sample in storm.samples() {
            for channel in Channel::WEATHER.into_iter().chain(Channel::PLAYER) {
                prop_assert!((0.0..1e16).contains(&sample.get(channel, storm.roster())), "{channel:?} in {sample:?}");
            }
            prop_assert!(sample.sky.max(sample.cumulus) <= 1.0 && sample.comfort.max(sample.health) <= 100.0);
        }
        prop_assert!(Metric::built_in().filter_map(|metric| storm.figure(metric)).all(f64::is_finite));
        prop_assert!(warnings(&tuning.plan()).iter().all(|warning| !warning.to_string().contains("NaN")));
    }

    #[test]
    fn files_and_links_hold_a_tuning_to_the_bit(tuning in tunings(&[""]), baseline in tunings(&["storm"])) {
        prop_assert_eq!(&Tuning::from_json(&tuning.to_json())?, &tuning);
        let link = Link { tuning, page: Some("population".into()), baseline: Some(baseline), view: [("zoom".into(), "1.5to9 &".into())].into() };
        prop_assert_eq!(Link::from_address(&link.fragment())?, link);
    }

    #[test]
    fn a_retune_of_the_articles_storm_stays_in_format_1(tuning in tunings(&["seed", "storm", "channels", "player"])) {
        prop_assert_eq!(tuning.format_version(), 1);
    }

    #[test]
    fn any_text_survives_as_a_name_and_notes(name in "(?s).{0,40}", notes in "[&#=%:,+ \"<>\n.)🌩]{0,40}") {
        let tuning = Tuning::from_json(&serde_json::json!({ "name": name, "notes": notes }).to_string())?;
        prop_assert_eq!(tuning.name(), name);
        prop_assert!(tuning.to_link().chars().all(|mark| mark.is_ascii_alphanumeric() || "#=&%.-".contains(mark)));
        prop_assert_eq!(&Tuning::from_link(&tuning.to_link())?, &tuning);
        prop_assert_eq!(&Tuning::from_json(&tuning.to_json())?, &tuning);
    }

    #[test]
    fn a_damaged_file_is_refused_or_read_as_a_valid_tuning(at in 0..1500_usize, patch in "[-{}\\[\\]\",:0-9eé\\\\/*]{0,3}") {
        let mut text = Tuning::default().to_json();
        text.replace_range(at..at + 1, &patch);
        if let Ok(tuning) = Tuning::from_json(&text) {
            prop_assert_eq!(Tuning::from_json(&tuning.to_json())?, tuning);
        }
    }
}
