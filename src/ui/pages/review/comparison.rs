//! The chosen snapshots side by side.

use leptos::prelude::*;

use crate::analysis::SideBySide;
use crate::jobs::JobTuning;
use crate::jobs::population::Compare;
use crate::notation::grouped;
use crate::plan::KindPlan;
use crate::storm::Storm;
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Painter, draw_thumbnail};
use crate::ui::state::Notebook;
use crate::ui::widgets::{card_heading, muted};
use crate::ui::worker::compute_refined;
use crate::view::manual::Part;
use crate::view::thumbnails::{extent, length, with_fate};

pub fn comparison() -> AnyView {
    let notebook = Notebook::get();
    let job = Memo::new(move |_| {
        let review = notebook.review.read();
        let on_show = notebook.trailing.read();
        let candidates: Vec<_> =
            review.candidates(&on_show).into_iter().map(|(name, tuning)| (name, JobTuning(tuning))).collect();
        let starred = SideBySide::starred(&review, &on_show);
        (candidates.len() > 1).then(|| Compare {
            candidates,
            on_show: JobTuning(on_show.clone()),
            starred,
            storms: 0,
            degrees: notebook.degrees.get(),
        })
    });
    let compared =
        compute_refined("side by side", move |storms| job.get().map(|job| Compare { storms, ..job }));
    let has_candidates = move || job.read().is_some();
    let body = move || match compared.reply() {
        _ if !has_candidates() => muted(
            "Keep a snapshot, then move a slider. Ticked snapshots and the tuning on show stand here together.",
        ),
        Some(reply) => tables(notebook, &reply.0, &reply.1),
        None => muted("Measuring…"),
    };
    view! {
        <section class="card side-by-side" aria-busy=move || (has_candidates() && !compared.sure.is_current.get()).to_string()>
            {card_heading("Side by side", Part("review/snapshots"))}
            <div class:stale=move || has_candidates() && compared.is_stale()>{body}</div>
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
    let pictures = |&seed: &u32| pictures(notebook, &kinds, seed, job.starred.contains(&seed));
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

/// The storm of one seed in each column, on one scale.
fn pictures(notebook: Notebook, kinds: &[Option<KindPlan<'_>>], seed: u32, is_starred: bool) -> AnyView {
    let storms: Vec<Option<Storm>> = kinds.iter().map(|&kind| Some(Storm::new(kind?, seed))).collect();
    let extent = extent(storms.iter().flatten());
    let cell = |storm: Option<Storm>| {
        let caption = storm.as_ref().map_or("no such kind".to_owned(), |storm| {
            with_fate(length(storm), storm, notebook.parts.get_untracked())
        });
        let picture = storm.map(|storm| {
            view! { <Canvas label="Intensity over time" draw=move |painter: &Painter| draw_thumbnail(painter, &storm, extent) /> }
        });
        view! { <td>{picture} <small>{caption}</small></td> }
    };
    view! {
        <tr class="pictures">
            <th scope="row">
                <button class="quiet" on:click=move |_| notebook.show_storm(seed)>
                    {format!("Seed {seed}{}", if is_starred { " ★" } else { "" })}
                </button>
            </th>
            {storms.into_iter().map(cell).collect_view()}
        </tr>
    }
    .into_any()
}
