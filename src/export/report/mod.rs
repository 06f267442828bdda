//! The story of a retune, for a lead: self-contained HTML that prints well.

mod areas;
mod day;
mod review;
mod storms;

use html_escape::encode_quoted_attribute as escape;

use crate::analysis::{
    PlaceChanges, PlayChange, TargetResult, check, measured_like, play_changes, reading_in_words,
};
use crate::notation::{duration, grouped};
use crate::population::DEFAULT_STORMS;
use crate::tuning::edit::scales;
use crate::tuning::{Link, Review, Target, Tuning};

/// What a report compares its tuning with.
struct Before {
    tuning: Tuning,
    /// As it stands in a sentence.
    name: String,
}

impl Before {
    fn of(link: &Link, review: &Review) -> Self {
        let pinned =
            link.baseline.clone().map(|tuning| Self { tuning, name: "the pinned baseline".to_owned() });
        let first_snapshot = || {
            let snapshot = review.snapshots.first()?;
            Some(Self {
                tuning: snapshot.tuning().ok()?,
                name: format!("the first snapshot, “{}”", snapshot.label()),
            })
        };
        let defaults = || Self { tuning: Tuning::default(), name: "the default tuning".to_owned() };
        pinned.or_else(first_snapshot).unwrap_or_else(defaults)
    }
}

/// Compares a link's tuning with its baseline or, if none is pinned, with the first snapshot, or else with the
/// defaults. `base` is where the notebook is hosted.
pub fn html(link: &Link, review: &Review, base: &str) -> String {
    let after = &link.tuning;
    let Before { tuning: as_kept, name: against } = Before::of(link, review);
    let before = measured_like(&as_kept, after);
    let (plan, plan_before) = (after.plan(), before.plan());

    let degrees = link.degrees().unwrap_or_else(|| scales::usual(after));
    let changes = after
        .changes_in(degrees, &as_kept.judged_on(Vec::new(), after.timeline.hours))
        .into_iter()
        .map(|change| vec![change.label, change.before, change.after]);

    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{name} · Stormbook report</title>
<style>{style}</style>
<main>
<h1>{name}</h1>
<p><small>Stormbook report. Before is {against}; both were run on the same {storms} seeds, and play is measured over {hours} in both.</small></p>
<p>{notes}</p>
{snapshots}
<h2>Targets</h2>
{targets}
<h2>What was changed</h2>
{changes}
{areas}{day}{storms_of_kinds}
{stars}
{side_by_side}
{play}
{link}
</main>
</html>
"#,
        name = escape(&after.name),
        against = escape(&against),
        style = include_str!("report.css"),
        storms = grouped(DEFAULT_STORMS),
        snapshots = review::snapshots(review, &as_kept, after),
        stars = review::stars(review, &plan, &plan_before),
        side_by_side = review::side_by_side(review, after, degrees),
        notes = escape(&after.notes),
        targets = targets_table(&before, after),
        changes = table(&["Value", "Before", "After"], changes.collect()),
        storms_of_kinds = plan.kinds().map(|kind| storms::section(kind, &plan_before)).collect::<String>(),
        day = day::section(&before, after),
        areas = areas::section(after, degrees),
        hours = duration(after.timeline.hours * 60.0),
        play = play_section(&play_changes(&before, after)),
        link = link_paragraph(&link.on(base)),
    )
}

fn targets_table(before: &Tuning, after: &Tuning) -> String {
    let roster = after.roster();
    let results = |tuning: &Tuning| -> Vec<String> {
        let readings = check(tuning, 0..DEFAULT_STORMS, &|_| {});
        let result = |(target, reading): (&Target, &TargetResult)| {
            let breach = reading
                .breach
                .map(|breach| format!(": {}", breach.words(target, &roster)))
                .unwrap_or_default();
            reading_in_words(tuning, target, reading) + &breach
        };
        tuning.targets.iter().zip(&readings).map(result).collect()
    };
    let rows = after.targets.iter().zip(results(before).into_iter().zip(results(after)));
    let rows = rows.map(|(target, (was, is))| vec![target.sentence(after), was, is]);
    format!(r#"<div class="words targets">{}</div>"#, table(&["Target", "Before", "After"], rows.collect()))
}

fn play_section(places: &[PlaceChanges]) -> String {
    if places.is_empty() {
        return String::new();
    }
    let row = |change: &PlayChange| {
        let PlayChange { name, after, .. } = change;
        let error = after.estimate.map(|estimate| format!("± {}", after.caption.text(estimate.error())));
        vec![name.clone(), change.figure_before(), after.figure(), error.unwrap_or_default(), change.change()]
    };
    let of_place = |PlaceChanges { title, changes }: &PlaceChanges| match changes {
        Some(changes) => {
            table(&[title, "Before", "After", "95% interval", "Change"], changes.iter().map(row).collect())
        }
        None => format!("<p>{}: there was no such place before.</p>", escape(title)),
    };
    let tables: String = places.iter().map(of_place).collect();
    format!("<h2>What changed in hours of play</h2>\n<div class=\"places\">{tables}</div>")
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
