//! The columns of the Timeline's table of storms.

use crate::notation::{duration, figure, rounded};
use crate::plan::{Channel, Plan};
use crate::timeline::{Episode, time_text};

/// Such as "at 3:04" or, for a storm that a lead leaves overhead, "12 min before play".
pub fn start_in_words(minute: f64) -> String {
    match minute {
        ..0.0 => format!("{} before play", duration(-minute)),
        _ => format!("at {}", time_text(minute * 60.0, false)),
    }
}

/// A storm's cells, each after its column's name.
pub fn storm_cells(
    plan: &Plan,
    Episode { kind, start_minute, strikes, summary, .. }: &Episode,
) -> Vec<(&'static str, String)> {
    let kind = plan.kind(kind).filter(|_| plan.kinds().len() > 1);
    let cells = [
        Some(("Starts", start_in_words(*start_minute).trim_start_matches("at ").to_owned())),
        kind.map(|kind| ("Kind", kind.label.clone())),
        Some(("Duration", figure(summary.duration_minutes, "min"))),
        Some(("Peak", rounded(summary.peak_intensity))),
        plan.shows(Channel::Surge).then(|| ("Surge", figure(summary.peak_surge_metres, "m"))),
        plan.shows(Channel::Lightning).then(|| ("Strikes", strikes.to_string())),
        plan.shows(Channel::Health).then(|| ("Lethal", if summary.lethal { "yes" } else { "no" }.to_owned())),
    ];
    cells.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::timeline::Timeline;
    use crate::tuning::Tuning;
    use crate::view::samples::{survival, tuning};

    #[test]
    fn a_storm_may_start_before_play() {
        assert_eq!([184.5, 0.0, -12.0].map(start_in_words), ["at 3:04", "at 0:00", "12 min before play"]);
    }

    #[test]
    fn a_column_is_there_only_if_it_has_something_to_tell() {
        let columns = |tuning: Tuning| {
            let timeline = Timeline::new(&tuning.plan(), 1, 10.0).unwrap();
            let cells = storm_cells(&tuning.plan(), &timeline.storms_within((0.0, 1e9))[0]);
            cells.into_iter().map(|(name, _)| name).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(columns(survival()), "Starts Kind Duration Peak Surge Strikes Lethal");
        assert_eq!(columns(tuning("off=lightning")), "Starts Duration Peak Surge Lethal");
        assert_eq!(
            columns(Tuning::from_link("#v=3&off=surge&has.player=false&end").unwrap()),
            "Starts Duration Peak Strikes"
        );
    }
}
