//! The section of one of the seven channels.

use leptos::prelude::*;

use super::{gain, parts};
use crate::plan::{Channel, GamePart};
use crate::tuning::edit::{channels, news};
use crate::ui::Memo;
use crate::ui::dom::focus;
use crate::ui::state::Notebook;
use crate::ui::widgets::{Section, members};
use crate::view::formula;
use crate::view::manual::Part;

pub fn section(channel: Channel, folded: bool) -> AnyView {
    let notebook = Notebook::get();
    let path = format!("channels.{}", channel.key());
    let is_off = Memo::new(move |_| notebook.trailing.read().is_off(channel));
    let formula = Signal::derive(move || formula::built_in(&notebook.tuning.read().plan(), channel));
    let verb = move || if is_off.get() { "Switch on" } else { "Switch off" };
    let footer = view! {
        <button
            class="quiet"
            aria-label=move || format!("{} {}", verb(), channel.label(&notebook.roster.read_untracked()))
            title="A channel that is off is always 0, and has no plot, figure or warning"
            data-once
            on:click=move |_| switch(notebook, channel, is_off.get_untracked())
        >
            {verb}
        </button>
    };
    // These two shape other channels even while they are off themselves.
    let drives_others = matches!(channel, Channel::Cumulus | Channel::Rain);
    view! {
        <Section manual=Part("model/channels") path=path.clone() colour=channel.key() formula folded can_wait=true is_off footer=footer.into_any()>
            <div hidden=move || is_off.get()>{gain::control(channel)}</div>
            <p class="muted" hidden=move || !is_off.get()>
                "It is always 0, and has no plot. " {drives_others.then_some("Gusts still come from this curve.")}
            </p>
            {drives_others.then(|| gain::followers_note(channel))}
            <div hidden=move || is_off.get() && !drives_others>{members(&path)}</div>
        </Section>
    }
    .into_any()
}

fn switch(notebook: Notebook, channel: Channel, on: bool) {
    if let Some(part) = GamePart::of_channel(channel) {
        // Its section is about to go, so the focus moves to the switch that brings it back.
        focus(&format!("[name='{}']", parts::field_name(part)));
        return parts::switch(notebook, part, on);
    }
    notebook.change(|tuning| channels::switch(tuning, channel, on));
    if let Some(news) = news::of_switching_off(&notebook.tuning.read_untracked(), channel).filter(|_| !on) {
        notebook.notices.tell(news);
    }
}
