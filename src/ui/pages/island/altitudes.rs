//! The line that says which altitudes the island's heights stand for, and where the snow line is.

use leptos::prelude::*;

use super::state::Island;
use crate::notation::figure;
use crate::tuning::Altitudes;
use crate::ui::widgets::{Binding, number_field};
use crate::ui::{Memo, effect, on_change};
use crate::view::altitudes::snow_line_text;

const HELP: &str =
    "How much higher the summit counts as than the shore. The weather is worked out at heights between.";

/// It is there only while the weather on show goes by altitude.
pub fn note(island: Island) -> impl IntoView {
    let has_altitudes = Memo::new(move |_| island.world.altitudes.read().is_some());
    move || has_altitudes.get().then(|| untrack(|| sentence(island)))
}

fn sentence(island: Island) -> AnyView {
    let world = island.world;
    let rise = move || world.altitudes.read().as_ref().map_or(0.0, |altitudes| altitudes.rise);
    let typed = RwSignal::new(rise());
    effect(move || {
        let rise = rise();
        typed.maybe_update(|typed| std::mem::replace(typed, rise) != rise);
    });
    let ask = move || {
        let usual = world.usual_altitudes.read_untracked().as_ref().map(|usual| usual.rise);
        world.asked_rise.set(Some(typed.get_untracked()).filter(|&typed| Some(typed) != usual));
    };
    on_change(move || typed.track(), ask);
    let binding = Binding::local("rise", "Rise from the shore to the summit", HELP, Altitudes::RISE, typed);
    let words = move |say: fn(&Altitudes) -> String| move || world.altitudes.read().as_ref().map(say);
    let snow_line =
        Memo::new(move |_| Some(snow_line_text(&island.moment.read(), world.altitudes.read().as_ref()?)));
    view! {
        <div class="altitudes">
            <span>{words(|at| format!("{} is {} at the shore, and rises by", at.name, figure(at.shore, &at.unit)))}</span>
            {number_field(&binding)}
            <span>{words(|at| format!("to {} at the summit.", figure(at.at(1.0), &at.unit)))}</span>
            <b>{move || snow_line.get()}</b>
        </div>
    }
    .into_any()
}
