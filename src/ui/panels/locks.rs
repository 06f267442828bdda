//! Which values the solver must leave alone.

use leptos::prelude::*;

use crate::analysis::turnable;
use crate::tuning::edit::locks;
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::{Turn, keyed_views};

#[component]
pub(super) fn Locks() -> impl IntoView {
    let notebook = Notebook::get();
    // Each value's path and lock. A drag changes neither.
    let values = notebook.at_rest(move || {
        let (tuning, described) = (notebook.tuning.read(), notebook.tuning.read().described());
        let paths =
            turnable(&described).map(|(path, _)| path).filter(|path| tuning.parts().has_setting(path));
        paths.map(|path| (locks::is_locked(&tuning, &path), path)).collect::<Vec<_>>()
    });
    let count = move || values.read().iter().filter(|(is_locked, _)| *is_locked).count();
    let turn = Turn::new("locks", || None);
    view! {
        <details class="locks" on:toggle=move |_| turn.take()>
            <summary>"Locked values (" {count} ")"</summary>
            <p class="muted">
                "The solver leaves these alone. What storms do starts locked, or it would meet a target by softening their effects instead of changing the storms."
            </p>
            <div>{turn.view(Box::new(move || checkboxes(notebook, values)))}</div>
        </details>
    }
}

fn checkboxes(notebook: Notebook, values: Memo<Vec<(bool, String)>>) -> AnyView {
    let labels = notebook.at_rest(move || {
        let described = notebook.tuning.read().described();
        values.read().iter().map(|(_, path)| (path.clone(), described.full_label(path))).collect::<Vec<_>>()
    });
    let lock = move |index: usize| {
        let (path, label) = labels.read()[index].clone();
        let name = format!("locked.{path}");
        let own = (true, path.clone());
        let is_locked = move || values.read().contains(&own);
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
    keyed_views(move || labels.read().iter().map(|(path, label)| format!("{path} {label}")).collect(), lock)
}
