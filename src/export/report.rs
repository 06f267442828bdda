//! A retune on one page, for a lead: self-contained HTML that prints well.

use html_escape::encode_quoted_attribute as escape;

use crate::analysis::check;
use crate::notation::grouped;
use crate::population::{Bin, DEFAULT_STORMS, Distribution, Survey};
use crate::scale::Scale;
use crate::storm::Metric;
use crate::tuning::{Link, Tuning};

const CHARTED: [Metric; 3] = [Metric::DurationMinutes, Metric::PeakIntensity, Metric::PeakSurgeMetres];

/// Compares a link's tuning with its baseline or, if none is pinned, with the defaults. `base` is where
/// the notebook is hosted.
pub fn html(link: &Link, base: &str) -> String {
    let after = &link.tuning;
    let before = Tuning { targets: after.targets.clone(), ..link.baseline.clone().unwrap_or_default() };
    let survey = Survey::of_models(after.model(), Some(before.model()), DEFAULT_STORMS);
    let against = if link.baseline.is_some() { "the pinned baseline" } else { "the default tuning" };

    let changes =
        after.changes_from(&before).into_iter().map(|change| vec![change.label, change.before, change.after]);
    let outcomes = survey.comparisons().into_iter().map(|row| {
        let [before, after, error] =
            [row.before.value, row.after.value, row.after.error()].map(|value| row.metric.text(value));
        vec![row.name.clone(), before, after, format!("± {error}"), row.change()]
    });
    let [were, are] = [&before, after].map(|tuning| check(tuning, 0..DEFAULT_STORMS, &|_| {}));
    let targets = after.targets.iter().zip(were.iter().zip(&are)).map(|(target, (was, is))| {
        let results = [was, is].map(|reading| format!("{} ({})", reading.figure(), reading.verdict.words()));
        [target.name(), target.bounds()].into_iter().chain(results).collect()
    });
    let address = link.on(base);
    let is_safe = ["http://", "https://", "file://"].iter().any(|scheme| address.starts_with(scheme));

    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{name} · Stormbook report</title>
<style>{style}</style>
<main>
<h1>{name}</h1>
<p><small>Stormbook report. Before is {against}; both were run on the same {storms} seeds.</small></p>
<p>{notes}</p>
<h2>Targets</h2>
{targets}
<h2>What was changed</h2>
{changes}
<h2>What storms do now</h2>
<div class="charts">{charts}</div>
<p><small>Bars are the storms after; the line is the storms before.</small></p>
{outcomes}
<h2>Open it</h2>
<p><a href="{href}">{address}</a></p>
</main>
</html>
"#,
        name = escape(&after.name),
        style = include_str!("report.css"),
        storms = grouped(DEFAULT_STORMS),
        notes = escape(&after.notes),
        targets = table(&["Target", "Wanted", "Before", "After"], targets.collect()),
        changes = table(&["Value", "Before", "After"], changes.collect()),
        charts = CHARTED.map(|metric| chart(&survey.amounts[metric as usize])).concat(),
        outcomes = table(&["Outcome", "Before", "After", "95% interval", "Change"], outcomes.collect()),
        href = escape(if is_safe { address.as_str() } else { "" }),
        address = escape(&address),
    )
}

fn table(header: &[&str], rows: Vec<Vec<String>>) -> String {
    if rows.is_empty() {
        return "<p>None.</p>".to_owned();
    }
    let header: String = header.iter().map(|name| format!("<th>{name}</th>")).collect();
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

fn chart(distribution: &Distribution) -> String {
    let Distribution { metric, bins, .. } = distribution;
    let x = Scale { data: (0.0, distribution.span(bins.len() - 1).1), screen: (6.0, 212.0) };
    let y = Scale { data: (0.0, distribution.tallest().into()), screen: (76.0, 4.0) };
    let outline = |count: fn(&Bin) -> u32| {
        let step = |(index, bin)| {
            format!("V{:.1}H{:.1}", y.to_screen(count(bin).into()), x.to_screen(distribution.span(index).1))
        };
        format!("M6 76{}V76", bins.iter().enumerate().map(step).collect::<String>())
    };
    let tick = |tick: f64| {
        format!(r#"<text x="{:.1}" y="88" text-anchor="middle">{tick}</text>"#, x.to_screen(tick))
    };
    let title = format!("{}, {}", metric.label(), metric.unit());
    let title = title.trim_end_matches(", ");
    format!(
        r##"<figure><figcaption>{title}</figcaption><svg viewBox="0 0 220 92" role="img" aria-label="Histogram: {title}">
<path d="{}" fill="#8fabe6"/><path d="{}" fill="none" stroke="#171b23"/>{}</svg></figure>"##,
        outline(|bin| bin.now.count),
        outline(|bin| bin.baseline.count),
        x.ticks(30.0).into_iter().map(tick).collect::<String>(),
    )
}
