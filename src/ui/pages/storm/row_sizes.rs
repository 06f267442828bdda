//! Folding rows of the plots, and making one tall.

use leptos::prelude::*;

use crate::plan::{Channel, Roster};
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::{Icon, icon};

/// The keys of the rows that are not of their usual height.
#[derive(Clone, Copy)]
pub struct RowSizes {
    folded: RwSignal<Vec<String>>,
    tall: RwSignal<Option<String>>,
    roster: Memo<Roster>,
}

impl RowSizes {
    pub fn new(notebook: Notebook) -> Self {
        Self {
            folded: notebook.remembered("folded rows", Vec::new),
            tall: notebook.remembered("tall row", || None),
            roster: notebook.roster,
        }
    }

    /// A row's `data-size`.
    pub fn of(self, channel: Channel) -> Option<&'static str> {
        let key = channel.key().into_owned();
        if self.folded.read().contains(&key) {
            Some("folded")
        } else {
            (*self.tall.read() == Some(key)).then_some("tall")
        }
    }

    fn toggle(self, channel: Channel, size: &str) {
        let (key, is_wanted) = (channel.key().into_owned(), untrack(|| self.of(channel)) != Some(size));
        self.folded.write().retain(|other| *other != key);
        self.tall.write().take_if(|other| *other == key);
        match size {
            _ if !is_wanted => {}
            "folded" => self.folded.write().push(key),
            _ => self.tall.set(Some(key)),
        }
    }

    /// The buttons beside a row's name.
    pub fn buttons(self, channel: Channel) -> AnyView {
        let button = move |shown, size: &'static str, name: String| {
            view! {
                <button
                    class="quiet"
                    aria-label=name.clone()
                    title=name.clone()
                    data-once
                    aria-pressed=move || (self.of(channel) == Some(size)).to_string()
                    on:click=move |_| self.toggle(channel, size)
                >
                    {icon(shown)}
                </button>
            }
        };
        // A tap on the name gives this the focus, and so shows the buttons where nothing can hover.
        view! {
            <div class="row-sizes" tabindex="-1">
                {button(Icon::Tall, "tall", format!("Make {} tall", channel.label(&self.roster.read_untracked())))}
                {button(Icon::Fold, "folded", format!("Fold {}", channel.label(&self.roster.read_untracked())))}
            </div>
        }
        .into_any()
    }
}
