//! How much of a channel the kind on show has.

use leptos::prelude::*;

use crate::notation::listed;
use crate::param::Key;
use crate::plan::Channel;
use crate::tuning::edit::{channels, news};
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::{Binding, NumberControl, keyed_views};

/// The gain of the kind on show for a channel. The article's storm has none.
pub fn control(channel: Channel) -> AnyView {
    let notebook = Notebook::get();
    let tuning = notebook.trailing;
    let kind = move || notebook.shows_kinds().then(|| tuning.read().kind.clone()).into_iter().collect();
    keyed_views(kind, move |_| {
        let binding = Binding::gain(Key::new(tuning.read().kind()), channel);
        view! { <NumberControl binding /> }.into_any()
    })
}

/// Names the channels that go on although the one that they follow is off or has a gain of 0, with a button that
/// stops them in the same way.
pub fn followers_note(channel: Channel) -> AnyView {
    let notebook = Notebook::get();
    let left = Memo::new(move |_| {
        let tuning = notebook.trailing.read();
        (channels::followers_left(&tuning, channel), tuning.is_off(channel))
    });
    let note = move || {
        let (followers, is_off) = left.get();
        let names = listed(
            &followers.iter().map(|follower| follower.label(&notebook.roster.read())).collect::<Vec<_>>(),
        );
        let (text, action) = if is_off {
            (format!("Its curve still drives {names}."), format!("Switch off {names} too"))
        } else {
            (format!("This kind still has {names}, which its curve drives."), format!("Set {names} to 0 too"))
        };
        let stop = move |_| notebook.change(|tuning| channels::stop_followers(tuning, channel));
        (!followers.is_empty()).then(|| {
            view! {
                <p class="muted followers">
                    {text} " "
                    <button data-once on:click=stop>{action}</button>
                </p>
            }
        })
    };
    note.into_any()
}

/// Says which kinds have an own channel, if there are several.
pub fn kinds_note(channel: Key) -> AnyView {
    let tuning = Notebook::get().trailing;
    let words = Memo::new(move |_| {
        tuning.with(|tuning| {
            (tuning.kinds.len() > 1).then(|| format!("For {}.", news::kinds_with(tuning, &channel)))
        })
    });
    (move || words.get().map(|words| view! { <p class="muted">{words}</p> })).into_any()
}
