//! The parts of the report that tell of snapshots and starred storms.

use super::{escape, figure, table};
use crate::analysis::SideBySide;
use crate::degrees::Degrees;
use crate::export::chart;
use crate::notation;
use crate::plan::Plan;
use crate::population::DEFAULT_STORMS;
use crate::scale::round_end;
use crate::storm::{Metric, Storm};
use crate::tuning::{Note, Review, Snapshot, Star, Tuning};

/// Which tunings were tried, and why.
pub fn snapshots(review: &Review, before: &Tuning, after: &Tuning) -> String {
    let row = |snapshot: &Snapshot| {
        let kept = snapshot.tuning().ok();
        let is = |tuning: &Tuning| kept.as_ref().is_some_and(|kept| tuning.changes_from(kept).is_empty());
        let role = match (is(after), is(before)) {
            (true, true) => " (before and after)",
            (true, _) => " (after)",
            (_, true) => " (before)",
            _ => "",
        };
        vec![format!("{}{role}", snapshot.label()), snapshot.date.clone(), snapshot.reason.clone()]
    };
    let rows: Vec<_> = review.snapshots.iter().map(row).collect();
    match rows.is_empty() {
        true => String::new(),
        false => format!(
            r#"<h2>What was tried</h2><div class="words">{}</div>"#,
            table(&["Snapshot", "Date", "Why"], rows)
        ),
    }
}

/// Each starred storm as it is and as it was, with its notes.
pub fn stars(review: &Review, plan: &Plan, baseline: &Plan) -> String {
    let picture = |Star { kind, seed, notes }: &Star| {
        let note = |Note { minute, text }: &Note| {
            format!("<li>At {}: {}</li>", notation::figure(*minute, "min"), escape(text))
        };
        let listed: String = notes.iter().map(note).collect();
        let Some(own) = plan.kind(kind) else {
            return format!(
                "<div><p>Seed {seed} of {}, a kind that this tuning lacks</p><ol>{listed}</ol></div>",
                escape(kind)
            );
        };
        let storms: Vec<Storm> =
            [own].into_iter().chain(baseline.kind(kind)).map(|kind| Storm::new(kind, *seed)).collect();
        let (minutes, top) = extent(storms.iter());
        let extent = (round_end(notes.iter().fold(minutes, |most, note| note.minute.max(most))), top);
        let lack = if storms.len() == 1 { " (no such kind before)" } else { "" };
        let caption = format!("{}, seed {seed}: {}{lack}", own.label, facts(&storms[0], plan));
        format!(
            "<div>{}<ol>{listed}</ol></div>",
            figure(&caption, &chart::storm((344.0, 110.0), &storms[0], storms.get(1), notes, extent))
        )
    };
    match review.stars.iter().map(picture).collect::<String>() {
        pictures if pictures.is_empty() => pictures,
        pictures => format!(
            r#"<h2>Starred storms</h2><div class="charts pair">{pictures}</div>
<p><small>Intensity by the minute. The thin grey line is the same seed before.</small></p>"#
        ),
    }
}

/// The snapshots that the designer had side by side.
pub fn side_by_side(review: &Review, on_show: &Tuning, degrees: Degrees) -> String {
    let (names, tunings): (Vec<String>, Vec<Tuning>) = review.candidates(on_show).into_iter().unzip();
    if tunings.len() < 2 {
        return String::new();
    }
    let compared =
        SideBySide::of(&tunings, on_show, &SideBySide::starred(review, on_show), DEFAULT_STORMS, degrees);
    let plans: Vec<Plan> = tunings.iter().map(|tuning| tuning.plan()).collect();
    let row = |&seed: &u32| {
        let storm_of = |plan| Some(Storm::new(SideBySide::kind_of(plan, on_show)?, seed));
        let storms: Vec<Option<Storm>> = plans.iter().map(storm_of).collect();
        let size = ((680 / storms.len()) as f64, 76.0);
        let extent = extent(storms.iter().flatten());
        let cell = |(name, storm): (&String, &Option<Storm>)| match storm {
            Some(storm) => {
                figure(&format!("{name}, seed {seed}"), &chart::storm(size, storm, None, &[], extent))
            }
            None => format!("<figure><figcaption>{}: no such kind</figcaption></figure>", escape(name)),
        };
        format!(
            r#"<div class="candidates">{}</div>"#,
            names.iter().zip(&storms).map(cell).collect::<String>()
        )
    };
    let pictures: String = compared.seeds.iter().map(row).collect();
    let parts = [("Target", compared.targets), ("Value", compared.values), ("Outcome", compared.outcomes)];
    let tables = parts.into_iter().filter(|(_, rows)| !rows.is_empty()).map(|(first, rows)| {
        table(&[first].into_iter().chain(names.iter().map(String::as_str)).collect::<Vec<_>>(), rows)
    });
    let kind = on_show
        .plan()
        .shown()
        .name_among_several()
        .map(|name| format!(": {}", escape(&name)))
        .unwrap_or_default();
    format!(
        r#"<h2>Side by side{kind}</h2>{pictures}<div class="columns">{}</div>"#,
        tables.collect::<String>()
    )
}

/// The minutes and the intensity that hold some storms.
fn extent<'a>(storms: impl Iterator<Item = &'a Storm> + Clone) -> (f64, f64) {
    let most = |metric: Metric| {
        round_end(storms.clone().filter_map(|storm| storm.figure(metric)).fold(1.0, f64::max))
    };
    (most(Metric::DurationMinutes), most(Metric::PeakIntensity))
}

fn facts(storm: &Storm, plan: &Plan) -> String {
    let summary = storm.summary();
    let [length, peak] =
        [Metric::DurationMinutes, Metric::PeakIntensity].map(|metric| storm.figure_text(metric));
    format!("{length}, peak {peak}{}", if summary.shows_as_lethal(plan.parts) { ", lethal" } else { "" })
}
