//! The chosen snapshots side by side.

use leptos::prelude::*;

use crate::analysis::SideBySide;
use crate::jobs::JobTuning;
use crate::jobs::population::{Compare, PREVIEW_STORMS};
use crate::notation::{figure, grouped};
use crate::plan::KindPlan;
use crate::population::DEFAULT_STORMS;
use crate::storm::{Metric, Storm};
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Painter, draw_thumbnail};
use crate::ui::state::Notebook;
use crate::ui::worker::{compute, compute_remembered};

pub fn comparison() -> AnyView {
    let notebook = Notebook::get();
    let job = Memo::new(move |_| {
        let (review, on_show) = (notebook.review.read(), notebook.trailing.read());
        let candidates: Vec<_> =
            review.candidates(&on_show).into_iter().map(|(name, tuning)| (name, JobTuning(tuning))).collect();
        let starred = SideBySide::starred(&review, &on_show);
        (candidates.len() > 1).then(|| Compare {
            candidates,
            on_show: JobTuning(on_show.clone()),
            starred,
            storms: PREVIEW_STORMS,
        })
    });
    let quick = compute("quick", move || job.get());
    let sure = compute_remembered("side by side", "questions", move || {
        job.get().filter(|_| !notebook.dragging.get()).map(|job| Compare { storms: DEFAULT_STORMS, ..job })
    });
    let is_stale = move || !sure.is_current.get() && !quick.is_current.get();
    let body = move || {
        match (job.read().is_some(), if sure.is_current.get() { sure } else { quick }.reply.get()) {
        (true, Some(reply)) => tables(notebook, &reply.0, &reply.1),
        (true, None) => view! { <p class="muted">"Measuring…"</p> }.into_any(),
        (false, _) => view! { <p class="muted">"Keep a snapshot, then move a slider. Ticked snapshots and the tuning on show stand here together."</p> }.into_any(),
    }
    };
    view! {
        <section class="card side-by-side" aria-busy=move || (job.read().is_some() && !sure.is_current.get()).to_string()>
            <h2>"Side by side"</h2>
            <div class:stale=move || job.read().is_some() && is_stale()>{body}</div>
        </section>
    }
    .into_any()
}

fn tables(notebook: Notebook, job: &Compare, compared: &SideBySide) -> AnyView {
    let plans: Vec<_> = job.candidates.iter().map(|(_, JobTuning(tuning))| tuning.plan()).collect();
    let kinds: Vec<_> = plans.iter().map(|plan| SideBySide::kind_of(plan, &job.on_show)).collect();
    // A column says whose storms it has, unless there is only one kind in sight.
    let is_plain =
        plans.iter().all(|plan| plan.kinds().len() == 1 && plan.kind(job.on_show.kind()).is_some());
    let heading = |((name, _), kind): (&(String, JobTuning), &Option<KindPlan<'_>>)| {
        let kind = kind.filter(|_| !is_plain).map(|kind| view! { " " <small>{kind.label.clone()}</small> });
        view! { <th scope="col">{name.clone()} {kind}</th> }
    };
    let pictures = |&seed: &u32| {
        let storms: Vec<Option<Storm>> = kinds.iter().map(|&kind| Some(Storm::new(kind?, seed))).collect();
        let most = |metric: Metric, floor| {
            storms.iter().flatten().filter_map(|storm| storm.figure(metric)).fold(floor, f64::max)
        };
        let extent = (most(Metric::DurationMinutes, 1.0), most(Metric::PeakIntensity, 4.0));
        let cell = |storm: Option<Storm>| {
            let Some(storm) = storm else {
                return view! { <td><small>"no such kind"</small></td> }.into_any();
            };
            let summary = *storm.summary();
            view! {
                <td>
                    <Canvas label="Intensity over time" draw=move |painter: &Painter| draw_thumbnail(painter, &storm, extent) />
                    <small>{figure(summary.duration_minutes, "min")} {summary.lethal.then_some(", lethal")}</small>
                </td>
            }
            .into_any()
        };
        view! {
            <tr class="pictures">
                <th scope="row">
                    <button class="quiet" on:click=move |_| notebook.show_storm(seed)>
                        {format!("Seed {seed}{}", if job.starred.contains(&seed) { " ★" } else { "" })}
                    </button>
                </th>
                {storms.into_iter().map(cell).collect_view()}
            </tr>
        }
    };
    let span = (plans.len() + 1).to_string();
    let part = |title: String, rows: &[Vec<String>]| {
        let row = |cells: &Vec<String>| {
            // What differs from the first column is what the eye is looking for.
            let cell = |cell: &String| view! { <td class:same=*cell == cells[1]>{cell.clone()}</td> };
            view! { <tr><th scope="row">{cells[0].clone()}</th>{cells[1..].iter().map(cell).collect_view()}</tr> }
        };
        (!rows.is_empty()).then(|| view! { <tbody><tr><th colspan=span.clone() scope="rowgroup">{title}</th></tr>{rows.iter().map(row).collect_view()}</tbody> })
    };
    view! {
        <table>
            <thead>
                <tr>
                    <td />
                    {job.candidates.iter().zip(&kinds).map(heading).collect_view()}
                </tr>
            </thead>
            <tbody>{compared.seeds.iter().map(pictures).collect_view()}</tbody>
            {part("Targets".to_owned(), &compared.targets)}
            {part("Values that differ".to_owned(), &compared.values)}
            {part(format!("Outcomes, over the same {} seeds", grouped(job.storms)), &compared.outcomes)}
        </table>
    }
    .into_any()
}
