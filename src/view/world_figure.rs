//! One figure of many worlds, in words.

use crate::notation::{FigureText, counted};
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
    FigureText::new(mean.value, metric.text(mean.value), format!("± {}{was}", metric.brief(error)))
}

/// The world on show among the others.
pub fn usual_range(metric: Metric, own: Option<f64>, spread: Option<Statistics>) -> String {
    let here = own.map_or("none".to_owned(), |value| metric.brief(value));
    let usual = |spread: Statistics| {
        format!(" · usually {} to {}", metric.brief(spread.p5.value), metric.brief(spread.p95.value))
    };
    format!("Here {here}{}", spread.map(usual).unwrap_or_default())
}

/// What one bar of the histogram holds.
pub fn bar_text(metric: Metric, &Bar { span: (from, to), timelines, .. }: &Bar) -> String {
    format!("{} to {}: {}", metric.brief(from), metric.brief(to), counted(timelines, "world", "worlds"))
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
        assert_eq!(usual_range(METRIC, Some(1.5), spread), "Here 1.5 · usually 2 to 2");
        assert_eq!(mean_figure(Metric::WarningMinutes, None, None).text, "no danger");
    }

    #[test]
    fn a_bar_counts_its_worlds() {
        let text = |timelines| bar_text(METRIC, &Bar { span: (1.0, 1.5), timelines, example: (1.2, 7) });
        assert_eq!([text(1), text(1200)], ["1 to 1.5: 1 world", "1 to 1.5: 1,200 worlds"]);
    }
}
