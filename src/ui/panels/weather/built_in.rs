//! The section of one of the seven channels.

use leptos::prelude::*;

use super::{formula, gain_control};
use crate::notation::listed;
use crate::plan::Channel;
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::{Section, members};

pub fn section(channel: Channel, folded: bool) -> AnyView {
    let notebook = Notebook::get();
    let path = format!("channels.{}", channel.key());
    let is_off = Memo::new(move |_| notebook.trailing.read().off.iter().any(|off| off.channel() == channel));
    let formula = Signal::derive(move || formula::built_in(&notebook.tuning.read().plan(), channel));
    let verb = move || if is_off.get() { "Switch on" } else { "Switch off" };
    let footer = view! {
        <button
            class="quiet"
            aria-label=move || format!("{} {}", verb(), channel.label())
            title="A channel that is off is always 0, and has no plot, figure or warning"
            data-once
            on:click=move |_| switch(notebook, channel, is_off.get_untracked())
        >
            {verb}
        </button>
    };
    // These two shape other channels even while they are off themselves.
    let still_drives = match channel {
        Channel::Cumulus => Some("Wind and fog still follow this curve."),
        Channel::Rain => Some("Lightning, surge and gusts still follow this curve."),
        _ => None,
    };
    let controls = members(&path);
    view! {
        <Section path colour=channel.key() formula folded is_off footer=footer.into_any()>
            <div hidden=move || is_off.get()>{gain_control(channel)}</div>
            <p class="muted" hidden=move || !is_off.get()>
                "It is always 0, and has no plot. " {still_drives}
            </p>
            <div hidden=move || is_off.get() && still_drives.is_none()>{controls}</div>
        </Section>
    }
    .into_any()
}

fn switch(notebook: Notebook, channel: Channel, on: bool) {
    notebook.change(|tuning| tuning.switch_channel(channel, on));
    let tuning = notebook.tuning.read_untracked();
    let readers = tuning.readers_of(channel);
    if !on && !readers.is_empty() {
        notebook.notices.tell(format!(
            "{} is now 0 for {}. Undo switches it on again.",
            channel.label(),
            listed(&readers)
        ));
    }
}
