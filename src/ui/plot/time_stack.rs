//! Plots stacked on one time axis, with one cursor, for mouse, touch and keyboard.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;

use super::{TimeAxis, position_in};
use crate::notation::plain;
use crate::scale::Scale;
use crate::ui::dom::is_within;

/// A pointer that moves less than this is clicking, in pixels.
const CLICK_SLOP: f64 = 5.0;

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// A pointer that is down, and where it began and is now, in pixels along the track.
#[derive(Clone, Copy)]
struct Press {
    id: i32,
    began: f64,
    now: f64,
}

/// Holds [`PlotRow`](super::PlotRow)s. A drag zooms to a span, or pans once zoomed; a pinch or Ctrl and the wheel zoom.
#[component]
pub fn TimeStack(
    /// The shared axis.
    axis: TimeAxis,
    /// The values at the cursor in a sentence, which screen readers hear as the keys move it.
    #[prop(into)]
    spoken: Signal<String>,
    /// Called with the time of a click, or of the cursor on Enter.
    #[prop(optional, into)]
    on_pick: Option<Callback<f64>>,
    children: Children,
) -> impl IntoView {
    let track = NodeRef::<leptos::html::Div>::new();
    let presses = StoredValue::new(Vec::<Press>::new());
    let selection = RwSignal::new(None::<(f64, f64)>);
    let by_keyboard = RwSignal::new(false);
    let locate = move |event: &ev::MouseEvent| {
        let ((x, _), (width, _)) =
            track.get_untracked().map(|track| position_in(&track, event)).unwrap_or_default();
        (x.clamp(0.0, width), Scale { data: axis.view.get_untracked(), screen: (0.0, width) })
    };
    let pick = move |time: Option<f64>| on_pick.zip(time).map_or((), |(on_pick, time)| on_pick.run(time));

    // While zoomed, a click may be the first half of the double-click that shows all.
    let waiting = StoredValue::new(None::<TimeoutHandle>);
    let forget_click =
        move || _ = waiting.try_update_value(Option::take).flatten().inspect(TimeoutHandle::clear);
    on_cleanup(forget_click);
    let pick_unless_double = move |time| {
        waiting.set_value(set_timeout_with_handle(move || pick(Some(time)), DOUBLE_CLICK).ok());
    };

    // It waits for the click event, which is dropped if it is the stray second half of a double-click elsewhere.
    let released_at = StoredValue::new(None::<f64>);

    let down = move |event: ev::PointerEvent| {
        forget_click();
        released_at.set_value(None);
        if event.button() == 0 && is_within(&event, ".canvas") {
            let (x, scale) = locate(&event);
            _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
            presses.write_value().push(Press { id: event.pointer_id(), began: x, now: x });
            axis.point_at(scale.to_data(x));
        }
    };
    let moved = move |event: ev::PointerEvent| {
        let (x, scale) = locate(&event);
        let is_this = |press: &Press| press.id == event.pointer_id();
        match presses.get_value()[..] {
            [first, second] => {
                let (moving, still) = if is_this(&first) { (first, second) } else { (second, first) };
                let spread = |x: f64| (x - still.now).abs().max(CLICK_SLOP);
                axis.zoom(spread(moving.now) / spread(x), Some(scale.to_data(still.now)));
            }
            [press] if event.pointer_type() == "mouse" && untrack(|| axis.is_zoomed()) => {
                axis.pan(scale.to_data(press.now) - scale.to_data(x));
            }
            [press] if event.pointer_type() == "mouse" && (x - press.began).abs() > CLICK_SLOP => {
                selection.set(Some((scale.to_data(x.min(press.began)), scale.to_data(x.max(press.began)))));
            }
            _ if is_within(&event, ".canvas") => axis.point_at(scale.to_data(x)),
            _ => {}
        }
        presses.write_value().iter_mut().filter(|press| is_this(press)).for_each(|press| press.now = x);
    };
    let up = move |event: ev::PointerEvent| {
        let (x, scale) = locate(&event);
        let clicked = matches!(presses.get_value()[..], [press] if (x - press.began).abs() <= CLICK_SLOP);
        presses.write_value().clear();
        match std::mem::take(&mut *selection.write()) {
            Some(span) => axis.show(span),
            None if clicked && untrack(|| axis.is_zoomed()) => pick_unless_double(scale.to_data(x)),
            None => released_at.set_value(clicked.then(|| scale.to_data(x))),
        }
    };
    let wheel = move |event: ev::WheelEvent| {
        let (x, scale) = locate(&event);
        if event.ctrl_key() || event.meta_key() {
            axis.zoom(1.0 + event.delta_y().clamp(-30.0, 30.0) / 100.0, Some(scale.to_data(x)));
        } else if event.delta_x().abs() > event.delta_y().abs() {
            axis.pan(scale.to_data(event.delta_x()) - scale.to_data(0.0));
        } else {
            return;
        }
        event.prevent_default();
    };
    let key = move |event: ev::KeyboardEvent| {
        if event.ctrl_key() || event.meta_key() || event.alt_key() || is_within(&event, "button") {
            return;
        }
        let steps = if event.shift_key() { 10.0 } else { 1.0 };
        by_keyboard.set(true);
        match event.key().as_str() {
            "ArrowLeft" => axis.nudge(-steps),
            "ArrowRight" => axis.nudge(steps),
            "Home" => axis.nudge(-1e9),
            "End" => axis.nudge(1e9),
            "+" | "=" => axis.zoom(0.5, None),
            "-" => axis.zoom(2.0, None),
            "0" => axis.show_all(),
            "Escape" => axis.cursor.set(None),
            "Enter" => pick(axis.cursor.get_untracked()),
            _ => return,
        }
        event.prevent_default();
    };

    let percent = move |time: f64| Scale { data: axis.view.get(), screen: (0.0, 100.0) }.to_screen(time);
    let cursor = move || match axis.cursor.get().map(percent).filter(|left| (0.0..=100.0).contains(left)) {
        Some(left) => format!("left:{}%", plain(left)),
        None => "display:none".to_owned(),
    };
    let selected = move || match selection.get() {
        Some((from, to)) => format!("left:{}%;right:{}%", plain(percent(from)), plain(100.0 - percent(to))),
        None => "display:none".to_owned(),
    };
    view! {
        <div
            class="stack"
            class:zoomed=move || axis.is_zoomed()
            tabindex="0"
            role="group"
            aria-label="Plots. Arrow keys move the cursor, plus and minus zoom, and 0 shows all."
            on:pointerdown=down
            on:pointermove=moved
            on:pointerup=up
            on:click=move |_| pick(released_at.try_update_value(Option::take).flatten())
            on:pointercancel=move |_| presses.write_value().clear()
            on:pointerleave=move |event| {
                if event.pointer_type() == "mouse" {
                    axis.cursor.set(None)
                }
            }
            on:dblclick=move |_| {
                forget_click();
                axis.show_all()
            }
            on:wheel=wheel
            on:keydown=key
            on:blur=move |_| _ = by_keyboard.try_set(false)
        >
            {children()}
            <div class="track" node_ref=track>
                <div class="cursor" style=cursor />
                <div class="selection" style=selected />
            </div>
            <p class="unseen" aria-live="polite">
                {move || by_keyboard.get().then(|| spoken.get())}
            </p>
        </div>
    }
}
