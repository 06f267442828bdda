//! The switches for the sea and the player.

use leptos::prelude::*;

use crate::plan::GamePart;
use crate::tuning::edit::{news, parts};
use crate::ui::state::Notebook;

/// A checkbox for each.
pub fn switches() -> AnyView {
    let notebook = Notebook::get();
    let checkbox = move |part: GamePart| {
        let help = format!("Untick it to hide {} on every page. Their settings are kept.", part.contents());
        let label = parts::switch_label(part);
        let full_help = format!("{label}: {help}");
        view! {
            <label class="row" on:pointerenter=move |_| notebook.help.set(full_help.clone())>
                <input
                    type="checkbox"
                    name=field_name(part)
                    aria-description=help
                    prop:checked=move || notebook.parts.get().has(part)
                    on:change=move |event| switch(notebook, part, event_target_checked(&event))
                />
                {label}
            </label>
        }
    };
    view! {
        <div class="row game-parts" role="group" aria-label="Your game has">
            <span class="muted">"Your game has"</span>
            {GamePart::ALL.map(checkbox)}
        </div>
    }
    .into_any()
}

/// The name of a part's checkbox.
pub fn field_name(part: GamePart) -> String {
    format!("has.{}", part.label().to_lowercase())
}

/// Switches a part as one undo step, and says what has gone.
pub fn switch(notebook: Notebook, part: GamePart, on: bool) {
    notebook.change(|tuning| parts::switch(tuning, part, on));
    match on {
        true if part == GamePart::Sea => notebook.notices.offer_until_undone(
            "Your game now has a sea, and storms raise it.".to_owned(),
            "Have only the tide",
            move || notebook.change(parts::still_the_surge),
        ),
        true => notebook.notices.current.set(None),
        false => notebook.notices.tell(news::of_part_gone(&notebook.tuning.read_untracked(), part)),
    }
}
