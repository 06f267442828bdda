//! The Solve button, and what stands below it.

use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;

use super::locks::Locks;
use super::proposal::proposal_view;
use super::solving::Solving;
use crate::ui::Memo;
use crate::view::proposal::Proposal;

#[component]
pub(super) fn Solver(
    /// Whether some target shows a bound that was refused, and so is not the one in the tuning.
    is_blocked: Memo<bool>,
) -> impl IntoView {
    let solving = Solving::get();
    let Solving { is_running, countdown, proposal, .. } = solving;
    let question = Memo::new(move |_| solving.question());

    let press = move |click: ev::MouseEvent| match is_running.get_untracked() {
        // A double-click would start a solve and cancel it.
        _ if click.detail() > 1 => {}
        true => solving.cancel(),
        false if is_blocked.get_untracked() => {}
        false => solving.start(),
    };
    let hint = move || match is_blocked.get() {
        true => "Mend what is marked above, and then solve.",
        false => "Finds the smallest change to your weather that meets every target.",
    };
    let show = move |shown: Arc<Proposal>| match shown.outdated_note(&question.read().0) {
        Some(_) if solving.was_of_another_tuning() => ().into_any(),
        Some(note) => view! { <p class="muted" role="status">{note}</p> }.into_any(),
        None => proposal_view(solving, shown),
    };
    view! {
        <div class="row solver">
            <button
                class:primary=move || !is_running.get()
                disabled=move || is_blocked.get() && !is_running.get()
                on:click=press
            >
                {move || if is_running.get() { "Cancel" } else { "Solve" }}
            </button>
            // Without a value the bar shows that it is busy, which it is while the worker loads.
            <progress
                aria-label="Solving"
                value=move || Some(countdown.read().share).filter(|&share| share > 0.0)
                hidden=move || !is_running.get()
            />
            <span class="muted time-left" hidden=move || !is_running.get()>
                {move || countdown.read().time_left()}
            </span>
            <span class="muted" hidden=is_running>
                {hint}
            </span>
        </div>
        {move || proposal.get().filter(|_| !is_blocked.get()).map(show)}
        <Locks />
    }
}
