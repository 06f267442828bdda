//! The storms in view, as a table.

use leptos::prelude::*;

use super::traces::Traces;
use crate::timeline::{Episode, Timeline};
use crate::ui::widgets::muted;
use crate::view::storm_table::storm_cells;

const MOST_ROWS: usize = 200;

#[component]
pub fn Storms(traces: Traces) -> AnyView {
    // The rows are only made while they can be seen.
    let is_open = traces.notebook.remembered("storm table", || false);
    let row = move |storm: &Episode| {
        let cells =
            storm_cells(&traces.plan.read(), storm).into_iter().map(|(_, cell)| view! { <td>{cell}</td> });
        let (seed, storm) = (storm.seed, storm.clone());
        view! {
            <tr>
                {cells.collect_view()}
                <td>
                    <button class="quiet" on:click=move |_| traces.open(&storm)>
                        "Open "
                        <span>{seed}</span>
                    </button>
                </td>
            </tr>
        }
    };
    let table = move || {
        let in_view = |timeline: &Timeline| timeline.storms_within(traces.axis.view.get()).to_vec();
        let storms = is_open.get().then(|| traces.played.with_timeline(in_view))??;
        let Some(first) = storms.first() else {
            return Some(muted("There are none."));
        };
        let header =
            storm_cells(&traces.plan.read(), first).into_iter().map(|(name, _)| name).chain(["Storm"]);
        let more = storms.len().saturating_sub(MOST_ROWS);
        Some(
            view! {
                <table>
                    <thead>
                        <tr>{header.map(|name| view! { <th>{name}</th> }).collect_view()}</tr>
                    </thead>
                    <tbody>{storms.iter().take(MOST_ROWS).map(row).collect_view()}</tbody>
                </table>
                <p class="muted">{(more > 0).then(|| format!("Zoom in to list {more} more."))}</p>
            }
            .into_any(),
        )
    };
    let toggle = move |event| is_open.set(event_target::<web_sys::HtmlDetailsElement>(&event).open());
    view! {
        <details class="storm-list" open=is_open.get_untracked() on:toggle=toggle>
            <summary>"The storms in view, as a table"</summary>
            {table}
        </details>
    }
    .into_any()
}
