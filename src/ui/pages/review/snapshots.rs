//! Keeping snapshots, and going back to them.

use leptos::ev;
use leptos::prelude::*;

use crate::tuning::{LONGEST_REASON, MAX_COMPARED, MAX_SNAPSHOTS, Snapshot, Tuning};
use crate::ui::Memo;
use crate::ui::state::{Notebook, today};
use crate::ui::widgets::{Icon, icon, keyed_views};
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
                <h2>"Snapshots"</h2>
                <small>{move || format!("{} of at most {MAX_SNAPSHOTS}. They are kept in this browser and in a saved notebook, not in links.", count.get())}</small>
            </div>
            <form class="keep-snapshot" on:submit=keep>
                {field(name, "snapshot.name", "Name", "Gentler front", "200")}
                {field(reason, "snapshot.reason", "Why", "Players died before they found shelter", "2000")}
                <button class="primary" data-once>"Keep snapshot"</button>
            </form>
            {keyed_views(move || (0..count.get()).map(|index| index.to_string()).collect(), move |index| row(notebook, index))}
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

fn row(notebook: Notebook, index: usize) -> AnyView {
    let snapshot =
        Memo::new(move |_| notebook.review.read().snapshots.get(index).cloned().unwrap_or_default());
    let kept = Memo::new(move |_| snapshot.read().tuning().ok());
    let differs_from = move |other: &Tuning| kept.read().as_ref().map(|kept| other.changes_from(kept).len());
    let changes = Memo::new(move |_| differs_from(&notebook.trailing.read()));
    let is_baseline = Memo::new(move |_| notebook.baseline.read().as_ref().and_then(differs_from) == Some(0));
    let named = move |words: &'static str| move || words.replace("{}", snapshot.read().label());
    let edit = move |change: &dyn Fn(&mut Snapshot)| {
        notebook.change_review(|review| review.snapshots.get_mut(index).map_or((), change))
    };
    let text = move |key: &'static str,
                     label: &'static str,
                     longest: &'static str,
                     of: fn(&mut Snapshot) -> &mut String| {
        let write = move |event: ev::Event| _ = edit(&|snapshot| *of(snapshot) = event_target_value(&event));
        view! {
            <input
                type="text"
                class=format!("prose {key}")
                name=format!("snapshots.{index}.{key}")
                aria-label=named(label)
                title=move || of(&mut snapshot.get()).clone()
                maxlength=longest
                autocomplete="off"
                placeholder=format!("No {key}")
                prop:value=move || of(&mut snapshot.get()).clone()
                on:change=write
            />
        }
    };
    let is_full = move || notebook.review.read().compared_count() == MAX_COMPARED;
    let standing = move || match changes.get() {
        Some(0) => "on show".to_owned(),
        Some(1) => "1 value differs".to_owned(),
        Some(count) => format!("{count} values differ"),
        None => "needs a newer Stormbook".to_owned(),
    };
    let remove = move |_| {
        let name = snapshot.read_untracked().label().to_owned();
        notebook.change_review(|review| _ = review.snapshots.remove(index));
        notebook.notices.tell(format!("Deleted {name}. Undo brings it back."));
    };
    view! {
        <div class="snapshot" aria-current=move || (changes.get() == Some(0)).then_some("true")>
            <input
                type="checkbox"
                aria-label=named("Compare {}")
                title=format!("Compare it below, with up to {} others", MAX_COMPARED - 1)
                disabled=move || is_full() && !snapshot.read().compared
                prop:checked=move || snapshot.read().compared
                on:change=move |event| _ = edit(&|snapshot| snapshot.compared = event_target_checked(&event))
            />
            {text("name", "Name of {}", "200", |snapshot| &mut snapshot.name)}
            {text("reason", "Reason for {}", "2000", |snapshot| &mut snapshot.reason)}
            <small>{move || snapshot.get().date} " · " {standing}</small>
            <div class="row">
                <button
                    aria-label=named("Go back to {}")
                    disabled=move || kept.read().is_none()
                    on:click=move |_| kept.get_untracked().map_or((), |kept| go_back(notebook, kept, snapshot.get_untracked().label()))
                >
                    "Go back"
                </button>
                <button
                    aria-label=named("Baseline: {}")
                    title="Draw it behind the plots and histograms, and report against it"
                    data-once
                    disabled=move || kept.read().is_none()
                    aria-pressed=move || is_baseline.get().to_string()
                    on:click=move |_| notebook.pin(kept.get_untracked().filter(|_| !is_baseline.get_untracked()))
                >
                    "Baseline"
                </button>
                <button class="quiet" aria-label=named("Delete {}") title=named("Delete {}") data-once on:click=remove>
                    {icon(Icon::Trash)}
                </button>
            </div>
        </div>
    }
    .into_any()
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
