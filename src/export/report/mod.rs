//! The story of a retune, for a lead: self-contained HTML that prints well.

mod review;

use html_escape::encode_quoted_attribute as escape;

use super::chart;
use crate::analysis::{PlayChange, TargetResult, check, measured_like, play_changes};
use crate::notation::{grouped, rounded};
use crate::plan::{KindPlan, Plan};
use crate::population::{DEFAULT_STORMS, Distribution, PopulationFigures};
use crate::storm::Metric;
use crate::tuning::{Link, Review, Target};

const CHARTED: [Metric; 3] = [Metric::DurationMinutes, Metric::PeakIntensity, Metric::PeakSurgeMetres];

/// Compares a link's tuning with its baseline or, if none is pinned, with the defaults. `base` is where
/// the notebook is hosted.
pub fn html(link: &Link, review: &Review, base: &str) -> String {
    let after = &link.tuning;
    let before = measured_like(&link.baseline.clone().unwrap_or_default(), after);
    let (plan, plan_before) = (after.plan(), before.plan());
    let against = if link.baseline.is_some() { "the pinned baseline" } else { "the default tuning" };

    let changes =
        after.changes_from(&before).into_iter().map(|change| vec![change.label, change.before, change.after]);
    let [were, are] = [&before, after].map(|tuning| check(tuning, 0..DEFAULT_STORMS, &|_| {}));
    let targets = after.targets.iter().zip(were.iter().zip(&are)).map(|(target, (was, is))| {
        let was = if was.count == 0 && is.count > 0 { "none".to_owned() } else { result(target, was) };
        vec![target.name_in(after), target.bounds(), was, result(target, is)]
    });

    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{name} · Stormbook report</title>
<style>{style}</style>
<main>
<h1>{name}</h1>
<p><small>Stormbook report. Before is {against}; both were run on the same {storms} seeds, and play is measured over {hours} h in both.</small></p>
<p>{notes}</p>
{snapshots}
<h2>Targets</h2>
{targets}
<h2>What was changed</h2>
{changes}
{storms_of_kinds}
{stars}
{side_by_side}
{play}
{link}
</main>
</html>
"#,
        name = escape(&after.name),
        style = include_str!("report.css"),
        storms = grouped(DEFAULT_STORMS),
        snapshots = review::snapshots(review, link),
        stars = review::stars(review, &plan, &plan_before),
        side_by_side = review::side_by_side(review, after),
        notes = escape(&after.notes),
        targets = table(&["Target", "Wanted", "Before", "After"], targets.collect()),
        changes = table(&["Value", "Before", "After"], changes.collect()),
        storms_of_kinds = plan.kinds().map(|kind| storms_section(kind, &plan_before)).collect::<String>(),
        hours = rounded(after.timeline.hours),
        play = play_section(&play_changes(&before, after)),
        link = link_paragraph(&link.on(base)),
    )
}

fn result(target: &Target, reading: &TargetResult) -> String {
    let breach = reading.breach.map(|breach| format!(": {}", breach.words(target))).unwrap_or_default();
    format!("{} ({}){breach}", reading.figure(), reading.verdict.words())
}

/// One kind's storms, beside the baseline's of the same kind or, if it has none, those that it has on show.
fn storms_section(kind: KindPlan<'_>, baseline: &Plan) -> String {
    let was = baseline.counterpart(&kind.key);
    let figures = PopulationFigures::of_kinds(kind, Some(was), DEFAULT_STORMS);
    let outcomes = figures.comparisons().into_iter().map(|row| {
        let [before, after, error] =
            [row.before.value, row.after.value, row.after.error()].map(|value| row.metric.text(value));
        vec![row.name.clone(), before, after, format!("± {error}"), row.change()]
    });
    let new_outcomes =
        figures.amounts.iter().filter(|amount| amount.baseline.is_none()).filter_map(|amount| {
            let (metric, median) = (amount.metric, amount.now?.p50);
            let error = format!("± {}", metric.text(median.error()));
            Some(vec![
                format!("{}, median", metric.label()),
                "none".to_owned(),
                metric.text(median.value),
                error,
                String::new(),
            ])
        });
    // An own channel that every storm leaves alike, as the lowest snow depth is, makes no picture.
    let is_charted = |amount: &&Distribution| {
        let varies = amount.now.is_some_and(|spread| spread.p5.value != spread.p95.value);
        CHARTED.contains(&amount.metric) || (amount.metric.own_channel().is_some() && varies)
    };
    let lengths = figures
        .amount(&Metric::DurationMinutes.key())
        .into_iter()
        .flat_map(|amount| [amount.now, amount.baseline]);
    let [bands_before, bands_after] =
        chart::bands([was, kind], lengths.flatten().fold(1.0, |most, spread| spread.p95.value.max(most)));
    let title =
        if kind.plan.kinds().len() > 1 { format!(": {}", escape(&kind.label)) } else { String::new() };
    let stand_in = if was.key == kind.key {
        String::new()
    } else {
        format!(", which are of the kind {}", escape(&was.label))
    };
    format!(
        r#"<h2>What storms do now{title}</h2>
<div class="charts pair">{}{}</div>
<p><small>The line is the median storm. The bands hold the middle half and the middle 90% of storms.</small></p>
<div class="charts">{}</div>
<p><small>Bars are the storms after, in per cent; the line is the storms before{stand_in}.</small></p>
{}"#,
        figure("Intensity before", &bands_before),
        figure("Intensity after", &bands_after),
        figures.amounts.iter().filter(is_charted).map(histogram).collect::<String>(),
        table(
            &["Outcome", "Before", "After", "95% interval", "Change"],
            outcomes.chain(new_outcomes).collect()
        ),
    )
}

fn play_section(changes: &[PlayChange]) -> String {
    if changes.is_empty() {
        return String::new();
    }
    let row = |change: &PlayChange| {
        let PlayChange { before, after } = change;
        let error = after.estimate.map(|estimate| format!("± {}", after.measure.text(estimate.error())));
        vec![change.name(), before.figure(), after.figure(), error.unwrap_or_default(), change.change()]
    };
    let header = ["Figure", "Before", "After", "95% interval", "Change"];
    format!("<h2>What changed in hours of play</h2>\n{}", table(&header, changes.iter().map(row).collect()))
}

/// A link holds the notes, and can be pages long, so only its site is written out.
fn link_paragraph(address: &str) -> String {
    let is_safe = ["http://", "https://", "file://"].iter().any(|scheme| address.starts_with(scheme));
    let site = address.split('#').next().unwrap_or_default();
    format!(
        r#"<p class="open"><a href="{}">Open this tuning in Stormbook</a> <small>at {}</small></p>"#,
        escape(if is_safe { address } else { "" }),
        escape(site),
    )
}

fn table(header: &[&str], rows: Vec<Vec<String>>) -> String {
    if rows.is_empty() {
        return "<p>None.</p>".to_owned();
    }
    let header: String = header.iter().map(|name| format!("<th>{}</th>", escape(name))).collect();
    let row = |cells: &Vec<String>| {
        format!(
            "<tr>{}</tr>\n",
            cells.iter().map(|cell| format!("<td>{}</td>", escape(cell))).collect::<String>()
        )
    };
    format!(
        "<table><thead><tr>{header}</tr></thead><tbody>\n{}</tbody></table>",
        rows.iter().map(row).collect::<String>()
    )
}

/// A picture under its caption, which is text.
fn figure(caption: &str, svg: &str) -> String {
    let caption = escape(caption);
    format!(
        r#"<figure><figcaption>{caption}</figcaption><div role="img" aria-label="{caption}">{svg}</div></figure>"#
    )
}

fn histogram(distribution: &Distribution) -> String {
    let Distribution { metric, bins, and_over, .. } = distribution;
    let name = format!("{}, {}", metric.label(), metric.unit());
    let tail = if *and_over {
        format!(" (last bar: {})", distribution.bin_name(bins.len() - 1))
    } else {
        String::new()
    };
    figure(&format!("{}{tail}", name.trim_end_matches(", ")), &chart::histogram(distribution, DEFAULT_STORMS))
}
