//! What the solver proposes: its ways, and what each would do to the weather.

use std::sync::Arc;

use leptos::prelude::*;

use super::baseline::changes_table;
use super::before_and_after;
use super::reading::reading_view;
use super::solving::Solving;
use crate::analysis::{Obstacle, Shift, Solution, TargetResult, Way};
use crate::tuning::edit::locks;
use crate::tuning::{Target, Tuning, WEATHER_SECTIONS};
use crate::ui::widgets::table;
use crate::view::proposal::Proposal;

/// A large game can have a hundred figures that move. Those with a target come first.
const SHIFTS_IN_VIEW: usize = 12;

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
        view! { <p>{target.sentence(today)} ": " {reading_view(reading.clone())}</p> }
    };
    let results = today.targets.iter().zip(&way.readings).map(result).collect_view();
    if proposal.changes_nothing() {
        return view! { <div class="results">{results}</div> }.into_any();
    }
    let has_ranges = way.shifts.iter().any(|shift| shift.after.ends_with(')'));
    let sessions = proposal.session_examples(proposed);
    view! {
        {sessions.map(|examples| before_and_after::sessions(today, proposed, examples))}
        {before_and_after::storms(today, proposed, &proposal.solution)}
        <div class="details">
            <div class="results">{results} {changes_table(proposed.changes_from(today), "Now", "Proposed")}</div>
            <div class="results shifts">
                {shifts_view(&way.shifts)} <small hidden=!has_ranges>"In brackets is the range that holds nine storms in ten."</small>
            </div>
        </div>
    }
    .into_any()
}

fn shifts_view(shifts: &[Shift]) -> AnyView {
    let row = |Shift { name, before, after, change }| vec![name, before, after, change];
    let table = |shifts: &[Shift]| {
        table(&["Figure that moves", "Now", "Proposed", "Change"], shifts.iter().cloned().map(row).collect())
    };
    let in_view = if shifts.len() > 2 * SHIFTS_IN_VIEW { SHIFTS_IN_VIEW } else { shifts.len() };
    let (first, rest) = shifts.split_at(in_view);
    let folded = (!rest.is_empty()).then(|| {
        view! { <details><summary>{rest.len()} " more figures move"</summary> {table(rest)}</details> }
    });
    (table(first), folded).into_any()
}
