//! How one amount is spread over a population, and over its baseline.

use serde::{Deserialize, Serialize};

use super::{Group, NO_VALUE, with_values};
use crate::notation::{Caption, from_to, only_value};
use crate::plan::{MAX_TICKS, Plan};
use crate::scale::{Span, round_step};
use crate::statistics::{BinEdges, Estimate, Statistics};
use crate::storm::Metric;

/// A histogram has at most about this many bins.
const MOST_BINS: f64 = 48.0;

/// A bar of a histogram.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bin {
    /// The tuning's storms in it.
    pub now: Group,
    /// The baseline's storms in it.
    pub baseline: Group,
}

/// One amount's statistics and histogram. The baseline shares the bins, so that the two can be overlaid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Distribution {
    /// The amount.
    pub metric: Metric,
    /// Its name and unit.
    pub caption: Caption,
    /// The tuning's statistics, if any of its storms has a value.
    pub now: Option<Statistics>,
    /// The baseline's statistics, if one is pinned.
    pub baseline: Option<Statistics>,
    /// Where the bins lie. They begin at 0, but for an own channel's.
    pub edges: BinEdges,
    /// The bins, up to the last that holds a storm.
    pub bins: Vec<Bin>,
    /// Whether the last bin also holds all that lies beyond it: a tail that would squeeze the rest into a corner.
    pub and_over: bool,
    /// The value, if every storm's reads the same, the baseline's too. There is then no shape to draw.
    pub constant: Option<f64>,
}

impl Distribution {
    /// Measures the column of an amount, for the storms from `first_seed` on.
    pub fn of(metric: Metric, plan: &Plan, first_seed: u32, now: &[f64], baseline: Option<&[f64]>) -> Self {
        let columns = [now, baseline.unwrap_or_default()];
        let kept = columns.map(with_values);
        let values = kept.each_ref().map(|values| &**values);
        let (least, most) = extremes(values);
        let (edges, last, and_over) = match metric.own_channel() {
            Some(_) => bins_around((least, most)),
            None => bins_from_zero(metric, plan.tick_minutes, values, most.max(0.0)),
        };
        let mut bins = vec![Bin::default(); last + 1];
        let mut count = |column: &[f64], side: fn(&mut Bin) -> &mut Group| {
            for (&value, seed) in column.iter().zip(first_seed..).filter(|(value, _)| **value != NO_VALUE) {
                side(&mut bins[edges.index_of(value).min(last)]).add(seed);
            }
        };
        count(columns[0], |bin| &mut bin.now);
        count(columns[1], |bin| &mut bin.baseline);
        let [now, baseline] = values.map(Statistics::of_many);
        let caption = metric.caption(&plan.roster);
        let constant = now.map(|_| least).filter(|_| caption.text(least) == caption.text(most));
        Self { metric, caption, now, baseline, edges, bins, and_over, constant }
    }

    /// From the start of a bin up to the start of the next.
    pub fn span(&self, bin: usize) -> Span {
        self.edges.span(bin)
    }

    /// Whether a bin is the one that gathers the tail.
    pub fn is_open_ended(&self, bin: usize) -> bool {
        self.and_over && bin + 1 == self.bins.len()
    }

    /// What a bin holds, such as "95% to 100%" or "180 min and over".
    pub fn bin_name(&self, bin: usize) -> String {
        let (from, to) = self.span(bin);
        if self.is_open_ended(bin) {
            format!("{} and over", self.caption.text(from))
        } else {
            from_to(self.caption.text(from), &self.caption.text(to))
        }
    }

    /// What stands in place of the bars of a constant, such as "Always 0 cm".
    pub fn constant_text(&self, storms: u32) -> Option<String> {
        Some(only_value(&self.caption.text(self.constant?), self.now?.count == storms as usize))
    }

    /// The most storms in any bin, of the tuning or the baseline.
    pub fn tallest(&self) -> u32 {
        self.bins.iter().map(|bin| bin.now.count.max(bin.baseline.count)).max().unwrap_or(0)
    }
}

/// The bins of a built-in amount, the index of the last, and whether that gathers a tail.
fn bins_from_zero(
    metric: Metric,
    tick_minutes: f64,
    [now, before]: [&[f64]; 2],
    most: f64,
) -> (BinEdges, usize, bool) {
    let ceiling = if metric.counts_ticks() { f64::from(MAX_TICKS) * tick_minutes } else { f64::INFINITY };
    let bulk = end_of_bulk(now, ceiling).max(end_of_bulk(before, ceiling));
    // A short tail is better seen than gathered.
    let and_over = bulk > 0.0 && most > 1.5 * bulk;
    let end = if and_over { bulk } else { most };
    // A bin that held now two ticks and now three would draw a comb that isn't in the storms.
    let width = if metric.counts_ticks() {
        (end / tick_minutes / MOST_BINS).ceil().max(1.0) * tick_minutes
    } else {
        round_step(end.max(0.01) / MOST_BINS)
    };
    let edges = BinEdges { start: 0.0, width };
    // A value at the metric's limit belongs to the bin that ends there.
    let last = edges.index_of(metric.limit().map_or(end, |limit| end.min(limit - width / 2.0)));
    (edges, last, and_over && edges.index_of(most) > last)
}

/// The bins of an own channel, whose values are bounded but may lie anywhere, and the index of the last.
fn bins_around((least, most): Span) -> (BinEdges, usize, bool) {
    let width = round_step((most - least).max(most.abs() / 100.0).max(0.01) / MOST_BINS);
    let edges = BinEdges { start: (least / width).floor() * width, width };
    (edges, edges.index_of(most), false)
}

/// The least and the most of some values.
fn extremes(values: [&[f64]; 2]) -> Span {
    let widen = |(least, most): Span, &value: &f64| {
        (if value < least { value } else { least }, if value > most { value } else { most })
    };
    values.into_iter().flatten().fold((f64::MAX, f64::MIN), widen)
}

/// How far an axis must go to show the shape of most values: well past the upper quartile, and past nine in
/// ten. Zeros and the storms that were stopped at `ceiling` are heaps of their own, and have no say.
fn end_of_bulk(values: &[f64], ceiling: f64) -> f64 {
    // The first few are enough, and keep the bins still while more storms arrive.
    const SAMPLE: usize = 2000;
    let mut sample: Vec<f64> =
        values.iter().take(SAMPLE).copied().filter(|&value| value > 0.0 && value < ceiling).collect();
    if sample.is_empty() {
        return 0.0;
    }
    let [quartile, most] = Estimate::percentiles(&mut sample, [75.0, 90.0]);
    (3.0 * quartile.value).max(most.value)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn last_bin(metric: Metric, now: &[f64], baseline: Option<&[f64]>) -> (String, u32) {
        let mut plan = crate::Tuning::default().plan();
        plan.tick_minutes = 0.5;
        let distribution = Distribution::of(metric, &plan, 0, now, baseline);
        let last = distribution.bins.len() - 1;
        (distribution.bin_name(last), distribution.bins[last].now.count)
    }

    #[test]
    fn bins_end_at_the_limit() {
        assert_eq!(last_bin(Metric::StrikeRisk, &[0.0, 0.97, 1.0], None), ("95% to 100%".to_owned(), 2));
        assert_eq!(last_bin(Metric::LowestComfort, &[40.0, 100.0], None), ("95 to 100".to_owned(), 1));
    }

    #[test]
    fn a_constant_is_said_in_words_unless_the_baseline_differs() {
        let plan = crate::Tuning::default().plan();
        let words = |now: &[f64], baseline: Option<&[f64]>| {
            Distribution::of(Metric::PeakSurgeMetres, &plan, 0, now, baseline).constant_text(2)
        };
        assert_eq!(words(&[0.0, 0.0001], None).as_deref(), Some("Always 0 m"));
        assert_eq!(words(&[2.0, NO_VALUE], Some(&[2.0, 2.0])).as_deref(), Some("2 m, or none"));
        assert_eq!(words(&[2.0, 2.0], Some(&[3.0, 3.0])), None);
        assert_eq!([words(&[0.0, 0.01], None), words(&[NO_VALUE], None)], [None, None]);
    }

    #[test]
    fn a_long_tail_is_gathered_into_one_bin() {
        let durations = [vec![48.0; 95], vec![400.0; 5], vec![1000.0; 40]].concat();
        assert_eq!(last_bin(Metric::DurationMinutes, &durations, None), ("144 min and over".to_owned(), 45));
    }

    #[test]
    fn a_baseline_of_longer_storms_is_no_tail() {
        let last = last_bin(Metric::DurationMinutes, &[10.0; 20], Some(&[96.0; 20]));
        assert_eq!(last, ("96 min to 98 min".to_owned(), 0));
    }
}
