//! A number's slider and typed field.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;

use super::{Binding, Icon, icon_button};
use crate::notation::{figure, plain, tidy};
use crate::ui::state::Notebook;
use crate::ui::{Memo, on_change};

/// Text that is being typed, or was refused.
#[derive(Clone, PartialEq)]
struct Draft {
    text: String,
    /// The value that the text left behind. If that changes, as by undo, the draft no longer applies.
    over: f64,
    problem: Option<String>,
}

/// A label, a slider, a field and a reset, in one row.
#[component]
pub fn NumberControl(
    /// What it edits.
    binding: Binding,
) -> impl IntoView {
    let notebook = Notebook::get();
    let Binding { value, default, rule, .. } = binding;
    let (label, reset_name) = (binding.label.clone(), format!("Reset {}", binding.full_label));
    let (help, id) = (binding.full_help(), format!("field-{}", binding.name));
    let short_help = Some(binding.help).filter(|help| !help.is_empty());
    let show_help = move || notebook.help.set(help.clone());
    let show_help_too = show_help.clone();
    let tick_seconds = (rule.unit == "ticks").then(|| notebook.watch_number("storm.tickSeconds"));
    let unit = move || match tick_seconds {
        Some(tick_seconds) => format!("ticks = {}", figure(value.get() * tick_seconds.get() / 60.0, "min")),
        None => rule.unit.to_owned(),
    };
    let (slider, field) = (slider(&binding), number_field(&binding));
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

fn slider(binding: &Binding) -> AnyView {
    let binding = binding.for_another_control();
    let Binding { value, rule, gesture, .. } = binding;
    let (low, high) = rule.soft;
    let (name, full_label, help) = (binding.name.clone(), binding.full_label.clone(), binding.help);
    let binding = StoredValue::new(binding);
    let release = move || binding.try_with_value(Binding::release).unwrap_or_default();
    // When a touch turns out to be a swipe, the slider may already have moved under it.
    let swiping = StoredValue::new(false);
    // A key that is held sends `change` at every repeat, but is one gesture until it comes up.
    let key_is_down = StoredValue::new(false);
    let note_key = move |is_down| {
        swiping.set_value(false);
        key_is_down.set_value(is_down);
        if !is_down && gesture.is_held() {
            release();
        }
    };
    let slide = move |event: ev::Event| {
        let slider: web_sys::HtmlInputElement = event_target(&event);
        if !swiping.get_value() {
            gesture.grab();
            _ = binding.read_value().set(tidy(slider.value_as_number()));
        }
        // The thumb goes no further than the value, which a neighbour may have stopped.
        slider.set_value_as_number(value.get_untracked());
    };
    let swipe = move |_| {
        swiping.set_value(true);
        binding.read_value().cancel();
        release();
    };
    view! {
        <input
            type="range"
            data-param=name
            aria-label=full_label
            aria-description=help
            aria-valuetext=move || format!("{} {}", plain(value.get()), rule.unit)
            min=plain(low)
            max=plain(high)
            step=plain(rule.step)
            prop:value=move || plain(value.get())
            style=move || format!("--filled:{}", plain(((value.get() - low) / (high - low)).clamp(0.0, 1.0)))
            on:input=slide
            on:change=move |_| {
                if !key_is_down.get_value() {
                    release()
                }
            }
            on:pointerup=move |event| {
                release();
                // A touch gives a slider no focus, and its help shows by that.
                _ = event_target::<web_sys::HtmlElement>(&event).focus();
            }
            on:pointerdown=move |_| swiping.set_value(false)
            on:keydown=move |_| note_key(true)
            on:keyup=move |_| note_key(false)
            on:blur=move |_| note_key(false)
            on:pointercancel=swipe
        />
    }
    .into_any()
}

/// The typed field alone. What is typed takes effect at once, and is never overwritten.
pub fn number_field(binding: &Binding) -> AnyView {
    let Binding { value, rule, .. } = *binding;
    let (name, full_label, help) = (binding.name.clone(), binding.full_label.clone(), binding.help);
    let binding = StoredValue::new(binding.for_another_control());
    let draft = RwSignal::new(None::<Draft>);
    let live_draft = Memo::new(move |_| draft.get().filter(|draft| draft.over == value.get()));
    // Half-typed text such as "-" is no mistake yet, so a problem waits for a pause or for Enter.
    let settled = RwSignal::new(None::<String>);
    let problem = Memo::new(move |_| {
        let Draft { text, problem, .. } = live_draft.get()?;
        problem.filter(|_| settled.get() == Some(text))
    });

    let replaced = Notebook::get().replaced;
    on_change(move || replaced.track(), move || draft.set(None));

    let typed = move |event: ev::Event| {
        let text = event_target_value(&event);
        let problem = binding.read_value().type_in(&text).err();
        draft.set(Some(Draft { text: text.clone(), over: value.get_untracked(), problem }));
        if text.contains(|character: char| character.is_alphanumeric()) {
            set_timeout(move || drop(settled.try_set(Some(text))), Duration::from_millis(900));
        }
    };
    let finish = move || {
        match live_draft.get_untracked() {
            Some(Draft { text, problem: Some(_), .. }) if !text.trim().is_empty() => settled.set(Some(text)),
            _ => draft.set(None),
        }
        binding.read_value().release();
    };
    let key = move |event: ev::KeyboardEvent| match event.key().as_str() {
        "Enter" => finish(),
        "Escape" => {
            binding.read_value().cancel();
            draft.set(None);
        }
        key @ ("ArrowUp" | "ArrowDown") => {
            event.prevent_default();
            let size = if event.shift_key() {
                10.0
            } else if event.alt_key() && !rule.whole {
                0.1
            } else {
                1.0
            };
            let step = rule.step * if key == "ArrowUp" { size } else { -size };
            draft.set(None);
            _ = binding.read_value().set(tidy(value.get_untracked() + step).clamp(rule.hard.0, rule.hard.1));
        }
        _ => {}
    };
    let explain = move |problem| {
        view! {
            <p class="problem" role="alert">
                {format!("{} {problem}.", binding.read_value().full_label)}
            </p>
        }
    };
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
            prop:value=move || live_draft.get().map_or_else(|| plain(value.get()), |draft| draft.text)
            on:input=typed
            on:change=move |_| finish()
            on:blur=move |_| finish()
            on:keydown=key
        />
        {move || problem.get().map(explain)}
    }
    .into_any()
}
