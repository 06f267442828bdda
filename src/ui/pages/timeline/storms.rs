//! The storms in view, as a table.

use leptos::prelude::*;

use super::traces::Traces;
use crate::notation::{figure, rounded};
use crate::timeline::{Episode, time_text};

const MOST_ROWS: usize = 200;

#[component]
pub fn Storms(traces: Traces) -> AnyView {
    // The rows are only made while they can be seen.
    let is_open = RwSignal::new(false);
    let row = move |&Episode { seed, start_minute, strikes, summary, .. }: &Episode| {
        let cells = [
            figure(summary.duration_minutes, "min"),
            rounded(summary.peak_intensity),
            figure(summary.peak_surge_metres, "m"),
            strikes.to_string(),
            if summary.lethal { "yes" } else { "no" }.to_owned(),
        ];
        view! {
            <tr>
                <td>{time_text(start_minute * 60.0, false)}</td>
                {cells.map(|cell| view! { <td>{cell}</td> })}
                <td>
                    <button class="quiet" on:click=move |_| traces.open(seed)>
                        "Open "
                        <span>{seed}</span>
                    </button>
                </td>
            </tr>
        }
    };
    let table = move || {
        let timeline = is_open.get().then(|| traces.timeline.read())?;
        let storms = timeline.as_ref().ok()?.storms_within(traces.axis.view.get());
        let header = ["Starts", "Duration", "Peak", "Surge", "Strikes", "Lethal", "Storm"];
        let more = storms.len().saturating_sub(MOST_ROWS);
        Some(view! {
            <table>
                <thead>
                    <tr>{header.map(|name| view! { <th>{name}</th> })}</tr>
                </thead>
                <tbody>{storms.iter().take(MOST_ROWS).map(row).collect_view()}</tbody>
            </table>
            <p class="muted">{(more > 0).then(|| format!("Zoom in to list {more} more."))}</p>
        })
    };
    let toggle = move |event| is_open.set(event_target::<web_sys::HtmlDetailsElement>(&event).open());
    view! {
        <details class="storm-list" on:toggle=toggle>
            <summary>"The storms in view, as a table"</summary>
            {table}
        </details>
    }
    .into_any()
}
