//! The ends of the stages on the intensity plot, which shape the storm when they are moved.

use leptos::ev;
use leptos::prelude::*;

use super::traces::Traces;
use crate::notation::{plain, rounded};
use crate::param::Key;
use crate::plot::{Frame, Margins};
use crate::scale::Span;
use crate::tuning::Item;
use crate::tuning::edit::handles::{self, Handle};
use crate::ui::Memo;
use crate::ui::dom::{after_paint, focus, is_within};
use crate::ui::panels::show_stage;
use crate::ui::plot::position_in;
use crate::ui::state::Gesture;
use crate::ui::widgets::{keyed_views, remove_item};

/// How far one press of a key moves a handle up or down.
const LEVEL_STEP: f64 = 0.1;
/// A pointer that has moved less than this, in pixels, is clicking.
const CLICK_SLOP: f64 = 3.0;
const HELP: &str = "A stage's end, on average. Drag it sideways for the stage's length, and up or down for its level. \
                    Double-click the plot to add a stage.";

#[derive(Clone, Copy)]
struct Handles {
    traces: Traces,
    kind: Memo<Key>,
    all: Memo<Vec<Handle>>,
    /// Covers the plot within its margins.
    area: NodeRef<leptos::html::Div>,
    gesture: Gesture,
    held: StoredValue<Option<Grip>>,
}

/// A handle as it was picked up. Each move starts again from here, so that going back gives the same tuning.
struct Grip {
    handle: (f64, f64),
    pointer: (f64, f64),
    has_moved: bool,
}

/// The handles, and the listener for a double-click on their row.
pub fn handles(traces: Traces) -> (AnyView, impl Fn(ev::MouseEvent) + 'static) {
    let tuning = traces.notebook.tuning;
    let this = Handles {
        traces,
        kind: Memo::new(move |_| Key::new(tuning.read().kind())),
        all: Memo::new(move |_| tuning.with(|tuning| handles::of(tuning, tuning.kind()))),
        area: NodeRef::new(),
        gesture: traces.notebook.gesture(),
        held: StoredValue::new(None),
    };
    let keys = move || this.all.read().iter().map(|handle| handle.stage.to_string()).collect();
    let course = this.text(move || {
        let ends = this.all.read().iter().map(|handle| (handle.minute, handle.level)).collect::<Vec<_>>();
        let corners = [(0.0, 0.0)].into_iter().chain(ends).map(|point| this.percentages().to_screen(point));
        corners.map(|(x, y)| format!("{},{} ", rounded(x), rounded(y))).collect::<String>()
    });
    let overlay = view! {
        <div class="stage-handles" class:held=move || traces.is_shaping.get() node_ref=this.area>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                <polyline points=course />
            </svg>
            {keyed_views(keys, move |index| this.handle(this.all.read()[index].stage))}
        </div>
    };
    (overlay.into_any(), move |event| this.double_click(&event))
}

impl Handles {
    fn frame(self, size: (f64, f64)) -> Frame {
        Frame::new(
            size,
            Margins::default(),
            self.traces.axis.view.get(),
            self.traces.range(crate::plan::Channel::Intensity),
        )
    }

    /// An attribute that follows a held handle at once, but trails a slider as the bands do. Changing it on every
    /// move would add a tenth to each frame.
    fn text(self, text: impl Fn() -> String + Copy + Send + Sync + 'static) -> Signal<String> {
        let trailing = self.traces.notebook.trailing_text(text);
        Signal::derive(move || if self.traces.is_shaping.get() { text() } else { trailing.get() })
    }

    fn percentages(self) -> Frame {
        self.frame((100.0, 100.0))
    }

    /// The axes in pixels, and where the pointer is among them.
    fn locate(self, event: &ev::MouseEvent) -> Option<(Frame, (f64, f64))> {
        let (position, size) = position_in(&*self.area.get_untracked()?, event);
        Some((untrack(|| self.frame(size)), position))
    }

    fn handle(self, stage: Key) -> AnyView {
        let notebook = self.traces.notebook;
        let handle = Memo::new(move |before: Option<&Handle>| {
            self.all
                .read()
                .iter()
                .find(|handle| handle.stage == stage)
                .or(before)
                .cloned()
                .expect("made of a handle")
        });
        let point = move || handle.with(|handle| (handle.minute, handle.level));
        let item = move || Item::Stage(self.kind.get_untracked(), stage);
        // Moving it by `left` and `top` would lay the page out again.
        let place = self.text(move || match self.percentages().to_screen(point()) {
            (x, y) if (-0.5..=100.5).contains(&x) => {
                format!("translate:{}cqw {}cqh", plain(x), plain(y.max(0.0)))
            }
            _ => "display:none".to_owned(),
        });
        let is_late = Memo::new(move |_| self.percentages().to_screen(point()).0 > 70.0);
        let words = self.text(move || {
            let Handle { label, minute, level, .. } = &*handle.read();
            format!("{label} ends at {} min, level {}", rounded(*minute), rounded(*level))
        });
        let grab = move |event: ev::PointerEvent| {
            let Some((_, pointer)) = self.locate(&event).filter(|_| event.button() == 0) else { return };
            _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
            self.held.set_value(Some(Grip { handle: untrack(point), pointer, has_moved: false }));
            self.traces.is_shaping.set(true);
            self.gesture.grab();
        };
        let key = move |event: ev::KeyboardEvent| {
            if !(event.ctrl_key() || event.meta_key() || event.alt_key())
                && self.press(&event, stage, untrack(point))
            {
                event.prevent_default();
            }
        };
        view! {
            <button
                class="stage-handle"
                class:late=move || is_late.get()
                data-handle=stage.to_string()
                style=place
                aria-label=words
                aria-description="Arrow keys move it, Enter adds a stage after it, and Delete removes its stage."
                on:pointerenter=move |_| notebook.help.set(HELP.to_owned())
                on:pointerdown=grab
                on:pointermove=move |event| self.drag(&event, stage)
                on:pointercancel=move |_| self.gesture.cancel()
                on:lostpointercapture=move |_| {
                    self.let_go();
                    show_stage(notebook, item());
                }
                on:keydown=key
                on:keyup=move |_| self.gesture.release_key()
            />
        }
        .into_any()
    }

    fn drag(self, event: &ev::PointerEvent, stage: Key) {
        let mut held = self.held.write_value();
        let (Some(grip), Some((frame, (x, y))), true) =
            (held.as_mut(), self.locate(event), self.gesture.is_held())
        else {
            return;
        };
        let (across, down) = (x - grip.pointer.0, y - grip.pointer.1);
        grip.has_moved |= across.abs().max(down.abs()) > CLICK_SLOP;
        if grip.has_moved {
            let (left, top) = frame.to_screen(grip.handle);
            let within = |value: f64, (low, high): Span| value.clamp(low, high);
            let minute = within(frame.x.to_data(left + across), frame.x.data);
            let level =
                if down == 0.0 { grip.handle.1 } else { within(frame.y.to_data(top + down), frame.y.data) };
            let kind = self.kind.get_untracked();
            _ = self.gesture.adjust_afresh(|tuning| handles::move_to(tuning, &kind, &stage, minute, level));
        }
    }

    fn let_go(self) {
        self.held.set_value(None);
        self.traces.is_shaping.set(false);
        self.gesture.release();
    }

    /// False for a key that means nothing to a handle.
    fn press(self, event: &ev::KeyboardEvent, stage: Key, (minute, level): (f64, f64)) -> bool {
        let (notebook, kind) = (self.traces.notebook, self.kind.get_untracked());
        let (size, tick) =
            (if event.shift_key() { 10.0 } else { 1.0 }, self.traces.plan.read_untracked().tick_minutes);
        let shift = |ticks: f64, steps: f64| {
            let (minute, level) = (minute + size * ticks * tick, level + size * steps * LEVEL_STEP);
            _ = self.gesture.adjust(|tuning| handles::move_to(tuning, &kind, &stage, minute, level));
        };
        match event.key().as_str() {
            "ArrowLeft" => shift(-1.0, 0.0),
            "ArrowRight" => shift(1.0, 0.0),
            "ArrowDown" => shift(0.0, -1.0),
            "ArrowUp" => shift(0.0, 1.0),
            "Escape" => {
                self.gesture.cancel();
                self.let_go();
            }
            "Enter" | "Insert" | "Delete" | "Backspace" if event.repeat() => {}
            "Enter" | "Insert" => {
                let next = self.all.read_untracked().iter().find(|next| next.minute > minute).cloned();
                self.add(next.map_or((minute + 6.0 * tick, level), |next| {
                    (minute.midpoint(next.minute), level.midpoint(next.level))
                }));
            }
            "Delete" | "Backspace" => remove_item(notebook, Item::Stage(kind, stage)),
            _ => return false,
        }
        true
    }

    /// While the plots are zoomed, a double-click shows all instead, as on every row.
    fn double_click(self, event: &ev::MouseEvent) {
        if let Some((Frame { x, y, .. }, (left, top))) = self.locate(event)
            && is_within(event, ".canvas")
            && left > 0.0
            && !untrack(|| self.traces.axis.is_zoomed())
        {
            self.add((x.to_data(left), y.to_data(top).max(0.0)));
        }
    }

    fn add(self, (minute, level): (f64, f64)) {
        let (notebook, kind) = (self.traces.notebook, self.kind.get_untracked());
        if let Some(stage) = notebook.try_change(|tuning| handles::add(tuning, &kind, minute, level)) {
            show_stage(notebook, Item::Stage(kind, stage));
            after_paint(move || focus(&format!("[data-handle='{stage}']")));
        }
    }
}
