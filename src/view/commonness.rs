//! "How common": a kind's weight as its share of all storms.

use crate::notation::{plain, rounded, significant};
use crate::param::Number;
use crate::tuning::{Settings, Tuning, TuningError};

/// The rule of the control. No weight gives all of the storms while another kind has any.
pub const RULE: Number = Number::slider(0.0, 95.0, 1.0).limits(0.0, 99.9).unit("% of storms");

/// A kind's share by the weights alone, in per cent.
pub fn percent(settings: &Settings, kind: &str) -> Option<f64> {
    let weight = settings.kinds.find(kind)?.weight;
    Some(as_percent(weight, weight_of_others(settings, kind)))
}

fn as_percent(weight: f64, others: f64) -> f64 {
    if weight > 0.0 { as_shown(100.0 * weight / (weight + others)) } else { 0.0 }
}

/// More digits would only make for longer weights.
fn as_shown(percent: f64) -> f64 {
    significant(percent, if percent < 10.0 { 2 } else { 3 })
}

fn weight_of_others(settings: &Settings, kind: &str) -> f64 {
    settings.kinds.iter().filter(|other| !other.key.is(kind)).map(|other| other.weight).sum()
}

/// Gives a kind the roundest weight that has a share. The other kinds keep theirs.
pub fn set_percent(tuning: &mut Tuning, kind: &str, percent: f64) -> Result<(), TuningError> {
    let path = format!("kinds.{kind}.weight");
    let others = weight_of_others(tuning, kind);
    let exact = match others > 0.0 {
        true => others * percent / (100.0 - percent),
        // It has all of the storms or none.
        false => f64::from(percent > 0.0),
    };
    let mut weights = (1..=6).map(|digits| significant(exact, digits));
    let roundest = weights.find(|&weight| as_percent(weight, others) == as_shown(percent));
    tuning.set(&path, roundest.unwrap_or(exact))
}

/// The share in words, such as "Rare: about 1 storm in 20."
pub fn in_words(settings: &Settings, kind: &str) -> String {
    let percent = percent(settings, kind).unwrap_or_default();
    let one_in = |percent: f64| plain(significant(100.0 / percent, 2).round());
    let words = match percent {
        0.0 => return "It comes only on a cue.".to_owned(),
        100.0.. => return "No other kind comes, so this is every storm.".to_owned(),
        ..=10.0 => format!("Rare: about 1 storm in {}", one_in(percent)),
        ..=25.0 => format!("Now and then: about 1 storm in {}", one_in(percent)),
        ..55.0 => format!("Common: about 1 storm in {}", one_in(percent)),
        ..90.0 => format!("The usual storm: about {} in 10", rounded((percent / 10.0).round())),
        _ => format!("The usual storm: all but about 1 in {}", one_in(100.0 - percent)),
    };
    if has_other_odds(settings) { format!("{words}, before its other odds.") } else { format!("{words}.") }
}

/// Whether anything but the weights has a say in which kind comes.
fn has_other_odds(settings: &Settings) -> bool {
    let Settings { kinds, schedule, .. } = settings;
    let of_rows = schedule
        .seasons
        .iter()
        .map(|season| &season.odds)
        .chain(schedule.places.iter().map(|place| &place.odds));
    of_rows.chain(kinds.iter().map(|kind| &kind.after)).any(|odds| !odds.is_empty())
        || kinds
            .iter()
            .any(|kind| kind.hours.is_some() || kind.cooldown_minutes + kind.earliest_minutes > 0.0)
}

/// What the weight of skipped storms comes to, if it is more than 0. The weights tell that only where nothing else has a say.
pub fn skipped_in_words(settings: &Settings) -> Option<String> {
    let skipped = as_percent(settings.schedule.fair_weight, weight_of_others(settings, ""));
    (skipped > 0.0).then(|| {
        if has_other_odds(settings) {
            return "When a storm is due, the calm may go on instead. The grid of odds measures how often."
                .to_owned();
        }
        format!(
            "When a storm is due, the calm goes on instead about {}% of the time.",
            plain(significant(skipped, 2))
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::timeline::Shares;
    use crate::tuning::READY_KINDS;
    use crate::tuning::edit::kinds;

    #[test]
    fn a_new_hurricane_is_made_rare_and_the_first_storm_stays_the_usual_one() {
        let mut tuning = Tuning::default();
        kinds::add(&mut tuning, READY_KINDS[6], "").unwrap();
        assert_eq!(["storm", "hurricane"].map(|kind| percent(&tuning, kind)), [Some(66.7), Some(33.3)]);
        set_percent(&mut tuning, "hurricane", 5.0).unwrap();
        assert_eq!(in_words(&tuning, "hurricane"), "Rare: about 1 storm in 20.");
        assert_eq!(in_words(&tuning, "storm"), "The usual storm: all but about 1 in 20.");
        assert_eq!(tuning.kinds[0], Tuning::default().kinds[0]);
        assert!((Shares::of(&tuning.plan()).overall[1] - 0.05).abs() < 5e-4);
    }

    #[test]
    fn every_step_of_the_slider_reads_back() {
        let mut tuning = crate::view::samples::survival();
        for wanted in (0..=95).map(f64::from) {
            set_percent(&mut tuning, "hurricane", wanted).unwrap();
            assert_eq!(percent(&tuning, "hurricane"), Some(wanted));
        }
        assert!(in_words(&tuning, "hurricane").ends_with("before its other odds."));
    }

    #[test]
    fn skipped_storms_are_told_as_a_share() {
        let mut tuning = Tuning::default();
        assert_eq!(skipped_in_words(&tuning), None);
        tuning.set("schedule.fairWeight", 3.0).unwrap();
        assert!(skipped_in_words(&tuning).unwrap().contains("about 75% of"));
        tuning.set("kinds.storm.cooldownMinutes", 300.0).unwrap();
        assert!(Shares::of(&tuning.plan()).empty > 0.8 && !skipped_in_words(&tuning).unwrap().contains('%'));
    }
}
