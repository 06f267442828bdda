//! Keeping snapshots, and going back to them.

use leptos::ev;
use leptos::prelude::*;

use crate::tuning::{LONGEST_REASON, MAX_COMPARED, MAX_SNAPSHOTS, Snapshot, Tuning};
use crate::ui::Memo;
use crate::ui::state::{Notebook, today};
use crate::ui::widgets::{Icon, card_heading, icon, keyed_views};
use crate::view::manual::Part;
use crate::view::snapshots::{differences, standing};
use crate::workspace::{NoRoom, WentBack};

pub fn snapshots() -> AnyView {
    let notebook = Notebook::get();
    let [name, reason] = ["snapshot.name", "snapshot.reason"].map(|key| notebook.typed(key));
    let keep = move |event: ev::SubmitEvent| {
        event.prevent_default();
        if untrack(|| keep(notebook, &name.read(), &reason.read())) {
            [name, reason].into_iter().for_each(|text| text.set(String::new()));
        }
    };
    let field = |text: RwSignal<String>,
                 key: &'static str,
                 label: &'static str,
                 example: &'static str,
                 longest: &'static str| {
        view! {
            <label class="prose">
                <small>{label}</small>
                <input type="text" name=key placeholder=example maxlength=longest autocomplete="off" prop:value=text on:input=move |event| text.set(event_target_value(&event)) />
            </label>
        }
    };
    let count = Memo::new(move |_| notebook.review.read().snapshots.len());
    view! {
        <section class="card">
            <div class="card-head">
                {card_heading("Snapshots", Part("review/snapshots"))}
                <small>{move || format!("{} of at most {MAX_SNAPSHOTS}. They are kept in this browser and in a saved notebook, not in links.", count.get())}</small>
            </div>
            <form class="keep-snapshot" on:submit=keep>
                {field(name, "snapshot.name", "Name", "Gentler front", "200")}
                {field(reason, "snapshot.reason", "Why", "Testers found the storms too sudden", "2000")}
                <button class="primary" data-once>"Keep snapshot"</button>
            </form>
            {keyed_views(move || (0..count.get()).map(|index| index.to_string()).collect(), move |index| Row::new(notebook, index).view())}
        </section>
    }
    .into_any()
}

/// A field that is left empty takes what a teammate's candidate came with.
fn keep(notebook: Notebook, name: &str, reason: &str) -> bool {
    if notebook.review.read().snapshots.len() == MAX_SNAPSHOTS {
        notebook
            .notices
            .error(format!("A review has room for {MAX_SNAPSHOTS} snapshots. Delete one to keep this."));
        return false;
    }
    let (name, reason) = notebook.with_library(|tab| {
        let (their_name, their_notes) = tab.candidate_words().unwrap_or_default();
        let name = if name.trim().is_empty() { their_name } else { name };
        let reason = if reason.trim().is_empty() { their_notes } else { reason };
        (name.to_owned(), reason.replace('\n', " ").chars().take(LONGEST_REASON).collect::<String>())
    });
    let tuning = notebook.tuning.get();
    let mut displaced = None;
    let is_kept = notebook.change_review(|review| displaced = review.keep(&tuning, &name, &today(), &reason));
    if let Some(displaced) = displaced.filter(|_| is_kept) {
        notebook.notices.tell(format!(
            "Side by side has room for {MAX_COMPARED}, so the new snapshot takes the place of {displaced} there."
        ));
    }
    is_kept
}

/// One snapshot in the list.
#[derive(Clone, Copy)]
struct Row {
    notebook: Notebook,
    index: usize,
    snapshot: Memo<Snapshot>,
    /// Its tuning, if this release can read it.
    kept: Memo<Option<Tuning>>,
}

impl Row {
    fn new(notebook: Notebook, index: usize) -> Self {
        let snapshot =
            Memo::new(move |_| notebook.review.read().snapshots.get(index).cloned().unwrap_or_default());
        Self { notebook, index, snapshot, kept: Memo::new(move |_| snapshot.read().tuning().ok()) }
    }

    /// Some words, with the snapshot's name in place of their braces.
    fn named(self, words: &'static str) -> impl Fn() -> String + Copy {
        move || words.replace("{}", self.snapshot.read().label())
    }

    fn edit(self, change: impl FnOnce(&mut Snapshot)) {
        self.notebook.change_review(|review| review.snapshots.get_mut(self.index).map_or((), change));
    }

    fn view(self) -> AnyView {
        let Self { notebook, snapshot, kept, .. } = self;
        let changes = Memo::new(move |_| differences(kept.read().as_ref(), &notebook.trailing.read()));
        let is_full = move || notebook.review.read().compared_count() == MAX_COMPARED;
        view! {
            <div class="snapshot" aria-current=move || (changes.get() == Some(0)).then_some("true")>
                <input
                    type="checkbox"
                    aria-label=self.named("Compare {}")
                    title=format!("Compare it below, with up to {} others", MAX_COMPARED - 1)
                    disabled=move || is_full() && !snapshot.read().compared
                    prop:checked=move || snapshot.read().compared
                    on:change=move |event| self.edit(|snapshot| snapshot.compared = event_target_checked(&event))
                />
                {self.field("name", "Name of {}", "200", |snapshot| &mut snapshot.name)}
                {self.field("reason", "Reason for {}", "2000", |snapshot| &mut snapshot.reason)}
                <small>{move || snapshot.get().date} " · " {move || standing(changes.get())}</small>
                {self.buttons()}
            </div>
        }
        .into_any()
    }

    fn field(
        self,
        key: &str,
        label: &'static str,
        longest: &'static str,
        of: fn(&mut Snapshot) -> &mut String,
    ) -> AnyView {
        let text = move || of(&mut self.snapshot.get()).clone();
        view! {
            <input
                type="text"
                class=format!("prose {key}")
                name=format!("snapshots.{}.{key}", self.index)
                aria-label=self.named(label)
                title=text
                maxlength=longest
                autocomplete="off"
                placeholder=format!("No {key}")
                prop:value=text
                on:change=move |event| self.edit(|snapshot| *of(snapshot) = event_target_value(&event))
            />
        }
        .into_any()
    }

    fn buttons(self) -> impl IntoView {
        let Self { notebook, index, snapshot, kept } = self;
        let is_baseline = Memo::new(move |_| {
            notebook.baseline.read().as_ref().and_then(|baseline| differences(kept.read().as_ref(), baseline))
                == Some(0)
        });
        let is_unreadable = move || kept.read().is_none();
        let go = move |_| kept.get().map_or((), |kept| go_back(notebook, kept, snapshot.get().label()));
        let remove = move |_| {
            let news = self.named("Deleted {}. Undo brings it back.")();
            notebook.change_review(|review| _ = review.snapshots.remove(index));
            notebook.notices.tell(news);
        };
        view! {
            <div class="row">
                <button aria-label=self.named("Go back to {}") disabled=is_unreadable on:click=go>"Go back"</button>
                <button
                    aria-label=self.named("Baseline: {}")
                    title="Draw it behind the plots and histograms, and report against it"
                    data-once
                    disabled=is_unreadable
                    aria-pressed=move || is_baseline.get().to_string()
                    on:click=move |_| notebook.pin(kept.get().filter(|_| !is_baseline.get()))
                >
                    "Baseline"
                </button>
                <button class="quiet" aria-label=self.named("Delete {}") title=self.named("Delete {}") data-once on:click=remove>
                    {icon(Icon::Trash)}
                </button>
            </div>
        }
    }
}

fn go_back(notebook: Notebook, kept: Tuning, name: &str) {
    let notices = notebook.notices;
    match notebook.replace(|tab| tab.go_back(&kept, name)) {
        Ok(WentBack::FromSnapshot) => notices.tell(format!("Back at {name}.")),
        Ok(WentBack::KeepingSnapshot) => {
            notices.tell(format!("Back at {name}. What you had is kept as a new snapshot."))
        }
        Err(NoRoom) => {
            let text = format!(
                "The values on show are in no snapshot, and there is no room for another. Delete a snapshot first, or go \
                 back to {name} without keeping them."
            );
            notices
                .warn(text, "Go back anyway", move || notebook.replace(|tab| tab.go_back_regardless(&kept)));
        }
    }
}
