//! What the solver proposes: its ways, and what each would do to the weather.

use std::sync::Arc;

use leptos::prelude::*;

use super::baseline::changes_table;
use super::reading::reading_view;
use super::solving::Solving;
use crate::analysis::{Obstacle, Shift, Solution, TargetResult, Way};
use crate::plan::Roster;
use crate::plot::{self, colour};
use crate::storm::{Metric, Storm};
use crate::tuning::edit::locks;
use crate::tuning::{Target, Tuning, WEATHER_SECTIONS};
use crate::ui::plot::{Canvas, Painter, thumbnail_frame};
use crate::ui::widgets::table;
use crate::view::proposal::Proposal;
use crate::view::thumbnails::{length, with_fate};

pub(super) fn proposal_view(solving: Solving, proposal: Arc<Proposal>) -> AnyView {
    let Solving { notebook, chosen, .. } = solving;
    let Solution { ways, obstacles, .. } = &proposal.solution;
    let is_met = obstacles.is_empty();
    let headline = proposal.headline();
    let changes_nothing = proposal.changes_nothing();
    let obstacles =
        obstacles.iter().map(|obstacle| obstacle_view(solving, obstacle, &proposal.question)).collect_view();
    let choices = (ways.len() > 1).then(|| choices(&proposal, chosen));

    let proposal = StoredValue::new(proposal);
    let accept = move |_| {
        let proposed = proposal.read_value().solution.ways[chosen.get_untracked()].tuning.clone();
        notebook.change(|tuning| {
            tuning.copy_from(&proposed, &WEATHER_SECTIONS);
            Ok(())
        });
    };
    let details = move || {
        let proposal = proposal.try_get_value()?;
        Some(way_view(&proposal, proposal.solution.ways.get(chosen.get())?))
    };
    view! {
        <div class="proposal">
            <div class="card-head">
                <h3 role="status">{headline}</h3>
                <div class="row">
                    <button class:primary=is_met hidden=changes_nothing on:click=accept>
                        {if is_met { "Accept" } else { "Accept the nearest" }}
                    </button>
                    <button on:click=move |_| solving.proposal.set(None)>"Drop"</button>
                </div>
            </div>
            {obstacles}
            {choices}
            {details}
        </div>
    }
    .into_any()
}

fn obstacle_view(solving: Solving, obstacle: &Obstacle, today: &Tuning) -> impl IntoView + use<> {
    let unlock = |paths: Vec<String>| {
        let unlock_and_solve = move |_| {
            solving
                .notebook
                .change(|tuning| paths.iter().try_for_each(|path| locks::set(tuning, path, false)));
            solving.start();
        };
        view! { <button on:click=unlock_and_solve>"Unlock and solve"</button> }
    };
    let button = if let Obstacle::Locks(paths) = obstacle { Some(unlock(paths.clone())) } else { None };
    view! { <p class="row obstacle">{obstacle.sentence(today)} {button}</p> }
}

fn choices(proposal: &Proposal, chosen: RwSignal<usize>) -> impl IntoView + use<> {
    let choice = |(index, way): (usize, &Way)| {
        view! {
            <button aria-pressed=move || (chosen.get() == index).to_string() on:click=move |_| chosen.set(index)>
                <b>{way.title.clone()}</b>
                <small>{proposal.distance(index)}</small>
            </button>
        }
    };
    view! {
        <div class="ways" role="group" aria-label="Ways to meet the targets">
            {proposal.solution.ways.iter().enumerate().map(choice).collect_view()}
        </div>
    }
}

fn way_view(proposal: &Proposal, way: &Way) -> AnyView {
    let today = &proposal.question;
    let proposed = &way.tuning;
    let result = |(target, reading): (&Target, &TargetResult)| {
        view! { <p>{target.name_in(today)} ", " {target.bounds(&Roster::of(&today.own_channels))} ": " {reading_view(reading.clone())}</p> }
    };
    let results = today.targets.iter().zip(&way.readings).map(result).collect_view();
    if proposal.changes_nothing() {
        return view! { <div class="results">{results}</div> }.into_any();
    }
    let row = |Shift { name, before, after, change }| vec![name, before, after, change];
    let shifts = table(
        &["Figure that moves", "Now", "Proposed", "Change"],
        way.shifts.iter().cloned().map(row).collect(),
    );
    let kind = today.plan().kind_or_shown(&proposal.solution.example_kind).name_among_several();
    view! {
        {examples(today, proposed, &proposal.solution)}
        <small>
            {kind.map(|kind| format!("{kind}: "))}
            "Intensity of the same seeds, from a weak storm to one of the worst: now (dashed) and as proposed."
        </small>
        <div class="details">
            <div class="results">{results} {changes_table(proposed.changes_from(today), "Now", "Proposed")}</div>
            <div class="results shifts">
                {shifts} <small>"In brackets is the range that holds nine storms in ten."</small>
            </div>
        </div>
    }
    .into_any()
}

fn examples(today: &Tuning, proposed: &Tuning, solution: &Solution) -> impl IntoView + use<> {
    let plans = [today, proposed].map(|tuning| tuning.plan());
    let pairs: Vec<[Storm; 2]> = solution
        .examples
        .iter()
        .map(|&seed| {
            plans.each_ref().map(|plan| Storm::new(plan.kind_or_shown(&solution.example_kind), seed))
        })
        .collect();
    // One scale for all. Storms that never end may run off it, or the proposed ones would be specks.
    let extent = |metric: Metric| {
        let most =
            |side: usize| pairs.iter().filter_map(|pair| pair[side].figure(metric)).fold(1.0, f64::max);
        1.05 * most(0).clamp(most(1), 8.0 * most(1))
    };
    let extents = [Metric::DurationMinutes, Metric::PeakIntensity].map(extent);
    view! { <div class="examples">{pairs.into_iter().map(|pair| example(pair, extents)).collect_view()}</div> }
}

fn example(pair: [Storm; 2], [minutes, peak]: [f64; 2]) -> impl IntoView {
    let seed = pair[0].seed();
    let [now, then] = pair.each_ref().map(|storm| {
        with_fate(format!("{}, peak {}", length(storm), storm.figure_text(Metric::PeakIntensity)), storm)
    });
    let [before, after] = pair.map(|storm| {
        let alive = storm.samples().iter().filter(|sample| sample.minute <= storm.summary().duration_minutes);
        alive.map(|sample| (sample.minute, sample.intensity)).collect::<Vec<_>>()
    });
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
                <small class="proposed">"Then " {then}</small>
            </figcaption>
        </figure>
    }
}
