//! What a target's menus offer, and what choosing in them does.

use super::menu::{Choices, after_blank, choices, place_choices};
use crate::notation::Caption;
use crate::plan::Plan;
use crate::storm::Metric;
use crate::tuning::{Measure, Offered, Statistic, Target, Tuning};

/// A new target on a measure. With several kinds, a storm's figure is of the kind on show.
pub fn starter(tuning: &Tuning, measure: Measure) -> Target {
    let names_kind = tuning.kinds.len() > 1 && measure.is_of_storms();
    let kind = if names_kind { tuning.kind() } else { "" };
    Target { kind: kind.to_owned(), ..Target::starter(measure) }
}

/// The figure that best tells how bad a game's storms are.
pub fn severity(plan: &Plan) -> Metric {
    if Metric::Lethal.is_shown(plan) { Metric::Lethal } else { Metric::PeakIntensity }
}

/// The menu of measures, as groups with a title. Each state has a group, after the promises.
pub fn measure_groups(
    plan: &Plan,
    offered: Offered,
    chosen: Measure,
) -> Vec<(String, Vec<(Measure, String)>)> {
    let promises = [Measure::Matches, Measure::Sessions].into_iter().filter(|_| offered == Offered::All);
    let mut measures: Vec<Measure> = Measure::shown(plan).into_iter().chain(promises).collect();
    // A target stays when its channel is switched off.
    measures.extend((!measures.contains(&chosen)).then_some(chosen));
    measures
        .sort_by_key(|measure| (measure.state().is_some(), measure.is_promise(), !measure.is_of_storms()));
    let title = |measure: Measure| match measure.state() {
        Some(state) => format!("Of the state {}", plan.roster.state_label(state)),
        None if measure.is_promise() => "Several conditions at once".to_owned(),
        None if measure.is_of_storms() => "Of each storm".to_owned(),
        None => "Of hours of play".to_owned(),
    };
    let option = |&measure: &Measure| match measure.caption(&plan.roster) {
        Caption { label, unit, .. } if unit.ends_with("hour") => (measure, format!("{label} {unit}")),
        Caption { label, .. } => (measure, label),
    };
    let groups = measures.chunk_by(|&one, &other| title(one) == title(other));
    groups.map(|group| (title(group[0]), group.iter().map(option).collect())).collect()
}

/// The kinds that a measure can be taken of, where there is a choice.
pub fn kind_choices(tuning: &Tuning, measure: Measure) -> Choices {
    let kinds = choices(tuning.kinds.iter().map(|kind| (kind.key, kind.label())));
    match measure.is_of_storms() {
        _ if kinds.len() < 2 || !measure.takes_kind() => Choices::new(),
        true => kinds,
        false => after_blank("All kinds", kinds),
    }
}

/// The places where a measure can be taken. A storm is the same in all.
pub fn places_for(tuning: &Tuning, measure: Measure) -> Choices {
    if measure.is_of_storms() { Choices::new() } else { place_choices(tuning) }
}

/// The usual statistics, and the target's own if that is none of them. A flag has only its share.
pub fn statistic_choices(current: Statistic) -> Choices {
    let mut statistics = vec![Statistic::Mean];
    statistics.extend([1.0, 5.0, 10.0, 25.0, 50.0, 75.0, 90.0, 95.0, 99.0].map(Statistic::Percentile));
    statistics.retain(|_| current != Statistic::Share);
    statistics.extend(Some(current).filter(|current| !statistics.contains(current)));
    choices(statistics.into_iter().map(|statistic| (statistic, statistic.label())))
}

/// A walk through the menu of measures. Arrow keys pass measures that have no kind or no place. Those come back with
/// the next one that has them, unless the target has been changed in some other way since.
#[derive(Default)]
pub struct MeasureWalk {
    /// The target that the last step made, and the one that it was made from.
    last_step: Option<(Target, Target)>,
}

impl MeasureWalk {
    /// The target on another measure.
    pub fn step(&mut self, mut target: Target, measure: Measure, tuning: &Tuning) -> Target {
        if let Some((_, earlier)) = self.last_step.take().filter(|(made, _)| *made == target) {
            target.kind = if target.metric.takes_kind() { target.kind } else { earlier.kind };
            target.place = earlier.place;
        }
        target.kind = target.kind_in(tuning).unwrap_or_default().to_owned();
        let made = target.with_metric(measure, tuning);
        self.last_step = Some((made.clone(), target));
        made
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::samples::{race, survival};
    use crate::{storm, timeline};

    const DURATION: Measure = Measure::Storm(storm::Metric::DurationMinutes);
    const STORMS_AN_HOUR: Measure = Measure::Timeline(timeline::Metric::StormsPerHour);

    #[test]
    fn a_place_comes_back_after_a_measure_that_has_none_unless_the_target_was_edited() {
        let tuning = survival();
        let on_the_coast = Target { place: "coast".to_owned(), ..starter(&tuning, STORMS_AN_HOUR) };
        let mut walk = MeasureWalk::default();
        let passed = walk.step(on_the_coast, DURATION, &tuning);
        assert_eq!(passed.place, "");
        let back = walk.step(passed, STORMS_AN_HOUR, &tuning);
        assert_eq!(back.place, "coast");
        let edited = Target { max: Some(99.0), ..walk.step(back, DURATION, &tuning) };
        assert_eq!(walk.step(edited, STORMS_AN_HOUR, &tuning).place, "");
    }

    #[test]
    fn each_state_has_a_group_of_measures_after_the_promises() {
        let groups = measure_groups(&race().plan(), Offered::All, DURATION);
        let sizes = Vec::from_iter(groups.iter().skip(2).map(|(title, measures)| (&**title, measures.len())));
        assert_eq!(
            sizes,
            [("Several conditions at once", 2), ("Of the state Raining", 6), ("Of the state Wet track", 6)]
        );
        assert_eq!(measure_groups(&race().plan(), Offered::Figures, DURATION).len(), 4);
    }

    #[test]
    fn menus_offer_only_what_makes_sense() {
        assert_eq!(kind_choices(&Tuning::default(), DURATION), []);
        assert_eq!(kind_choices(&survival(), DURATION).len(), 3);
        assert_eq!(kind_choices(&survival(), STORMS_AN_HOUR)[0].1, "All kinds");
        assert_eq!(statistic_choices(Statistic::Share).len(), 1);
        assert_eq!(statistic_choices(Statistic::Percentile(97.0))[10].0, "p97");
    }
}
