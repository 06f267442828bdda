//! One figure of many worlds, in words.

use crate::notation::{FigureText, counted, from_to, only_value, plain, tidy};
use crate::scale::Scale;
use crate::statistics::Statistics;
use crate::timeline::{Bar, Metric};

/// The mean with its error, and the baseline's if there is one. Some figures have no spread in worlds without danger.
pub fn mean_figure(metric: Metric, spread: Option<Statistics>, baseline: Option<Statistics>) -> FigureText {
    let was = baseline.map(|was| format!(" · was {}", metric.brief(was.mean.value))).unwrap_or_default();
    let Some(Statistics { mean, .. }) = spread else {
        return FigureText::without_value(metric.declared().if_none, was);
    };
    // Rounded up, so that it never claims to be exact.
    let error = (mean.error() * 1000.0).ceil() / 1000.0;
    let of_what = if metric.is_flag() { "of sessions " } else { "" };
    FigureText::new(mean.value, metric.text(mean.value), format!("{of_what}± {}{was}", metric.brief(error)))
}

/// The world on show among the others, and the share of them that the mean leaves out for having no value.
pub fn usual_range(metric: Metric, own: Option<f64>, spread: Option<Statistics>, without: f64) -> String {
    let here = own.map_or("none".to_owned(), |value| of_one_world(metric, value));
    let usual = |spread: Statistics| {
        format!(" · usually {}", from_to(metric.brief(spread.p5.value), &metric.brief(spread.p95.value)))
    };
    let left_out =
        (without >= 0.005 && spread.is_some()).then(|| format!(" · none in {:.0}%", 100.0 * without));
    let usual = spread.filter(|_| !metric.is_flag()).map(usual);
    format!("Here {here}{}{}", usual.unwrap_or_default(), left_out.unwrap_or_default())
}

fn of_one_world(metric: Metric, value: f64) -> String {
    match metric.is_flag() {
        true => if value > 0.5 { "yes" } else { "no" }.to_owned(),
        false => metric.brief(value),
    }
}

/// The labels under a histogram. Each is at a value that the figure could have, and that its text gives exactly.
pub fn ticks(metric: Metric, across: Scale) -> Vec<(f64, String)> {
    let ticks = if metric.is_flag() { vec![0.0, 1.0] } else { across.ticks(36.0) };
    let is_possible =
        |tick: &f64| (!metric.is_count() || tick.fract() == 0.0) && (!metric.is_stepped() || *tick >= 0.0);
    let is_exact = |&tick: &f64| {
        let shown = if metric.is_fraction() { tidy(100.0 * tick) } else { tick };
        metric.brief(tick).trim_end_matches('%') == plain(shown)
    };
    ticks
        .into_iter()
        .filter(is_possible)
        .filter(is_exact)
        .map(|tick| (tick, of_one_world(metric, tick)))
        .collect()
}

/// What one bar of the histogram holds. That of a count or a rate reaches past its values on both sides.
pub fn bar_text(metric: Metric, bar: &Bar) -> String {
    let (from, to) = if metric.is_stepped() { bar.extremes } else { bar.span };
    let values = from_to(of_one_world(metric, from), &of_one_world(metric, to));
    format!("{values}: {}", counted(bar.timelines, "world", "worlds"))
}

/// What stands in place of the bars if every world's value reads the same. Yes and no keep theirs.
pub fn constant_text(metric: Metric, bars: &[Bar], worlds: u32) -> Option<String> {
    let (least, most) = (metric.text(bars.first()?.extremes.0), metric.text(bars.last()?.extremes.1));
    let all_have_it = bars.iter().map(|bar| bar.timelines).sum::<usize>() == worlds as usize;
    (least == most && !metric.is_flag()).then(|| only_value(&least, all_have_it))
}

#[cfg(test)]
mod tests {
    use super::*;

    const METRIC: Metric = Metric::StormsPerHour;

    #[test]
    fn an_error_is_never_shown_as_zero() {
        let spread = Statistics::of(vec![2.0, 2.00001]);
        let figure = mean_figure(METRIC, spread, Statistics::of(vec![3.0, 3.0]));
        assert_eq!(figure.note, "± 0.001 · was 3");
        assert_eq!(usual_range(METRIC, Some(1.5), spread, 0.0), "Here 1.5 · usually 2");
        assert_eq!(mean_figure(Metric::WarningMinutes, None, None).text, "no danger");
    }

    #[test]
    fn yes_or_no_counts_and_missing_values_read_as_such() {
        use crate::timeline::StateFigure::{AtEnd, Count, First};
        let [at_end, count, first] =
            [AtEnd, Count, First].map(|of| Metric::OfState(of, crate::param::Key::new("wet")));
        let spread = Statistics::of(vec![0.0, 1.0]);
        assert!(mean_figure(at_end, spread, None).note.starts_with("of sessions"));
        assert_eq!(usual_range(at_end, Some(1.0), spread, 0.0), "Here yes");
        assert_eq!(usual_range(first, None, spread, 0.7), "Here none · usually 0 to 1 · none in 70%");
        let bar = Bar { span: (0.5, 1.5), extremes: (1.0, 1.0), timelines: 3, example: (1.0, 7) };
        assert_eq!([bar_text(at_end, &bar), bar_text(count, &bar)], ["yes: 3 worlds", "1: 3 worlds"]);
    }

    #[test]
    fn a_rate_in_half_an_hour_has_no_negative_bar_or_tick_and_no_storms_are_said_in_words() {
        let none = Bar { span: (-1.0, 1.0), extremes: (0.0, 0.0), timelines: 9, example: (0.0, 7) };
        let one = Bar { span: (1.0, 3.0), extremes: (2.0, 2.0), ..none };
        assert_eq!(bar_text(METRIC, &none), "0: 9 worlds");
        assert_eq!(labels(METRIC, (-1.0, 3.0)), ["0", "1", "2", "3"]);
        assert_eq!(constant_text(METRIC, &[none], 9).as_deref(), Some("Always 0 per hour"));
        assert_eq!(constant_text(METRIC, &[one], 100).as_deref(), Some("2 per hour, or none"));
        assert_eq!([constant_text(METRIC, &[none, one], 18), constant_text(METRIC, &[], 9)], [None, None]);
    }

    fn labels(metric: Metric, data: (f64, f64)) -> Vec<String> {
        ticks(metric, Scale { data, screen: (0.0, 200.0) }).into_iter().map(|(_, text)| text).collect()
    }

    #[test]
    fn a_tick_is_never_rounded_into_another() {
        assert_eq!(labels(Metric::WorstMinute, (100.0, 102.0)), ["100", "101", "102"]);
        assert_eq!(labels(Metric::WorstMinute, (0.0, 0.0004)), ["0"]);
        assert_eq!(labels(Metric::StormCount, (-0.5, 1.5)), ["0", "1"]);
    }

    #[test]
    fn a_bar_counts_its_worlds() {
        let text = |timelines| {
            bar_text(METRIC, &Bar { span: (0.9, 1.6), extremes: (1.0, 1.5), timelines, example: (1.2, 7) })
        };
        assert_eq!([text(1), text(1200)], ["1 to 1.5: 1 world", "1 to 1.5: 1,200 worlds"]);
    }
}
