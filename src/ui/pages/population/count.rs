//! How many storms are wanted, and how many the figures come from.

use leptos::prelude::*;

use super::Figures;
use crate::notation::grouped;
use crate::param::Number;
use crate::population::MAX_STORMS;
use crate::ui::Memo;
use crate::ui::widgets::{Binding, number_field, segments};

pub(super) const FEWEST: u32 = 1000;
const COUNT: Number = Number { whole: true, ..Number::slider(FEWEST as f64, MAX_STORMS as f64, 1000.0) };

#[component]
pub(super) fn Count(figures: Figures) -> impl IntoView {
    let typed = figures.typed_count;
    let binding =
        Binding::local("storms", "Storms", "More storms take longer and give surer figures.", COUNT, typed);
    let usual = [10_000, 100_000, MAX_STORMS].map(|count| (grouped(count), count));
    let shown = Memo::new(move |_| {
        figures
            .measured
            .read()
            .as_ref()
            .filter(|_| !figures.is_stale())
            .map_or(0, |measured| measured.outcomes.count())
    });

    let working = move || figures.is_refining();
    let status = move || match shown.get() {
        0 => "Working out the figures for this tuning…".to_owned(),
        count if working() => format!("From {} storms so far; ± is the 95% interval.", grouped(count)),
        count => format!("From {} storms; ± is the 95% interval.", grouped(count)),
    };
    view! {
        <div class="row count">
            <label for="field-storms">"Storms"</label>
            {number_field(&binding)}
            {segments("Usual counts", usual, move |count| figures.count.get() == count, move |count| typed.set(count.into()))}
            <p class="muted" data-storms=move || shown.get()>
                {status}
            </p>
            <progress
                aria-label="Storms made"
                value=figures.refinement.progress
                class:idle=move || !working()
            />
        </div>
    }
}
