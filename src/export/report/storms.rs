//! The part of the report that tells of one kind's storms.

use super::{escape, figure, table};
use crate::export::chart;
use crate::notation::Caption;
use crate::plan::{KindPlan, Plan, Roster};
use crate::population::{DEFAULT_STORMS, Distribution, PopulationFigures};
use crate::statistics::Estimate;
use crate::storm::Metric;

const ONLY_AFTER: &str = "Bars are the storms after, in per cent.";

/// A kind's storms, beside the baseline's of the same kind if it has that.
pub fn section(kind: KindPlan<'_>, baseline: &Plan) -> String {
    let was = baseline.kind(&kind.key);
    let figures = PopulationFigures::of_kinds(kind, was, DEFAULT_STORMS);
    let title = kind.name_among_several().map(|name| format!(": {}", escape(&name))).unwrap_or_default();
    let histograms: String =
        figures.amounts.iter().filter(|amount| is_charted(amount)).map(histogram).collect();
    let rows = outcomes(&figures, &kind.plan.roster);
    let is_unchanged = was.is_some() && rows.iter().all(|row| is_same(row));
    let (opening, key) = match was {
        Some(_) if is_unchanged => {
            ("<p>None of these storms' figures has changed.</p>".to_owned(), ONLY_AFTER)
        }
        Some(_) => (String::new(), "Bars are the storms after, in per cent; the line is the storms before."),
        None => (
            format!(
                "<p>There was no kind “{}” before, so there is nothing to compare it with.</p>",
                escape(&kind.label)
            ),
            ONLY_AFTER,
        ),
    };
    format!(
        r#"<h2>What storms do now{title}</h2>{opening}
<div class="charts pair">{bands}</div>
<p><small>The line is the median storm. The bands hold the middle half and the middle 90% of storms.</small></p>
<div class="charts">{histograms}</div>
<p><small>{key}</small></p>
{outcomes}"#,
        bands = bands(kind, was.filter(|_| !is_unchanged), &figures),
        outcomes = outcome_tables(rows),
    )
}

fn is_same(row: &[String]) -> bool {
    row.last().is_some_and(|change| change == "same")
}

/// The figures that have changed, before and after, and then the others once.
fn outcome_tables(rows: Vec<Vec<String>>) -> String {
    let (same, changed): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| is_same(row));
    let once = |row: Vec<String>| [0, 2, 3].map(|column| row[column].clone()).into();
    let parts = [
        (&["Outcome", "Before", "After", "95% interval", "Change"][..], changed),
        (&["Unchanged", "Before and after", "95% interval"], same.into_iter().map(once).collect()),
    ];
    parts.into_iter().filter(|(_, rows)| !rows.is_empty()).map(|(header, rows)| table(header, rows)).collect()
}

fn bands(kind: KindPlan<'_>, was: Option<KindPlan<'_>>, figures: &PopulationFigures) -> String {
    let durations = figures.amount(Metric::DurationMinutes);
    let spreads = durations.into_iter().flat_map(|amount| [amount.now, amount.baseline]).flatten();
    let minutes = spreads.fold(1.0, |most, spread| spread.p95.value.max(most));
    let sides = was.map(|was| ("Intensity before", was)).into_iter().chain([("Intensity after", kind)]);
    let (captions, kinds): (Vec<&str>, Vec<KindPlan<'_>>) = sides.unzip();
    captions
        .into_iter()
        .zip(chart::bands(&kinds, minutes))
        .map(|(caption, svg)| figure(caption, &svg))
        .collect()
}

/// The figures that both sides have, and then those that are new.
fn outcomes(figures: &PopulationFigures, roster: &Roster) -> Vec<Vec<String>> {
    let error = |caption: &Caption, estimate: Estimate| format!("± {}", caption.text(estimate.error()));
    let compared = figures.comparisons().into_iter().map(|row| {
        let [before, after] = [row.before, row.after].map(|estimate| row.caption.text(estimate.value));
        vec![row.name.clone(), before, after, error(&row.caption, row.after), row.change()]
    });
    let new = |metric: Metric, statistic: &str, now: Estimate| {
        let caption = metric.caption(roster);
        let name = format!("{}{statistic}", caption.label);
        vec![name, "none".to_owned(), caption.text(now.value), error(&caption, now), String::new()]
    };
    let new_amounts = figures
        .amounts
        .iter()
        .filter(|amount| amount.baseline.is_none())
        .filter_map(|amount| Some(new(amount.metric, ", median", amount.now?.p50)));
    let new_flags = figures.flag_shares().filter(|_| figures.baseline_outcomes.is_none());
    let new_flags = new_flags.map(|(flag, share)| new(flag, "", share));
    compared.chain(new_amounts).chain(new_flags).collect()
}

/// An own channel that every storm leaves alike, as the lowest snow depth is, makes no picture.
fn is_charted(amount: &Distribution) -> bool {
    let varies = amount.now.is_some_and(|spread| spread.p5.value != spread.p95.value);
    amount.metric.declared().is_charted || (amount.metric.own_channel().is_some() && varies)
}

fn histogram(distribution: &Distribution) -> String {
    let Distribution { caption, bins, and_over, .. } = distribution;
    let name = format!("{}, {}", caption.label, caption.unit);
    let tail = if *and_over {
        format!(" (last bar: {})", distribution.bin_name(bins.len() - 1))
    } else {
        String::new()
    };
    figure(&format!("{}{tail}", name.trim_end_matches(", ")), &chart::histogram(distribution, DEFAULT_STORMS))
}
