//! Which values the solver must leave alone.

use leptos::prelude::*;

use crate::analysis::turnable;
use crate::tuning::edit::locks;
use crate::ui::state::Notebook;
use crate::ui::widgets::keyed_views;

#[component]
pub(super) fn Locks() -> impl IntoView {
    let notebook = Notebook::get();
    // Each value's path, name and lock. A drag changes none of them.
    let values = notebook.at_rest(move || {
        let tuning = notebook.tuning.read();
        let described = tuning.described();
        let row =
            |path: String| (path.clone(), described.full_label(&path), locks::is_locked(&tuning, &path));
        let paths = turnable(&described).map(|(path, _)| path);
        paths.filter(|path| tuning.parts().has_setting(path)).map(row).collect::<Vec<_>>()
    });
    let lock = move |index: usize| {
        let (path, label, _) = values.read()[index].clone();
        let name = format!("locked.{path}");
        let own = path.clone();
        let is_locked = move || values.read().iter().any(|(path, _, locked)| *locked && *path == own);
        let toggle =
            move |event| notebook.change(|tuning| locks::set(tuning, &path, event_target_checked(&event)));
        view! {
            <label>
                <input type="checkbox" name=name prop:checked=is_locked on:change=toggle />
                {label}
            </label>
        }
        .into_any()
    };
    let keys = move || values.read().iter().map(|(path, label, _)| format!("{path} {label}")).collect();
    let count = move || values.read().iter().filter(|(.., locked)| *locked).count();
    view! {
        <details class="locks">
            <summary>"Locked values (" {count} ")"</summary>
            <p class="muted">
                "The solver leaves these alone. What storms do starts locked, or it would meet a target by softening their effects instead of changing the storms."
            </p>
            <div>{keyed_views(keys, lock)}</div>
        </details>
    }
}
