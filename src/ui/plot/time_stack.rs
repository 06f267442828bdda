//! Plots stacked on one time axis, with one cursor, for mouse, touch and keyboard.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;

use super::{TimeAxis, position_in};
use crate::notation::plain;
use crate::scale::{Scale, Span};
use crate::ui::dom::is_within;
use crate::ui::state::Notebook;
use crate::view::row_names::room_for_names;
use crate::view::time_gesture::{Pointer, TimeGesture, wheel};
use crate::view::time_window::TimeWindow;

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// Holds [`PlotRow`](super::PlotRow)s, and hands their events to a [`TimeGesture`].
#[component]
pub fn TimeStack(
    /// The shared axis.
    axis: TimeAxis,
    /// The values at the cursor in a sentence, which screen readers hear as the keys move it.
    #[prop(into)]
    spoken: Signal<String>,
    /// Called with the time of a click, or of the cursor on Enter.
    #[prop(into)]
    on_pick: Callback<f64>,
    children: Children,
) -> impl IntoView {
    let stack = Stack::new(axis, on_pick);
    let roster = Notebook::get().roster;
    on_cleanup(move || stack.forget_click());
    let cursor =
        move || match axis.cursor.get().map(|time| Scale::percentages(axis.view.get()).to_screen(time)) {
            Some(left @ 0.0..=100.0) => format!("left:{}%", plain(left)),
            _ => "display:none".to_owned(),
        };
    let selected = move || stack.selection.get().map_or("display:none".to_owned(), |span| axis.cover(span));
    view! {
        <div
            class="stack"
            class:zoomed=move || axis.is_zoomed()
            style=move || room_for_names(&roster.read())
            tabindex="0"
            role="group"
            aria-label="Plots. Arrow keys move the cursor, plus and minus zoom, and 0 shows all."
            on:pointerdown=move |event| stack.down(&event)
            on:pointermove=move |event| stack.moved(&event)
            on:pointerup=move |event| stack.up(&event)
            on:click=move |_| stack.pick(stack.released_at.try_update_value(Option::take).flatten())
            on:pointercancel=move |_| stack.advance(|gesture, _| *gesture = TimeGesture::default())
            on:pointerleave=move |event| {
                if event.pointer_type() == "mouse" {
                    axis.cursor.set(None)
                }
            }
            on:dblclick=move |_| {
                stack.forget_click();
                axis.show_all()
            }
            on:wheel=move |event| stack.wheel(&event)
            on:keydown=move |event| stack.key(&event)
            on:blur=move |_| _ = stack.by_keyboard.try_set(false)
        >
            {children()}
            <div class="track" node_ref=stack.track>
                <div class="cursor" style=cursor />
                <div class="selection" style=selected />
            </div>
            <p class="unseen" aria-live="polite">
                {move || stack.by_keyboard.get().then(|| spoken.get())}
            </p>
        </div>
    }
}

#[derive(Clone, Copy)]
struct Stack {
    axis: TimeAxis,
    on_pick: Callback<f64>,
    /// As wide as the plots within their margins.
    track: NodeRef<leptos::html::Div>,
    gesture: StoredValue<TimeGesture>,
    selection: RwSignal<Option<Span>>,
    by_keyboard: RwSignal<bool>,
    /// While zoomed, a click waits, as it may be the first half of the double-click that shows all.
    waiting: StoredValue<Option<TimeoutHandle>>,
    /// Otherwise it waits for the click event, which is dropped if it is the second half of a double-click elsewhere.
    released_at: StoredValue<Option<f64>>,
}

impl Stack {
    fn new(axis: TimeAxis, on_pick: Callback<f64>) -> Self {
        Self {
            axis,
            on_pick,
            track: NodeRef::new(),
            gesture: StoredValue::default(),
            selection: RwSignal::new(None),
            by_keyboard: RwSignal::new(false),
            waiting: StoredValue::new(None),
            released_at: StoredValue::new(None),
        }
    }

    fn place(self, event: &ev::MouseEvent) -> Pointer {
        let ((x, _), (width, _)) =
            self.track.get_untracked().map(|track| position_in(&track, event)).unwrap_or_default();
        Pointer { id: 0, x: x.clamp(0.0, width), width, is_mouse: true }
    }

    fn pointer(self, event: &ev::PointerEvent) -> Pointer {
        Pointer { id: event.pointer_id(), is_mouse: event.pointer_type() == "mouse", ..self.place(event) }
    }

    /// Takes the gesture a step further, and shows what it has done.
    fn advance<T>(self, step: impl FnOnce(&mut TimeGesture, &mut TimeWindow) -> T) -> T {
        let mut gesture = self.gesture.write_value();
        let result = self.axis.change(|window| step(&mut gesture, window));
        self.selection.maybe_update(|shown| std::mem::replace(shown, gesture.selection) != gesture.selection);
        result
    }

    fn down(self, event: &ev::PointerEvent) {
        self.forget_click();
        self.released_at.set_value(None);
        if event.button() == 0 && is_within(event, ".canvas") {
            _ = event_target::<web_sys::Element>(event).set_pointer_capture(event.pointer_id());
            self.advance(|gesture, window| gesture.press(window, self.pointer(event)));
        }
    }

    fn moved(self, event: &ev::PointerEvent) {
        self.advance(|gesture, window| {
            gesture.move_to(window, self.pointer(event), is_within(event, ".canvas"))
        });
    }

    fn up(self, event: &ev::PointerEvent) {
        let clicked = self.advance(|gesture, window| gesture.release(window, self.pointer(event)));
        if clicked.is_some() && untrack(|| self.axis.is_zoomed()) {
            self.waiting.set_value(set_timeout_with_handle(move || self.pick(clicked), DOUBLE_CLICK).ok());
        } else {
            self.released_at.set_value(clicked);
        }
    }

    fn wheel(self, event: &ev::WheelEvent) {
        let turn = (event.delta_x(), event.delta_y());
        let with_ctrl = event.ctrl_key() || event.meta_key();
        if self.axis.change(|window| wheel(window, self.place(event), turn, with_ctrl)) {
            event.prevent_default();
        }
    }

    fn key(self, event: &ev::KeyboardEvent) {
        if event.ctrl_key() || event.meta_key() || event.alt_key() || is_within(event, "button") {
            return;
        }
        self.by_keyboard.set(true);
        if event.key() == "Enter" {
            self.pick(self.axis.cursor.get_untracked());
        } else if !self.axis.change(|window| window.press(&event.key(), event.shift_key())) {
            return;
        }
        event.prevent_default();
    }

    fn pick(self, time: Option<f64>) {
        if let Some(time) = time {
            self.on_pick.run(time);
        }
    }

    fn forget_click(self) {
        if let Some(timer) = self.waiting.try_update_value(Option::take).flatten() {
            timer.clear();
        }
    }
}
