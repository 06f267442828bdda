//! An own channel's least and most, and what follows them.

use leptos::prelude::*;

use super::terms::scalings;
use crate::notation::plain;
use crate::param::Key;
use crate::plan::{GamePart, OwnChannel};
use crate::scale::Span;
use crate::tuning::edit::{news, ranges};
use crate::tuning::{Tuning, TuningError};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Binding, NumberControl, only_with};
use crate::ui::{Memo, on_change};
use crate::view::own_range::{MadeFor, SliderRange};
use crate::workspace::Document;

/// The two ends and the harm to the player, on sliders that suit the range.
pub fn controls(notebook: Notebook, key: Key) -> AnyView {
    let own =
        notebook.at_rest(move || notebook.tuning.read().own_channels.find(&key).cloned().unwrap_or_default());
    let range = Memo::new(move |_| own.with(|own| (own.min, own.max)));
    let ends = Memo::new(move |before| SliderRange::for_ends(range.get(), before.copied()));
    let end = |member: &str, set: fn(&mut Tuning, &str, f64) -> Result<(), TuningError>| {
        let mut binding = Binding::of(&format!("ownChannels.{key}.{member}"))
            .with_side_effects(move |tuning, value| set(tuning, &key, value));
        binding.range = Some(ends);
        view! { <NumberControl binding /> }
    };
    let harm = move || {
        let mut binding = Binding::of(&format!("ownChannels.{key}.exposure"));
        binding.label = "Harm to player".to_owned();
        binding.range = Some(Memo::new(move |_| SliderRange::for_harm(range.get())));
        view! { <NumberControl binding /> }.into_any()
    };
    let is_angle = Memo::new(move |_| notebook.roster.read().is_angle(key));
    view! {
        {end("min", ranges::set_least)}
        {end("max", ranges::set_most)}
        <div hidden=move || is_angle.get()>{only_with(GamePart::Player, harm)}</div>
        {offer_to_scale(notebook, key, own)}
    }
    .into_any()
}

/// It is there from when the range changes until a curve does. It comes last, so that it moves no control.
fn offer_to_scale(notebook: Notebook, key: Key, own: Memo<OwnChannel>) -> AnyView {
    let made_for = Memo::new(move |before| MadeFor::now(&own.read(), before));
    let outgrown = Memo::new(move |_| made_for.read().outgrown_by(&own.read()));
    // Undo may put the curves back on their old scale.
    on_change(
        move || outgrown.track(),
        move || {
            if !notebook.is_edited() {
                *scalings(notebook, key).write() += 1;
            }
        },
    );
    let offer = move |old: Span| {
        let scale = move |_| {
            scale_curves(notebook, key, old);
            *scalings(notebook, key).write() += 1;
        };
        view! {
            <p class="muted followers">
                {format!("Its curves, and all that reads it, were made for {} to {}. ", plain(old.0), plain(old.1))}
                <button data-once on:click=scale>"Scale them to the new range"</button>
            </p>
        }
    };
    (move || outgrown.get().map(offer)).into_any()
}

/// Scales a channel as one undo step. The baseline's goes along, since it is held to the same targets.
fn scale_curves(notebook: Notebook, key: Key, old: Span) {
    let before = untrack(|| notebook.with_library(|tab| tab.document().clone()));
    let mut tuning = before.tuning.clone();
    if let Err(error) = ranges::scale_curves(&mut tuning, &key, old) {
        return notebook.notices.error(notebook.in_page_words(&error));
    }
    if let Some(news) = news::of_stand_ins(&tuning, &before.tuning) {
        notebook.notices.tell(news);
    }
    let baseline = before.baseline.map(|baseline| ranges::scaled_like(&baseline, &tuning, &key, old));
    notebook.update(|tab| tab.edit(Document { tuning, baseline, review: before.review }));
}
