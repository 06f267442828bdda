//! Storms as small pictures: their common scale, their captions, and the sheet of twenty.

use std::ops::Range;

use crate::analysis::Condition;
use crate::notation::{figure, within_a_sentence};
use crate::plan::{Parts, Plan};
use crate::storm::{Metric, Storm};

/// The storms on one sheet.
pub const SHEET_STORMS: usize = 20;
/// Far more sheets than anyone turns, and few enough that every seed on them is one.
const LAST_SHEET: usize = 100_000;

/// The minutes and the intensity that hold some storms. A weak storm looks weak even alone.
pub fn extent<'a>(storms: impl IntoIterator<Item = &'a Storm>) -> (f64, f64) {
    storms.into_iter().map(Storm::summary).fold((1.0, 4.0), |(minutes, peak): (f64, f64), summary| {
        (minutes.max(summary.duration_minutes), peak.max(summary.peak_intensity))
    })
}

/// Such as "12 min".
pub fn length(storm: &Storm) -> String {
    figure(storm.summary().duration_minutes, "min")
}

/// Some words on a storm, and then that it is lethal, if it is.
pub fn with_fate(words: String, storm: &Storm, parts: Parts) -> String {
    if storm.summary().shows_as_lethal(parts) { words + ", lethal" } else { words }
}

/// A storm's length and one more figure.
pub fn facts(storm: &Storm, second: Metric) -> String {
    let name = within_a_sentence(&second.caption(storm.roster()).label);
    format!("{} · {name} {}", length(storm), storm.figure_text(second))
}

/// The figure that a storm which was found gives beside its length: the first other amount that was asked about.
pub fn second_figure(plan: &Plan, asked: &[Condition]) -> Metric {
    let asked = asked.iter().filter_map(|condition| Metric::find(plan, condition.metric()?));
    let suits =
        |metric: &Metric| !metric.is_flag() && metric.is_shown(plan) && *metric != Metric::DurationMinutes;
    asked.chain([Metric::PeakSurgeMetres]).find(suits).unwrap_or(Metric::PeakIntensity)
}

/// A search to try, which asks about nothing that is switched off.
pub fn search_example(plan: &Plan) -> String {
    let lightning = if Metric::HasLightning.is_shown(plan) { ", with lightning" } else { "" };
    let last = if Metric::PeakSurgeMetres.is_shown(plan) { "surge under 1 m" } else { "peak over 2" };
    format!("20 to 25 minutes{lightning}, {last}")
}

/// The seeds on a sheet. A link may ask for any.
pub fn sheet_seeds(sheet: usize) -> Range<u32> {
    let first = (sheet.min(LAST_SHEET) * SHEET_STORMS) as u32;
    first..first + SHEET_STORMS as u32
}

/// The sheet some turns away.
pub fn turned(sheet: usize, by: isize) -> usize {
    sheet.saturating_add_signed(by).min(LAST_SHEET)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::read_phrase;
    use crate::tuning::Tuning;

    #[test]
    fn a_small_storm_keeps_its_size_among_large_ones() {
        let [small, large] = [208, 18974].map(|seed| Tuning::default().storm(seed));
        assert_eq!(extent([&small]), (12.0, 4.0));
        assert_eq!(extent([&small, &large]).0, large.summary().duration_minutes);
        assert_eq!(with_fate(length(&small), &small, Tuning::default().parts()), "12 min");
    }

    #[test]
    fn a_found_storm_gives_the_amount_that_was_asked_about() {
        let plan = Tuning::default().plan();
        let second = |phrase| second_figure(&plan, &read_phrase(plan.shown(), phrase).unwrap());
        assert_eq!(second("20 to 25 minutes, lethal, peak intensity over 3"), Metric::PeakIntensity);
        assert_eq!(second("20 to 25 minutes"), Metric::PeakSurgeMetres);
    }

    #[test]
    fn the_example_of_a_search_is_understood_in_any_game() {
        for plan in crate::tuning::PRESETS.iter().map(|preset| preset.tuning().plan()) {
            assert!(read_phrase(plan.shown(), &search_example(&plan)).is_ok_and(|asked| asked.len() > 1));
        }
    }

    #[test]
    fn sheets_end_at_both_ends() {
        assert_eq!(sheet_seeds(turned(0, -1)), 0..20);
        assert_eq!(sheet_seeds(usize::MAX), 2_000_000..2_000_020);
    }
}
