//! One figure of many worlds, in words.

use crate::notation::{FigureText, counted};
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
        format!(" · usually {} to {}", metric.brief(spread.p5.value), metric.brief(spread.p95.value))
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

/// The labels under a histogram. Those of a count, or of yes and no, are only at whole numbers.
pub fn ticks(metric: Metric, across: Scale) -> Vec<(f64, String)> {
    let mut ticks = if metric.is_flag() { vec![0.0, 1.0] } else { across.ticks(36.0) };
    ticks.retain(|tick| !metric.is_count() || tick.fract() == 0.0);
    let mut labels: Vec<_> = ticks.into_iter().map(|tick| (tick, of_one_world(metric, tick))).collect();
    labels.dedup_by(|one, other| one.1 == other.1);
    labels
}

/// What one bar of the histogram holds.
pub fn bar_text(metric: Metric, &Bar { span: (from, to), timelines, .. }: &Bar) -> String {
    let inset = if metric.is_count() || metric.is_flag() { 0.5 } else { 0.0 };
    let [from, to] = [from + inset, to - inset].map(|value| of_one_world(metric, value));
    let values = if inset > 0.0 && from == to { from } else { format!("{from} to {to}") };
    format!("{values}: {}", counted(timelines, "world", "worlds"))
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
        assert_eq!(usual_range(METRIC, Some(1.5), spread, 0.0), "Here 1.5 · usually 2 to 2");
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
        let bar = Bar { span: (0.5, 1.5), timelines: 3, example: (1.0, 7) };
        assert_eq!([bar_text(at_end, &bar), bar_text(count, &bar)], ["yes: 3 worlds", "1: 3 worlds"]);
    }

    #[test]
    fn a_bar_counts_its_worlds() {
        let text = |timelines| bar_text(METRIC, &Bar { span: (1.0, 1.5), timelines, example: (1.2, 7) });
        assert_eq!([text(1), text(1200)], ["1 to 1.5: 1 world", "1 to 1.5: 1,200 worlds"]);
    }
}
