//! A number's row of controls, and its typed field.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;

use super::slider::slider;
use super::{Binding, Icon, icon_button, problem_line};
use crate::param::Number;
use crate::ui::state::Notebook;
use crate::ui::{Memo, on_change};
use crate::view::number_field::{NumberField, stepped};
use crate::view::typed_number::Reader;

/// Typing has paused when no key has come for this long.
const PAUSE: Duration = Duration::from_millis(900);

/// A label, a slider, a field and a reset, in one row.
#[component]
pub fn NumberControl(
    /// What it edits.
    binding: Binding,
) -> impl IntoView {
    let notebook = Notebook::get();
    let Binding { value, default, rule, .. } = binding;
    let label = binding.label.clone();
    let reset_name = format!("Reset {}", binding.full_label);
    let help = binding.full_help();
    let id = format!("field-{}", binding.name);
    let short_help = Some(binding.help).filter(|help| !help.is_empty());
    let show_help = move || notebook.help.set(help.clone());
    let show_help_too = show_help.clone();
    let tick_seconds = (rule.unit == "ticks").then(|| notebook.watch_number("storm.tickSeconds"));
    let unit = move || {
        let reader = Reader { rule, tick_seconds: tick_seconds.map_or(0.0, |seconds| seconds.get()) };
        // Only these two follow their value, so that a drag rewrites no other label.
        let words = matches!(rule.unit, "ticks" | "h").then(|| reader.in_other_words(value.get())).flatten();
        words.map_or_else(|| rule.unit.to_owned(), |words| format!("{} = {words}", rule.unit))
    };
    let slider = slider(&binding);
    let field = number_field(&binding);
    let reset = move || {
        _ = default.map(|default| binding.set(default));
        binding.release();
    };
    view! {
        <div
            class="control"
            data-help=short_help
            class:changed=move || default.is_some_and(|default| default != value.get())
            on:pointerenter=move |_| show_help()
            on:focusin=move |_| show_help_too()
        >
            <label for=id>{label} " " <small>{unit}</small></label>
            {slider}
            {field}
            <span class="reset">{icon_button(Icon::Reset, reset_name, reset)}</span>
        </div>
    }
}

/// The typed field alone. What is typed takes effect at once, and is never overwritten.
pub fn number_field(binding: &Binding) -> AnyView {
    let Binding { value, rule, range, name, full_label, help, .. } = binding.clone();
    let binding = StoredValue::new(binding.for_another_control());
    let field = RwSignal::new(NumberField::default());
    let notebook = Notebook::get();
    let written = notebook.trailing_number(value);
    let text = Memo::new(move |_| field.read().text(written.get(), rule.unit));
    let problem = Memo::new(move |_| field.read().problem(written.get()));
    on_change(move || notebook.replaced.track(), move || field.write().forget());

    let typed = move |event: ev::Event| {
        let text = event_target_value(&event);
        let problem = binding.read_value().type_in(&text).err();
        field.write().type_in(text.clone(), value.get_untracked(), problem);
        set_timeout(move || _ = field.try_update(|field| field.pause_after(&text)), PAUSE);
    };
    let finish = move || {
        field.write().finish(value.get_untracked());
        binding.read_value().release();
    };
    let key = move |event: ev::KeyboardEvent| match event.key().as_str() {
        "Enter" => finish(),
        "Escape" => {
            binding.read_value().cancel();
            field.write().forget();
        }
        key @ ("ArrowUp" | "ArrowDown") => {
            event.prevent_default();
            field.write().forget();
            let direction = if key == "ArrowUp" { 1.0 } else { -1.0 };
            let rule = Number { step: range.map_or(rule.step, |range| range.get_untracked().step), ..rule };
            let next = stepped(value.get_untracked(), rule, direction, event.shift_key(), event.alt_key());
            _ = binding.read_value().set(next);
        }
        _ => {}
    };
    let explain =
        move || problem.get().map(|problem| format!("{} {problem}.", binding.read_value().full_label));
    view! {
        <input
            type="text"
            class="number"
            id=format!("field-{name}")
            name=name.clone()
            aria-label=full_label
            aria-description=help
            aria-invalid=move || problem.read().is_some().then_some("true")
            autocomplete="off"
            spellcheck="false"
            prop:value=move || text.get()
            on:input=typed
            on:change=move |_| finish()
            on:blur=move |_| finish()
            on:keydown=key
        />
        {problem_line(explain)}
    }
    .into_any()
}

/// One of the two fields of a range. `commit` reads both, so that they can be retyped in either order.
pub fn paired_field(
    name: String,
    texts: RwSignal<[String; 2]>,
    end: usize,
    is_refused: impl Fn() -> bool + Send + 'static,
    commit: impl Fn() + 'static,
) -> impl IntoView {
    view! {
        <input
            type="text"
            class="number"
            name=name
            autocomplete="off"
            aria-invalid=move || is_refused().then_some("true")
            prop:value=move || texts.read()[end].clone()
            on:input=move |event| texts.write()[end] = event_target_value(&event)
            on:change=move |_| commit()
        />
    }
}
