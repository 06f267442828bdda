//! A proposal's pictures: the same storms and the same sessions, now and as proposed.

use leptos::prelude::*;

use super::sketches::{WORKER, sketch_canvas, sketch_key};
use crate::analysis::{Sketch, Solution};
use crate::jobs::sketches::SketchWorlds;
use crate::notation::duration;
use crate::plan::Parts;
use crate::plot::{self, Point, colour};
use crate::storm::{Metric, Storm};
use crate::tuning::{Measure, Tuning};
use crate::ui::plot::{Canvas, Painter, thumbnail_frame};
use crate::ui::worker::compute;
use crate::view::proposal::SessionExamples;
use crate::view::sessions::{metrics_for, peak, value_text, windows};
use crate::view::thumbnails::{length, with_fate};

const MOST_SESSIONS: usize = 4;

/// The first few of some sessions that differ.
pub(super) fn sessions(today: &Tuning, proposed: &Tuning, examples: SessionExamples) -> AnyView {
    let SessionExamples { place, targets, worlds } = examples;
    let (roster, windows) = (today.roster(), windows(&targets));
    let [now, then] = [today, proposed].map(|tuning| {
        let seeds = worlds.iter().map(|(seed, _)| *seed).collect();
        let job = SketchWorlds::new(tuning, &place, seeds, metrics_for(&targets, &roster));
        compute(WORKER, move || Some(job.clone())).reply
    });
    let whose = today.place_in_words(&place).map(|words| format!(" {words}")).unwrap_or_default();
    let caption = format!(
        "The same worlds{whose}, each {} wide: now, and below as proposed.",
        duration(today.timeline.hours * 60.0)
    );
    let pictures = move || {
        let (now, then) = (now.get()?, then.get()?);
        let differing = now.iter().zip(&*then).zip(&worlds).filter(|((now, then), _)| now != then);
        let shown: Vec<_> = differing
            .take(MOST_SESSIONS)
            .map(|((now, then), (_, measure))| ([now, then], *measure))
            .collect();
        let key = sketch_key(shown.first()?.0[0], &windows, &roster);
        let peak = peak(shown.iter().flat_map(|(pair, _)| *pair));
        let pair = |([now, then], measure): ([&Sketch; 2], Measure)| {
            view! {
                <figure class="example sessions" data-world=now.seed>
                    {sketch_canvas(now, peak, &windows)} {sketch_canvas(then, peak, &windows)}
                    <figcaption>
                        <span>"World " {now.seed}</span>
                        <small>{measure.caption(&roster).label}</small>
                        <small>"Now " {value_text(now, measure)}</small>
                        <small class="proposed">"Proposed " {value_text(then, measure)}</small>
                    </figcaption>
                </figure>
            }
        };
        Some(view! {
            <div class="examples">{shown.into_iter().map(pair).collect_view()}</div>
            <small class="sketch-key">{caption.clone()} {key}</small>
        })
    };
    pictures.into_any()
}

/// The solution's storms, as far as their intensity differs.
pub(super) fn storms(today: &Tuning, proposed: &Tuning, solution: &Solution) -> AnyView {
    let plans = [today, proposed].map(|tuning| tuning.plan());
    let kinds = plans.each_ref().map(|plan| plan.kind_or_shown(&solution.example_kind));
    let pairs = solution.examples.iter().map(|&seed| kinds.map(|kind| Storm::new(kind, seed)));
    let pairs: Vec<[Storm; 2]> = pairs.filter(|[now, then]| course(now) != course(then)).collect();
    if pairs.is_empty() {
        return ().into_any();
    }
    // One scale for all. Storms that never end may run off it, or the proposed ones would be specks.
    let extent = |metric: Metric| {
        let most =
            |side: usize| pairs.iter().filter_map(|pair| pair[side].figure(metric)).fold(1.0, f64::max);
        1.05 * most(0).clamp(most(1), 8.0 * most(1))
    };
    let extents = [Metric::DurationMinutes, Metric::PeakIntensity].map(extent);
    view! {
        <div class="examples">{pairs.into_iter().map(|pair| example(pair, extents, kinds[0].plan.parts)).collect_view()}</div>
        <small>
            {kinds[0].name_among_several().map(|kind| format!("{kind}: "))}
            "Intensity of the same seeds, from a weak storm to one of the worst: now (dashed) and as proposed."
        </small>
    }
    .into_any()
}

/// A storm's intensity for as long as it lasts.
fn course(storm: &Storm) -> Vec<Point> {
    let alive = storm.samples().iter().filter(|sample| sample.minute <= storm.summary().duration_minutes);
    alive.map(|sample| (sample.minute, sample.intensity)).collect()
}

fn example(pair: [Storm; 2], [minutes, peak]: [f64; 2], parts: Parts) -> impl IntoView {
    let seed = pair[0].seed();
    let [now, then] = pair.each_ref().map(|storm| {
        with_fate(
            format!("{}, peak {}", length(storm), storm.figure_text(Metric::PeakIntensity)),
            storm,
            parts,
        )
    });
    let [before, after] = pair.each_ref().map(course);
    let items = [
        plot::Item::dashed(before, colour::MUTED, 1.25),
        plot::Item::line(after, colour::ACCENT, 1.5).filled(0.0, 0.15),
    ];
    let draw = move |painter: &Painter| painter.draw(thumbnail_frame(painter, (minutes, peak)), &items);
    view! {
        <figure class="example" data-seed=seed>
            <Canvas label="Intensity over time, now and as proposed" draw />
            <figcaption>
                <span>"Seed " {seed}</span>
                <small>"Now " {now}</small>
                <small class="proposed">"Proposed " {then}</small>
            </figcaption>
        </figure>
    }
}
