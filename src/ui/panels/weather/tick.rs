//! The tick, and the offer to keep the storms as they were when it changes.

use leptos::prelude::*;

use crate::notation::plain;
use crate::tuning::Tuning;
use crate::tuning::edit::{news, sliders, tick};
use crate::ui::state::{Notebook, Notice};
use crate::ui::widgets::{Binding, NumberControl};
use crate::ui::{Memo, on_change};

const PATH: &str = "storm.tickSeconds";
const KEEP: &str = "Keep the storms as they were";

pub fn control() -> AnyView {
    let notebook = Notebook::get();
    let tuning = notebook.tuning;
    let current = notebook.notices.current;
    // The tick that the stages were made for, from this control's first change until the offer goes.
    let made_for = StoredValue::new(None::<f64>);
    let binding = Binding::of(PATH).with_side_effects(move |tuning: &mut Tuning, seconds| {
        made_for.write_value().get_or_insert(tuning.storm.tick_seconds);
        sliders::slide(tuning, PATH, seconds)
    });
    let withdraw = move || {
        made_for.try_set_value(None);
        current.maybe_update(|current| current.take_if(|notice| is_offer(notice)).is_some());
    };
    let is_offered = Memo::new(move |_| current.read().as_ref().is_some_and(is_offer));
    on_change(
        move || is_offered.track(),
        move || {
            if !is_offered.get_untracked() {
                withdraw();
            }
        },
    );
    // A stage that is edited from now on is made for the new tick, and must not be converted.
    let kinds = Memo::new(move |_| notebook.trailing.read().kinds.clone());
    on_change(move || _ = (kinds.track(), notebook.replaced.track()), withdraw);
    on_cleanup(withdraw);

    let settled = Memo::new(move |before| match (notebook.dragging.get(), before) {
        (true, Some(&before)) => before,
        _ => tuning.read().storm.tick_seconds,
    });
    on_change(
        move || settled.track(),
        move || match made_for.get_value() {
            Some(old) if old != settled.get_untracked() => offer(notebook, old),
            _ => withdraw(),
        },
    );
    view! { <NumberControl binding /> }.into_any()
}

fn is_offer(notice: &Notice) -> bool {
    notice.action.as_ref().is_some_and(|(name, _)| *name == KEEP)
}

fn offer(notebook: Notebook, old_seconds: f64) {
    let is_shorter = notebook.tuning.read_untracked().storm.tick_seconds < old_seconds;
    let text = format!(
        "Storms are now {} than with a tick of {} seconds.",
        if is_shorter { "shorter and gustier" } else { "longer and less gusty" },
        plain(old_seconds),
    );
    notebook.notices.offer_until_undone(text, KEEP, move || {
        if notebook.try_change(|tuning| tick::convert_from(tuning, old_seconds)).is_some() {
            notebook.notices.tell(news::of_conversion(&notebook.tuning.read_untracked()));
        }
    });
}
