//! Which values the solver must leave alone.

use leptos::prelude::*;

use crate::analysis::turnable;
use crate::ui::Memo;
use crate::ui::state::{DEFAULTS, Notebook};

#[component]
pub(super) fn Locks() -> impl IntoView {
    let notebook = Notebook::get();
    let paths: Vec<String> = turnable(&DEFAULTS).map(|(path, _)| path).collect();
    let locked = Memo::new({
        let paths = paths.clone();
        move |_| paths.iter().map(|path| notebook.tuning.read().is_locked(path)).collect::<Vec<bool>>()
    });
    let lock = move |(index, path): (usize, String)| {
        let (name, label) = (format!("locked.{path}"), DEFAULTS.full_label(&path));
        let toggle = move |event| {
            notebook.change(|tuning| {
                tuning.set_locked(&path, event_target_checked(&event));
                Ok(())
            });
        };
        view! {
            <label>
                <input type="checkbox" name=name prop:checked=move || locked.read()[index] on:change=toggle />
                {label}
            </label>
        }
    };
    let count = move || locked.read().iter().filter(|&&locked| locked).count();
    view! {
        <details class="locks">
            <summary>"Locked values (" {count} ")"</summary>
            <p class="muted">
                "The solver leaves these alone. The channels and the player start locked, or it would end all deaths by making the player tougher."
            </p>
            <div>{paths.into_iter().enumerate().map(lock).collect_view()}</div>
        </details>
    }
}
