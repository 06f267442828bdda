//! Finding storms by describing them.

use leptos::prelude::*;

use crate::analysis::Query;
use crate::jobs::Sent;
use crate::jobs::population::Search;
use crate::notation::{figure, grouped};
use crate::storm::{Metric, Storm, sky_colour};
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Ink, Margins, Painter};
use crate::ui::state::Notebook;
use crate::ui::worker::compute;

const EXAMPLE: &str = "20 to 25 minutes, with lightning, surge under 1 m";

#[component]
pub(super) fn SearchBox() -> impl IntoView {
    let notebook = Notebook::get();
    let (typed, asked) = (RwSignal::new(String::new()), RwSignal::new(None::<String>));
    let query = Memo::new(move |_| asked.get().map(|text| Query::parse(&text)));
    let found = compute("questions", move || {
        let query = query.get()?.ok().filter(|_| !notebook.dragging.get())?;
        Some(Search(Sent::storms(&notebook.tuning.read()), query))
    });
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if typed.read_untracked().trim().is_empty() {
            typed.set(EXAMPLE.to_owned());
        }
        asked.set(Some(typed.get_untracked()));
    };
    let results = move || {
        let query = match query.get()? {
            Ok(query) => query,
            Err(error) => {
                return Some(
                    view! {
                        <p class="problem" role="alert">
                            {error.to_string()}
                        </p>
                    }
                    .into_any(),
                );
            }
        };
        let Some(found) = found.reply.get().filter(|_| found.is_current.get()) else {
            return Some(view! { <p class="muted">"Looking…"</p> }.into_any());
        };
        let storms: Vec<Storm> =
            found.seeds.iter().map(|&seed| notebook.tuning.read_untracked().storm(seed)).collect();
        // One scale for all, so that they can be compared.
        let most = |metric: Metric| storms.iter().map(|storm| metric.of(storm.summary())).fold(1.0, f64::max);
        let extent = (most(Metric::DurationMinutes), most(Metric::PeakIntensity).max(4.0));
        let share = figure(f64::from(found.count) / f64::from(found.searched), "%");
        let count = format!(
            "{} of {} storms ({share}) fit: {}.",
            grouped(found.count),
            grouped(found.searched),
            query.understood()
        );
        let thumbnails = storms.into_iter().map(|storm| thumbnail(notebook, storm, extent)).collect_view();
        Some(
            view! {
                <p class="muted" role="status">
                    {count}
                </p>
                <div class="cards thumbnails">{thumbnails}</div>
            }
            .into_any(),
        )
    };
    view! {
        <section class="card">
            <h2>"Find a storm"</h2>
            <form class="row search" on:submit=submit>
                <input
                    type="search"
                    class="prose"
                    aria-label="Describe a storm"
                    placeholder=EXAMPLE
                    prop:value=typed
                    on:input=move |event| typed.set(event_target_value(&event))
                />
                <button>"Search"</button>
            </form>
            {results}
        </section>
    }
}

fn thumbnail(notebook: Notebook, storm: Storm, (minutes, peak): (f64, f64)) -> impl IntoView {
    let (seed, summary) = (storm.seed(), *storm.summary());
    let draw = move |painter: &Painter| {
        let plot = painter.plot(
            Margins { top: 2.0, bottom: 2.0, ..Margins::default() },
            (0.0, minutes),
            (0.0, peak),
        );
        for pair in storm.samples().windows(2) {
            let top = [(pair[0].minute, pair[0].intensity), (pair[1].minute, pair[1].intensity)];
            plot.area(&top, Ink::rgb(sky_colour(pair[1].sky)));
        }
        let points: Vec<_> = storm.samples().iter().map(|sample| (sample.minute, sample.intensity)).collect();
        plot.line(&points, painter.ink("intensity"), 1.25);
    };
    let facts =
        [Metric::DurationMinutes, Metric::PeakSurgeMetres].map(|metric| metric.text(metric.of(&summary)));
    view! {
        <button class="thumbnail" on:click=move |_| notebook.show_storm(seed)>
            <Canvas label="Intensity over time" draw />
            <span>"Seed " {seed}</span>
            <small>{facts.join(" · surge ")}</small>
        </button>
    }
}
