//! A number's slider.

use leptos::prelude::*;
use leptos::{ev, html};

use super::Binding;
use crate::notation::{plain, tidy};
use crate::ui::{Memo, on_change};
use crate::view::own_range::SliderRange;
use crate::view::slide::Slide;
use crate::view::typed_number::shown;

/// A track's fill ends under the thumb, so it can go in steps that spare most moves a new style.
const FILL_STEPS: f64 = 40.0;

pub(super) fn slider(binding: &Binding) -> AnyView {
    let binding = binding.for_another_control();
    let Binding { value, rule, range, name, full_label, help, .. } = binding.clone();
    let now = move || range.map_or(SliderRange::of(rule), |range| range.get());
    let first = untrack(now);
    let filled = move || (now().share(value.get()) * FILL_STEPS).round() / FILL_STEPS;
    let thumb = Thumb { binding: StoredValue::new(binding), moved_by: StoredValue::default() };
    view! {
        <input
            type="range"
            data-param=name
            aria-label=full_label
            aria-description=help
            aria-valuetext=move || format!("{} {}", shown(value.get(), rule.unit), rule.unit)
            min=plain(first.span.0)
            max=plain(first.span.1)
            step=plain(first.step)
            node_ref=following(range, value)
            prop:value=move || plain(value.get())
            style=move || format!("--thumb:{}", plain(filled()))
            on:input=move |event| thumb.slide(&event_target(&event))
            on:change=move |_| thumb.changed()
            on:pointerdown=move |_| thumb.moved_by.set_value(Slide::Pointer)
            on:pointerup=move |event| thumb.let_go(&event_target(&event))
            on:pointercancel=move |_| thumb.give_up()
            on:keydown=move |event| thumb.key_down(&event)
            on:keyup=move |event| thumb.key_up(&event)
            on:blur=move |_| thumb.end_keys()
        />
    }
    .into_any()
}

/// Turns a slider's events into one gesture.
#[derive(Clone, Copy)]
struct Thumb {
    binding: StoredValue<Binding>,
    moved_by: StoredValue<Slide>,
}

impl Thumb {
    fn slide(self, slider: &web_sys::HtmlInputElement) {
        let binding = self.binding.read_value();
        if self.moved_by.get_value().counts() {
            binding.gesture.grab();
            _ = binding.set(tidy(slider.value_as_number()));
        }
        // The thumb goes no further than the value, which a neighbour may have stopped.
        slider.set_value_as_number(binding.value.get_untracked());
    }

    fn changed(self) {
        if self.moved_by.get_value().ends_on_change() {
            self.release();
        }
    }

    fn let_go(self, slider: &web_sys::HtmlElement) {
        self.release();
        self.moved_by.try_set_value(Slide::Pointer);
        // A touch gives a slider no focus, and its help shows by that.
        _ = slider.focus();
    }

    fn give_up(self) {
        self.moved_by.set_value(Slide::GivenUp);
        self.binding.read_value().cancel();
        self.release();
    }

    fn key_down(self, event: &ev::KeyboardEvent) {
        if event.key() != "Escape" {
            self.moved_by.set_value(Slide::Key);
        } else if self.is_held() {
            self.give_up();
        }
    }

    /// After Escape the pointer is still down, and its moves must not count.
    fn key_up(self, event: &ev::KeyboardEvent) {
        if event.key() != "Escape" {
            self.end_keys();
        }
    }

    fn end_keys(self) {
        self.moved_by.try_set_value(Slide::Pointer);
        if self.is_held() {
            self.release();
        }
    }

    /// A slider that is taken off the page loses the focus after its binding has gone.
    fn is_held(self) -> bool {
        self.binding.try_with_value(|binding| binding.gesture.is_held()).unwrap_or_default()
    }

    fn release(self) {
        self.binding.try_with_value(Binding::release);
    }
}

/// Keeps a slider on a range that changes. Its value is given last, since the browser holds that to the range.
fn following(range: Option<Memo<SliderRange>>, value: RwSignal<f64>) -> NodeRef<html::Input> {
    let node = NodeRef::<html::Input>::new();
    let Some(range) = range else { return node };
    let refit = move || {
        let (Some(slider), SliderRange { span, step }) = (node.get_untracked(), range.get_untracked()) else {
            return;
        };
        slider.set_min(&plain(span.0));
        slider.set_max(&plain(span.1));
        slider.set_step(&plain(step));
        slider.set_value_as_number(value.get_untracked());
    };
    on_change(move || range.track(), refit);
    node
}
